/* The Solve tab, over a review of live play. */
#include "tester.h"

/* The hero walks and stops, and the review opens on the Solve tab. */
static tester *open_solve(void)
{
    tester *t = tester_open("flat", 1280, 1100, 1);
    run_command(t, "spawn hero hero 0 0");
    run_command(t, "mode hero");
    run_command(t, "set rig.default.follow_speed 4");
    run_seconds(t, 1.5);
    run_command(t, "glide hero 0 400 0");
    run_seconds(t, 1.5);
    run_command(t, "glide hero 0 0 0");
    run_seconds(t, 2.5);
    tap_key(t, "F2");
    assert_false(shows_widget(t, "panel/tab/Solve"));
    tap_key(t, "F4");
    click_widget(t, "panel/tab/Solve");
    return t;
}

static void press_solve_and_wait(tester *t)
{
    click_widget(t, "panel/solve/button");
    while (runner_report(t->runner).solving)
        run_frame(t);
    run_frame(t);
}

static double figure_now(const tester *t, vt_feel_figure figure)
{
    return runner_compared(t->runner)->after.figures[figure];
}

TEST(solve_meets_the_wanted_figure_and_one_undo_takes_it_back)
{
    tester *t = open_solve();
    assert_true(figure_now(t, VT_FEEL_SETTLE_TIME) > 0.8);
    enter_text(t, "panel/solve/settle_time/limit", "0.5");
    click_widget(t, "panel/solve/rig.default.follow_speed");
    click_widget(t, "panel/solve/rig.default.look_rate");
    press_solve_and_wait(t);
    assert_true(shows_text(t, "Solved"));
    assert_true(shows_text(t, "look_rate made no difference"));
    assert_true(figure_now(t, VT_FEEL_SETTLE_TIME) <= 0.5 + 1e-6);
    assert_near(figure_now(t, VT_FEEL_SETTLE_TIME), 0.5, 1.0 / 30); /* and no further */
    assert_string_not_equal(setting_of(t, "rig.default.follow_speed").text, "4");

    tap_chord(t, "LeftCtrl", "Z");
    assert_string_equal(setting_of(t, "rig.default.follow_speed").text, "4");
    assert_false(shows_text(t, "Solved"));
    tester_close(t);
}

TEST(several_settings_from_several_pages_move_in_one_step)
{
    tester *t = open_solve();
    click_widget(t, "panel/solve/rig.default.follow_speed");
    click_widget(t, "panel/solve/rig.default.distance");
    click_widget(t, "panel/solve/rig.default.target");
    click_widget(t, "panel/solve/rig.default.target");
    click_widget(t, "panel/tab/Settings");
    click_widget(t, "panel/all");
    click_widget(t, "panel/open/chase");
    click_widget(t, "panel/tab/Solve");
    assert_true(shows_widget(t, "panel/solve/rig.default.distance"));
    assert_true(shows_text(t, "Type a figure"));
    enter_text(t, "panel/solve/settle_time/limit", "0.5");
    click_widget(t, "panel/solve/off_spot/lowest");
    assert_true(shows_text(t, "2 settings may move"));
    press_solve_and_wait(t);
    assert_string_not_equal(setting_of(t, "rig.default.follow_speed").text, "4");
    click_widget(t, "panel/undo");
    assert_string_equal(setting_of(t, "rig.default.follow_speed").text, "4");
    assert_string_equal(setting_of(t, "rig.default.distance").text, "400");
    tester_close(t);
}

TEST(a_figure_that_is_out_of_reach_or_mistyped_is_explained)
{
    tester *t = open_solve();
    enter_text(t, "panel/solve/settle_time/limit", "-1");
    assert_true(shows_text(t, "no figure is below 0"));
    tap_key(t, "Escape");
    enter_text(t, "panel/solve/settle_time/limit", "0.1");
    click_widget(t, "panel/solve/rig.default.look_rate");
    press_solve_and_wait(t);
    assert_false(runner_report(t->runner).solve_succeeded);
    assert_contains(runner_report(t->runner).solve_outcome, "settle_time=0.1 is out of reach");
    assert_string_equal(setting_of(t, "rig.default.look_rate").text, "120");
    tester_close(t);
}

/* No frame passes between the start and the stop, so the result cannot arrive first. */
TEST(an_edit_or_the_end_of_the_review_stops_the_search)
{
    tester *t = open_solve();
    runner_goal goal = {.minimises = true, VT_FEEL_SETTLE_TIME, {"rig.default.follow_speed"}, 1};
    const runner_request solve = {RUNNER_SOLVE, .goal = &goal};
    assert_true(runner_handle(t->runner, solve, NULL));
    assert_true(runner_report(t->runner).solving);
    run_command(t, "set rig.default.distance 500");
    assert_true(shows_text(t, "Stopped, since a setting changed"));

    const runner_request_kind stops[] = {RUNNER_STOP_SOLVING, RUNNER_END_COMPARISON,
                                         RUNNER_TOGGLE_REVIEW};
    for (size_t i = 0; i < VT_COUNT_OF(stops); i++) {
        assert_true(runner_handle(t->runner, solve, NULL));
        assert_true(runner_handle(t->runner, (runner_request){stops[i]}, NULL));
        assert_false(runner_report(t->runner).solving);
        run_frame(t);
    }
    assert_string_equal(setting_of(t, "rig.default.follow_speed").text, "4");
    assert_false(shows_widget(t, "panel/solve/button"));
    tester_close(t);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solve_meets_the_wanted_figure_and_one_undo_takes_it_back),
        cmocka_unit_test(several_settings_from_several_pages_move_in_one_step),
        cmocka_unit_test(a_figure_that_is_out_of_reach_or_mistyped_is_explained),
        cmocka_unit_test(an_edit_or_the_end_of_the_review_stops_the_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
