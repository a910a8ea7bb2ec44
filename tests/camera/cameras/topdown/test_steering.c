/* The lens, rotation, zoom and movement, under keys, sticks and the mouse. */
#include "fixture.h"

FIXTURE_TEST(the_eye_sits_zoom_behind_the_pivot)
{
    assert_vec3_near(view(s).position, 0, -2000 * cosf(glm_rad(55)), 2000 * sinf(glm_rad(55)),
                     0.01);
    assert_near(view(s).fov, 50, 0);
    assert_near(view(s).ortho_width, 0, 0);
    set(s, "yaw=90; pitch=-30; zoom=1000; aspect=2");
    assert_vec3_near(view(s).position, -866.025, 0, 500, 0.01);
    assert_near(view(s).aspect, 2, 0);
}

FIXTURE_TEST(the_socket_is_forward_right_and_up_in_the_view)
{
    set(s, "min_pitch=-90; pitch=-90; socket_offset=100 20 3");
    assert_vec3_near(view(s).position, 20, 3, 1900, 0.01);
}

FIXTURE_TEST(only_a_start_value_that_is_set_moves_the_view)
{
    s->input.look = (vt_vec2){40, 10};
    run(s, 0.1f);
    set(s, "speed=10; pitch=-70");
    assert_near(view(s).yaw, 40, 1e-4);
    assert_near(view(s).pitch, -70, 0);
    assert_int_equal(vt_topdown_restart(s->camera, "yaw"), VT_OK);
    assert_near(view(s).yaw, 0, 0);
    assert_int_equal(vt_topdown_restart(s->camera, "speed"), VT_NOT_FOUND);
}

FIXTURE_TEST(a_start_value_may_be_set_before_its_limit)
{
    set(s, "pitch=-90; zoom=9000");
    assert_near(view(s).pitch, -85, 0);
    assert_near(report(s).zoom, 6000, 0);
    set(s, "min_pitch=-90; max_zoom=10000");
    run(s, 0.5f);
    assert_near(view(s).pitch, -90, 0);
    assert_near(report(s).zoom, 9000, 0);
}

FIXTURE_TEST(a_delta_is_an_impulse_and_a_rate_is_held)
{
    s->input.yaw = 40;
    s->input.pitch = 20;
    run(s, 0.5f);
    assert_near(view(s).yaw, 10, 1e-4);
    assert_near(view(s).pitch, -50, 1e-4);
    set(s, "yaw_mode=rate; pitch_mode=rate; zoom_mode=rate; zoom_smoothing=0");
    s->input.yaw = s->input.pitch = s->input.zoom = 0.5f;
    run(s, 0.5f);
    assert_near(view(s).yaw, 10 + 90 * 0.25, 1e-3);
    assert_near(view(s).pitch, -50 + 60 * 0.25, 1e-3);
    assert_near(report(s).zoom, 2000 / (1.15 * 1.15), 0.02);
}

FIXTURE_TEST(the_rate_actions_ignore_the_value_modes)
{
    s->input.yaw_rate = s->input.pitch_rate = -1;
    run(s, 0.25f);
    assert_near(view(s).yaw, -22.5, 1e-3);
    assert_near(view(s).pitch, -70, 1e-3);
    run(s, 2);
    assert_near(view(s).yaw, 360 - 202.5, 1e-2);
    assert_near(view(s).pitch, -85, 0);
}

FIXTURE_TEST(a_notch_divides_the_arm_and_eases_at_its_rate)
{
    s->input.zoom = 1;
    run(s, 0.1f);
    assert_near(report(s).zoom, 2000 / 1.15 + (2000 - 2000 / 1.15) * exp(-1.4), 0.01);
    s->input.zoom = 100;
    run(s, 2);
    assert_near(report(s).zoom, 400, 0);
    s->input.zoom = -1;
    run(s, 2);
    assert_near(report(s).zoom, 460, 0.01);
}

FIXTURE_TEST(ten_tenths_of_a_notch_are_one_notch)
{
    for (int i = 0; i < 10; i++) {
        s->input.zoom = 0.1f;
        frame(s, 0.01f);
    }
    run(s, 2);
    assert_near(report(s).zoom, 2000 / 1.15, 0.01);
}

FIXTURE_TEST(each_projection_keeps_its_own_zoom)
{
    set(s, "projection=orthographic");
    s->input.zoom = 2;
    run(s, 2);
    assert_near(view(s).ortho_width, 3000 / (1.15 * 1.15), 0.01);
    vt_topdown_set_projection(s->camera, VT_PERSPECTIVE);
    run(s, 1);
    assert_near(view(s).ortho_width, 0, 0);
    assert_near(report(s).zoom, 2000, 0);
    assert_near(report(s).ortho_width, 3000 / (1.15 * 1.15), 0.01);
}

