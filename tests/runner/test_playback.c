#include "runner_support.h"

#include "runner/script_setup.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FLAT "vantage 1\nmap flat\n"
#define CHASE FLAT "0 spawn car car 0 0\n0 mode chase\n"

/* Plays it, which asserts its own `expect` lines, and counts its rows. */
static size_t play_with(const char *text, tuning overrides)
{
    char *csv = trace_of(scratch_file("a.vcap", text).text, overrides);
    size_t lines = 0;
    for (const char *at = csv; (at = strchr(at, '\n')) != NULL; at++)
        lines++;
    free(csv);
    return lines - 1;
}

static size_t play(const char *text)
{
    return play_with(text, (tuning){0});
}

TEST(there_is_a_row_at_time_zero_and_one_for_each_frame_and_player)
{
    assert_int_equal(play(FLAT), 1);
    assert_int_equal(play(FLAT "2 end\n"), 121);
    assert_int_equal(play(FLAT "fps 30\nplayers 2\n1.01 snap\n"), 2 * 32);
    assert_int_equal(play(FLAT "1 end\n5 snap\n"), 61);
}

TEST(a_line_acts_in_the_first_frame_that_begins_at_or_after_its_time)
{
    play(FLAT "fps 10\n0 spawn car car 0 0\n0 mode chase\n"
              "1 look 10 0\n1 expect yaw 0\n1.1 expect yaw 10\n"
              "1.11 look 10 0\n1.2 expect yaw 10\n1.3 expect yaw 20\n");
}

TEST(a_time_copied_from_a_trace_means_that_row)
{
    assert_int_equal(play(FLAT "0.016667 expect t 0.016667 0\n"), 2);
}

TEST(the_setup_is_settled_whatever_the_order_of_its_checks)
{
    play(FLAT "0 expect mode chase\n0 expect yaw 40\n0 spawn car car 0 0\n0 mode chase\n"
              "0 look 40 0\n");
    play(FLAT "0 view 100 200 30 -40 1500\n0 expect pivot_y 200\n0 expect zoom 1500\n");
}

TEST(lines_after_start_are_not_part_of_the_setup)
{
    play(CHASE "0 start\n0 look 40 0\n0 expect yaw 0\n0.1 expect yaw 40\n");
}

TEST(frame_lines_give_uneven_frames_and_then_the_fixed_rate_goes_on)
{
    assert_int_equal(play(FLAT "fps 10\n0 move 1 0\n0.03 frame\n0.03 frame\n0.25 frame\n"
                               "0.25 expect pivot_x 375\n0.5 expect pivot_x 750\n"),
                     1 + 2 + 3);
}

TEST(later_sources_of_settings_win_and_later_lines_still_act)
{
    scratch_file("own.ini", "[topdown]\nfov = 31\nzoom = 1001\npitch = -31\nyaw = 31\n");
    scratch_path given = scratch_file("given.ini", "[topdown]\npitch = -33\nyaw = 33\n");
    tuning overrides = {(const char *[]){given.text}, 1, (const char *[]){"topdown.yaw = 34"}, 1};
    play_with(FLAT "preset own.ini\n0 set topdown.zoom 1002\n0 set topdown.pitch -32\n"
                   "0 expect fov 31\n0 expect zoom 1002\n0 expect pitch -33\n0 expect yaw 34\n"
                   "1 set topdown.yaw 35\n3 expect yaw 35\n",
              overrides);
}

TEST(a_set_reaches_every_player_unless_it_names_one)
{
    play(FLAT
         "players 2\n0 set topdown.fov 40\n0 p2 set topdown.yaw 90\n0 p1 set topdown.pitch -30\n"
         "0 expect fov 40\n0 p2 expect fov 40\n0 expect yaw 0\n0 p2 expect yaw 90\n"
         "0 expect pitch -30\n0 p2 expect pitch -55\n");
}

static void assert_unplayable(const char *text, const char *message)
{
    vt_error error = {0};
    assert_false(
        playback_verify(&(playback_setup){scratch_file("a.vcap", text).text}, NULL, &error));
    assert_contains(error.message, message);
}

/* The grammar of `mode` cannot include the game's table, so this keeps their names in step. */
TEST(a_mode_line_takes_the_name_of_every_play_mode)
{
    for (int mode = 0; mode < MODE_RAIL; mode++) {
        char line[64];
        snprintf(line, sizeof line, "mode %s", play_modes[mode].name);
        command cmd;
        command_storage storage;
        assert_true(command_parse(vt_span_of(line), &cmd, &storage, NULL));
        assert_int_equal(cmd.code, mode);
    }
}

