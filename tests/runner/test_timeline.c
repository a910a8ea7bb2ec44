#include "runner_support.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define FLAT "vantage 1\nmap flat\nfps 50\n"

static runner *replay_of(const char *text)
{
    return open_replay(scratch_file("a.vcap", text).text);
}

static const camera_output *old_shot(const runner *session)
{
    return game_player(runner_game(session), 0).output;
}

static const camera_output *new_shot(const runner *session)
{
    return game_player(runner_new_game(session), 0).output;
}

static void assert_shows_a_row_of(const runner *session, const char *trace)
{
    char *rows = rows_of(runner_game(session));
    if (!strstr(trace, rows))
        fail_msg("the trace has no row %s", rows);
    free(rows);
}

TEST(scrubbing_back_and_forth_shows_the_recorded_rows)
{
    uint64_t seed = 21;
    runner *session = open_live("demo", 1, (tuning){0});
    assert_true(runner_start_recording(session, scratch("r.vcap").text, NULL, NULL));
    play_randomly(session, &seed, 12);
    tell(session, "set topdown.fov 40\nset chase.fov 70");
    play_randomly(session, &seed, 12);
    runner_destroy(session);
    char *trace = read_text(scratch("r.csv").text);
    session = open_replay(scratch("r.vcap").text);
    for (int i = 0; i < 40; i++) {
        double time = (double)random_between(&seed, 0, 24);
        ask(session, RUNNER_SEEK, time);
        assert_near(runner_report(session).time, time - 0.015, 0.016);
        assert_shows_a_row_of(session, trace);
        ask(session, RUNNER_STEP, i % 2 ? -1 : 70);
        assert_shows_a_row_of(session, trace);
    }
    runner_destroy(session);
    free(trace);
}

TEST(seeking_stays_exact_after_the_keyframes_have_thinned)
{
    runner *session = replay_of(FLAT "0 crowd 3\n0 track crowd1 1\n0 set topdown.tracking follow\n"
                                     "600 end\n");
    char *trace = trace_of(scratch("a.vcap").text, (tuning){0});
    for (int second = 599; second > 0; second -= 67) {
        ask(session, RUNNER_SEEK, second);
        assert_near(runner_report(session).time, second, 0);
        assert_shows_a_row_of(session, trace);
    }
    runner_destroy(session);
    free(trace);
}

TEST(the_transport_pauses_steps_speeds_and_loops)
{
    runner *session = replay_of(FLAT "10 end\n");
    ask(session, RUNNER_SET_SPEED, 2);
    wait_for(session, 1);
    assert_near(runner_report(session).time, 2, 0);
    ask(session, RUNNER_STEP, -5);
    wait_for(session, 1);
    assert_near(runner_report(session).time, 1.9, 1e-9);
    ask(session, RUNNER_TOGGLE_PAUSE, 0);
    wait_for(session, 9);
    assert_true(runner_report(session).paused);
    assert_near(runner_report(session).time, 10, 0);
    ask(session, RUNNER_TOGGLE_PAUSE, 0);
    assert_near(runner_report(session).time, 0, 0);
    assert_true(runner_handle(session, (runner_request){RUNNER_SET_LOOP, 4, 3}, NULL));
    for (int i = 0; i < 20; i++) {
        wait_for(session, 0.14);
        assert_near(runner_report(session).time, 3.5, 0.5);
    }
    ask(session, RUNNER_SEEK, 1e30);
    assert_near(runner_report(session).time, 10, 0);
    assert_false(runner_handle(session, (runner_request){RUNNER_SEEK, (double)NAN}, NULL));
    runner_destroy(session);
}

TEST(a_changed_setting_replays_the_past_and_overrides_the_log)
{
    runner *session = replay_of(FLAT "0 move 1 0\n0 set boundary.shape none\n"
                                     "2 set topdown.speed 1000\n3 key 1 down\n3 key 1 up\n4 end\n");
    ask(session, RUNNER_STEP, 200);
    assert_null(runner_compared(session));
    tell(session, "set topdown.speed 500\nset topdown.movement immediate");
    wait_for(session, 0.02);
    assert_near(old_shot(session)->pivot.x, 2 * 1500 + 2 * 1000, 0.1);
    assert_near(new_shot(session)->pivot.x, 4 * 500, 0.1);
    char value[32];
    vt_settings_get(runner_settings(session, 0), "topdown.movement", value, sizeof value);
    assert_string_equal(value, "immediate");
    const runner_comparison *compared = runner_compared(session);
    assert_string_equal(compared->changes[0].before, "1000");
    assert_string_equal(compared->changes[0].after, "500");
    assert_near(compared->after.points[20].series[FEEL_SERIES_SPEED], 500, 0.1);
    assert_near(compared->before.points[20].series[FEEL_SERIES_SPEED], 1500, 0.1);
    ask(session, RUNNER_SEEK, 1);
    assert_near(new_shot(session)->pivot.x, 500, 0.1);
    ask(session, RUNNER_END_COMPARISON, 0);
    assert_null(runner_new_game(session));
    runner_destroy(session);
}

