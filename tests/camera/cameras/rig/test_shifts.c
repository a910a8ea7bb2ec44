/* Ramps, curves, pacing, limits and turns. */
#include "fixture.h"

#define SHIFT "[rig.default.shift.it]\n"

static const float frame = 1.0f / 60.0f;

static void drive(fixture *s, float value, float seconds)
{
    assert_int_equal(vt_rig_set_driver(s->camera, "it", value), VT_OK);
    run(s, seconds);
}

TEST(strength_ramps_from_start_to_full)
{
    vt_shift_settings shift = vt_shift_settings_defaults();
    assert_near(vt_shift_strength(&shift, 0.25f), 0.25, 0);
    shift.driver = VT_DRIVER_CEILING_ROOM;
    assert_near(vt_shift_strength(&shift, 25), 0.25, 0);
    shift.start = 20;
    shift.full = 60;
    assert_near(vt_shift_strength(&shift, 19), 0, 0);
    assert_near(vt_shift_strength(&shift, -30), 0.25, 0);
    assert_near(vt_shift_strength(&shift, 99), 1, 0);
    shift.full = 20;
    assert_near(vt_shift_strength(&shift, 19), 0, 0);
    assert_near(vt_shift_strength(&shift, 20), 1, 0);
}

TEST(a_curve_shapes_the_ramp_in_any_order_of_points)
{
    fixture s = fixture_open(SHIFT "amount = 20 0\ncurve = 0.8 0.9, 0.4 0.1");
    const vt_vec2 cases[] = {{0.2f, 0.05f}, {0.4f, 0.1f}, {0.6f, 0.5f}, {0.9f, 0.95f}, {2, 1}};
    for (size_t i = 0; i < 5; i++) {
        drive(&s, cases[i].x, frame);
        assert_near(on_screen(&s).x, 50 + 20 * cases[i].y, 1e-3);
    }
    set(&s, "rig.default.shift.it.curve", "0 0, 0.5 1, 1 0");
    drive(&s, 1, frame);
    assert_near(on_screen(&s).x, 50, 1e-3);
    fixture_close(&s);
}

TEST(a_shift_takes_blend_time_to_arrive_and_to_leave)
{
    fixture s = fixture_open(SHIFT "amount = 20 0\nblend_time = 2");
    drive(&s, 1, 0.5f);
    assert_near(on_screen(&s).x, 55, 1e-2);
    run(&s, 1.5f);
    assert_near(on_screen(&s).x, 70, 1e-2);
    drive(&s, 0, 1.5f);
    assert_near(on_screen(&s).x, 55, 1e-2);
    fixture_close(&s);
}

TEST(max_speed_holds_a_fast_change_and_lets_a_slow_one_through)
{
    fixture s = fixture_open("[rig.default.shift.look_down]\namount = 12 -9\nmax_speed = 5");
    s.input.look.y = -60;
    run(&s, 1);
    assert_vec2_near(on_screen(&s), 54, 47, 1e-2);
    face(&s, 0, -15);
    s.input.look_velocity.y = -7.5f;
    run(&s, 2);
    assert_vec2_near(on_screen(&s), 54, 47, 1e-2);
    fixture_close(&s);
}

static float x_after_a_flip(const char *ease_direction, float seconds)
{
    fixture s = fixture_open(
        "follow_speed = 0\n[rig.default.shift.look_away]\namount = 10 0\nblend_time = 1");
    set(&s, "rig.default.shift.look_away.ease_direction", ease_direction);
    glide(&s, 300, 0, 0);
    run(&s, 2);
    glide(&s, -300, 0, 0);
    run(&s, seconds);
    float x = on_screen(&s).x;
    fixture_close(&s);
    return x;
}

TEST(a_flip_jumps_unless_it_is_eased)
{
    assert_near(x_after_a_flip("off", frame), 40, 1e-2);
    assert_near(x_after_a_flip("on", 0.5f), 55, 1e-2);
    assert_near(x_after_a_flip("on", 2), 40, 1e-2);
}

