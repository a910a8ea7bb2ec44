/* The composition camera: hold a character on the left third of the screen, then swap shoulders. */
#include <vantage/rig.h>

#include <stdio.h>

int main(void)
{
    vt_rig *camera = vt_rig_create();
    vt_rig_setup setup = vt_rig_setup_defaults();
    setup.settings.target = (vt_vec2){33, 60}; /* percent from the top left */

    vt_error error;
    if (vt_rig_switch(camera, &setup, &error) != VT_OK) {
        fprintf(stderr, "%s\n", error.message);
        vt_rig_destroy(camera);
        return 1;
    }

    vt_rig_input input = vt_rig_input_defaults();
    for (int frame = 1; frame <= 48; frame++) {
        if (frame == 13)
            vt_rig_swap_shoulder(camera);
        vt_rig_update(camera, &input, NULL, 1.0f / 60);

        vt_view view = vt_rig_view(camera);
        vt_vec2 seen;
        if (frame % 6 == 0 &&
            vt_view_project(&view, input.viewport, vt_rig_get_report(camera).subject, &seen))
            printf("%.1f s  on screen at %2.0f%% %2.0f%%\n", frame / 60.0, (double)seen.x,
                   (double)seen.y);
    }
    vt_rig_destroy(camera);
    return 0;
}
