/* The top-down camera: pan north into the boundary's soft edge, zooming in on the way. */
#include <vantage/topdown.h>

#include <stdio.h>

int main(void)
{
    vt_topdown *camera = vt_topdown_create();
    vt_topdown_settings settings = vt_topdown_settings_defaults();
    settings.movement = VT_MOVEMENT_SMOOTH;
    vt_boundary_settings boundary = vt_boundary_settings_defaults();
    boundary.radius = 2500;
    boundary.soft_width = 600;

    vt_error error;
    if (vt_topdown_configure(camera, &settings, &error) != VT_OK ||
        vt_topdown_configure_boundary(camera, &boundary, NULL, &error) != VT_OK) {
        fprintf(stderr, "%s\n", error.message);
        vt_topdown_destroy(camera);
        return 1;
    }

    for (int frame = 1; frame <= 180; frame++) {
        vt_topdown_input input = vt_topdown_input_defaults();
        input.forward = 1;
        input.zoom = frame == 60 ? 3 : 0; /* notches of the wheel */
        vt_topdown_update(camera, &input, NULL, 1.0f / 60);

        vt_topdown_report report = vt_topdown_get_report(camera);
        if (frame % 30 == 0)
            printf("%.1f s  pivot %4.0f cm north  zoom %4.0f cm\n", frame / 60.0,
                   (double)report.pivot.y, (double)report.zoom);
    }
    vt_topdown_destroy(camera);
    return 0;
}
