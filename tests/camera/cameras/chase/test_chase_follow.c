/* The chase camera's rules: the arm, looks, the delay, the goal and the rate. */
#include "camera/cameras/chase/fixture.h"

static const vt_vec3 STANDING = {0};
static const vt_vec3 CRUISING = {0, 1350, 0}; /* half-way up the default ramp: a rate of 2.5 */

static vt_vec3 travelling(float heading, float speed)
{
    return v2_at_height(v2_scale(heading_direction(heading), speed), 0);
}

TEST(the_eye_sits_at_the_arms_end_plus_the_socket_offset)
{
    drive d = start_drive(STANDING);
    assert_vec3_near(view_of(&d).position, 0, -650, 250, 1e-3);
    assert_near(view_of(&d).fov, 60, 0);

    d.settings.socket_offset = (vt_vec3){50, 40, 100};
    retune(&d);
    d.input.look = (vt_vec2){90, -30};
    coast(&d, 0.01f);
    double level = cos(RADIANS(30));
    assert_vec3_near(view_of(&d).position, -600 * level + 50, -40, 100 + 300 + 100 * level, 1e-2);
    vt_chase_destroy(d.camera);
}

TEST(the_cars_turning_never_drags_the_arm)
{
    drive d = start_drive(STANDING);
    while (next_frame(&d.run, 3)) {
        d.input.subject.heading = (float)(90 * d.run.time);
        update(&d, d.run.dt);
        assert_near(view_of(&d).yaw, 0, 0);
    }
    vt_chase_destroy(d.camera);
}

TEST(looks_turn_at_once_within_the_pitch_limits)
{
    drive d = start_drive(CRUISING);
    d.input.look = (vt_vec2){40, 50};
    coast(&d, 0.001f);
    assert_near(view_of(&d).yaw, 40, 1e-4);
    assert_near(view_of(&d).pitch, 10, 0);
    d.input.look = (vt_vec2){170, -500};
    coast(&d, 0.001f);
    assert_near(view_of(&d).yaw, -150, 1e-4);
    assert_near(view_of(&d).pitch, -60, 0);
    vt_chase_destroy(d.camera);
}

TEST(mouse_and_stick_are_scaled_and_only_they_are_inverted)
{
    drive d = start_drive(STANDING);
    d.settings.invert_pitch = true;
    retune(&d);
    d.input.look = (vt_vec2){1, 2};
    d.input.look_pixels = (vt_vec2){100, 40};
    d.input.look_stick = (vt_vec2){0.5f, 0.25f};
    d.input.look_rate = (vt_vec2){4, 6};
    coast_until(&d, 0.5);
    assert_near(view_of(&d).yaw, 1 + 25 + 30 + 2, 1e-3);
    assert_near(view_of(&d).pitch, 2 - 10 - 15 + 3, 1e-3);
    vt_chase_destroy(d.camera);
}

TEST(after_the_delay_yaw_and_pitch_ease_back)
{
    drive d = start_drive(CRUISING);
    d.settings.default_pitch = -10;
    retune(&d);
    d.input.look = (vt_vec2){40, -30};
    coast_until(&d, 1);
    assert_int_equal(report_of(&d).phase, VT_CHASE_WAITING);
    assert_near(report_of(&d).delay_left, 0.5, 1e-5);
    coast_until(&d, 1.5);
    assert_near(view_of(&d).yaw, 40, 1e-3);
    assert_int_equal(report_of(&d).phase, VT_CHASE_FOLLOWING);
    coast_until(&d, 2.5);
    assert_near(view_of(&d).yaw, 40 * exp(-2.5), 1e-3);
    assert_near(view_of(&d).pitch, -10 - 20 * exp(-2.5), 1e-3);
    vt_chase_destroy(d.camera);
}

static vt_chase_phase phase_after_two_nudges(vt_vec2 first, double apart, vt_vec2 second)
{
    drive d = start_drive(CRUISING);
    d.input.look = first;
    coast_until(&d, apart);
    d.input.look = second;
    coast(&d, 0.01f);
    vt_chase_phase phase = report_of(&d).phase;
    vt_chase_destroy(d.camera);
    return phase;
}

TEST(a_look_is_net_input_that_reaches_the_threshold_in_a_quarter_second)
{
    vt_vec2 right = {1.2f, 0};
    assert_int_equal(phase_after_two_nudges(right, 0.2, right), VT_CHASE_WAITING);
    assert_int_equal(phase_after_two_nudges(right, 0.3, right), VT_CHASE_FOLLOWING);
    assert_int_equal(phase_after_two_nudges(right, 0.2, (vt_vec2){-1.9f, 0}), VT_CHASE_FOLLOWING);
    assert_int_equal(phase_after_two_nudges(right, 0.2, (vt_vec2){0, 1.6f}), VT_CHASE_WAITING);
    assert_int_equal(phase_after_two_nudges(right, 0.2, (vt_vec2){0, 1.5f}), VT_CHASE_FOLLOWING);
}

