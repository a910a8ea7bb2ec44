/* Finding a setting in the tuning panel, by clicks or by search, and which ones it offers. */
#include "tester.h"

#include "ui/gui/gui.h"

#include <string.h>

/* The table's pattern with "a" for each name. */
static gui_text example_section(const vt_table *table)
{
    gui_text name = gui_format("%s", table->section);
    for (char *star = name.text; (star = strchr(star, '*'));)
        *star = 'a';
    return name;
}

static void assert_row_shows(tester *t, const char *section, const vt_setting *row)
{
    gui_text key = gui_format("%s.%s", section, row->key);
    enter_text(t, "panel/search", key.text);
    if (shows_text(t, gui_format("%s acts only while", row->key).text) ||
        strcmp(key.text, "softlock.mode_blend_time") == 0 ||
        strcmp(key.text, "chase.shift.a.slack") == 0)
        return; /* a_setting_is_offered_only_where_it_acts covers these */
    const char *widget = row->type == VT_SETTING_CHOICE ? row->choices[0] : "value";
    widget_bounds(t, gui_format("panel/%s/%s", key.text, widget).text);
    assert_true(shows_text(t, gui_format("%.12s", row->help).text));
    if (row->unit && row->type >= VT_SETTING_INTEGER && row->type <= VT_SETTING_VEC3)
        assert_true(shows_text(t, row->unit));
}

TEST(every_setting_of_every_table_is_found_with_its_help_and_unit)
{
    tester *t = open_panel(NULL);
    const vt_table *table = NULL;
    size_t rows = 0;
    for (size_t i = 0; (table = vt_settings_table_at(runner_settings(t->runner, 0), i)); i++) {
        gui_text section = example_section(table);
        if (strchr(table->section, '*'))
            run_command(t, "set %s.removed off", section.text);
        for (size_t row = 0; row < table->row_count; row++, rows++)
            assert_row_shows(t, section.text, &table->rows[row]);
    }
    assert_true(rows > 200);
    tester_close(t);
}

TEST(every_table_is_reached_by_clicking_alone)
{
    tester *t = tester_open("flat", 1280, 2000, 1);
    tap_key(t, "F2");
    click_widget(t, "panel/all");
    const vt_table *table = NULL;
    for (size_t i = 0; (table = vt_settings_table_at(runner_settings(t->runner, 0), i)); i++)
        if (table != &vt_shift_table && table != &vt_chase_shift_table &&
            table != &vt_rail_stop_table && table != &vt_shot_table)
            widget_bounds(t, gui_format("panel/open/%s", table->section).text);
    click_widget(t, "panel/open/rig.*");
    click_widget(t, "panel/open/rig.default");
    click_widget(t, "panel/group/Shifts");
    click_widget(t, "panel/open/rig.default.shift.look_up");
    widget_bounds(t, "panel/rig.default.shift.look_up.amount/slider");
    tester_close(t);
}

TEST(each_setting_of_a_long_table_is_under_its_groups_chip)
{
    tester *t = tester_open("flat", 1280, 2000, 1);
    tap_key(t, "F2");
    for (size_t i = 0; i < vt_topdown_table.row_count; i++) {
        const vt_setting *row = &vt_topdown_table.rows[i];
        gui_text name = gui_format("panel/topdown.%s/name", row->key);
        if (row->group) {
            assert_int_equal(shows_widget(t, name.text), i == 0);
            click_widget(t, gui_format("panel/group/%s", row->group).text);
        }
        widget_bounds(t, name.text);
    }
    tester_close(t);
}

TEST(search_takes_labels_in_any_case_and_order)
{
    tester *t = open_panel("DRIFT free");
    widget_bounds(t, "panel/rig.default.dead_zone/value");
    enter_text(t, "panel/search", "no such words");
    assert_true(shows_text(t, "No setting"));
    tester_close(t);
}

TEST(a_rigs_count_of_tuned_settings_takes_in_its_shifts)
{
    tester *t = open_panel(NULL);
    run_command(t, "set rig.default.distance 300");
    run_command(t, "set rig.default.shift.look_up.amount 0 10");
    click_widget(t, "panel/all");
    assert_true(shows_text(t, "2 tuned"));
    click_widget(t, "panel/open/rig.*");
    assert_true(shows_text(t, "2 tuned"));
    tester_close(t);
}

TEST(search_puts_the_shifts_of_the_open_rig_first)
{
    tester *t = open_new_rig();
    enter_text(t, "panel/search", "look_up amount");
    assert_true(widget_bounds(t, "panel/rig.my_rig.shift.look_up.amount/value").y <
                widget_bounds(t, "panel/rig.default.shift.look_up.amount/value").y);
    tester_close(t);
}

