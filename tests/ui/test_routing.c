#include "tester.h"

#include "math/vector.h"

#include <string.h>

static const vt_vec2 in_the_scene = {500, 400};

static tester *open_on_chase_arm(void)
{
    tester *t = tester_open("flat", 1280, 720, 1);
    run_command(t, "set topdown.edge_scroll on");
    tap_key(t, "F2");
    enter_text(t, "panel/search", "chase.arm");
    return t;
}

/* A second on, the top-down camera is still where the flat map starts it. */
static void assert_camera_untouched(tester *t)
{
    run_seconds(t, 1);
    const camera_output *output = player_of(t, 0).output;
    assert_int_equal(output->mode, MODE_TOPDOWN);
    assert_vec3_near(output->pivot, 0, 0, 0, 0);
    assert_near(output->zoom, 2000, 0);
    assert_near(output->view.yaw, 0, 0);
}

TEST(the_wheel_over_the_panel_does_not_zoom_then_or_later)
{
    tester *t = open_on_chase_arm();
    point_at(t, (vt_vec2){1100, 400});
    assert_true(give_input(t, "wheel 3"));
    point_at(t, in_the_scene);
    assert_camera_untouched(t);
    assert_false(give_input(t, "wheel 1"));
    run_seconds(t, 2);
    assert_near(player_of(t, 0).output->zoom, 2000 / 1.15, 0.1);
    tester_close(t);
}

TEST(a_slider_dragged_into_the_scene_keeps_the_pointer)
{
    tester *t = open_on_chase_arm();
    run_command(t, "set topdown.drag_pan on");
    run_command(t, "set topdown.drag_button left");
    point_at(t, rect_center(widget_bounds(t, "panel/chase.arm/slider")));
    give_input(t, "button left down");
    assert_true(give_input(t, "pointer 2 400"));
    assert_true(give_input(t, "wheel 1"));
    assert_true(give_input(t, "button middle down"));
    run_seconds(t, 0.5);
    point_at(t, in_the_scene);
    give_input(t, "button middle up");
    assert_true(give_input(t, "button left up"));
    point_at(t, (vt_vec2){400, 300});
    assert_camera_untouched(t);
    assert_null(strstr(vt_buffer_text(&t->sent), "button"));
    tester_close(t);
}

TEST(typing_in_a_field_moves_nothing_even_if_the_key_outlasts_it)
{
    tester *t = open_on_chase_arm();
    click_widget(t, "panel/search");
    assert_true(give_input(t, "key W down"));
    tap_key(t, "Tab");
    assert_false(ui_state_of(t->ui).text_field);
    assert_true(give_input(t, "key W down")); /* its repeat */
    assert_camera_untouched(t);
    assert_true(give_input(t, "key W up"));
    tester_close(t);
}

TEST(a_key_held_from_before_a_field_is_released_in_the_game)
{
    tester *t = open_on_chase_arm();
    assert_false(give_input(t, "key W down"));
    click_widget(t, "panel/search");
    assert_false(give_input(t, "key W up"));
    vt_vec3 stop = player_of(t, 0).output->pivot;
    run_seconds(t, 0.5);
    assert_true(stop.y > 0);
    assert_near(player_of(t, 0).output->pivot.y, stop.y, 0);
    tester_close(t);
}

TEST(a_keys_repeats_do_not_reach_the_game)
{
    tester *t = tester_open("flat", 1280, 720, 1);
    give_input(t, "key W down");
    tap_key(t, "W");
    assert_string_equal(vt_buffer_text(&t->sent), "key W down\nkey W up\n");
    tester_close(t);
}

TEST(a_drag_from_the_scene_passes_over_widgets)
{
    tester *t = open_on_chase_arm();
    drag_between(t, in_the_scene, rect_center(widget_bounds(t, "panel/chase.arm/slider")));
    assert_contains(vt_buffer_text(&t->sent), "button left up");
    assert_string_equal(setting_of(t, "chase.arm").text, "650");
    tester_close(t);
}