TEST(a_look_restarts_the_delay_and_empties_the_window)
{
    drive d = start_drive(CRUISING);
    d.input.look.x = 2.5f;
    coast_until(&d, 0.1);
    d.input.look.x = 1.5f;
    coast_until(&d, 1);
    assert_near(report_of(&d).delay_left, 0.5, 1e-5);
    d.input.look.x = 2;
    coast_until(&d, 2);
    assert_near(report_of(&d).delay_left, 0.5, 1e-5);
    assert_near(view_of(&d).yaw, 6, 1e-4);
    vt_chase_destroy(d.camera);
}

TEST(a_drifting_stick_turns_the_view_but_leaves_the_follow_on)
{
    drive d = start_drive(CRUISING);
    d.input.look_rate.x = 7; /* 1.75 degrees in the window */
    coast_until(&d, 6);
    assert_int_equal(report_of(&d).phase, VT_CHASE_FOLLOWING);
    assert_near(view_of(&d).yaw, 7 / 2.5, 1e-3);
    d.input.look_rate.x = 9;
    coast_until(&d, 6.5);
    assert_int_equal(report_of(&d).phase, VT_CHASE_WAITING);
    vt_chase_destroy(d.camera);
}

TEST(the_rate_is_linear_in_planar_speed_and_level_beyond_both_ends)
{
    static const struct {
        float speed;
        double rate;
    } cases[] = {{50, 1}, {200, 1}, {775, 1.75}, {2500, 4}, {9000, 4}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        drive d = start_drive((vt_vec3){0, cases[i].speed, -3000});
        d.input.look.x = 60;
        coast_until(&d, 2);
        assert_near(report_of(&d).rate, cases[i].rate, 1e-5);
        assert_near(view_of(&d).yaw, 60 * exp(-cases[i].rate / 2), 5e-3);
        vt_chase_destroy(d.camera);
    }
}

TEST(the_goal_is_the_travel_unless_slow_or_reversing)
{
    static const struct {
        float travel, speed, goal;
    } cases[] = {{60, 200, 60},   {60, 199, 0},  {-90, 900, -90},
                 {119, 900, 119}, {121, 900, 0}, {180, 900, 0}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        drive d = start_drive(travelling(cases[i].travel, cases[i].speed));
        d.input.look.x = 20;
        coast_until(&d, 12);
        assert_near(view_of(&d).yaw, cases[i].goal, 0.05);
        assert_near(report_of(&d).goal_yaw, cases[i].goal, 1e-3);
        assert_int_equal(report_of(&d).goal_is_travel, cases[i].goal != 0);
        vt_chase_destroy(d.camera);
    }
}

TEST(below_the_start_speed_nothing_eases_but_the_delay_runs)
{
    drive d = start_drive((vt_vec3){0, 49, 0});
    d.input.look = (vt_vec2){90, -20};
    coast_until(&d, 4);
    assert_int_equal(report_of(&d).phase, VT_CHASE_HOLDING);
    assert_near(view_of(&d).yaw, 90, 0);
    assert_near(view_of(&d).pitch, -20, 0);
    d.input.subject.velocity = CRUISING;
    coast_until(&d, 4.5);
    assert_near(view_of(&d).yaw, 90 * exp(-1.25), 1e-2);
    vt_chase_destroy(d.camera);
}

TEST(a_start_speed_of_zero_follows_a_standing_car)
{
    drive d = start_drive(STANDING);
    d.settings.follow_start_speed = 0;
    retune(&d);
    d.input.look.x = 90;
    coast_until(&d, 2.5);
    assert_near(view_of(&d).yaw, 90 * exp(-1), 1e-3);
    vt_chase_destroy(d.camera);
}

TEST(a_steady_turn_leaves_the_turn_rate_over_the_follow_rate)
{
    drive d = start_drive(CRUISING);
    while (next_frame(&d.run, 6)) {
        d.input.subject = subject_on_arc(1350, 50, d.run.time);
        update(&d, d.run.dt);
        double lag = 50 / 2.5 * (1 - exp(-2.5 * d.run.time));
        assert_angle_near(view_of(&d).yaw, 50 * d.run.time - lag, 5e-3);
    }
    vt_chase_destroy(d.camera);
}

TEST(easing_crosses_the_seam_the_short_way)
{
    drive d = start_drive(travelling(-179, 1350));
    d.input.subject.heading = 179;
    assert_ok(vt_chase_snap(d.camera, &d.input.subject, NULL));
    while (next_frame(&d.run, 3)) {
        coast(&d, d.run.dt);
        assert_angle_near(view_of(&d).yaw, 181 - 2 * exp(-2.5 * d.run.time), 5e-3);
        assert_true(view_of(&d).yaw > -180 && view_of(&d).yaw <= 180);
    }
    vt_chase_destroy(d.camera);
}

