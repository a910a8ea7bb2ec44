/* Changing one value in the tuning panel: sliders, fields, resets and undo. */
#include "tester.h"

#include <stdlib.h>

static float number_of(const tester *t, const char *key)
{
    return strtof(setting_of(t, key).text, NULL);
}

TEST(a_slider_runs_over_its_rows_span_and_acts_before_the_release)
{
    tester *t = open_panel("topdown.speed");
    const vt_setting *row = vt_table_find(&vt_topdown_table, "speed");
    ui_rect slider = widget_bounds(t, "panel/topdown.speed/slider");
    point_at(t, rect_center(slider));
    give_input(t, "button left down");
    assert_near(number_of(t, "topdown.speed"), (row->slider_min + row->slider_max) / 2,
                (row->slider_max - row->slider_min) / 80);
    point_at(t, (vt_vec2){1279, 5});
    assert_near(number_of(t, "topdown.speed"), row->slider_max, 0);
    tester_close(t);
}

TEST(a_whole_drag_is_one_step_of_undo)
{
    tester *t = open_panel("topdown.speed");
    ui_rect slider = widget_bounds(t, "panel/topdown.speed/slider");
    drag_between(t, rect_at(slider, 0.5f, 0.5f), rect_at(slider, 0.9f, 0.5f));
    setting_text dragged = setting_of(t, "topdown.speed");
    enter_text(t, "panel/topdown.speed/value", "1234.5");
    assert_string_equal(setting_of(t, "topdown.speed").text, "1234.5");

    click_widget(t, "panel/undo");
    assert_string_equal(setting_of(t, "topdown.speed").text, dragged.text);
    tap_chord(t, "LeftCtrl", "Z");
    assert_string_equal(setting_of(t, "topdown.speed").text, "1500");
    tap_chord(t, "LeftCtrl", "Z");
    tap_chord(t, "LeftCtrl", "Y");
    click_widget(t, "panel/redo");
    assert_string_equal(setting_of(t, "topdown.speed").text, "1234.5");
    tester_close(t);
}

TEST(a_new_edit_ends_redo)
{
    tester *t = open_panel("topdown.speed");
    enter_text(t, "panel/topdown.speed/value", "100");
    click_widget(t, "panel/undo");
    assert_string_equal(setting_of(t, "topdown.speed").text, "1500");
    enter_text(t, "panel/topdown.speed/value", "200");
    click_widget(t, "panel/redo");
    assert_string_equal(setting_of(t, "topdown.speed").text, "200");
    tester_close(t);
}

TEST(only_a_changed_setting_has_a_reset)
{
    tester *t = open_panel("topdown.speed");
    assert_false(shows_widget(t, "panel/topdown.speed/reset"));
    run_command(t, "set topdown.speed 10");
    click_widget(t, "panel/topdown.speed/reset");
    assert_string_equal(setting_of(t, "topdown.speed").text, "1500");
    assert_false(shows_widget(t, "panel/topdown.speed/reset"));
    tester_close(t);
}

TEST(a_bad_value_is_explained_and_stays_to_be_corrected)
{
    tester *t = open_panel("topdown.speed");
    enter_text(t, "panel/topdown.speed/value", "1,5");
    assert_true(shows_text(t, "comma"));
    assert_true(ui_state_of(t->ui).text_field != 0);
    tap_key(t, "Escape");
    assert_false(ui_state_of(t->ui).text_field || ui_state_of(t->ui).menu_open);
    assert_string_equal(setting_of(t, "topdown.speed").text, "1500");
    tester_close(t);
}

TEST(flags_choices_and_auto_are_set_by_a_click)
{
    tester *t = open_panel("topdown.collision");
    click_widget(t, "panel/topdown.collision/value");
    assert_string_equal(setting_of(t, "topdown.collision").text, "on");
    enter_text(t, "panel/search", "topdown.movement");
    click_widget(t, "panel/topdown.movement/inertial");
    assert_string_equal(setting_of(t, "topdown.movement").text, "inertial");
    run_command(t, "set topdown.blend_in 2");
    enter_text(t, "panel/search", "topdown.blend_in");
    click_widget(t, "panel/topdown.blend_in/auto");
    assert_string_equal(setting_of(t, "topdown.blend_in").text, "auto");
    tester_close(t);
}

TEST(resetting_an_inherited_setting_follows_the_parent_again)
{
    tester *t = open_panel(NULL);
    run_command(t, "set rig.b.inherits default");
    run_command(t, "set rig.b.distance 200");
    enter_text(t, "panel/search", "rig.b.distance");
    click_widget(t, "panel/rig.b.distance/reset");
    run_command(t, "set rig.default.distance 333");
    assert_near(number_of(t, "rig.b.distance"), 333, 0);
    tester_close(t);
}

TEST(composed_text_changes_nothing_until_it_is_committed_or_left)
{
    tester *t = tester_open("flat", 1280, 720, 1);
    tap_key(t, "F2");
    enter_text(t, "panel/search", "topdown.speed");
    click_widget(t, "panel/topdown.speed/value");
    ui_compose(t->ui, "777", 1);
    tap_key(t, "Backspace");
    tap_key(t, "Return");
    assert_true(shows_text(t, "777"));
    tap_key(t, "Escape");
    assert_false(shows_text(t, "777"));
    assert_true(ui_state_of(t->ui).text_field != 0);
    tap_key(t, "Return");
    assert_string_equal(setting_of(t, "topdown.speed").text, "1500");

    click_widget(t, "panel/topdown.speed/value");
    ui_compose(t->ui, "888", -1);
    click_widget(t, "panel/search");
    assert_string_equal(setting_of(t, "topdown.speed").text, "888");

    ui_compose(t->ui, "chase.arm", -1);
    click_at(t, (vt_vec2){400, 300});
    assert_true(shows_widget(t, "panel/chase.arm/value"));
    tester_close(t);
}

TEST(a_list_that_could_hold_decimal_commas_is_asked_for_again)
{
    tester *t = open_panel("boundary.points");
    run_command(t, "set boundary.shape polygon");
    enter_text(t, "panel/boundary.points/value", "100,5 200,5");
    assert_true(shows_text(t, "decimal"));
    assert_string_equal(setting_of(t, "boundary.points").text, "");
    tester_close(t);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slider_runs_over_its_rows_span_and_acts_before_the_release),
        cmocka_unit_test(a_whole_drag_is_one_step_of_undo),
        cmocka_unit_test(a_new_edit_ends_redo),
        cmocka_unit_test(only_a_changed_setting_has_a_reset),
        cmocka_unit_test(a_bad_value_is_explained_and_stays_to_be_corrected),
        cmocka_unit_test(flags_choices_and_auto_are_set_by_a_click),
        cmocka_unit_test(resetting_an_inherited_setting_follows_the_parent_again),
        cmocka_unit_test(composed_text_changes_nothing_until_it_is_committed_or_left),
        cmocka_unit_test(a_list_that_could_hold_decimal_commas_is_asked_for_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
