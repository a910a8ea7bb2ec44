/* The demo map's exhibits, as a player sees them. */
#include "playing.h"

#include <math.h>

/* The upper row of controls starts 106 pixels above the foot of a window 720 high. */
#define CONTROLS_TOP 614.0f

/* The most that the arm shortens in one frame of a lap, cm. */
static float worst_pull_on_the_course(const char *setup)
{
    playing *at = start("demo", setup);
    send(at, "mode hero; set softlock.enabled on; autopilot on");
    run(at, 2);
    float worst = 0;
    for (int frame = 0; frame < 40 * at->fps; frame++) {
        float before = first(at).output->arm;
        step(at);
        worst = fmaxf(worst, before - first(at).output->arm);
    }
    finish(at);
    return worst;
}

TEST(the_heros_course_makes_snap_jump_and_not_avoid)
{
    assert_true(worst_pull_on_the_course("set avoid.enabled off") > 100);
    assert_true(worst_pull_on_the_course("") < 20);
}

TEST(at_each_of_his_signs_the_hero_stands_clear_of_the_controls)
{
    static const char *const signs[] = {"doorway", "gap", "ceiling", "ramp", "dummies"};
    playing *at = start("demo", "");
    for (size_t i = 0; i < VT_COUNT_OF(signs); i++) {
        send(at, "sign %s", signs[i]);
        run(at, 3);
        assert_true(pixel_of(at, 0, body_named(at, "hero")->pose.position).y < CONTROLS_TOP - 10);
    }
    finish(at);
}

TEST(the_ruined_wall_fades_for_avoid_and_pulls_the_eye_in_for_snap)
{
    playing *at = start("demo", "sign collision");
    run(at, 3);
    assert_near(first(at).output->arm, first(at).output->zoom, 1);
    assert_int_equal(first(at).scenery->faded[0].id,
                     world_find(game_get_report(at->game).world, "wall"));
    tap(at, "8");
    run(at, 1);
    assert_true(first(at).output->arm < first(at).output->zoom / 2);

    send(at, "sign large_roof");
    run(at, 4);
    assert_near(first(at).output->arm, first(at).output->zoom, 1);
    assert_int_equal(first(at).scenery->faded_count, 0);
    finish(at);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_heros_course_makes_snap_jump_and_not_avoid),
        cmocka_unit_test(at_each_of_his_signs_the_hero_stands_clear_of_the_controls),
        cmocka_unit_test(the_ruined_wall_fades_for_avoid_and_pulls_the_eye_in_for_snap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