TEST(the_first_update_starts_behind_the_car)
{
    vt_chase *camera = vt_chase_create();
    vt_chase_input input = vt_chase_input_defaults();
    input.subject = subject_on_arc(1000, 0, 90);
    input.subject.heading = 90;
    input.subject.velocity = (vt_vec3){1000, 0, 0};
    assert_ok(vt_chase_update(camera, &input, NULL, 1.0f / 60));
    assert_vec3_near(vt_chase_view(camera).position, -650, 90000, 250, 0.02);
    vt_chase_destroy(camera);
}

TEST(phases_have_their_trace_names)
{
    assert_string_equal(vt_chase_phase_name(VT_CHASE_WAITING), "waiting");
    assert_string_equal(vt_chase_phase_name(VT_CHASE_HOLDING), "holding");
    assert_string_equal(vt_chase_phase_name(VT_CHASE_FOLLOWING), "following");
    assert_string_equal(vt_chase_phase_name((vt_chase_phase)3), "unknown");
}

TEST(the_arm_and_look_settings_are_taken_as_given)
{
    drive d = start_drive(STANDING);
    d.settings.arm = 500;
    d.settings.pivot_height = 80;
    d.settings.socket_offset = (vt_vec3){0};
    d.settings.fov = 70;
    d.settings.look_sensitivity = 0.5f;
    d.settings.look_rate = 60;
    d.settings.min_pitch = -30;
    retune(&d);
    d.input.look_pixels = (vt_vec2){120, -100};
    d.input.look_stick.x = 1;
    coast(&d, 0.5f);
    vt_view expected = {{-500 * cosf(glm_rad(30)), 0, 80 + 250}, 90, -30, .fov = 70};
    assert_view_near(view_of(&d), expected, 1e-2, 1e-3);
    vt_chase_destroy(d.camera);
}

TEST(the_follow_settings_are_taken_as_given)
{
    drive d = start_drive(travelling(0, 700));
    d.settings.look_threshold = 10;
    d.settings.default_pitch = -20;
    d.settings.follow_delay = 0.5f;
    d.settings.follow_start_speed = 150;
    d.settings.min_follow_speed = 200;
    d.settings.full_follow_speed = 1200;
    d.settings.min_follow_rate = 1;
    d.settings.max_follow_rate = 7; /* so 4 at this speed */
    retune(&d);
    d.input.look.x = 9;
    coast(&d, 0.5f);
    assert_near(view_of(&d).yaw, 9 * exp(-2), 1e-3);
    assert_near(view_of(&d).pitch, -20 + 20 * exp(-2), 1e-3);
    d.input.look.x = 11;
    coast(&d, 1);
    assert_near(view_of(&d).yaw, (9 * exp(-2) + 11) * exp(-2), 1e-3);

    d.input.subject.velocity = travelling(0, 149);
    coast(&d, 0.1f);
    assert_int_equal(report_of(&d).phase, VT_CHASE_HOLDING);
    d.input.subject.velocity = travelling(30, 199);
    coast(&d, 0.1f);
    assert_int_equal(report_of(&d).phase, VT_CHASE_FOLLOWING);
    assert_false(report_of(&d).goal_is_travel);
    vt_chase_destroy(d.camera);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_eye_sits_at_the_arms_end_plus_the_socket_offset),
        cmocka_unit_test(the_cars_turning_never_drags_the_arm),
        cmocka_unit_test(looks_turn_at_once_within_the_pitch_limits),
        cmocka_unit_test(mouse_and_stick_are_scaled_and_only_they_are_inverted),
        cmocka_unit_test(after_the_delay_yaw_and_pitch_ease_back),
        cmocka_unit_test(a_look_is_net_input_that_reaches_the_threshold_in_a_quarter_second),
        cmocka_unit_test(a_look_restarts_the_delay_and_empties_the_window),
        cmocka_unit_test(a_drifting_stick_turns_the_view_but_leaves_the_follow_on),
        cmocka_unit_test(the_rate_is_linear_in_planar_speed_and_level_beyond_both_ends),
        cmocka_unit_test(the_goal_is_the_travel_unless_slow_or_reversing),
        cmocka_unit_test(below_the_start_speed_nothing_eases_but_the_delay_runs),
        cmocka_unit_test(a_start_speed_of_zero_follows_a_standing_car),
        cmocka_unit_test(a_steady_turn_leaves_the_turn_rate_over_the_follow_rate),
        cmocka_unit_test(easing_crosses_the_seam_the_short_way),
        cmocka_unit_test(the_first_update_starts_behind_the_car),
        cmocka_unit_test(phases_have_their_trace_names),
        cmocka_unit_test(the_arm_and_look_settings_are_taken_as_given),
        cmocka_unit_test(the_follow_settings_are_taken_as_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
