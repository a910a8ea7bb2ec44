/* The top-down camera, played with keys, mouse, pad and fingers. */
#include "math/vector.h"
#include "playing.h"

TEST(a_held_key_pans_at_the_cameras_speed_along_its_yaw)
{
    playing *at = start("flat", "view 0 0 90 -55 2000; key W down");
    run(at, 1);
    assert_vec3_near(pivot(at), 1500, 0, 0, 0.1);
    finish(at);
}

TEST(the_same_travel_or_hold_turns_as_far_at_any_rate)
{
    for (int fps = 30; fps <= 240; fps *= 8) {
        playing *at = start("flat", "button middle down; stick right 1 0");
        at->fps = fps;
        for (int frame = 0; frame < fps; frame++) {
            send(at, "mouse %g %g", 120.0 / fps, -60.0 / fps);
            step(at);
        }
        assert_near(view(at).yaw, 120 * 0.25 + 90, 0.01);
        assert_near(view(at).pitch, -55 + 60 * 0.25, 0.01);
        finish(at);
    }
}

TEST(ten_tenths_of_a_notch_are_one_notch)
{
    playing *at = start("flat", "");
    for (int i = 0; i < 10; i++) {
        send(at, "wheel 0.1");
        step(at);
    }
    run(at, 2);
    assert_near(first(at).output->zoom, 2000 / 1.15, 0.05);
    finish(at);
}

TEST(a_button_that_drags_the_map_does_not_turn_the_view)
{
    playing *at = start("flat", "set topdown.drag_pan on; pointer 640 360");
    send(at, "button middle down");
    step(at);
    send(at, "pointer 800 300");
    step(at);
    assert_near(view(at).yaw, 0, 0);
    assert_near(v2_distance(pixel_of(at, 0, (vt_vec3){0}), (vt_vec2){800, 300}), 0, 0.1);
    finish(at);
}

TEST(a_touchpad_orbits_with_alt_and_pans_with_space)
{
    playing *at = start("flat", "spawn unit a 0 0; pointer 640 360");
    send(at, "key LeftAlt down; button left down; pointer 680 360; button left up; key LeftAlt up");
    step(at);
    assert_near(view(at).yaw, 40 * 0.25, 1e-3);

    send(at, "pointer 640 360; key Space down; button left down");
    step(at);
    send(at, "pointer 500 420");
    step(at);
    send(at, "button left up; key Space up");
    assert_near(v2_distance(pixel_of(at, 0, (vt_vec3){0}), (vt_vec2){500, 420}), 0, 0.1);
    assert_int_equal(first(at).selected_count, 0);
    finish(at);
}

TEST(edge_scrolling_stops_over_the_hud_out_of_the_window_and_with_a_hidden_cursor)
{
    const char *const stoppers[] = {"pointer hud 1279 360", "pointer out", "mouse 0 0",
                                    "window blur"};
    for (size_t i = 0; i < VT_COUNT_OF(stoppers); i++) {
        playing *at = start("flat", "set topdown.edge_scroll on; pointer 1279 360");
        run(at, 0.5);
        float reached = pivot(at).x;
        assert_true(reached > 500);
        send(at, "%s", stoppers[i]);
        run(at, 0.5);
        assert_near(pivot(at).x, reached, 0);
        finish(at);
    }
}

TEST(a_blur_lets_go_of_everything_and_finishes_no_click)
{
    playing *at = start("flat", "spawn unit a 0 0; key W down; stick right 1 0; trigger left 1");
    send(at, "pointer 640 340; button left down; window blur; window focus; button left up");
    run(at, 1);
    assert_vec3_near(pivot(at), 0, 0, 0, 0);
    assert_near(view(at).yaw, 0, 0);
    assert_near(first(at).output->zoom, 2000, 0.01);
    assert_int_equal(first(at).selected_count, 0);
    finish(at);
}

TEST(a_rate_mode_reads_its_binding_as_held)
{
    playing *at = start("flat", "set bind.topdown.yaw J; key J down");
    run(at, 0.5);
    assert_near(view(at).yaw, 0.25, 1e-4); /* one press is one pixel */
    send(at, "set topdown.yaw_mode rate");
    run(at, 0.5);
    assert_near(view(at).yaw, 0.25 + 90 * 0.5, 0.01);
    finish(at);
}

TEST(t_steps_through_the_tracking_modes)
{
    const char *const phases[] = {"follow", "auto_frame", "manual"};
    playing *at = start("flat", "");
    for (size_t i = 0; i < VT_COUNT_OF(phases); i++) {
        tap(at, "T");
        step(at);
        assert_string_equal(first(at).output->phase, phases[i]);
    }
    finish(at);
}

