#include "tester.h"

#include <string.h>

static tester *open_game(void)
{
    return tester_open("flat", 1280, 720, 1);
}

static void choose(tester *t, const char *item)
{
    if (!ui_state_of(t->ui).menu_open)
        tap_key(t, "Escape");
    click_widget(t, item);
}

static void tap_dpad(tester *t, int button, int times)
{
    for (int i = 0; i < times; i++)
        tap_pad(t, pad_button_names[button]);
}

TEST(everything_on_a_function_key_is_in_the_menu)
{
    tester *t = open_game();
    choose(t, "menu/Tuning panel");
    choose(t, "menu/Camera stack");
    assert_true(shows_widget(t, "panel/search") && shows_widget(t, "p1/stack/card"));
    choose(t, "menu/Record");
    choose(t, "menu/Full screen");
    choose(t, "menu/Screenshot");
    assert_false(ui_state_of(t->ui).menu_open); /* or it would be in the picture */
    choose(t, "menu/Quit");
    assert_true(t->requests[UI_TOGGLE_RECORDING] && t->requests[UI_TOGGLE_FULL_SCREEN] &&
                t->requests[UI_SCREENSHOT] && t->requests[UI_QUIT]);
    widget_bounds(t, "menu/Mark a shot");
    choose(t, "menu/Review recent play");
    assert_true(runner_report(t->runner).has_timeline);
    tester_close(t);
}

TEST(the_menus_bookmarks_are_those_of_the_keys)
{
    tester *t = open_game();
    run_command(t, "view 700 800 0 -55 2000");
    choose(t, "menu/Bookmarks");
    click_widget(t, "bookmarks/save");
    click_widget(t, "bookmarks/save");
    tap_key(t, "Escape");
    tap_key(t, "Escape");
    run_command(t, "view 0 0 0 -55 2000");
    tap_key(t, "F6");
    run_seconds(t, 1);
    assert_vec3_near(player_of(t, 0).output->pivot, 700, 800, 0, 0.01);
    run_command(t, "view 0 0 0 -55 2000");
    choose(t, "menu/Bookmarks");
    click_widget(t, "bookmarks/2/recall");
    run_seconds(t, 1);
    assert_vec3_near(player_of(t, 0).output->pivot, 700, 800, 0, 0.01);
    tester_close(t);
}

TEST(the_menu_takes_keys_clicks_and_the_wheel)
{
    tester *t = open_game();
    tap_key(t, "Escape");
    click_at(t, (vt_vec2){1200, 300});
    give_input(t, "wheel 2");
    give_input(t, "key W down");
    tap_key(t, "Escape");
    run_seconds(t, 0.5);
    assert_vec3_near(player_of(t, 0).output->pivot, 0, 0, 0, 0);
    assert_near(player_of(t, 0).output->zoom, 2000, 0);
    assert_null(strstr(vt_buffer_text(&t->sent), "button"));
    tester_close(t);
}

TEST(a_gamepad_walks_the_menu_and_back_out_of_help)
{
    tester *t = open_game();
    tap_pad(t, "start");
    tap_pad(t, pad_button_names[PAD_DOWN]);
    tap_pad(t, "a");
    assert_true(shows_text(t, "How to play"));
    tap_pad(t, "b");
    tap_pad(t, pad_button_names[PAD_RIGHT]);
    tap_pad(t, "a");
    assert_string_equal(setting_of(t, "topdown.movement").text, "smooth");
    tap_pad(t, "b");
    assert_false(ui_state_of(t->ui).menu_open);
    assert_null(strstr(vt_buffer_text(&t->sent), "pad"));
    tester_close(t);
}

TEST(a_held_stick_runs_down_to_quit)
{
    tester *t = open_game();
    tap_pad(t, "start");
    give_input(t, "stick left 0 -1");
    run_seconds(t, 2.5);
    give_input(t, "stick left 0 0");
    tap_pad(t, "a");
    assert_int_equal(t->requests[UI_QUIT], 1);
    tester_close(t);
}

TEST(a_gamepad_works_a_slider_in_the_panel)
{
    tester *t = open_game();
    tap_key(t, "F2");
    enter_text(t, "panel/search", "chase.arm");
    tap_dpad(t, PAD_DOWN, 4); /* the tabs, the search, the value, the slider */
    tap_pad(t, pad_button_names[PAD_RIGHT]);
    const vt_chase_settings *chase = vt_settings_values(player_of(t, 0).settings, "chase");
    assert_true(chase->arm > 650);
    tester_close(t);
}

TEST(help_shows_each_modes_bindings)
{
    tester *t = open_game();
    tap_key(t, "F1");
    assert_true(shows_text(t, "Ctrl+F5\xE2\x80\x93"
                              "F8"));
    assert_true(shows_text(t, "Space+drag"));
    click_widget(t, "help/Car");
    assert_true(shows_text(t, "Handbrake"));
    tap_key(t, "F1");
    assert_false(ui_state_of(t->ui).menu_open);
    tester_close(t);
}