TEST(a_shift_leaves_on_the_side_that_it_was_on)
{
    fixture s = fixture_open(
        "follow_speed = 0\n[rig.default.shift.look_away]\namount = 10 0\nblend_time = 1");
    glide(&s, -300, 0, 0);
    run(&s, 2);
    glide(&s, 1, 300, 0);
    run(&s, 0.5f);
    assert_near(on_screen(&s).x, 45, 1e-2);
    fixture_close(&s);
}

TEST(slack_widens_the_dead_zone)
{
    fixture s = fixture_open("follow_speed = 5\n" SHIFT "slack = 20");
    drive(&s, 0.5f, frame);
    assert_vec2_near(report(&s).dead_zone, 18, 20, 1e-4);
    glide(&s, 5 * 17 * CM_ACROSS, 0, 0);
    run(&s, 3);
    assert_near(on_screen(&s).x, 67, 1e-2);
    fixture_close(&s);
}

TEST(shifts_and_pushes_add_and_the_length_of_the_sum_is_capped)
{
    fixture s = fixture_open("max_shift = 10\n" SHIFT
                             "amount = 3 0\n[rig.default.shift.aim]\namount = 3 0");
    s.input.aiming = true;
    drive(&s, 1, frame);
    assert_vec2_near(on_screen(&s), 56, 50, 1e-3);
    assert_false(report(&s).shifts_capped);
    push(&s, "reveal", (vt_shift_push){.amount = {6, 16}, .mode = VT_SHIFT_TURN});
    update(&s, frame);
    assert_vec2_near(on_screen(&s), 56, 58, 1e-3);
    assert_true(report(&s).shifts_capped);
    fixture_close(&s);
}

TEST(a_turn_lands_on_the_spot_without_moving_the_eye)
{
    fixture s =
        fixture_open("target = 40 55\nlook_limit = 60 60\n" SHIFT "amount = 14 -12\nmode = turn");
    for (int pitch = -60; pitch <= 60; pitch += 20) {
        drive(&s, 0, frame);
        face(&s, 175, (float)pitch);
        vt_vec3 eye = vt_rig_view(s.camera).position;
        drive(&s, 1, frame);
        assert_vec2_near(on_screen(&s), 54, 43, 1e-2);
        assert_vec3_near(vt_rig_view(s.camera).position, eye.x, eye.y, eye.z, 1e-3);
        assert_near(report(&s).pitch, pitch, 0);
    }
    fixture_close(&s);
}

TEST(a_turn_keeps_within_look_limit_and_spends_no_reach)
{
    fixture s = fixture_open("reach = 0\nlook_limit = 5 2\n" SHIFT "amount = 20 10\nmode = turn");
    drive(&s, 1, frame);
    assert_near(vt_rig_view(s.camera).yaw, -5, 1e-4);
    assert_near(vt_rig_view(s.camera).pitch, 2, 1e-4);
    assert_vec2_near(report(&s).shortfall, 0, 0, 0);
    fixture_close(&s);
}

TEST(each_working_shift_is_reported_on_its_own)
{
    fixture s = fixture_open(SHIFT "amount = 8 0\nfull = 4");
    push(&s, "lean", (vt_shift_push){.amount = {0, 3}});
    drive(&s, 1, frame);
    vt_shift_report shifts[VT_MAX_SHIFT_REPORTS];
    assert_int_equal(vt_rig_get_shifts(s.camera, shifts, 1), 1);
    assert_int_equal(vt_rig_get_shifts(s.camera, shifts, VT_MAX_SHIFT_REPORTS), 2);
    assert_string_equal(shifts[0].name, "it");
    assert_string_equal(shifts[0].rig, "default");
    assert_near(shifts[0].strength, 0.25, 0);
    assert_vec2_near(shifts[0].offset, 2, 0, 0);
    assert_null(shifts[1].rig);
    assert_vec2_near(shifts[1].offset, 0, 3, 0);
    fixture_close(&s);
}

