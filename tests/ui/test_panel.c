#include "tester.h"

#include "ui/gui/gui.h"

#include <stdlib.h>
#include <string.h>

static tester *open_panel(const char *search)
{
    tester *t = tester_open("flat", 1280, 720, 1);
    tap_key(t, "F2");
    if (search)
        enter_text(t, "panel/search", search);
    return t;
}

static float number_of(const tester *t, const char *key)
{
    return strtof(setting_of(t, key).text, NULL);
}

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

static tester *open_new_rig(void)
{
    tester *t = open_panel(NULL);
    click_widget(t, "panel/all");
    click_widget(t, "panel/open/rig.*");
    enter_text(t, "panel/add rig", "My Rig");
    return t;
}

TEST(a_removed_rig_comes_back_whole_with_undo)
{
    tester *t = open_new_rig();
    enter_text(t, "panel/rig.my_rig.distance/value", "250");
    click_widget(t, "panel/group/Shifts");
    click_widget(t, "panel/add/crouch");
    assert_string_equal(setting_of(t, "rig.my_rig.shift.crouch.driver").text, "crouch");
    click_widget(t, "panel/up");
    click_widget(t, "panel/Remove");
    assert_string_equal(setting_of(t, "rig.my_rig.distance").text, "");

    click_widget(t, "panel/undo");
    assert_string_equal(setting_of(t, "rig.my_rig.distance").text, "250");
    assert_string_equal(setting_of(t, "rig.my_rig.shift.crouch.driver").text, "crouch");
    tester_close(t);
}

TEST(undoing_a_new_rig_leaves_its_page_and_bad_names_are_refused)
{
    tester *t = open_new_rig();
    size_t count = vt_settings_count(runner_settings(t->runner, 0));
    click_widget(t, "panel/undo");
    enter_text(t, "panel/add rig", "default");
    assert_true(shows_text(t, "already"));
    tap_key(t, "Escape");
    enter_text(t, "panel/add rig", "a.b]");
    assert_true(ui_state_of(t->ui).text_field != 0);
    assert_int_equal(vt_settings_count(runner_settings(t->runner, 0)), count - 5);
    tester_close(t);
}

TEST(the_preview_moves_the_spot_and_shows_a_shortfall)
{
    tester *t = open_new_rig();
    click_at(t, rect_at(widget_bounds(t, "p1/preview/frame"), 0.35f, 0.55f));
    const vt_rig_settings *rig = vt_settings_values(runner_settings(t->runner, 0), "rig.my_rig");
    assert_near(rig->target.x, 35, 0);
    assert_near(rig->target.y, 55, 0);
    assert_true(shows_text(t, "Lands at 35, 55"));

    /* 15% of a frame that is 2 * 400 * tan(27.5) * 16 / 9 = 740.4 cm wide is 111.1 cm. */
    run_command(t, "set rig.my_rig.reach 100");
    assert_true(shows_text(t, "12 cm short"));
    tester_close(t);
}

TEST(the_preview_has_a_slider_for_each_driver_that_acts)
{
    tester *t = open_new_rig();
    assert_false(shows_widget(t, "p1/preview/look_down"));
    run_command(t, "set rig.my_rig.shift.look_down.amount 0 -15");
    vt_buffer_clear(&t->sent);
    click_at(t, rect_at(widget_bounds(t, "p1/preview/look_down"), 0.99f, 0.5f));
    assert_true(shows_text(t, "Lands at 50, 35"));
    assert_null(strstr(vt_buffer_text(&t->sent), "set "));
    tester_close(t);
}

