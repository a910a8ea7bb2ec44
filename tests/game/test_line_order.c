/* Commands that arrive between the same two frames act in the order in which they came. */
#include "playing.h"

/* Straight down, at one centimetre a pixel. */
#define MAP_VIEW                                                                                   \
    "set topdown.projection orthographic; set topdown.min_pitch -90; set topdown.pitch -90;"       \
    "set topdown.ortho_width 1280; set topdown.drag_pan on"

static playing *after(const char *stage, const char *lines, double seconds)
{
    playing *at = start("flat", stage);
    send(at, "%s", lines);
    run(at, seconds);
    return at;
}

TEST(a_look_cancels_only_a_travel_that_came_before_it)
{
    playing *at = after("", "look 40 0; focus 1000 0 1", 1);
    assert_vec3_near(pivot(at), 1000, 0, 0, 0.01);
    assert_near(view(at).yaw, 40, 1e-3);

    send(at, "focus 0 0 1; look 10 0");
    step(at);
    assert_true(raised(at, VT_EVENT_TRAVEL_CANCELLED, NULL));
    assert_vec3_near(pivot(at), 1000, 0, 0, 0.01);
    finish(at);
}

TEST(a_key_released_at_that_moment_does_not_cancel_a_travel)
{
    playing *at = after("key W down", "focus 1000 0 1; key W up", 1);
    assert_vec3_near(pivot(at), 1000, 0, 0, 0.01);
    finish(at);
}

TEST(a_snap_finishes_the_look_and_the_zoom_before_it)
{
    playing *at = after("", "look 40 0; wheel 1; snap", 1.0 / 60);
    assert_near(view(at).yaw, 40, 1e-3);
    assert_near(first(at).output->zoom, 2000 / 1.15, 0.01);
    finish(at);
}

TEST(a_bookmark_keeps_and_a_start_value_replaces_the_look_before_it)
{
    playing *at = after("", "look 40 0; bookmark save a; set topdown.yaw 10", 1);
    assert_near(view(at).yaw, 10, 1e-3);
    send(at, "bookmark recall a");
    run(at, 1);
    assert_near(view(at).yaw, 40, 1e-3);
    finish(at);
}

TEST(a_notch_zooms_the_projection_that_it_was_turned_in)
{
    playing *at = after("", "wheel 1; projection orthographic", 2);
    assert_near(view(at).ortho_width, 3000, 0);
    assert_near(first(at).output->zoom, 2000 / 1.15, 0.01);
    finish(at);
}

TEST(a_notch_zooms_on_where_the_pointer_was_then)
{
    playing *at = after(MAP_VIEW "; set topdown.zoom_to_pointer on; set topdown.zoom_step 2",
                        "pointer 960 360; wheel 1; pointer 640 360", 2);
    assert_vec3_near(pivot(at), 160, 0, 0, 0.05);
    finish(at);
}

TEST(a_whole_drag_fits_between_two_frames)
{
    playing *at = after(MAP_VIEW,
                        "pointer 640 360; button middle down; pointer 740 300; button middle up;"
                        "pointer 0 0",
                        0.5);
    assert_vec3_near(pivot(at), -100, -60, 0, 0.01);
    finish(at);
}

TEST(a_finger_drags_from_where_it_lands_to_where_it_lifts)
{
    playing *at = after(MAP_VIEW, "touch 1 down 300 360; touch 1 move 400 360", 0.5);
    send(at, "touch 1 up 450 360");
    step(at);
    assert_vec3_near(pivot(at), -150, 0, 0, 0.01);
    finish(at);
}

TEST(a_camera_that_is_activated_while_it_blends_out_does_not_jump)
{
    playing *at = after("spawn car car 0 0; view 0 0 120 -55 5000; set director.blend_curve linear",
                        "mode chase", 0.1);
    assert_near(view(at).yaw, 120 * (1 - 0.1 / 0.6), 0.01);
    send(at, "mode topdown");
    run(at, 0.1);
    assert_near(view(at).yaw, 120 * (1 - 0.2 / 0.6) * (1 - 0.1 / 0.6), 0.01);
    run(at, 0.5);
    assert_near(view(at).yaw, 0, 0);
    finish(at);
}

TEST(activation_drops_the_external_move)
{
    playing *at = after("set topdown.other.yaw 90; move 1 0", "camera other", 1);
    assert_vec3_near(pivot(at), 0, 0, 0, 0);
    finish(at);
}

TEST(a_hidden_solid_that_is_removed_leaves_at_once_and_by_name)
{
    playing *at = after("set occlusion.mode hide", "box roof 0 -140 190 100 100 20", 1);
    send(at, "remove roof");
    step(at);
    assert_true(raised(at, VT_EVENT_OCCLUDER_LEFT, "roof"));
    finish(at);
}

TEST(a_click_on_the_stage_picks_through_the_view_given_so_far)
{
    playing *at = start("flat", "spawn unit a 3000 0; view 3000 0 0 -55 2000; pointer 640 350;"
                                "button left down; button left up");
    assert_int_equal(first(at).selected_count, 1);
    finish(at);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_look_cancels_only_a_travel_that_came_before_it),
        cmocka_unit_test(a_key_released_at_that_moment_does_not_cancel_a_travel),
        cmocka_unit_test(a_snap_finishes_the_look_and_the_zoom_before_it),
        cmocka_unit_test(a_bookmark_keeps_and_a_start_value_replaces_the_look_before_it),
        cmocka_unit_test(a_notch_zooms_the_projection_that_it_was_turned_in),
        cmocka_unit_test(a_notch_zooms_on_where_the_pointer_was_then),
        cmocka_unit_test(a_whole_drag_fits_between_two_frames),
        cmocka_unit_test(a_finger_drags_from_where_it_lands_to_where_it_lifts),
        cmocka_unit_test(a_camera_that_is_activated_while_it_blends_out_does_not_jump),
        cmocka_unit_test(activation_drops_the_external_move),
        cmocka_unit_test(a_hidden_solid_that_is_removed_leaves_at_once_and_by_name),
        cmocka_unit_test(a_click_on_the_stage_picks_through_the_view_given_so_far),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
