/* Soft lock-on: a view leans toward an enemy, and lets go once the enemy is down. */
#include <vantage/softlock.h>

#include <stdio.h>

int main(void)
{
    vt_softlock_settings settings = vt_softlock_settings_defaults();
    settings.enabled = true;

    vt_softlock_candidate enemy = vt_softlock_candidate_defaults();
    enemy.id = 7;
    enemy.position = (vt_vec3){400, 1000, 0};

    vt_softlock_input input = vt_softlock_input_defaults(); /* its view can be any camera's */
    input.candidates = &enemy;
    input.candidate_count = 1;

    vt_softlock_result result = {.state = vt_softlock_state_defaults()};
    for (int frame = 1; frame <= 48; frame++) {
        enemy.eligible = frame <= 24;
        if (vt_softlock_evaluate(&settings, &result.state, &input, NULL, 1.0f / 60, &result) !=
            VT_OK) {
            fprintf(stderr, "%s\n", result.reason);
            return 1;
        }
        if (frame % 6 == 0)
            printf("%.1f s  target %u  yaw %.2f\n", frame / 60.0, (unsigned)result.target,
                   (double)result.view.yaw);
    }
    return 0;
}
