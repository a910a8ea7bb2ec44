/* Edge scrolling, dragging, zooming to the pointer, and touch. */
#include "fixture.h"

static const vt_viewport right_half = {640, 0, 640, 720};

static void assert_shown_at(const fixture *s, vt_vec3 point, vt_vec2 pixel)
{
    assert_near(v2_distance(pixel_of(s, point), pixel), 0, 0.02);
}

static void press_at(fixture *s, float x, float y)
{
    point_at(s, x, y);
    s->input.pointer.buttons[VT_POINTER_MIDDLE] = true;
    frame(s, 0.01f);
}

static void move_to(fixture *s, float x, float y)
{
    point_at(s, x, y);
    frame(s, 0.01f);
}

static void touch(fixture *s, size_t finger, float x, float y)
{
    s->input.touches[finger] = (vt_touch){(int64_t)finger + 7, {x, y}};
    s->input.touch_count = finger >= s->input.touch_count ? finger + 1 : s->input.touch_count;
}

FIXTURE_TEST(the_edge_scrolls_after_its_delay)
{
    set(s, "edge_scroll=on; edge_delay=0.21");
    point_at(s, 1263, 360);
    run(s, 1);
    assert_pivot(s, 0, 0, 0);
    point_at(s, 1264, 360);
    run(s, 1);
    assert_pivot(s, 1500 * 0.79, 0, 0.02);
}

FIXTURE_TEST(a_corner_and_a_key_add_up_to_no_more_than_full_speed)
{
    set(s, "edge_scroll=on");
    point_at(s, 0, 0);
    run(s, 1);
    assert_pivot(s, -1500 / sqrt(2), 1500 / sqrt(2), 0.01);
    s->input.forward = 1;
    run(s, 0.1f);
    assert_near(report(s).planar_speed, 1500, 0.01);
}

FIXTURE_TEST(the_edge_needs_a_visible_pointer_off_the_hud_and_in_the_window)
{
    set(s, "edge_scroll=on");
    point_at(s, 5, 360);
    s->input.pointer.over_hud = true;
    run(s, 0.2f);
    s->input.pointer = (vt_pointer){.position = {5, 360}, .cursor_visible = true};
    run(s, 0.2f);
    s->input.pointer = (vt_pointer){.position = {5, 360}, .inside = true};
    run(s, 0.2f);
    assert_pivot(s, 0, 0, 0);
    set(s, "edge_needs_cursor=off");
    run(s, 0.2f);
    assert_pivot(s, -300, 0, 0.01);
}

FIXTURE_TEST(a_player_reads_only_their_own_viewport)
{
    set(s, "edge_scroll=on; drag_pan=on");
    s->input.viewport = right_half;
    press_at(s, 639, 360);
    move_to(s, 900, 300);
    move_to(s, 1000, 200);
    assert_pivot(s, 0, 0, 0);
    point_at(s, 640, 360);
    run(s, 0.2f);
    assert_pivot(s, -300, 0, 0.01);
}

static void check_drag(fixture *s)
{
    vt_vec3 grabbed = ground_under(s, (vt_vec2){700, 500}, 0);
    press_at(s, 700, 500);
    move_to(s, 1100, 150);
    assert_true(report(s).dragging);
    assert_shown_at(s, grabbed, (vt_vec2){1100, 150});
    s->input.zoom = 2;
    s->input.yaw_rate = 1;
    s->input.look.x = 10;
    run(s, 0.3f);
    assert_shown_at(s, grabbed, (vt_vec2){1100, 150});
}

FIXTURE_TEST(a_drag_holds_its_point_in_perspective)
{
    set(s, "drag_pan=on; yaw=30; socket_offset=50 100 -40");
    s->input.viewport = right_half;
    snap(s);
    check_drag(s);
}

FIXTURE_TEST(a_drag_holds_its_point_in_orthographic)
{
    set(s, "drag_pan=on; yaw=-100; projection=orthographic; aspect=1.5");
    check_drag(s);
}

FIXTURE_TEST(a_drag_needs_its_button_or_a_grab)
{
    press_at(s, 600, 300);
    move_to(s, 700, 300);
    set(s, "drag_pan=on; drag_button=right");
    move_to(s, 800, 300);
    assert_pivot(s, 0, 0, 0);
    set(s, "drag_pan=off");
    vt_vec3 grabbed = ground_under(s, (vt_vec2){800, 300}, 0);
    s->input.pointer.grab = true;
    move_to(s, 800, 300);
    move_to(s, 500, 400);
    assert_shown_at(s, grabbed, (vt_vec2){500, 400});
}