TEST(the_new_side_plays_on_across_spans_with_no_jump)
{
    runner *session = replay_of(FLAT "0 move 1 0\n0 set boundary.shape none\n"
                                     "0 set topdown.speed 100\n200 end\n");
    tell(session, "set topdown.speed 50");
    ask(session, RUNNER_SET_SPEED, 10);
    wait_for(session, 10);
    assert_near(new_shot(session)->pivot.x, 100 * 50, 1);
    const runner_comparison *compared = runner_compared(session);
    assert_true(compared->start <= 100 && compared->end >= 100);
    assert_near(compared->end - compared->start, RUNNER_REVIEW_SECONDS, 0.02);
    runner_destroy(session);
}

TEST(a_script_that_steers_by_the_view_keeps_its_action_on_the_new_side)
{
    runner *session = replay_of(FLAT "0 spawn hero h 0 0\n0 mode hero\n0 key W down\n"
                                     "1 mouse 100 0\n3 end\n");
    tell(session, "set rig.default.look_sensitivity 0.5");
    ask(session, RUNNER_SEEK, 3);
    assert_near(old_shot(session)->view.yaw, 25, 0.01);
    assert_near(new_shot(session)->view.yaw, 50, 0.01);
    assert_true(same_bodies(runner_game(session), runner_new_game(session)));
    runner_destroy(session);
}

TEST(a_refused_setting_starts_no_comparison)
{
    runner *session = replay_of(FLAT "1 end\n");
    command cmd = command_named(COMMAND_SET, "topdown.speed");
    cmd.text = "fast";
    assert_false(runner_apply(session, &cmd, NULL));
    cmd = command_named(COMMAND_SET, "hero.gravity");
    cmd.text = "300";
    vt_error error;
    assert_false(runner_apply(session, &cmd, &error));
    assert_contains(error.message, "moves bodies");
    assert_false(runner_report(session).comparing);
    runner_destroy(session);
}

TEST(a_review_holds_the_last_thirty_seconds_and_hands_its_changes_to_live_play)
{
    uint64_t seed = 5;
    runner *session = open_live("demo", 1, (tuning){0});
    assert_true(runner_start_recording(session, scratch("r.vcap").text, NULL, NULL));
    play_randomly(session, &seed, 45);
    char *present = rows_of(runner_game(session));
    ask(session, RUNNER_TOGGLE_REVIEW, 0);
    runner_status status = runner_report(session);
    assert_near(status.end - status.start, RUNNER_REVIEW_SECONDS + 0.5, 0.55);
    tell(session, "set topdown.fov 33\nmode hero");
    ask(session, RUNNER_SEEK, status.end);
    assert_same_text(rows_of(runner_game(session)), present);
    assert_true(same_bodies(runner_game(session), runner_new_game(session)));
    ask(session, RUNNER_TOGGLE_REVIEW, 0);
    assert_near(runner_report(session).time, status.end, 0);
    tell(session, "mode topdown");
    wait_for(session, 2);
    assert_near(old_shot(session)->view.fov, 33, 0);
    runner_destroy(session);
    assert_same_text(trace_of(scratch("r.vcap").text, (tuning){0}),
                     read_text(scratch("r.csv").text));
}

TEST(a_review_of_no_past_is_harmless)
{
    runner *session = open_live("flat", 1, (tuning){0});
    ask(session, RUNNER_TOGGLE_REVIEW, 0);
    tell(session, "set topdown.fov 33");
    wait_for(session, 0.1);
    ask(session, RUNNER_STEP, -1);
    assert_near(new_shot(session)->view.fov, 33, 0);
    assert_true(isnan(runner_compared(session)->after.figures[VT_FEEL_PEAK_JERK]));
    runner_destroy(session);
}

static bool stop_at_half(void *latest, const playback *run, double progress, vt_error *error)
{
    (void)run;
    assert_true(progress >= *(double *)latest);
    *(double *)latest = progress;
    return progress < 0.5 || vt_fail(error, "closed");
}

