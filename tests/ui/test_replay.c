#include "tester.h"

#define FRAME (1.0 / 60)

static tester *open_replay(void)
{
    return tester_open_replay("vantage 1\n"
                              "map flat\n"
                              "0 spawn car car 0 0\n"
                              "0 mode chase\n"
                              "0 glide car 0 1000 0 30\n"
                              "10 end\n");
}

static runner_status status_of(const tester *t)
{
    return runner_report(t->runner);
}

/* The track's ends are 6 pixels inside the widget's. */
static vt_vec2 on_track(const tester *t, float seconds)
{
    return rect_at(rect_inset(widget_bounds(t, "timeline/track"), 6, 0), seconds / 10, 0.5f);
}

TEST(the_track_scrubs_both_ways_and_the_buttons_step)
{
    tester *t = open_replay();
    drag_between(t, on_track(t, 8), on_track(t, 3));
    assert_true(status_of(t).paused);
    assert_near(status_of(t).time, 3, FRAME + 1e-6);
    double start = status_of(t).time;
    click_widget(t, "timeline/forward");
    assert_near(status_of(t).time, start + FRAME, 1e-6);
    click_widget(t, "timeline/back");
    tap_key(t, "Left");
    assert_near(status_of(t).time, start - FRAME, 1e-6);
    click_widget(t, "timeline/play");
    assert_false(status_of(t).paused);
    tester_close(t);
}

TEST(speed_doubles_and_halves_within_its_limits)
{
    tester *t = open_replay();
    tap_key(t, "Space");
    click_widget(t, "timeline/faster");
    assert_near(status_of(t).speed, 2, 0);
    for (int i = 0; i < 9; i++)
        tap_key(t, "Down");
    assert_near(status_of(t).speed, 1.0 / 16, 0);
    assert_true(shows_text(t, "1/16"));
    tester_close(t);
}

TEST(a_loop_is_set_by_keys_and_by_dragging_its_ends)
{
    tester *t = open_replay();
    click_at(t, on_track(t, 2));
    tap_key(t, "I");
    click_at(t, on_track(t, 5));
    tap_key(t, "O");
    assert_near(status_of(t).loop_start, 2, 2 * FRAME);
    assert_near(status_of(t).loop_end, 5, 2 * FRAME);
    drag_between(t, rect_center(widget_bounds(t, "timeline/loop end")), on_track(t, 7));
    assert_near(status_of(t).loop_end, 7, 2 * FRAME);
    click_widget(t, "timeline/loop");
    assert_false(status_of(t).looping);
    tester_close(t);
}

TEST(a_change_shows_both_sides_with_their_figures)
{
    tester *t = open_replay();
    tap_key(t, "F2");
    assert_true(rect_is_empty(ui_state_of(t->ui).old_picture));
    enter_text(t, "panel/chase.arm/value", "900");

    ui_state shown = ui_state_of(t->ui);
    assert_near(shown.old_picture.width / shown.old_picture.height, 16.0 / 9, 1e-3);
    assert_near(shown.new_picture.width, shown.old_picture.width, 1e-3);
    assert_true(rect_gap(shown.old_picture, shown.new_picture) > 0);
    assert_true(rect_gap(shown.new_picture, widget_bounds(t, "panel/sheet")) > 0);
    assert_true(shows_text(t, "650 \xE2\x86\x92 900"));
    for (int i = 0; i < VT_FEEL_FIGURE_COUNT; i++)
        assert_true(shows_text(t, feel_figure_labels[i].name));

    assert_true(shows_widget(t, "comparison/Speed") && !shows_text(t, "from the spot"));

    click_widget(t, "comparison/end");
    assert_true(rect_is_empty(ui_state_of(t->ui).old_picture));
    tester_close(t);
}