TEST(with_the_panel_open_a_drag_turns_the_heros_camera)
{
    tester *t = open_on_chase_arm();
    run_command(t, "spawn hero hero 0 0");
    run_command(t, "mode hero");
    run_command(t, "cursor on");
    drag_between(t, in_the_scene, (vt_vec2){in_the_scene.x + 80, in_the_scene.y});
    point_at(t, in_the_scene);
    assert_near(vt_rig_get_report(player_of(t, 0).rig).yaw, 80 * 0.25, 1e-3);
    tester_close(t);
}

TEST(an_edge_under_the_panel_does_not_scroll)
{
    tester *t = open_on_chase_arm();
    point_at(t, (vt_vec2){1278, 400});
    assert_camera_untouched(t);

    tap_key(t, "F2");
    point_at(t, (vt_vec2){1279, 400});
    tap_key(t, "F2");
    float reached = player_of(t, 0).output->pivot.x;
    run_seconds(t, 0.5);
    assert_true(reached > 0);
    assert_near(player_of(t, 0).output->pivot.x, reached, 0);
    tester_close(t);
}

TEST(losing_the_window_ends_a_drag_with_no_click)
{
    tester *t = open_on_chase_arm();
    point_at(t, rect_center(widget_bounds(t, "panel/close")));
    give_input(t, "button left down");
    assert_false(give_input(t, "window blur"));
    assert_true(ui_state_of(t->ui).panel_open);
    assert_false(give_input(t, "pointer 500 400"));
    tester_close(t);
}

TEST(a_finger_works_a_widget_once_and_others_reach_the_game)
{
    tester *t = tester_open("flat", 1280, 720, 1);
    vt_vec2 at = rect_center(widget_bounds(t, "p1/control/Movement"));
    assert_true(give_input(t, "touch 0 down %d %d", (int)at.x, (int)at.y));
    assert_false(give_input(t, "touch 1 down 500 300"));
    assert_true(give_input(t, "touch 0 up %d %d", (int)at.x, (int)at.y));
    assert_false(give_input(t, "touch 1 up 500 300"));
    assert_string_equal(setting_of(t, "topdown.movement").text, "smooth");
    tester_close(t);
}

TEST(a_captured_mouse_clicks_no_widget_and_escape_frees_it_first)
{
    tester *t = tester_open("flat", 1280, 720, 1);
    point_at(t, rect_center(widget_bounds(t, "p1/control/Movement")));
    t->model.mouse_captured = true;
    assert_false(give_input(t, "button left down"));
    assert_false(give_input(t, "button left up"));
    tap_key(t, "Escape");
    assert_int_equal(t->requests[UI_RELEASE_MOUSE], 1);
    assert_false(ui_state_of(t->ui).menu_open);
    t->model.mouse_captured = false;
    tap_key(t, "Escape");
    assert_true(ui_state_of(t->ui).menu_open);
    tester_close(t);
}

TEST(the_interfaces_keys_can_be_rebound_and_do_not_repeat)
{
    tester *t = tester_open("flat", 1280, 720, 1);
    run_command(t, "set bind.global.panel P");
    assert_false(give_input(t, "key F2 down"));
    assert_true(give_input(t, "key P down"));
    assert_true(give_input(t, "key P down"));
    assert_true(ui_state_of(t->ui).panel_open);
    tester_close(t);
}

TEST(chords_go_by_the_printed_letter)
{
    static const char *const azerty[] = {"W", "Z", "Z", "W", NULL};
    tester *t = open_on_chase_arm();
    t->layout = azerty;
    enter_text(t, "panel/chase.arm/value", "900");
    tap_chord(t, "LeftCtrl", "W");
    assert_string_equal(setting_of(t, "chase.arm").text, "650");
    assert_camera_untouched(t);
    tester_close(t);
}

TEST(a_field_copies_its_selection_and_asks_to_paste)
{
    tester *t = open_on_chase_arm();
    click_widget(t, "panel/chase.arm/value");
    tap_chord(t, "LeftCtrl", "C");
    tap_chord(t, "LeftCtrl", "V");
    assert_string_equal(t->request_text, "650");
    assert_int_equal(t->requests[UI_PASTE_TEXT], 1);
    tester_close(t);
}

/* A dense display doubles the drawable, which the interface never sees; a large window, or a replay
 * shrunk to fit, scales it. In each, a widget is hit exactly where it is drawn. */
