/* The demo map's exhibits, as a player sees them. */
#include "playing.h"

/* The upper row of controls starts 106 pixels above the foot of a window 720 high. */
#define CONTROLS_TOP 614.0f

TEST(the_heros_course_never_cuts_the_arm_short)
{
    playing *at = start("demo", "mode hero; set softlock.enabled on; autopilot on");
    for (int frame = 0; frame < 40 * at->fps; frame++) {
        float before = first(at).output->arm;
        step(at);
        assert_true(first(at).output->arm > before - 20);
    }
    finish(at);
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

TEST(collision_pulls_the_eye_in_at_the_wall_and_not_under_the_roofs)
{
    static const char *const roofs[] = {"occlusion", "large_roof"};
    playing *at = start("demo", "sign collision");
    run(at, 3);
    assert_true(first(at).output->arm < first(at).output->zoom / 2);
    for (size_t i = 0; i < VT_COUNT_OF(roofs); i++) {
        send(at, "sign %s", roofs[i]);
        run(at, 4);
        assert_near(first(at).output->arm, first(at).output->zoom, 1);
    }
    finish(at);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_heros_course_never_cuts_the_arm_short),
        cmocka_unit_test(at_each_of_his_signs_the_hero_stands_clear_of_the_controls),
        cmocka_unit_test(collision_pulls_the_eye_in_at_the_wall_and_not_under_the_roofs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