TEST(a_review_starts_with_the_present_mode_and_the_panel_stays_on_its_page)
{
    tester *t = tester_open("demo", 1280, 720, 1);
    run_seconds(t, 1);
    tap_key(t, "Tab");
    tap_key(t, "F2");
    click_widget(t, "panel/compare");
    assert_int_equal(player_of(t, 0).mode, MODE_CHASE);
    assert_near(status_of(t).time, 1, 3 * FRAME);
    assert_false(status_of(t).paused);
    tap_key(t, "Home");
    assert_int_equal(player_of(t, 0).mode, MODE_TOPDOWN);
    widget_bounds(t, "panel/chase.arm/slider");
    tester_close(t);
}

TEST(live_play_goes_to_a_review_and_back_with_the_change_kept)
{
    tester *t = tester_open("flat", 1280, 720, 1);
    run_seconds(t, 2);
    tap_key(t, "F2");
    click_widget(t, "panel/compare");
    enter_text(t, "panel/search", "topdown.speed");
    enter_text(t, "panel/topdown.speed/value", "900");
    assert_true(status_of(t).comparing);
    click_widget(t, "timeline/live");
    assert_false(status_of(t).has_timeline);
    assert_string_equal(setting_of(t, "topdown.speed").text, "900");
    tester_close(t);
}

TEST(a_review_opens_the_panel_on_the_camera_just_played)
{
    tester *t = tester_open("demo", 1280, 720, 1);
    tap_key(t, "F2");
    click_widget(t, "panel/tab/Presets");
    tap_key(t, "F2");
    tap_key(t, "Tab");
    tap_key(t, "F4");
    widget_bounds(t, "panel/chase.arm/slider");
    tester_close(t);
}

TEST(a_reviews_clock_counts_from_its_start)
{
    tester *t = tester_open("flat", 1280, 720, 1);
    run_seconds(t, 2 * RUNNER_REVIEW_SECONDS);
    tap_key(t, "F4");
    assert_true(shows_text(t, "0:00.0") && shows_text(t, "/ 0:3"));
    tester_close(t);
}

TEST(a_replay_leads_to_the_panel_and_the_menu_by_clicks)
{
    tester *t = open_replay();
    click_widget(t, "timeline/Tune");
    assert_true(ui_state_of(t->ui).panel_open);
    click_widget(t, "timeline/menu");
    assert_true(ui_state_of(t->ui).menu_open);
    tester_close(t);
}

TEST(changes_that_do_not_fit_over_a_comparison_are_counted)
{
    tester *t = open_replay();
    tap_key(t, "F2");
    static const char *const keys[] = {
        "arm", "fov", "pivot_height", "follow_delay", "look_threshold", "min_follow_rate"};
    for (size_t i = 0; i < VT_COUNT_OF(keys); i++)
        run_command(t, "set chase.%s %d", keys[i], i < 2 ? 100 : 3);
    assert_true(shows_text(t, "chase.min_follow_rate") && !shows_text(t, "chase.arm"));
    assert_true(shows_text(t, " more"));
    tester_close(t);
}

TEST(a_comparison_calls_a_new_section_added)
{
    tester *t = tester_open("flat", 1280, 720, 1);
    run_seconds(t, 1);
    tap_key(t, "F4");
    run_command(t, "set rig.close.removed off");
    assert_true(shows_text(t, "rig.close") && shows_text(t, "added"));
    assert_false(shows_text(t, "removed"));
    tester_close(t);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_track_scrubs_both_ways_and_the_buttons_step),
        cmocka_unit_test(speed_doubles_and_halves_within_its_limits),
        cmocka_unit_test(a_loop_is_set_by_keys_and_by_dragging_its_ends),
        cmocka_unit_test(a_change_shows_both_sides_with_their_figures),
        cmocka_unit_test(a_review_starts_with_the_present_mode_and_the_panel_stays_on_its_page),
        cmocka_unit_test(live_play_goes_to_a_review_and_back_with_the_change_kept),
        cmocka_unit_test(a_review_opens_the_panel_on_the_camera_just_played),
        cmocka_unit_test(a_reviews_clock_counts_from_its_start),
        cmocka_unit_test(a_replay_leads_to_the_panel_and_the_menu_by_clicks),
        cmocka_unit_test(changes_that_do_not_fit_over_a_comparison_are_counted),
        cmocka_unit_test(a_comparison_calls_a_new_section_added),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
