/* Shifts that game code pushes. */
#include "fixture.h"

#include <stdio.h>

static const float frame = 1.0f / 60.0f;

TEST(a_second_push_from_a_source_replaces_the_first)
{
    fixture s = fixture_open("");
    push(&s, "lean", (vt_shift_push){.amount = {10, 0}, .blend_time = 1, .slack = 4});
    run(&s, 0.5f);
    assert_vec2_near(on_screen(&s), 55, 50, 1e-2);
    assert_vec2_near(report(&s).dead_zone, 10, 12, 1e-2);
    push(&s, "LEAN", (vt_shift_push){.amount = {0, 8}, .blend_time = 2});
    run(&s, 1);
    assert_vec2_near(on_screen(&s), 52.5, 54, 1e-2);
    run(&s, 1);
    assert_vec2_near(on_screen(&s), 50, 58, 1e-2);

    assert_int_equal(vt_rig_clear_shift(s.camera, "lean", 1), VT_OK);
    assert_null(vt_rig_push_at(s.camera, 0, NULL));
    run(&s, 0.5f);
    assert_vec2_near(on_screen(&s), 50, 54, 1e-2);
    run(&s, 0.6f);
    assert_vec2_near(on_screen(&s), 50, 50, 1e-4);
    assert_int_equal(vt_rig_clear_shift(s.camera, "lean", 1), VT_NOT_FOUND);
    fixture_close(&s);
}

TEST(a_push_repeated_every_frame_still_arrives)
{
    fixture s = fixture_open("");
    for (int i = 0; i < 30; i++) {
        push(&s, "lean", (vt_shift_push){.amount = {10, 0}, .blend_time = 0.5f});
        update(&s, frame);
    }
    assert_near(on_screen(&s).x, 60, 1e-2);
    fixture_close(&s);
}

TEST(a_timed_push_leaves_by_itself)
{
    fixture s = fixture_open("");
    push(&s, "hit", (vt_shift_push){.amount = {10, 0}, .blend_time = 0.4f, .duration = 1.005f});
    run(&s, 1);
    assert_near(on_screen(&s).x, 60, 1e-3);
    vt_shift_push left;
    assert_string_equal(vt_rig_push_at(s.camera, 0, &left), "hit");
    assert_near(left.duration, 0.005, 1e-4);
    run(&s, 0.205f);
    assert_near(on_screen(&s).x, 55, 1e-2);
    run(&s, 0.3f);
    assert_near(on_screen(&s).x, 50, 1e-4);
    fixture_close(&s);
}

TEST(pushes_and_numbers_stop_at_their_limits)
{
    fixture s = fixture_open("");
    vt_shift_push shift = vt_shift_push_defaults();
    for (int i = 0; i <= VT_MAX_GAMEPLAY_DRIVERS; i++) {
        char name[16];
        snprintf(name, sizeof name, "n%d", i);
        assert_int_equal(vt_rig_set_driver(s.camera, name, 1),
                         i < VT_MAX_GAMEPLAY_DRIVERS ? VT_OK : VT_FULL);
        assert_int_equal(vt_rig_push_shift(s.camera, name, &shift),
                         i < VT_MAX_PUSHED_SHIFTS ? VT_OK : VT_FULL);
    }
    assert_int_equal(vt_rig_set_driver(s.camera, "n0", 2), VT_OK);
    assert_int_equal(vt_rig_set_driver(s.camera, "other", 0), VT_OK);
    fixture_close(&s);
}

TEST(a_push_moves_a_rig_that_was_only_following)
{
    fixture s = fixture_open("");
    run(&s, 0.1f);
    push(&s, "lean", (vt_shift_push){.amount = {10, 0}});
    update(&s, frame);
    assert_near(on_screen(&s).x, 60, 1e-3);
    fixture_close(&s);
}

TEST(a_change_to_any_one_part_of_a_push_is_eased)
{
    fixture s = fixture_open("");
    vt_shift_push lean = {.amount = {10, 0}, .blend_time = 1};
    push(&s, "lean", lean);
    run(&s, 1.1f);
    lean.amount.x = 20;
    push(&s, "lean", lean);
    run(&s, 0.5f);
    assert_near(on_screen(&s).x, 65, 1e-2);
    run(&s, 0.6f);
    lean.mode = VT_SHIFT_TURN;
    push(&s, "lean", lean);
    run(&s, 0.5f);
    assert_near(report(&s).slide.x, -10 * CM_ACROSS, 1e-2);
    fixture_close(&s);
}

TEST(a_leaving_push_can_be_hurried_or_called_back)
{
    fixture s = fixture_open("");
    push(&s, "lean", (vt_shift_push){.amount = {16, 0}});
    update(&s, frame);
    vt_rig_clear_shift(s.camera, "lean", 2);
    run(&s, 1);
    vt_rig_clear_shift(s.camera, "lean", 1);
    run(&s, 0.5f);
    assert_near(on_screen(&s).x, 54, 1e-2);
    push(&s, "lean", (vt_shift_push){.amount = {16, 0}, .blend_time = 1});
    run(&s, 0.5f);
    assert_near(on_screen(&s).x, 60, 1e-2);
    fixture_close(&s);
}

TEST(the_other_pushes_stay_when_one_ends)
{
    fixture s = fixture_open("");
    push(&s, "first", (vt_shift_push){.amount = {10, 0}, .duration = 0.1f});
    push(&s, "second", (vt_shift_push){.amount = {0, 4}});
    push(&s, "third", (vt_shift_push){.amount = {0, 3}});
    run(&s, 0.5f);
    assert_vec2_near(on_screen(&s), 50, 57, 1e-3);
    assert_string_equal(vt_rig_push_at(s.camera, 1, NULL), "third");
    assert_null(vt_rig_push_at(s.camera, 2, NULL));
    fixture_close(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_second_push_from_a_source_replaces_the_first),
        cmocka_unit_test(a_push_repeated_every_frame_still_arrives),
        cmocka_unit_test(a_timed_push_leaves_by_itself),
        cmocka_unit_test(pushes_and_numbers_stop_at_their_limits),
        cmocka_unit_test(a_push_moves_a_rig_that_was_only_following),
        cmocka_unit_test(a_change_to_any_one_part_of_a_push_is_eased),
        cmocka_unit_test(a_leaving_push_can_be_hurried_or_called_back),
        cmocka_unit_test(the_other_pushes_stay_when_one_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