TEST(the_blend_time_of_the_lock_as_a_mode_is_never_offered)
{
    tester *t = tester_open("flat", 1280, 4000, 1);
    tap_key(t, "F2");
    click_widget(t, "panel/all");
    click_widget(t, "panel/open/softlock");
    assert_true(shows_widget(t, "panel/softlock.blend_speed/slider"));
    assert_false(shows_widget(t, "panel/softlock.mode_blend_time/slider"));
    enter_text(t, "panel/search", "mode_blend_time");
    assert_false(shows_widget(t, "panel/softlock.mode_blend_time/slider"));
    assert_true(shows_text(t, "mode_blend_time is for a game"));
    tester_close(t);
}

TEST(a_setting_is_offered_only_where_it_acts)
{
    static const struct {
        const char *section, *key, *choice, *idle, *acting;
    } cases[] = {
        {"boundary", "center", "shape", "none", "rectangle"},
        {"boundary", "center", "shape", "polygon", "circle"},
        {"boundary", "radius", "shape", "rectangle", "circle"},
        {"boundary", "size", "shape", "circle", "rectangle"},
        {"boundary", "points", "shape", "circle", "polygon"},
        {"boundary", "region", "shape", "circle", "region"},
        {"region.a", "size", "shape", "spline", "box"},
        {"region.a", "points", "shape", "box", "spline"},
        {"rig.default.shift.a", "name", "driver", "aim", "gameplay"},
        {"rule.a", "sight_time", "needs_sight", "off", "on"},
        {"rule.a", "sight_margin", "needs_sight", "off", "on"},
        {"rail.a", "duration", "travel", "nearest", "time"},
        {"rail.a", "ease_time", "travel", "nearest", "time"},
        {"rail.a", "lead", "travel", "time", "nearest"},
        {"rail.a", "follow_speed", "travel", "time", "nearest"},
    };
    tester *t = open_panel(NULL);
    for (size_t i = 0; i < VT_COUNT_OF(cases); i++) {
        gui_text key = gui_format("%s.%s", cases[i].section, cases[i].key);
        gui_text field = gui_format("panel/%s/value", key.text);
        run_command(t, "set %s.%s %s", cases[i].section, cases[i].choice, cases[i].idle);
        enter_text(t, "panel/search", key.text);
        assert_false(shows_widget(t, field.text));
        assert_true(shows_text(t, gui_format("only while %s is", cases[i].choice).text));
        run_command(t, "set %s.%s %s", cases[i].section, cases[i].choice, cases[i].acting);
        assert_true(shows_widget(t, field.text));
    }
    tester_close(t);
}

TEST(search_knows_what_other_cameras_call_a_setting)
{
    static const char *const cases[][2] = {
        {"damping", "rig.default.follow_speed"},
        {"Smoothing", "chase.max_follow_rate"},
        {"spring arm", "rig.default.distance"},
        {"chase spring arm", "chase.arm"},
        {"FOV", "chase.fov"},
        {"field of view", "rig.default.fov"},
        {"shoulder offset", "rig.default.target"},
        {"confiner", "boundary.shape"},
        {"target arm length", "topdown.zoom"},
    };
    tester *t = tester_open("flat", 1280, 4000, 1);
    tap_key(t, "F2");
    for (size_t i = 0; i < VT_COUNT_OF(cases); i++) {
        enter_text(t, "panel/search", cases[i][0]);
        bool is_choice = strcmp(cases[i][1], "boundary.shape") == 0;
        widget_bounds(t, gui_format("panel/%s/%s", cases[i][1], is_choice ? "none" : "value").text);
        assert_false(shows_widget(t, "panel/car.top_speed/value"));
    }
    enter_text(t, "panel/search", "chase damping");
    assert_false(shows_widget(t, "panel/rig.default.follow_speed/value"));
    tester_close(t);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_setting_of_every_table_is_found_with_its_help_and_unit),
        cmocka_unit_test(every_table_is_reached_by_clicking_alone),
        cmocka_unit_test(each_setting_of_a_long_table_is_under_its_groups_chip),
        cmocka_unit_test(search_takes_labels_in_any_case_and_order),
        cmocka_unit_test(a_rigs_count_of_tuned_settings_takes_in_its_shifts),
        cmocka_unit_test(search_puts_the_shifts_of_the_open_rig_first),
        cmocka_unit_test(the_blend_time_of_the_lock_as_a_mode_is_never_offered),
        cmocka_unit_test(a_setting_is_offered_only_where_it_acts),
        cmocka_unit_test(search_knows_what_other_cameras_call_a_setting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