FIXTURE_TEST(an_orthographic_view_keeps_ground_behind_its_eye)
{
    set(s, "projection=orthographic; pitch=-15; zoom=400; ortho_width=12000");
    vt_view now = view(s);
    vt_vec3 nearest = ground_under(s, (vt_vec2){640, 720}, 0);
    float depth = v3_dot(v3_sub(nearest, now.position), vt_view_basis(&now).forward);
    vt_matrix projection = vt_view_projection(&now, s->input.viewport, 10, 50000);
    assert_true(depth < 0);
    assert_near(projection.m[14] - projection.m[10] * depth, 0, 1);
}

FIXTURE_TEST(movement_follows_the_yaw_and_is_capped_at_one)
{
    set(s, "yaw=90");
    s->input.forward = 0.25f;
    s->input.move.y = 0.25f;
    run(s, 1);
    assert_pivot(s, 750, 0, 0.01);
    s->input.forward = s->input.right = 1;
    s->input.move = (vt_vec2){1, 1};
    run(s, 1);
    assert_pivot(s, 750 + 1500 / sqrt(2), -1500 / sqrt(2), 0.01);
    assert_near(report(s).planar_speed, 1500, 0.01);
    s->input = vt_topdown_input_defaults();
    frame(s, 0.01f);
    assert_near(report(s).planar_speed, 0, 0);
}

FIXTURE_TEST(smooth_movement_accelerates_then_brakes)
{
    set(s, "movement=smooth");
    s->input.forward = 1;
    run(s, 0.1f);
    assert_near(report(s).planar_speed, 600, 0.01);
    run(s, 0.9f);
    assert_pivot(s, 0, 1500 - 1500.0 * 1500 / 12000, 0.01);
    s->input.forward = 0;
    run(s, 1);
    assert_pivot(s, 0, 1312.5 + 1500.0 * 1500 / 16000, 0.01);
}

FIXTURE_TEST(inertial_movement_coasts_but_brakes_on_reversal)
{
    set(s, "movement=inertial");
    s->input.forward = 1;
    run(s, 1);
    s->input.forward = 0;
    run(s, 0.25f);
    assert_near(report(s).velocity.y, 1200, 0.01);
    s->input.forward = -1;
    run(s, 0.25f);
    assert_near(report(s).velocity.y, -6000 * (0.25 - 1200.0 / 8000), 0.05);
}

FIXTURE_TEST(the_height_moves_within_its_limits)
{
    s->input.vertical = 1;
    run(s, 0.5f);
    assert_near(report(s).pivot.z, 300, 0.01);
    run(s, 3);
    assert_near(report(s).pivot.z, 1500, 0);
    s->input.vertical = -1;
    run(s, 4);
    assert_near(report(s).pivot.z, -200, 0);
}

FIXTURE_TEST(position_lag_trails_by_speed_over_rate)
{
    set(s, "position_lag=10");
    s->input.right = 1;
    run(s, 0.2f);
    assert_pivot(s, 300, 0, 0.01);
    assert_near(view(s).position.x, 300 - 150 * (1 - exp(-2)), 0.01);
}

FIXTURE_TEST(straight_down_keeps_the_heading_and_forward_is_up_the_screen)
{
    set(s, "min_pitch=-90; pitch=-90; yaw=120");
    s->input.forward = 1;
    run(s, 0.2f);
    vt_vec2 start = pixel_of(s, (vt_vec3){0});
    assert_near(view(s).yaw, 120, 0);
    assert_near(start.x, 640, 0.01);
    assert_true(start.y > 400);
}

FIXTURE_TEST(slow_movement_does_not_stall_far_from_the_origin)
{
    set(s, "boundary.shape=none; speed=5");
    place_pivot(s, 1e6f, 0);
    s->fps = 240;
    s->input.right = 1;
    run(s, 2);
    assert_pivot(s, 1e6 + 10, 0, 0.07);
}

FIXTURE_TEST(speed_can_follow_the_zoom)
{
    set(s, "speed_follows_zoom=on; zoom_smoothing=0; zoom_step=2");
    s->input.zoom = -1;
    run(s, 0.1f);
    s->input.right = 1;
    run(s, 0.5f);
    assert_pivot(s, 1500, 0, 0.01);
}

FIXTURE_TEST(the_tilt_can_follow_the_zoom)
{
    set(s, "zoom_tilt=30; min_zoom=1000; max_zoom=4000; zoom=4000");
    assert_near(view(s).pitch, -55, 1e-4);
    set(s, "zoom=2000");
    assert_near(view(s).pitch, -40, 1e-4);
    set(s, "zoom=1000; max_pitch=-30");
    assert_near(view(s).pitch, -30, 0);
}

FIXTURE_TEST(one_long_frame_does_not_overshoot)
{
    set(s, "movement=smooth; position_lag=20");
    s->input.zoom = 3;
    s->input.right = 1;
    frame(s, 2);
    assert_near(report(s).zoom, 2000 / pow(1.15, 3), 0.01);
    assert_pivot(s, 3000 - 187.5, 0, 0.05);
    assert_near(view(s).position.x, 3000 - 187.5 - 75, 0.05);
}

