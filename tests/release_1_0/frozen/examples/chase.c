/* The chase camera: glance to the right of a moving car, and see the view wait and swing back. */
#include <vantage/chase.h>

#include <stdio.h>

int main(void)
{
    vt_chase *camera = vt_chase_create();
    if (!camera)
        return 1;

    const float dt = 1.0f / 60;
    vt_chase_input input = vt_chase_input_defaults();
    input.subject.velocity.y = 1000;
    for (int frame = 1; frame <= 240; frame++) {
        input.subject.position.y += input.subject.velocity.y * dt;
        input.look.x = frame == 1 ? 40 : 0; /* degrees */
        vt_chase_update(camera, &input, NULL, dt);

        if (frame % 30 == 0)
            printf("%.1f s  yaw %4.1f  %s\n", frame / 60.0, (double)vt_chase_view(camera).yaw,
                   vt_chase_phase_name(vt_chase_get_report(camera).phase));
    }
    vt_chase_destroy(camera);
    return 0;
}