TEST(function_keys_save_and_recall_a_view)
{
    playing *at = start("flat", "view 300 400 30 -40 1000");
    send(at, "key LeftCtrl down; key F6 down; key F6 up; key LeftCtrl up; view 0 0 0 -55 2000");
    tap(at, "F6");
    run(at, 0.75);
    step(at);
    assert_vec3_near(pivot(at), 300, 400, 0, 0.01);
    assert_near(view(at).yaw, 30, 0.01);
    assert_refused(at, "bookmark recall 22", "no bookmark called '22'");
    finish(at);
}

TEST(setting_a_start_value_again_brings_the_view_back)
{
    playing *at = start("flat", "look 40 0");
    assert_near(view(at).yaw, 40, 1e-4);
    send(at, "set topdown.yaw 0");
    step(at);
    assert_near(view(at).yaw, 0, 1e-4);
    finish(at);
}

TEST(a_window_of_no_size_still_gives_a_view)
{
    playing *at = start("flat", "spawn unit a 0 0; track a 1; set topdown.tracking auto_frame");
    send(at, "window 0 0; pointer 0 0; wheel 1");
    run(at, 0.2);
    vt_view seen = view(at);
    assert_true(vt_view_is_valid(&seen));
    finish(at);
}

TEST(the_windows_far_edges_scroll)
{
    playing *at = start("flat", "set topdown.edge_scroll on; pointer 1280 360");
    run(at, 1);
    send(at, "pointer 640 720");
    run(at, 1);
    assert_vec3_near(pivot(at), 1500, -1500, 0, 0.1);
    finish(at);
}

TEST(a_pointer_in_the_other_players_half_does_not_orbit)
{
    playing *at = open_map("flat", 2);
    settle(at, "pointer 900 360");
    send(at, "button middle down; pointer 1000 360");
    step(at);
    assert_near(view(at).yaw, 0, 0);
    finish(at);
}

TEST(the_wheel_does_nothing_over_the_hud)
{
    playing *at = start("flat", "pointer hud 640 360; wheel 3");
    run(at, 2);
    assert_near(first(at).output->zoom, 2000, 0);
    send(at, "pointer 640 360; wheel 1");
    run(at, 2);
    assert_near(first(at).output->zoom, 2000 / 1.15, 0.05);
    finish(at);
}

TEST(a_resting_trigger_neither_zooms_nor_aims)
{
    playing *at = start("flat", "trigger left 0.118");
    run(at, 1);
    assert_near(first(at).output->zoom, 2000, 0);
    send(at, "spawn hero hero 0 0; mode hero");
    run(at, 1);
    assert_false(first(at).aiming);
    send(at, "set input.trigger_dead_zone 0.1");
    run(at, 1);
    assert_true(first(at).aiming);
    finish(at);
}

TEST(a_wider_dead_zone_stills_a_worn_stick)
{
    playing *at = start("flat", "stick right 0.244 0");
    run(at, 1);
    float drift = view(at).yaw;
    assert_near(drift, 90 * (0.244 - 0.18) / (1 - 0.18), 0.01);
    send(at, "set input.stick_dead_zone 0.25");
    run(at, 1);
    assert_near(view(at).yaw, drift, 0.001);
    finish(at);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_held_key_pans_at_the_cameras_speed_along_its_yaw),
        cmocka_unit_test(the_same_travel_or_hold_turns_as_far_at_any_rate),
        cmocka_unit_test(ten_tenths_of_a_notch_are_one_notch),
        cmocka_unit_test(a_button_that_drags_the_map_does_not_turn_the_view),
        cmocka_unit_test(a_touchpad_orbits_with_alt_and_pans_with_space),
        cmocka_unit_test(
            edge_scrolling_stops_over_the_hud_out_of_the_window_and_with_a_hidden_cursor),
        cmocka_unit_test(a_blur_lets_go_of_everything_and_finishes_no_click),
        cmocka_unit_test(a_rate_mode_reads_its_binding_as_held),
        cmocka_unit_test(t_steps_through_the_tracking_modes),
        cmocka_unit_test(function_keys_save_and_recall_a_view),
        cmocka_unit_test(setting_a_start_value_again_brings_the_view_back),
        cmocka_unit_test(a_window_of_no_size_still_gives_a_view),
        cmocka_unit_test(the_windows_far_edges_scroll),
        cmocka_unit_test(a_pointer_in_the_other_players_half_does_not_orbit),
        cmocka_unit_test(the_wheel_does_nothing_over_the_hud),
        cmocka_unit_test(a_resting_trigger_neither_zooms_nor_aims),
        cmocka_unit_test(a_wider_dead_zone_stills_a_worn_stick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