FIXTURE_TEST(activation_resets_all_but_the_place)
{
    set(s, "movement=inertial");
    s->input.right = s->input.vertical = s->input.zoom = 1;
    s->input.look = (vt_vec2){0, 20};
    run(s, 1);
    vt_topdown_focus_point(s->camera, (vt_vec2){0}, 1);
    vt_topdown_activate(s->camera);
    expect_event(s, VT_EVENT_TRAVEL_CANCELLED);
    s->input = vt_topdown_input_defaults();
    run(s, 1);
    assert_vec3_near(report(s).pivot, 1312.5, 0, 0, 0.01);
    assert_near(view(s).pitch, -55, 0);
    assert_near(report(s).zoom, 2000, 0);
}

FIXTURE_TEST(an_inactive_camera_takes_no_input)
{
    vt_topdown_deactivate(s->camera);
    s->input.right = s->input.yaw_rate = 1;
    run(s, 1);
    assert_false(report(s).active);
    assert_pivot(s, 0, 0, 0);
    assert_near(view(s).yaw, 0, 0);
}

FIXTURE_TEST(bad_arguments_change_nothing)
{
    s->input.right = 1;
    assert_int_equal(vt_topdown_update(s->camera, &s->input, NULL, -1), VT_INVALID_ARGUMENT);
    assert_int_equal(vt_topdown_update(s->camera, &s->input, NULL, NAN), VT_INVALID_ARGUMENT);
    assert_int_equal(vt_topdown_update(s->camera, NULL, NULL, 1), VT_INVALID_ARGUMENT);
    assert_int_equal(vt_topdown_update(NULL, &s->input, NULL, 1), VT_INVALID_ARGUMENT);
    s->input.zoom = INFINITY;
    assert_int_equal(vt_topdown_update(s->camera, &s->input, NULL, 1), VT_INVALID_ARGUMENT);
    assert_int_equal(vt_topdown_set_tracking(s->camera, (vt_tracking)7), VT_INVALID_ARGUMENT);
    assert_pivot(s, 0, 0, 0);

    vt_topdown_settings settings = vt_topdown_settings_defaults();
    settings.yaw = 10;
    settings.min_zoom = 7000;
    vt_error error;
    assert_int_equal(vt_topdown_configure(s->camera, &settings, &error), VT_INVALID_SETTINGS);
    assert_contains(error.message, "topdown.min_zoom (7000) is above topdown.max_zoom (6000)");
    assert_near(view(s).yaw, 0, 0);
}

FIXTURE_TEST(a_named_camera_starts_inactive)
{
    set(s, "topdown.Overview.zoom=5000");
    const vt_topdown_settings *first = vt_settings_values(s->settings, "topdown");
    const vt_topdown_settings *other = vt_settings_values(s->settings, "topdown.overview");
    assert_true(first->active_at_start);
    assert_false(other->active_at_start);
    assert_near(other->zoom, 5000, 0);
    assert_near(other->blend_in, VT_AUTO, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_FIXTURE(the_eye_sits_zoom_behind_the_pivot),
        WITH_FIXTURE(the_socket_is_forward_right_and_up_in_the_view),
        WITH_FIXTURE(only_a_start_value_that_is_set_moves_the_view),
        WITH_FIXTURE(a_start_value_may_be_set_before_its_limit),
        WITH_FIXTURE(a_delta_is_an_impulse_and_a_rate_is_held),
        WITH_FIXTURE(the_rate_actions_ignore_the_value_modes),
        WITH_FIXTURE(a_notch_divides_the_arm_and_eases_at_its_rate),
        WITH_FIXTURE(ten_tenths_of_a_notch_are_one_notch),
        WITH_FIXTURE(each_projection_keeps_its_own_zoom),
        WITH_FIXTURE(an_orthographic_view_keeps_ground_behind_its_eye),
        WITH_FIXTURE(movement_follows_the_yaw_and_is_capped_at_one),
        WITH_FIXTURE(smooth_movement_accelerates_then_brakes),
        WITH_FIXTURE(inertial_movement_coasts_but_brakes_on_reversal),
        WITH_FIXTURE(the_height_moves_within_its_limits),
        WITH_FIXTURE(position_lag_trails_by_speed_over_rate),
        WITH_FIXTURE(straight_down_keeps_the_heading_and_forward_is_up_the_screen),
        WITH_FIXTURE(slow_movement_does_not_stall_far_from_the_origin),
        WITH_FIXTURE(speed_can_follow_the_zoom),
        WITH_FIXTURE(the_tilt_can_follow_the_zoom),
        WITH_FIXTURE(one_long_frame_does_not_overshoot),
        WITH_FIXTURE(activation_resets_all_but_the_place),
        WITH_FIXTURE(an_inactive_camera_takes_no_input),
        WITH_FIXTURE(bad_arguments_change_nothing),
        WITH_FIXTURE(a_named_camera_starts_inactive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