TEST(opening_a_replay_reports_its_progress_and_can_be_stopped)
{
    scratch_path path = scratch_file("long.vcap", "vantage 2\nmap flat\n10 end\n");
    double latest = 0;
    vt_error error;
    assert_null(
        runner_open_replay(path.text, NULL, &(progress_callback){stop_at_half, &latest}, &error));
    assert_string_equal(error.message, "closed");
    assert_near(latest, 0.5, 0);
}

static void assert_fovs_at(runner *session, double time, float before, float after)
{
    ask(session, RUNNER_SEEK, time);
    assert_near(old_shot(session)->view.fov, before, 0);
    assert_near(new_shot(session)->view.fov, after, 0);
}

TEST(edits_made_before_a_review_show_on_the_new_side_throughout)
{
    runner *session = open_live("flat", 1, (tuning){0, 0, (const char *[]){"topdown.fov=60"}, 1});
    wait_for(session, 2);
    tell(session, "set topdown.fov 40");
    wait_for(session, 2);
    tell(session, "set topdown.fov 33\nset hero.gravity 500");
    ask(session, RUNNER_TOGGLE_REVIEW, 0);
    assert_int_equal(runner_compared(session)->change_count, 1);
    assert_string_equal(runner_compared(session)->changes[0].before, "60");
    assert_fovs_at(session, 1, 60, 33);
    assert_fovs_at(session, 3, 40, 33);

    /* The old side has 40 here, but not everywhere. */
    tell(session, "set topdown.fov 40");
    assert_fovs_at(session, 1, 60, 40);

    ask(session, RUNNER_END_COMPARISON, 0);
    tell(session, "set chase.fov 70");
    assert_fovs_at(session, 1, 60, 40);
    runner_destroy(session);
}

TEST(an_edit_that_was_soon_taken_back_is_not_on_the_new_side)
{
    runner *session = open_live("flat", 1, (tuning){0, 0, (const char *[]){"topdown.fov=60"}, 1});
    wait_for(session, 1.2);
    tell(session, "set topdown.fov 40");
    wait_for(session, 0.4);
    tell(session, "set topdown.fov 60");
    wait_for(session, 1);
    ask(session, RUNNER_TOGGLE_REVIEW, 0);
    assert_fovs_at(session, 1.4, 40, 60);
    runner_destroy(session);
}

TEST(a_rig_made_and_started_before_a_review_films_the_new_side_from_its_start)
{
    runner *session = open_live("demo", 2, (tuning){0});
    tell(session, "mode hero");
    wait_for(session, 4);
    ask(session, RUNNER_TOGGLE_REVIEW, 0);
    assert_false(runner_report(session).comparing);
    ask(session, RUNNER_TOGGLE_REVIEW, 0);
    tell(session, "p1 set rig.mine.fov 33\np1 set director.start_rig mine");
    wait_for(session, 2);
    ask(session, RUNNER_TOGGLE_REVIEW, 0);
    ask(session, RUNNER_SEEK, 2);
    const runner_comparison *compared = runner_compared(session);
    assert_string_equal(compared->changes[compared->change_count - 1].key, "director.start_rig");
    assert_string_equal(vt_rig_name(game_player(runner_game(session), 0).rig), "explore");
    assert_string_equal(vt_rig_name(game_player(runner_new_game(session), 0).rig), "mine");
    assert_null(vt_settings_values(game_player(runner_new_game(session), 1).settings, "rig.mine"));
    runner_destroy(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scrubbing_back_and_forth_shows_the_recorded_rows),
        cmocka_unit_test(seeking_stays_exact_after_the_keyframes_have_thinned),
        cmocka_unit_test(the_transport_pauses_steps_speeds_and_loops),
        cmocka_unit_test(a_changed_setting_replays_the_past_and_overrides_the_log),
        cmocka_unit_test(the_new_side_plays_on_across_spans_with_no_jump),
        cmocka_unit_test(a_script_that_steers_by_the_view_keeps_its_action_on_the_new_side),
        cmocka_unit_test(a_refused_setting_starts_no_comparison),
        cmocka_unit_test(a_review_holds_the_last_thirty_seconds_and_hands_its_changes_to_live_play),
        cmocka_unit_test(a_review_of_no_past_is_harmless),
        cmocka_unit_test(opening_a_replay_reports_its_progress_and_can_be_stopped),
        cmocka_unit_test(edits_made_before_a_review_show_on_the_new_side_throughout),
        cmocka_unit_test(an_edit_that_was_soon_taken_back_is_not_on_the_new_side),
        cmocka_unit_test(a_rig_made_and_started_before_a_review_films_the_new_side_from_its_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