FIXTURE_TEST(a_drag_ends_outside_the_window_and_never_starts_on_the_hud)
{
    set(s, "drag_pan=on");
    press_at(s, 600, 300);
    s->input.pointer.inside = false;
    frame(s, 0.01f);
    move_to(s, 100, 100);
    move_to(s, 200, 100);
    s->input.pointer.buttons[VT_POINTER_MIDDLE] = false;
    frame(s, 0.01f);
    s->input.pointer.over_hud = true;
    press_at(s, 200, 100);
    s->input.pointer.over_hud = false;
    move_to(s, 400, 100);
    assert_pivot(s, 0, 0, 0);
}

FIXTURE_TEST(a_drag_across_the_horizon_is_bounded_and_never_reverses)
{
    set(s, "drag_pan=on; pitch=-15; boundary.shape=none");
    press_at(s, 640, 700);
    for (int y = 699; y >= 0; y--) {
        float before = report(s).pivot.y;
        move_to(s, 640, (float)y);
        assert_true(report(s).pivot.y < before && report(s).pivot.y > before - 150);
    }
    move_to(s, 640, 700);
    assert_pivot(s, 0, 0, 0.05);
}

static void check_anchor(fixture *s, vt_vec3 point, float notches)
{
    vt_vec2 pixel = pixel_of(s, point);
    point_at(s, pixel.x, pixel.y);
    s->input.zoom = notches;
    for (int i = 0; i < 60; i++) {
        frame(s, 1 / 60.0f);
        assert_shown_at(s, point, pixel);
    }
}

FIXTURE_TEST(the_point_under_the_pointer_stays_through_the_eased_zoom)
{
    set(s, "zoom_to_pointer=on; yaw=20; socket_offset=0 80 30");
    check_anchor(s, (vt_vec3){700, 300, 0}, 4);
    set(s, "zoom_tilt=20");
    check_anchor(s, (vt_vec3){100, 200, 0}, -3);
    set(s, "projection=orthographic");
    check_anchor(s, (vt_vec3){-500, 100, 0}, 3);
}

FIXTURE_TEST(the_anchor_lies_on_its_channel_or_else_the_pivots_plane)
{
    set(s, "zoom_to_pointer=on; zoom_anchor_channel=pawn");
    s->ground_height = -500;
    add_box(s, 1, (vt_vec3){600, 0, 0}, (vt_vec3){300, 300, 400}, ALL_BUT_TERRAIN);
    check_anchor(s, (vt_vec3){600, 0, 400}, 2);
    check_anchor(s, (vt_vec3){-400, 0, 0}, -2);
    set(s, "zoom_anchor_channel=terrain");
    check_anchor(s, (vt_vec3){-400, 0, -500}, 2);
}

FIXTURE_TEST(the_strength_scales_the_pan)
{
    set(s, "zoom_to_pointer=on; zoom_anchor_strength=0.5; zoom_step=2");
    vt_vec2 pixel = pixel_of(s, (vt_vec3){800, 400, 0});
    point_at(s, pixel.x, pixel.y);
    s->input.zoom = 1;
    run(s, 2);
    assert_pivot(s, 200, 100, 0.05);
}

FIXTURE_TEST(more_wheel_at_a_limit_leaves_the_pivot)
{
    point_at(s, 1100, 100);
    set(s, "zoom_to_pointer=on; zoom=400");
    s->input.zoom = 5;
    run(s, 0.5f);
    set(s, "zoom=6000");
    s->input.zoom = -5;
    run(s, 0.5f);
    assert_pivot(s, 0, 0, 0);
}

FIXTURE_TEST(zooming_on_the_sky_zooms_on_the_centre)
{
    set(s, "zoom_to_pointer=on; pitch=-15");
    point_at(s, 1000, 20);
    s->input.zoom = 1;
    run(s, 2);
    assert_pivot(s, 0, 0, 0);
    assert_near(report(s).zoom, 2000 / 1.15, 0.01);
}