TEST(an_edit_keeps_a_shift_in_motion)
{
    fixture s = fixture_open("[rig.default.shift.first]\namount = 1 1\n" SHIFT
                             "amount = 20 0\nblend_time = 2");
    drive(&s, 1, 0.5f);
    set(&s, "rig.default.shift.first.removed", "on");
    run(&s, 0.5f);
    assert_near(on_screen(&s).x, 60, 1e-2);
    fixture_close(&s);
}

TEST(an_eased_shift_lets_go_of_an_amount_that_is_edited_away)
{
    const char *const amounts[] = {"0 0", "0.1 0"};
    for (size_t i = 0; i < 2; i++) {
        fixture s =
            fixture_open(SHIFT "amount = 20 0\nslack = 5\nblend_time = 1\nease_direction = on");
        drive(&s, 1, 2);
        set(&s, "rig.default.shift.it.amount", amounts[i]);
        run(&s, 1);
        assert_near(on_screen(&s).x, 50 + 0.1 * (double)i, 1e-3);
        fixture_close(&s);
    }
}

TEST(a_falling_curve_is_at_full_strength_when_its_number_reaches_0)
{
    fixture s =
        fixture_open("[rig.default.shift.health]\namount = 0 10\ncurve = 0 1, 1 0\n"
                     "[rig.default.shift.lock_distance]\namount = 10 0\ncurve = 0 1, 1 0\n");
    vt_rig_set_driver(s.camera, "health", 0.25f);
    run(&s, 0.1f);
    assert_vec2_near(on_screen(&s), 50, 57.5, 0.01);
    vt_rig_set_driver(s.camera, "health", 0);
    run(&s, 0.1f);
    assert_vec2_near(on_screen(&s), 50, 60, 0.01);
    fixture_close(&s);
}

TEST(a_turn_may_be_straight_up)
{
    fixture s = fixture_open(SHIFT "amount = 0 10\nmode = turn");
    drive(&s, 1, frame);
    assert_vec2_near(on_screen(&s), 50, 60, 1e-2);
    assert_vec2_near(report(&s).turn, 0, glm_deg(atanf(10 * CM_DOWN / 400)), 1e-3);
    fixture_close(&s);
}

TEST(an_edit_reaches_a_shift_that_has_come_to_rest)
{
    fixture s = fixture_open(SHIFT "amount = 20 0");
    drive(&s, 1, 0.1f);
    set(&s, "rig.default.shift.it.amount", "0 10");
    update(&s, frame);
    assert_vec2_near(on_screen(&s), 50, 60, 1e-3);
    fixture_close(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strength_ramps_from_start_to_full),
        cmocka_unit_test(a_curve_shapes_the_ramp_in_any_order_of_points),
        cmocka_unit_test(a_shift_takes_blend_time_to_arrive_and_to_leave),
        cmocka_unit_test(max_speed_holds_a_fast_change_and_lets_a_slow_one_through),
        cmocka_unit_test(a_flip_jumps_unless_it_is_eased),
        cmocka_unit_test(a_shift_leaves_on_the_side_that_it_was_on),
        cmocka_unit_test(slack_widens_the_dead_zone),
        cmocka_unit_test(shifts_and_pushes_add_and_the_length_of_the_sum_is_capped),
        cmocka_unit_test(a_turn_lands_on_the_spot_without_moving_the_eye),
        cmocka_unit_test(a_turn_keeps_within_look_limit_and_spends_no_reach),
        cmocka_unit_test(each_working_shift_is_reported_on_its_own),
        cmocka_unit_test(an_edit_keeps_a_shift_in_motion),
        cmocka_unit_test(an_eased_shift_lets_go_of_an_amount_that_is_edited_away),
        cmocka_unit_test(a_falling_curve_is_at_full_strength_when_its_number_reaches_0),
        cmocka_unit_test(a_turn_may_be_straight_up),
        cmocka_unit_test(an_edit_reaches_a_shift_that_has_come_to_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
