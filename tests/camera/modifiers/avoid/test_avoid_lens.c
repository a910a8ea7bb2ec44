/* Widening the lens to keep the subject in the picture. The camera is that of test_avoid_close.c.
 */
#include "walk.h"

#include "text/text.h"

/* Nothing corrects its lag, which at a sprint is 300 cm: the picture's half is 190. */
#define SLOW_RIG "[rig.default]\nfov = 30\nfollow_speed = 2.5\nrecovery = 0\n"

static const vt_vec3 sprint = {750, 0, 0};

TEST(the_lens_opens_just_enough_for_a_subject_whom_the_camera_loses_and_closes_again)
{
    walk *at = walk_start(SLOW_RIG);
    at->frame.subject.velocity = sprint;
    for (int frame = 0; frame < 120; frame++) {
        step(at);
        if (at->free_result.screen.x < 92)
            assert_untouched(at);
    }
    assert_between(at->free_result.screen.x, 125, 130);
    assert_between(at->result.screen.x, 97.5f, 98);
    assert_near(at->result.aim.fov, at->result.view.fov, 1e-3);
    assert_near(at->seen.gain + at->seen.spin, 0, 0);

    wait_for(at, 4);
    assert_int_equal(at->seen.lost, 0);
    assert_untouched(at);
    walk_finish(at);
}

TEST(max_widening_and_reduced_motion_limit_the_lens)
{
    static const struct {
        const char *key, *value;
        float fov;
    } cases[] = {{"avoid.max_widening", "0", 30},
                 {"avoid.max_widening", "5", 35},
                 {"comfort.motion", "0", 30}};
    for (size_t i = 0; i < VT_COUNT_OF(cases); i++) {
        walk *at = walk_start(SLOW_RIG);
        set(at, cases[i].key, cases[i].value);
        move_for(at, sprint, 2);
        assert_near(at->result.view.fov, cases[i].fov, 1e-4);
        vt_avoid_report report;
        vt_pipeline_avoid(at->pipeline, &report);
        assert_near(report.widening, cases[i].fov - 30, 1e-4);
        walk_finish(at);
    }
}

TEST(a_widening_that_is_held_adds_nothing_to_a_lens_that_has_become_very_wide)
{
    walk *at = walk_start(SLOW_RIG);
    set(at, "avoid.hold", "2");
    move_for(at, sprint, 2);
    assert_true(at->result.view.fov > 40);
    set(at, "rig.default.fov", "170");
    wait_for(at, 1.5f);
    assert_near(at->result.view.fov, 170, 1e-3);
    walk_finish(at);
}

TEST(a_spot_at_the_pictures_edge_is_left_there)
{
    walk *at = walk_start("[rig.default]\ntarget = 97 50\nreach = 2000");
    wait_for(at, 1);
    assert_near(at->result.screen.x, 97, 0.1);
    assert_untouched(at);
    walk_finish(at);
}

TEST(a_cut_starts_with_the_cameras_own_lens)
{
    walk *at = walk_start(SLOW_RIG);
    move_for(at, sprint, 2);
    set(at, "director.blend_curve", "cut");
    aim_orbit(at, "a", (orbit){{0, 0, 150}, 0, 0, 400});
    show(at, "a");
    wait_for(at, 1 / 60.0f);
    assert_untouched(at);
    walk_finish(at);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_lens_opens_just_enough_for_a_subject_whom_the_camera_loses_and_closes_again),
        cmocka_unit_test(max_widening_and_reduced_motion_limit_the_lens),
        cmocka_unit_test(a_widening_that_is_held_adds_nothing_to_a_lens_that_has_become_very_wide),
        cmocka_unit_test(a_spot_at_the_pictures_edge_is_left_there),
        cmocka_unit_test(a_cut_starts_with_the_cameras_own_lens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
