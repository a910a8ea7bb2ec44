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
    order_game(t, "view 700 800 0 -55 2000");
    choose(t, "menu/Save 2");
    order_game(t, "view 0 0 0 -55 2000");
    tap_key(t, "F6");
    run_seconds(t, 1);
    assert_vec3_near(player_of(t, 0).shot->pivot, 700, 800, 0, 0.01);
    order_game(t, "view 0 0 0 -55 2000");
    choose(t, "menu/Recall 2");
    run_seconds(t, 1);
    assert_vec3_near(player_of(t, 0).shot->pivot, 700, 800, 0, 0.01);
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
    assert_vec3_near(player_of(t, 0).shot->pivot, 0, 0, 0, 0);
    assert_near(player_of(t, 0).shot->zoom, 2000, 0);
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
    for (int i = 0; i < 4; i++) /* the tabs, the search, the value, the slider */
        tap_pad(t, pad_button_names[PAD_DOWN]);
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