TEST(widgets_are_hit_where_they_are_drawn_at_every_scale)
{
    static const struct {
        int width, height;
        float shrink;
    } windows[] = {
        {800, 600, 1}, {1280, 720, 1}, {3840, 2160, 1}, {1280, 720, 0.5f}, {2560, 1440, 2}};
    for (size_t i = 0; i < VT_COUNT_OF(windows); i++) {
        tester *t = tester_open("flat", windows[i].width, windows[i].height, 1);
        t->model.shrink = windows[i].shrink;
        run_frame(t);
        ui_rect control = widget_bounds(t, "p1/control/Movement");
        float miss = FLT_MAX;
        for (size_t c = 0; c < t->picture->count; c++) {
            const draw_command *drawn = &t->picture->commands[c];
            if (drawn->kind == DRAW_RECT)
                miss = fminf(
                    miss, v2_distance(rect_at(drawn->rect.bounds, 0, 0), rect_at(control, 0, 0)) +
                              fabsf(drawn->rect.bounds.width - control.width));
        }
        assert_true(miss < 2);
        click_at(t, (vt_vec2){control.x - 1, control.y + 1});
        assert_string_equal(setting_of(t, "topdown.movement").text, "immediate");
        click_at(t, (vt_vec2){control.x + 1, control.y + 1});
        assert_string_equal(setting_of(t, "topdown.movement").text, "smooth");
        tester_close(t);
    }
}

/* Whatever is pressed in whatever order, nothing stays held in the game once all is let go. */
TEST(random_input_leaves_nothing_stuck)
{
    static const char *const buttons[] = {
        "key W",       "key F1",     "key F2", "key F3",       "key Escape",    "key Tab",
        "key Down",    "key Return", "key Z",  "key LeftCtrl", "button left",   "button left",
        "button left", "pad a",      "pad b",  "pad start",    "button middle", "button right"};
    tester *t = tester_open("demo", 800, 600, 1);
    bool down[VT_COUNT_OF(buttons)] = {false};
    const size_t count = VT_COUNT_OF(buttons);
    uint64_t seed = 7;
    for (int step = 0; step < 1500; step++) {
        size_t which = (size_t)random_between(&seed, 0, (float)count - 0.01f);
        down[which] = !down[which];
        point_at(t, (vt_vec2){random_between(&seed, -20, 820), random_between(&seed, -20, 620)});
        give_input(t, "%s %s", buttons[which], down[which] ? "down" : "up");
        if (runner_report(t->runner).has_timeline)
            runner_handle(t->runner, (runner_request){RUNNER_TOGGLE_REVIEW}, NULL);
    }
    for (size_t i = 0; i < VT_COUNT_OF(buttons); i++)
        give_input(t, "%s up", buttons[i]);
    for (int input = 0; input < INPUT_COUNT; input++)
        assert_near(player_of(t, 0).devices->levels[input], 0, 0);
    tester_close(t);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_wheel_over_the_panel_does_not_zoom_then_or_later),
        cmocka_unit_test(a_slider_dragged_into_the_scene_keeps_the_pointer),
        cmocka_unit_test(typing_in_a_field_moves_nothing_even_if_the_key_outlasts_it),
        cmocka_unit_test(a_key_held_from_before_a_field_is_released_in_the_game),
        cmocka_unit_test(a_keys_repeats_do_not_reach_the_game),
        cmocka_unit_test(a_drag_from_the_scene_passes_over_widgets),
        cmocka_unit_test(with_the_panel_open_a_drag_turns_the_heros_camera),
        cmocka_unit_test(an_edge_under_the_panel_does_not_scroll),
        cmocka_unit_test(losing_the_window_ends_a_drag_with_no_click),
        cmocka_unit_test(a_finger_works_a_widget_once_and_others_reach_the_game),
        cmocka_unit_test(a_captured_mouse_clicks_no_widget_and_escape_frees_it_first),
        cmocka_unit_test(the_interfaces_keys_can_be_rebound_and_do_not_repeat),
        cmocka_unit_test(chords_go_by_the_printed_letter),
        cmocka_unit_test(a_field_copies_its_selection_and_asks_to_paste),
        cmocka_unit_test(widgets_are_hit_where_they_are_drawn_at_every_scale),
        cmocka_unit_test(random_input_leaves_nothing_stuck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