FIXTURE_TEST(a_finger_drags_on_the_left_even_as_it_crosses_over)
{
    vt_vec3 grabbed = ground_under(s, (vt_vec2){300, 400}, 0);
    touch(s, 0, 300, 400);
    frame(s, 0.01f);
    touch(s, 0, 900, 200);
    frame(s, 0.01f);
    assert_shown_at(s, grabbed, (vt_vec2){900, 200});
    assert_near(view(s).yaw, 0, 0);
}

FIXTURE_TEST(a_finger_rotates_on_the_right_of_its_own_viewport)
{
    s->input.viewport = right_half;
    touch(s, 0, 100, 400);
    touch(s, 1, 1000, 400);
    frame(s, 0.01f);
    touch(s, 0, 700, 100);
    touch(s, 1, 1100, 360);
    frame(s, 0.01f);
    touch(s, 0, 800, 100);
    run(s, 1);
    assert_near(view(s).yaw, 25, 1e-4);
    assert_near(view(s).pitch, -45, 1e-4);
    assert_near(report(s).zoom, 2000, 0);
    assert_pivot(s, 0, 0, 0);
}

FIXTURE_TEST(two_fingers_pinch_about_their_centre)
{
    set(s, "zoom_to_pointer=on");
    vt_vec3 between = ground_under(s, (vt_vec2){400, 300}, 0);
    touch(s, 0, 350, 300);
    touch(s, 1, 450, 300);
    frame(s, 0.01f);
    touch(s, 0, 300, 300);
    touch(s, 1, 500, 300);
    run(s, 2);
    s->input.touch_count = 1;
    run(s, 0.1f);
    assert_near(report(s).zoom, 1000, 0.01);
    assert_shown_at(s, between, (vt_vec2){400, 300});
}

FIXTURE_TEST(a_finger_and_the_mouse_made_from_it_act_once)
{
    set(s, "drag_pan=on");
    vt_vec3 grabbed = ground_under(s, (vt_vec2){300, 400}, 0);
    touch(s, 0, 300, 400);
    press_at(s, 300, 400);
    touch(s, 0, 500, 300);
    move_to(s, 500, 300);
    assert_shown_at(s, grabbed, (vt_vec2){500, 300});
}

FIXTURE_TEST(a_fit_leaves_the_grabbed_ground_under_the_pointer)
{
    set(s, "zoom_to_fit=on");
    track(s, 1, (vt_vec2){2000, 0}, 1, (vt_vec2){0});
    point_at(s, 400, 500);
    vt_vec3 grabbed = ground_under(s, s->input.pointer.position, 0);
    s->input.pointer.grab = true;
    run(s, 1);
    assert_true(report(s).zoom > 2200);
    assert_near(v2_distance(pixel_of(s, grabbed), s->input.pointer.position), 0, 0.1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_FIXTURE(the_edge_scrolls_after_its_delay),
        WITH_FIXTURE(a_corner_and_a_key_add_up_to_no_more_than_full_speed),
        WITH_FIXTURE(the_edge_needs_a_visible_pointer_off_the_hud_and_in_the_window),
        WITH_FIXTURE(a_player_reads_only_their_own_viewport),
        WITH_FIXTURE(a_drag_holds_its_point_in_perspective),
        WITH_FIXTURE(a_drag_holds_its_point_in_orthographic),
        WITH_FIXTURE(a_drag_needs_its_button_or_a_grab),
        WITH_FIXTURE(a_drag_ends_outside_the_window_and_never_starts_on_the_hud),
        WITH_FIXTURE(a_drag_across_the_horizon_is_bounded_and_never_reverses),
        WITH_FIXTURE(the_point_under_the_pointer_stays_through_the_eased_zoom),
        WITH_FIXTURE(the_anchor_lies_on_its_channel_or_else_the_pivots_plane),
        WITH_FIXTURE(the_strength_scales_the_pan),
        WITH_FIXTURE(more_wheel_at_a_limit_leaves_the_pivot),
        WITH_FIXTURE(zooming_on_the_sky_zooms_on_the_centre),
        WITH_FIXTURE(a_finger_drags_on_the_left_even_as_it_crosses_over),
        WITH_FIXTURE(a_finger_rotates_on_the_right_of_its_own_viewport),
        WITH_FIXTURE(two_fingers_pinch_about_their_centre),
        WITH_FIXTURE(a_finger_and_the_mouse_made_from_it_act_once),
        WITH_FIXTURE(a_fit_leaves_the_grabbed_ground_under_the_pointer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
