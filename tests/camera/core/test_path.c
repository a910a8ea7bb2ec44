#include "camera/core/path.h"
#include "support/support.h"

#include <math.h>

TEST(a_steady_acceleration_is_followed_exactly)
{
    vt_subject before = {.velocity = {100, 0, 0}};
    vt_subject after = {.position = {100 * 0.1f + 0.5f * 800 * 0.01f, 0, 0},
                        .velocity = {180, 0, 0}};
    vt_path path = vt_path_between(&before, &after, 0.1f);
    assert_vec3_near(vt_path_offset(&path, 0.05f), 100 * 0.05 + 0.5 * 800 * 0.0025, 0, 0, 1e-3);
    assert_vec3_near(vt_path_velocity(&path, 0.05f), 140, 0, 0, 0.05);
}

TEST(a_start_from_rest_at_the_frames_start_is_straight)
{
    vt_subject before = vt_subject_defaults();
    vt_subject after = {.position = {0, 60, 0}, .velocity = {0, 600, 0}};
    vt_path path = vt_path_between(&before, &after, 0.1f);
    assert_vec3_near(vt_path_offset(&path, 0.05f), 0, 30, 0, 1e-3);
}

TEST(a_teleport_is_a_jump_and_not_motion)
{
    vt_subject before = vt_subject_defaults();
    vt_subject after = {.position = {5000, 10, 0}, .velocity = {0, 100, 0}, .teleported = true};
    vt_path path = vt_path_between(&before, &after, 0.1f);
    assert_vec3_near(path.jump, 5000, 0, 0, 1e-3);
    assert_vec3_near(vt_path_offset(&path, 0.1f), 0, 10, 0, 1e-3);
}

TEST(the_heading_takes_the_short_way_round)
{
    vt_path path =
        vt_path_between(&(vt_subject){.heading = 179}, &(vt_subject){.heading = -177}, 1);
    assert_near(vt_path_heading(&path, 0.5f), -179, 1e-4);
}

TEST(steps_are_at_most_a_120th_of_a_second)
{
    assert_int_equal(vt_substep_count(1.0f / 240), 1);
    assert_int_equal(vt_substep_count(1.0f / 60), 2);
    assert_int_equal(vt_substep_count(1.0f / 50), 3);
    assert_int_equal(vt_substep_count(2), 240);
}

TEST(a_subject_must_be_finite)
{
    assert_true(vt_subject_is_valid(&(vt_subject){.position = {1e6f, 0, 0}}));
    assert_false(vt_subject_is_valid(&(vt_subject){.heading = NAN}));
    assert_false(vt_subject_is_valid(&(vt_subject){.velocity = {0, INFINITY, 0}}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_steady_acceleration_is_followed_exactly),
        cmocka_unit_test(a_start_from_rest_at_the_frames_start_is_straight),
        cmocka_unit_test(a_teleport_is_a_jump_and_not_motion),
        cmocka_unit_test(the_heading_takes_the_short_way_round),
        cmocka_unit_test(steps_are_at_most_a_120th_of_a_second),
        cmocka_unit_test(a_subject_must_be_finite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
