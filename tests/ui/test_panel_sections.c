/* Adding, renaming and removing rigs, shifts, rules and zones in the tuning panel. */
#include "tester.h"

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_removed_rig_comes_back_whole_with_undo),
        cmocka_unit_test(undoing_a_new_rig_leaves_its_page_and_bad_names_are_refused),
        cmocka_unit_test(a_click_adds_a_chase_shift_with_its_driver_and_its_preview),
        cmocka_unit_test(a_fixed_camera_and_its_zone_are_placed_without_typing_a_number_or_a_name),
        cmocka_unit_test(a_rule_is_added_edited_seen_to_hold_and_removed),
        cmocka_unit_test(a_rig_is_duplicated_and_renamed_in_one_step_each),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