TEST(what_the_game_refuses_names_the_line)
{
    assert_unplayable(FLAT "0 set topdown.sped 1\n", "a.vcap:3: ");
    assert_unplayable(CHASE "2 remove cra\n", "a.vcap:5: ");
    assert_unplayable(FLAT "1 p2 snap\n", "a.vcap:3: ");
    assert_unplayable("vantage 1\nmap falt\n", "a.vcap:2: ");
    assert_unplayable("vantage 1\nmap falt\n", "did you mean 'flat'?");
    assert_unplayable(FLAT "preset none.ini\n", "a.vcap:3: ");
    scratch_file("bad.ini", "[topdown]\n\nspeed = fast\n");
    assert_unplayable(FLAT "preset bad.ini\n", "bad.ini:3: ");
    assert_unplayable("vantage 1\nmap own\n| [map]\n| [topdown]\n| speed = fast\n", "a.vcap:5: ");
}

TEST(settings_that_contradict_each_other_are_blamed_on_their_source)
{
    assert_unplayable(FLAT "0 set topdown.min_zoom 7000\n1 end\n", "a.vcap:3: ");
    vt_error error;
    scratch_path path = scratch_file("a.vcap", FLAT "1 set topdown.min_zoom 7000\n1 snap\n2 end\n");
    tuning crossed = {.sets = (const char *[]){"topdown.max_zoom=100"}, .set_count = 1};
    assert_false(playback_verify(&(playback_setup){path.text, crossed}, NULL, &error));
    assert_contains(error.message, "--set: ");

    playback *run = playback_open(&(playback_setup){path.text}, NULL);
    script_result result = {0};
    assert_true(script_run(run, &(script_callbacks){0}, &result, NULL));
    assert_contains(result.warnings.text, "a.vcap:3: ");
    script_result_free(&result);
    playback_close(run);
}

TEST(a_failed_expect_names_its_line_and_the_run_goes_on)
{
    scratch_path path = scratch_file("a.vcap", FLAT "1 expect pitch -50 1\n2 expect mode hero\n");
    playback *run = playback_open(&(playback_setup){path.text}, NULL);
    script_result result = {0};
    assert_true(script_run(run, &(script_callbacks){0}, &result, NULL));
    assert_int_equal(result.failures, 2);
    assert_contains(result.failure_messages.text,
                    "a.vcap:3: expected pitch to be -50.0000 within 1, but "
                    "at t = 1.000000 it is -55.0000");
    assert_contains(result.failure_messages.text, "a.vcap:4: expected mode to be 'hero'");
    script_result_free(&result);
    playback_close(run);
}

static void assert_plays_on(const char *text, const char *shipped_name)
{
    script *source = script_load(scratch_file("a.vcap", text).text, NULL);
    map *opened = script_open_map(source, NULL);
    map *shipped = tuning_open_map(shipped_name, NULL, NULL);
    assert_int_equal(opened->hash, shipped->hash);
    map_destroy(shipped);
    map_destroy(opened);
    script_close(source);
}

TEST(the_version_decides_which_island_is_the_demo)
{
    assert_plays_on("vantage 1\n", "demo_1_0");
    assert_plays_on("vantage 1.0\nmap \"Demo\"\n", "demo_1_0");
    assert_plays_on("vantage 1\nmap flat\n", "flat");
    assert_plays_on("vantage 2\n", "demo");
    assert_plays_on("vantage 2\nmap demo\n", "demo");
    assert_plays_on("vantage 2\nmap demo_1_0\n", "demo_1_0");
}

static bool play_alike(const char *first, const char *second)
{
    char *traces[] = {trace_of(scratch_file("a.vcap", first).text, (tuning){0}),
                      trace_of(scratch_file("b.vcap", second).text, (tuning){0})};
    bool alike = strcmp(traces[0], traces[1]) == 0;
    free(traces[0]);
    free(traces[1]);
    return alike;
}

/* The hero stands with his back to a wall, where Snap and Avoid differ. */
#define BY_A_WALL "map flat\n0 spawn hero h 0 0\n0 mode hero\n0 box w 0 -100 0 900 100 600\n"

