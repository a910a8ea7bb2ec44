/* The tuning panel's Checker and Presets tabs, and the offer of unsaved edits. */
#include "tester.h"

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_finding_leads_to_its_setting),
        cmocka_unit_test(presets_show_what_changed_and_ask_to_be_saved_and_loaded),
        cmocka_unit_test(unsaved_edits_are_offered),
        cmocka_unit_test(enter_answers_the_offer_of_unsaved_edits),
        cmocka_unit_test(the_checker_passes_the_rules_that_a_map_only_implies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