TEST(a_click_adds_a_chase_shift_with_its_driver_and_its_preview)
{
    tester *t = tester_open("flat", 1280, 2000, 1);
    tap_key(t, "F2");
    click_widget(t, "panel/all");
    click_widget(t, "panel/open/chase");
    click_widget(t, "panel/group/Shifts");
    click_widget(t, "panel/add/slip");
    assert_string_equal(setting_of(t, "chase.shift.slip.driver").text, "slip");
    enter_text(t, "panel/chase.shift.slip.roll/value", "4");
    assert_true(shows_text(t, "Preview: chase"));
    assert_true(shows_text(t, "roll +4"));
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

TEST(curve_points_are_added_in_order_dragged_and_removed)
{
    tester *t = open_panel("rig.default.shift.look_up.curve");
    const char *section = "rig.default.shift.look_up";
    ui_rect area = rect_inset(widget_bounds(t, "panel/rig.default.shift.look_up.curve/canvas"),
                              PADDING, PADDING);
    click_at(t, rect_at(area, 0.75f, 0.1f));
    click_at(t, rect_at(area, 0.25f, 0.5f));
    drag_between(t, rect_at(area, 0.25f, 0.5f), rect_at(area, 0.95f, 0.8f));
    const vt_shift_settings *shift = vt_settings_values(runner_settings(t->runner, 0), section);
    assert_int_equal(shift->curve.count, 2);
    assert_near(shift->curve.items[0].x, 0.74, 1e-6); /* held short of its neighbour */
    assert_near(shift->curve.items[0].y, 0.2, 1e-6);

    click_widget(t, "panel/rig.default.shift.look_up.curve/Remove point");
    shift = vt_settings_values(runner_settings(t->runner, 0), section);
    assert_int_equal(shift->curve.count, 1);
    assert_near(shift->curve.items[0].y, 0.9, 1e-6);
    tester_close(t);
}

TEST(a_fixed_camera_and_its_zone_are_placed_without_typing_a_number_or_a_name)
{
    tester *t = open_panel("door");
    run_command(t, "spawn hero hero 0 0");
    run_command(t, "mode hero");
    run_command(t, "respawn hero 100 -3000 0 0");
    run_command(t, "set rail.door.removed off");
    run_command(t, "set region.door.removed off");
    run_command(t, "set zone.door.removed off");
    run_seconds(t, 3);
    vt_vec3 eye = player_of(t, 0).output->view.position;
    enter_text(t, "panel/search", "rail.door.points");
    click_widget(t, "panel/rail.door.points/Fix at this view");
    click_widget(t, "panel/rail.door.points/Look through");
    assert_string_equal(player_of(t, 0).rail_name, "door");
    click_widget(t, "panel/rail.door.points/Look through");
    assert_null(player_of(t, 0).rail_name);

    enter_text(t, "panel/search", "rail.door.look_points");
    click_widget(t, "panel/rail.door.look_points/Face where I am");
    assert_string_equal(setting_of(t, "rail.door.look_points").text, "100 -3000 100");
    enter_text(t, "panel/search", "region.door.position");
    click_widget(t, "panel/region.door.position/Put it where I am");
    assert_string_equal(setting_of(t, "region.door.position").text, "100 -3000 0");
    enter_text(t, "panel/search", "zone.door.mode");
    click_widget(t, "panel/zone.door.mode/door");
    run_seconds(t, 3);
    assert_int_equal(player_of(t, 0).output->mode, MODE_RAIL);
    assert_vec3_near(player_of(t, 0).output->view.position, eye.x, eye.y, eye.z, 0.5);
    click_widget(t, "panel/zone.door.mode/door");
    assert_string_equal(setting_of(t, "zone.door.mode").text, "");
    tester_close(t);
}

TEST(a_new_polygon_point_joins_the_nearest_edge)
{
    tester *t = open_panel("boundary.points");
    run_command(t, "set boundary.points -5000 -5000 5000 -5000 5000 5000 -5000 5000");
    run_command(t, "set boundary.shape polygon");
    vt_vec2 middle = rect_center(widget_bounds(t, "panel/boundary.points/canvas"));
    click_at(t, (vt_vec2){middle.x + 80, middle.y});
    const vt_boundary_settings *boundary =
        vt_settings_values(runner_settings(t->runner, 0), "boundary");
    assert_int_equal(boundary->points.count, 5);
    assert_true(boundary->points.items[2].x > 5000);
    assert_near(boundary->points.items[2].y, 0, 0);
    tester_close(t);
}

TEST(a_finding_leads_to_its_setting)
{
    tester *t = open_panel(NULL);
    click_widget(t, "panel/tab/Checker");
    assert_true(shows_text(t, "Nothing is wrong"));
    run_command(t, "set rig.default.soft_zone 1 1");
    assert_true(shows_text(t, "Checker (1)"));
    click_widget(t, "panel/finding 1");
    widget_bounds(t, "panel/rig.default.soft_zone/value");
    tester_close(t);
}

TEST(presets_show_what_changed_and_ask_to_be_saved_and_loaded)
{
    const ui_preset sedan = {(char[]){"sedan"}, vt_span_of("For the car.")};
    tester *t = open_panel(NULL);
    vt_settings *saved = vt_settings_clone(runner_settings(t->runner, 0));
    t->model.presets = (ui_presets){&sedan, 1, .saved = saved, .error = "mine.ini:3: broken"};
    run_command(t, "set chase.arm 700");
    click_widget(t, "panel/tab/Presets");
    assert_true(shows_text(t, "650 \xE2\x86\x92 700") && shows_text(t, "mine.ini:3: broken"));

    assert_true(shows_text(t, "For the car."));
    enter_text(t, "panel/presets/name", " mine ");
    click_widget(t, "panel/presets/save");
    assert_int_equal(t->requests[UI_SAVE_PRESET], 2);
    assert_string_equal(t->request_text, "mine");
    click_widget(t, "panel/presets/load/sedan");
    assert_int_equal(t->requests[UI_LOAD_PRESET], 1);
    assert_string_equal(t->request_text, "sedan");
    vt_settings_destroy(saved);
    tester_close(t);
}

TEST(unsaved_edits_are_offered)
{
    tester *t = tester_open("flat", 1280, 720, 1);
    t->model.presets.recovered_edits = 3;
    run_frame(t);
    assert_true(ui_state_of(t->ui).wants_pointer && shows_text(t, "3 unsaved changes"));
    click_widget(t, "recovery/Restore");
    assert_int_equal(t->requests[UI_RESTORE_EDITS], 1);
    tester_close(t);
}

TEST(the_panel_follows_the_mode_and_starts_the_autopilot)
{
    tester *t = tester_open("demo", 1280, 720, 1);
    tap_key(t, "F2");
    tap_key(t, "Tab");
    widget_bounds(t, "panel/chase.arm/slider");
    click_widget(t, "panel/autopilot");
    assert_true(player_of(t, 0).autopilot);
    tester_close(t);
}

TEST(in_a_small_window_the_car_slides_clear_of_the_panel)
{
    tester *t = tester_open("demo", 800, 600, 1);
    tap_key(t, "F2");
    run_seconds(t, 1);
    assert_near(ui_state_of(t->ui).slide, 0, 0); /* top-down, where the pointer must match */
    run_command(t, "mode chase");
    run_seconds(t, 1);
    assert_true(widget_bounds(t, "panel/sheet").x - (400 - ui_state_of(t->ui).slide) > 120);
    tap_key(t, "F2");
    assert_near(ui_state_of(t->ui).slide, 0, 0);
    tester_close(t);
}

TEST(the_second_player_tunes_only_their_own_camera)
{
    tester *t = tester_open("flat", 1280, 720, 2);
    t->player = 1;
    tap_key(t, "F2");
    assert_near(widget_bounds(t, "panel/sheet").x, 0, 0);
    enter_text(t, "panel/search", "topdown.speed");
    enter_text(t, "panel/topdown.speed/value", "77");
    assert_string_equal(setting_of(t, "topdown.speed").text, "77");
    t->player = 0;
    assert_string_equal(setting_of(t, "topdown.speed").text, "1500");
    tester_close(t);
}

TEST(enter_answers_the_offer_of_unsaved_edits)
{
    tester *t = tester_open("flat", 1280, 720, 1);
    t->model.presets.recovered_edits = 3;
    run_frame(t);
    tap_key(t, "Return");
    assert_int_equal(t->requests[UI_RESTORE_EDITS], 1);
    tap_key(t, "Right");
    tap_key(t, "Return");
    assert_int_equal(t->requests[UI_DISCARD_EDITS], 1);
    tester_close(t);
}

TEST(a_curve_takes_no_point_where_it_has_no_room)
{
    tester *t = open_panel("rig.default.shift.look_up.curve");
    run_command(t, "set rig.default.shift.look_up.curve 1 1");
    vt_buffer_clear(&t->sent);
    click_at(
        t, rect_at(widget_bounds(t, "panel/rig.default.shift.look_up.curve/canvas"), 0.99f, 0.8f));
    assert_null(strstr(vt_buffer_text(&t->sent), "set "));
    tester_close(t);
}

TEST(a_polygons_canvas_is_centred_on_a_map_that_lies_away_from_the_origin)
{
    scratch_path path = scratch_file(
        "far.ini", "[map]\nsize = 50000 10000\nedge = 20000 0, 24000 0, 24000 4000, 20000 4000\n");
    tester *t = tester_open(path.text, 1280, 720, 1);
    tap_key(t, "F2");
    run_command(t, "set boundary.shape polygon");
    enter_text(t, "panel/search", "boundary.points");
    click_widget(t, "panel/boundary.points/canvas");
    assert_string_equal(setting_of(t, "boundary.points").text, "22000 2000");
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

TEST(a_rule_is_added_edited_seen_to_hold_and_removed)
{
    tester *t = tester_open("flat", 1280, 1200, 1);
    run_command(t, "spawn hero hero 0 0");
    run_command(t, "set rig.close.distance 150");
    run_command(t, "mode hero");
    tap_key(t, "F2");
    click_widget(t, "panel/all");
    click_widget(t, "panel/open/rule.*");
    enter_text(t, "panel/add rule", "still");
    enter_text(t, "panel/rule.still.when/value", "speed >");
    assert_true(ui_state_of(t->ui).text_field != 0); /* refused, and kept to be corrected */
    tap_key(t, "Escape");
    enter_text(t, "panel/rule.still.when/value", "speed > 100");
    enter_text(t, "panel/rule.still.rig/value", "close");
    assert_true(shows_text(t, "not met"));
    enter_text(t, "panel/rule.still.when/value", "speed < 100");
    assert_string_equal(vt_rig_name(player_of(t, 0).rig), "close");
    click_widget(t, "panel/up");
    assert_true(shows_text(t, "in use") && !shows_text(t, "not in use"));

    click_widget(t, "panel/open/rule.still");
    click_widget(t, "panel/Remove");
    assert_false(shows_widget(t, "panel/open/rule.still"));
    assert_string_equal(vt_rig_name(player_of(t, 0).rig), "default");
    tester_close(t);
}

/* The last dot drawn in the picture of the pad, which is the right stick's. */
static draw_command right_stick_dot(const tester *t)
{
    ui_rect area = widget_bounds(t, "panel/pad");
    draw_command dot = {0};
    for (size_t i = 0; i < t->picture->count; i++) {
        draw_command each = t->picture->commands[i];
        if (each.kind == DRAW_RECT && each.rect.radius > 3 && each.rect.bounds.width < 10 &&
            rect_contains(area, rect_center(each.rect.bounds)))
            dot = each;
    }
    return dot;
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

TEST(the_pads_dot_follows_the_stick_and_is_lit_beyond_the_dead_zone)
{
    tester *t = tester_open("flat", 1280, 720, 1);
    tap_key(t, "F2");
    click_widget(t, "panel/all");
    point_at(t, rect_center(widget_bounds(t, "panel/page")));
    for (int notch = 0; notch < 20 && !shows_widget(t, "panel/open/input"); notch++)
        give_input(t, "wheel -1");
    click_widget(t, "panel/open/input");
    draw_command resting = right_stick_dot(t);
    give_input(t, "stick right 0.24 0.12");
    draw_command worn = right_stick_dot(t);
    float right = worn.rect.bounds.x - resting.rect.bounds.x;
    assert_true(right > 10);
    assert_near(resting.rect.bounds.y - worn.rect.bounds.y, right / 2, 1);
    assert_memory_not_equal(&worn.color, &resting.color, sizeof worn.color);
    assert_true(shows_text(t, "0.24, 0.12"));

    enter_text(t, "panel/input.stick_dead_zone/value", "0.25");
    worn = right_stick_dot(t);
    assert_memory_equal(&worn.color, &resting.color, sizeof worn.color);
    tester_close(t);
}

TEST(a_rig_is_duplicated_and_renamed_in_one_step_each)
{
    tester *t = tester_open("demo", 1280, 720, 1);
    run_command(t, "mode hero");
    tap_key(t, "F2");
    enter_text(t, "panel/Rename", "aim");
    assert_true(shows_text(t, "already"));
    tap_key(t, "Escape");
    enter_text(t, "panel/Rename", "Walk");
    assert_string_equal(setting_of(t, "rig.walk.distance").text, "490");
    assert_string_equal(setting_of(t, "rule.aim.when").text, "aim, start_rig walk");
    assert_string_equal(vt_rig_name(player_of(t, 0).rig), "walk");

    enter_text(t, "panel/Duplicate", "run");
    widget_bounds(t, "panel/rig.run.distance/value");
    assert_string_equal(setting_of(t, "rig.run.shift.speed.amount").text, "8 0");
    click_widget(t, "panel/undo");
    click_widget(t, "panel/undo");
    assert_int_equal(vt_settings_diff(runner_base_settings(t->runner),
                                      runner_settings(t->runner, 0), NULL, NULL),
                     0);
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

TEST(the_checker_passes_the_rules_that_a_map_only_implies)
{
    tester *t = tester_open("hills", 1280, 720, 1);
    tap_key(t, "F2");
    click_widget(t, "panel/tab/Checker");
    assert_true(shows_text(t, "Nothing is wrong"));
    run_command(t, "set blend.car.hero.blend_time 1");
    click_widget(t, "panel/finding 1");
    widget_bounds(t, "panel/blend.car.hero.blend_time/value");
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
        cmocka_unit_test(every_setting_of_every_table_is_found_with_its_help_and_unit),
        cmocka_unit_test(every_table_is_reached_by_clicking_alone),
        cmocka_unit_test(each_setting_of_a_long_table_is_under_its_groups_chip),
        cmocka_unit_test(search_takes_labels_in_any_case_and_order),
        cmocka_unit_test(a_slider_runs_over_its_rows_span_and_acts_before_the_release),
        cmocka_unit_test(a_whole_drag_is_one_step_of_undo),
        cmocka_unit_test(a_new_edit_ends_redo),
        cmocka_unit_test(only_a_changed_setting_has_a_reset),
        cmocka_unit_test(a_bad_value_is_explained_and_stays_to_be_corrected),
        cmocka_unit_test(flags_choices_and_auto_are_set_by_a_click),
        cmocka_unit_test(a_removed_rig_comes_back_whole_with_undo),
        cmocka_unit_test(undoing_a_new_rig_leaves_its_page_and_bad_names_are_refused),
        cmocka_unit_test(the_preview_moves_the_spot_and_shows_a_shortfall),
        cmocka_unit_test(the_preview_has_a_slider_for_each_driver_that_acts),
        cmocka_unit_test(a_click_adds_a_chase_shift_with_its_driver_and_its_preview),
        cmocka_unit_test(resetting_an_inherited_setting_follows_the_parent_again),
        cmocka_unit_test(curve_points_are_added_in_order_dragged_and_removed),
        cmocka_unit_test(a_fixed_camera_and_its_zone_are_placed_without_typing_a_number_or_a_name),
        cmocka_unit_test(a_new_polygon_point_joins_the_nearest_edge),
        cmocka_unit_test(a_finding_leads_to_its_setting),
        cmocka_unit_test(presets_show_what_changed_and_ask_to_be_saved_and_loaded),
        cmocka_unit_test(unsaved_edits_are_offered),
        cmocka_unit_test(the_panel_follows_the_mode_and_starts_the_autopilot),
        cmocka_unit_test(in_a_small_window_the_car_slides_clear_of_the_panel),
        cmocka_unit_test(the_second_player_tunes_only_their_own_camera),
        cmocka_unit_test(enter_answers_the_offer_of_unsaved_edits),
        cmocka_unit_test(a_curve_takes_no_point_where_it_has_no_room),
        cmocka_unit_test(a_polygons_canvas_is_centred_on_a_map_that_lies_away_from_the_origin),
        cmocka_unit_test(a_rigs_count_of_tuned_settings_takes_in_its_shifts),
        cmocka_unit_test(search_puts_the_shifts_of_the_open_rig_first),
        cmocka_unit_test(the_blend_time_of_the_lock_as_a_mode_is_never_offered),
        cmocka_unit_test(a_setting_is_offered_only_where_it_acts),
        cmocka_unit_test(a_rule_is_added_edited_seen_to_hold_and_removed),
        cmocka_unit_test(composed_text_changes_nothing_until_it_is_committed_or_left),
        cmocka_unit_test(the_pads_dot_follows_the_stick_and_is_lit_beyond_the_dead_zone),
        cmocka_unit_test(a_rig_is_duplicated_and_renamed_in_one_step_each),
        cmocka_unit_test(search_knows_what_other_cameras_call_a_setting),
        cmocka_unit_test(the_checker_passes_the_rules_that_a_map_only_implies),
        cmocka_unit_test(a_list_that_could_hold_decimal_commas_is_asked_for_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