TEST(a_gamepad_crosses_to_the_preview_works_its_sliders_and_comes_back)
{
    tester *t = open_game();
    run_command(t, "spawn hero hero 0 0");
    run_command(t, "set rig.default.shift.look_down.amount 0 -15");
    run_command(t, "mode hero");
    tap_key(t, "F2");
    tap_dpad(t, PAD_DOWN, 1); /* the first tab */
    tap_dpad(t, PAD_LEFT, 1);
    tap_dpad(t, PAD_DOWN, 2); /* Mirror, then the slider */
    tap_dpad(t, PAD_RIGHT, 50);
    assert_true(shows_text(t, "Lands at 50, 35"));

    tap_dpad(t, PAD_UP, 2);
    tap_dpad(t, PAD_RIGHT, 3); /* the first tab, then on to the third */
    tap_pad(t, "a");
    widget_bounds(t, "panel/presets/save");
    tester_close(t);
}

TEST(the_help_page_keeps_keys_and_the_wheel_from_the_panel_under_it)
{
    tester *t = open_game();
    tap_key(t, "F2");
    enter_text(t, "panel/search", "arm");
    enter_text(t, "panel/chase.arm/value", "900");
    ui_rect slider = widget_bounds(t, "panel/chase.arm/slider");
    point_at(t, rect_center(slider));
    tap_dpad(t, PAD_DOWN, 4);

    tap_key(t, "F1");
    tap_key(t, "Right");
    tap_chord(t, "LeftCtrl", "Z");
    tap_chord(t, "LeftCtrl", "F");
    give_input(t, "wheel -1");
    assert_string_equal(setting_of(t, "chase.arm").text, "900");
    assert_false(ui_state_of(t->ui).text_field);
    assert_near(widget_bounds(t, "panel/chase.arm/slider").y, slider.y, 0);
    tester_close(t);
}

TEST(the_keys_shown_on_the_menus_controls_work_there)
{
    tester *t = open_game();
    tap_key(t, "Escape");
    tap_key(t, "1");
    assert_string_equal(setting_of(t, "topdown.movement").text, "smooth");
    assert_true(ui_state_of(t->ui).menu_open);
    tester_close(t);
}

TEST(the_comfort_options_step_through_their_values_and_back)
{
    static const vt_comfort_settings steps[] = {{0.5f, 120}, {0, 60}, {1, 0}};
    tester *t = open_game();
    tap_key(t, "Escape");
    for (size_t i = 0; i < VT_COUNT_OF(steps); i++) {
        click_widget(t, "menu/Motion");
        click_widget(t, "menu/Auto turn");
        const vt_comfort_report *comfort = vt_pipeline_comfort(player_of(t, 0).pipeline);
        assert_near(comfort->settings.motion, steps[i].motion, 0);
        assert_near(comfort->settings.max_turn_rate, steps[i].max_turn_rate, 0);
    }
    tester_close(t);
}

TEST(a_bookmark_takes_any_name_and_can_be_replaced_and_removed)
{
    tester *t = open_game();
    tap_key(t, "B");
    enter_text(t, "bookmarks/name", "North gate");
    assert_contains(vt_buffer_text(&t->sent), "bookmark save North_gate");
    run_command(t, "view 700 800 0 -55 2000");
    click_widget(t, "bookmarks/north_gate/Replace");
    assert_string_equal(setting_of(t, "bookmark.north_gate.pivot").text, "700 800 0");
    click_widget(t, "bookmarks/north_gate/Remove");
    assert_null(vt_bookmark_name_at(player_of(t, 0).settings, 0));

    enter_text(t, "bookmarks/name", "a.b");
    assert_true(shows_text(t, "has no dot"));
    assert_null(vt_bookmark_name_at(player_of(t, 0).settings, 0));
    tester_close(t);
}

TEST(a_gamepad_saves_and_recalls_more_than_four_bookmarks)
{
    tester *t = open_game();
    tap_pad(t, "start");
    click_widget(t, "menu/Bookmarks");
    for (int i = 1; i <= 6; i++) {
        run_command(t, "view %d 0 0 -55 2000", 100 * i);
        tap_pad(t, "a");
    }
    run_command(t, "view 0 0 0 -55 2000");
    tap_dpad(t, PAD_DOWN, 5);
    tap_dpad(t, PAD_LEFT, 2);
    tap_pad(t, "a");
    run_seconds(t, 1);
    assert_vec3_near(player_of(t, 0).output->pivot, 500, 0, 0, 0.01);
    tester_close(t);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_on_a_function_key_is_in_the_menu),
        cmocka_unit_test(the_menus_bookmarks_are_those_of_the_keys),
        cmocka_unit_test(the_menu_takes_keys_clicks_and_the_wheel),
        cmocka_unit_test(a_gamepad_walks_the_menu_and_back_out_of_help),
        cmocka_unit_test(a_held_stick_runs_down_to_quit),
        cmocka_unit_test(a_gamepad_works_a_slider_in_the_panel),
        cmocka_unit_test(help_shows_each_modes_bindings),
        cmocka_unit_test(a_gamepad_crosses_to_the_preview_works_its_sliders_and_comes_back),
        cmocka_unit_test(the_help_page_keeps_keys_and_the_wheel_from_the_panel_under_it),
        cmocka_unit_test(the_keys_shown_on_the_menus_controls_work_there),
        cmocka_unit_test(the_comfort_options_step_through_their_values_and_back),
        cmocka_unit_test(a_bookmark_takes_any_name_and_can_be_replaced_and_removed),
        cmocka_unit_test(a_gamepad_saves_and_recalls_more_than_four_bookmarks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