TEST(the_version_decides_which_settings_the_demo_gives_as_a_preset)
{
    const char *old = "vantage 1\npreset demo_1_0\n" BY_A_WALL "0.5 end\n";
    assert_true(play_alike(old, "vantage 1\npreset demo\n" BY_A_WALL "0.5 end\n"));
    assert_true(play_alike(old, "vantage 1\npreset Demo.ini\n" BY_A_WALL "0.5 end\n"));
    assert_false(play_alike(old, "vantage 2\npreset demo\n" BY_A_WALL "0.5 end\n"));
}

TEST(key_8_does_nothing_in_format_1_unless_the_script_binds_it)
{
    const char *plain = "vantage 1\n" BY_A_WALL "0.5 end\n";
    assert_true(play_alike(plain, "vantage 1\n" BY_A_WALL "0.1 key 8 down\n0.5 end\n"));
    assert_true(
        play_alike(plain, "vantage 1\nrecording\n" BY_A_WALL "0 start\n0.1 key 8 down\n0.5 end\n"));
    assert_false(play_alike(plain, "vantage 2\n" BY_A_WALL "0.1 key 8 down\n0.5 end\n"));
    assert_true(play_alike("vantage 1\n" BY_A_WALL "0.1 key W down\n0.5 end\n",
                           "vantage 1\n" BY_A_WALL
                           "0 set bind.hero.forward 8\n0.1 key 8 down\n0.5 end\n"));
}

TEST(only_a_format_1_recording_plays_without_a_trigger_dead_zone)
{
    const struct {
        const char *header;
        bool zooms;
    } cases[] = {{"vantage 1\nrecording\n", true},
                 {"vantage 2\nrecording\n", false},
                 {"vantage 1\n", false}};
    for (size_t i = 0; i < VT_COUNT_OF(cases); i++) {
        char text[256];
        char *traces[2];
        for (int pulled = 0; pulled < 2; pulled++) {
            snprintf(text, sizeof text, "%smap flat\n0 start\n0 trigger left %s\n1 end\n",
                     cases[i].header, pulled ? "0.1" : "0");
            traces[pulled] = trace_of(scratch_file("a.vcap", text).text, (tuning){0});
        }
        assert_int_equal(strcmp(traces[0], traces[1]) != 0, cases[i].zooms);
        free(traces[0]);
        free(traces[1]);
    }
}

TEST(the_keys_for_shifts_tracking_and_bookmarks_do_nothing_in_format_1)
{
    static const char *const keys[] = {"9", "R", "LeftBracket", "RightBracket", "N"};
    for (int version = 1; version <= 2; version++)
        for (size_t i = 0; i < VT_COUNT_OF(keys); i++) {
            char scripts[2][320];
            for (int pressed = 0; pressed < 2; pressed++)
                snprintf(scripts[pressed], sizeof scripts[pressed],
                         "vantage %d\n0 set bookmark.a.yaw 90\n0 set topdown.other.yaw 90\n"
                         "0 tracking follow\n0 select squad\n0.1 key %s %s\n0.5 end\n",
                         version, keys[i], pressed ? "down" : "up");
            assert_int_equal(play_alike(scripts[0], scripts[1]), version == 1);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_is_a_row_at_time_zero_and_one_for_each_frame_and_player),
        cmocka_unit_test(a_line_acts_in_the_first_frame_that_begins_at_or_after_its_time),
        cmocka_unit_test(a_time_copied_from_a_trace_means_that_row),
        cmocka_unit_test(the_setup_is_settled_whatever_the_order_of_its_checks),
        cmocka_unit_test(lines_after_start_are_not_part_of_the_setup),
        cmocka_unit_test(frame_lines_give_uneven_frames_and_then_the_fixed_rate_goes_on),
        cmocka_unit_test(later_sources_of_settings_win_and_later_lines_still_act),
        cmocka_unit_test(a_set_reaches_every_player_unless_it_names_one),
        cmocka_unit_test(a_mode_line_takes_the_name_of_every_play_mode),
        cmocka_unit_test(what_the_game_refuses_names_the_line),
        cmocka_unit_test(settings_that_contradict_each_other_are_blamed_on_their_source),
        cmocka_unit_test(a_failed_expect_names_its_line_and_the_run_goes_on),
        cmocka_unit_test(the_version_decides_which_island_is_the_demo),
        cmocka_unit_test(the_version_decides_which_settings_the_demo_gives_as_a_preset),
        cmocka_unit_test(key_8_does_nothing_in_format_1_unless_the_script_binds_it),
        cmocka_unit_test(only_a_format_1_recording_plays_without_a_trigger_dead_zone),
        cmocka_unit_test(the_keys_for_shifts_tracking_and_bookmarks_do_nothing_in_format_1),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
