#include "runner_support.h"

#include "text/file.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

static void start(runner *session, const char *name)
{
    vt_error error;
    assert_works(runner_start_recording(session, scratch(name).text, NULL, &error));
}

static void assert_replays_exactly(const char *capture, const char *reference)
{
    assert_same_text(trace_of(scratch(capture).text, (tuning){0}),
                     read_text(scratch(reference).text));
}

TEST(a_recording_from_any_moment_replays_exactly_twice)
{
    for (uint64_t round = 1; round <= 6; round++) {
        uint64_t seed = round;
        runner *session = open_live("demo", 1, (tuning){0});
        tell(session, (const char *[]){"mode topdown", "mode chase", "mode hero"}[round % 3]);
        play_randomly(session, &seed, (double)(round - 1) * 1.3);
        start(session, "a.vcap");
        play_randomly(session, &seed, 4);
        tell(session, "set topdown.speed 777\nset chase.arm 500\nkey 5 down\nkey 5 up");
        play_randomly(session, &seed, 6);
        runner_destroy(session);
        assert_replays_exactly("a.vcap", "a.csv");
        assert_replays_exactly("a.vcap", "a.csv");
    }
}

TEST(starting_a_recording_keeps_the_bodies_and_the_held_keys)
{
    runner *session = open_live("flat", 1, (tuning){0});
    tell(session, "view 100 200 30 -40 1500\nspawn unit \"a <b>, #c\" 50 60\nkey W down");
    wait_for(session, 1);
    vt_vec3 eye = game_player(runner_game(session), 0).output->view.position;
    start(session, "a.vcap");
    assert_vec3_near(game_player(runner_game(session), 0).output->view.position, eye.x, eye.y,
                     eye.z, 0.01);
    wait_for(session, 1);
    assert_near(game_player(runner_game(session), 0).output->pivot.x, 100 + 2 * 1500 * 0.5, 0.1);
    assert_int_not_equal(world_find(game_get_report(runner_game(session)).world, "a <b>, #c"), 0);
    runner_destroy(session);
    assert_replays_exactly("a.vcap", "a.csv");
}

/* The first action issues a command for the world, and the second depends on whether it has acted.
 */
TEST(one_input_with_two_actions_replays_exactly)
{
    static const char *const plays[][2] = {
        {"mode hero\nset bind.hero.respawn MouseX", "mouse 5 80"},
        {"mode chase\nset bind.car.respawn MouseX", "mouse 5 80"},
        {"mode topdown\nspawn unit u 0 0\nview 0 0 0 -60 1500\nset bind.units.focus PadA",
         "pad a down"},
    };
    for (size_t i = 0; i < VT_COUNT_OF(plays); i++) {
        runner *session = open_live("flat", 1, (tuning){0});
        tell(session, "spawn hero hero 900 0\nspawn car car -900 0");
        tell(session, plays[i][0]);
        start(session, "a.vcap");
        wait_for(session, 0.1);
        tell(session, plays[i][1]);
        wait_for(session, 0.5);
        runner_destroy(session);
        assert_replays_exactly("a.vcap", "a.csv");
    }
}

TEST(two_players_keep_their_own_settings_and_sections)
{
    uint64_t seed = 4;
    runner *session = open_live("demo", 2, (tuning){0});
    tell(session, "p2 mode hero\np2 set rig.mine.distance 250\np2 rig mine\np1 set topdown.fov 35\n"
                  "set rig.combat.removed on\np2 stick left 0.5 1");
    play_randomly(session, &seed, 1);
    start(session, "a.vcap");
    for (int player = 0; player < 2; player++) {
        const vt_settings *settings = runner_settings(session, player);
        assert_int_equal(vt_settings_values(settings, "rig.mine") != NULL, player == 1);
        assert_null(vt_settings_values(settings, "rig.combat"));
    }
    play_randomly(session, &seed, 4);
    runner_destroy(session);
    assert_replays_exactly("a.vcap", "a.csv");
}

TEST(a_recording_needs_neither_its_map_nor_its_preset)
{
    picture heights = {0};
    assert_true(picture_create(&heights, 9, 9, NULL));
    for (size_t i = 0; i < picture_bytes(&heights); i++)
        heights.pixels[i] = (uint8_t)(i / PICTURE_CHANNELS * 3);
    assert_true(picture_save(&heights, scratch("h.png").text, NULL));
    picture_free(&heights);
    scratch_path level = scratch_file("own.ini", "[map]\nheightmap = h.png\n");
    scratch_path preset = scratch_file("mine.ini", "[topdown]\nterrain_follow = on\n");
    runner *session = open_live(level.text, 1, (tuning){(const char *[]){preset.text}, 1});
    start(session, "a.vcap");
    tell(session, "move 0.3 0.2");
    wait_for(session, 2);
    assert_true(game_player(runner_game(session), 0).output->pivot.z > 1);
    runner_destroy(session);
    assert_int_equal(remove(level.text) | remove(preset.text) | remove(scratch("h.png").text), 0);
    assert_replays_exactly("a.vcap", "a.csv");
}

TEST(another_tuning_moves_the_camera_and_no_body)
{
    uint64_t seed = 11;
    runner *session = open_live("demo", 1, (tuning){0});
    tell(session, "mode hero\nkey W down");
    start(session, "a.vcap");
    play_randomly(session, &seed, 15);
    runner_destroy(session);
    const char *sets[] = {"rig.explore.look_sensitivity=1", "rig.explore.distance=900",
                          "topdown.zoom=900", "chase.arm=900", "hero.gravity=300"};
    scratch_path path = scratch("a.vcap");
    playback *same = playback_open(&(playback_setup){path.text}, NULL);
    vt_error error;
    playback *tuned =
        playback_open(&(playback_setup){path.text, {.sets = sets, .set_count = 5}}, &error);
    assert_works(tuned);
    assert_near(game_player(tuned->sim, 0).output->zoom, 900, 0.01);
    while (playback_step(same, NULL) == READ_ITEM && playback_step(tuned, NULL) == READ_ITEM)
        assert_true(same_bodies(same->sim, tuned->sim));
    assert_near(game_get_report(tuned->sim).drift, 0, 0);
    playback_close(same);
    playback_close(tuned);
}

static void assert_passes_with_note(const char *name, const char *note)
{
    check_setup setup = usual_check();
    scratch_path path = scratch(name);
    verdict found;
    check_script(path.text, &setup, &found);
    assert_string_equal(vt_buffer_text(&found.reasons), "");
    assert_true(found.kind == VERDICT_PASSED && found.rows > 20);
    assert_contains(vt_buffer_text(&found.notes), note);
    verdict_free(&found);
}

TEST(the_files_check_at_every_moment_as_a_kill_would_leave_them)
{
    uint64_t seed = 2;
    runner *session = open_live("demo", 1, (tuning){0});
    start(session, "a.vcap");
    for (int i = 0; i < 3; i++) {
        ask(session, RUNNER_MARK_SHOT, 0);
        play_randomly(session, &seed, 0.7);
        assert_passes_with_note("a.vcap", "the recording is cut short");
    }
    assert_int_equal(runner_report(session).marked_shots, 3);
    runner_destroy(session);
}

TEST(a_full_disk_ends_the_recording_and_what_it_leaves_checks)
{
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    runner *session = open_live("flat", 1, (tuning){0});
    start(session, "a.vcap");
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100000, usual.rlim_max});
    vt_error error = {0};
    for (int frame = 0; frame < 10000 && runner_advance(session, 0.02, &error);)
        frame++;
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_contains(error.message, "a.csv: cannot write it");
    assert_false(runner_report(session).recording);
    wait_for(session, 1);
    runner_destroy(session);
    assert_passes_with_note("a.vcap", "");
}

TEST(a_recording_cut_at_any_byte_plays_or_names_a_line)
{
    uint64_t seed = 8;
    runner *session = open_live("flat", 1, (tuning){0});
    tell(session, "crowd 3");
    start(session, "a.vcap");
    play_randomly(session, &seed, 3);
    runner_destroy(session);
    char *text = read_text(scratch("a.vcap").text);
    size_t setup_size = (size_t)(strstr(text, "0 start\n") - text) + strlen("0 start\n");
    for (size_t size = 20; size < strlen(text) - 20; size += size < setup_size ? 997 : 101) {
        vt_error error = {0};
        vt_buffer notices = {0};
        assert_true(vt_file_write(scratch("cut.vcap").text, text, size, NULL));
        bool plays = playback_verify(&(playback_setup){scratch("cut.vcap").text}, &notices, &error);
        assert_int_equal(plays, size >= setup_size);
        assert_contains(plays ? notices.text : error.message, ": the recording is cut short");
        vt_buffer_free(&notices);
    }
    free(text);
}

TEST(a_refused_start_or_command_leaves_play_as_it_was)
{
    vt_error error;
    runner *session = open_live("flat", 1, (tuning){0});
    wait_for(session, 1);
    assert_false(runner_start_recording(session, scratch("no/such.vcap").text, NULL, &error));
    assert_contains(error.message, "such.vcap: cannot write");
    assert_near(runner_report(session).time, 1, 0);
    assert_false(runner_handle(session, (runner_request){RUNNER_MARK_SHOT}, NULL));
    start(session, "a.vcap");
    command missing = command_named(COMMAND_REMOVE, "nobody");
    command two_lines = command_named(COMMAND_DRIVER, "a\n0 end");
    assert_false(runner_apply(session, &missing, NULL) || runner_apply(session, &two_lines, NULL));
    wait_for(session, 1);
    runner_destroy(session);
    assert_replays_exactly("a.vcap", "a.csv");
}

TEST(a_stall_costs_a_quarter_second_and_tiny_frames_add_up)
{
    runner *session = open_live("flat", 1, (tuning){0});
    assert_true(runner_advance(session, 5, NULL) && runner_advance(session, -1, NULL));
    assert_near(runner_report(session).time, 0.25, 0);
    for (int i = 0; i < 1000; i++)
        assert_true(runner_advance(session, 0.000004, NULL));
    assert_near(runner_report(session).time, 0.254, 0.00002);
    runner_destroy(session);
}

TEST(a_reloaded_map_keeps_the_view_and_the_changed_settings)
{
    vt_error error;
    scratch_path level = scratch_file("own.ini", "[map]\n[topdown]\nfov = 40\nspeed = 100\n");
    runner *session = open_live(level.text, 1, (tuning){0});
    assert_string_equal(runner_map_file(session, 0), level.text);
    assert_null(runner_map_file(session, 1));
    tell(session, "set topdown.speed 200\nview 300 0 0 -55 2000");
    start(session, "a.vcap");
    scratch_file("own.ini", "[map]\n[topdown]\nfov = wide\n");
    assert_false(runner_reload_map(session, &error));
    assert_contains(error.message, "own.ini:3:");
    assert_true(runner_report(session).recording);
    scratch_file("own.ini", "[map]\n[topdown]\nfov = 45\nspeed = 100\n[solids.a]\n");
    ask(session, RUNNER_TOGGLE_REVIEW, 0);
    tell(session, "set topdown.max_zoom 5000");
    assert_works(runner_reload_map(session, &error));
    assert_contains(runner_notices(session), "own.ini:5: nothing reads");
    assert_false(runner_report(session).has_timeline);
    assert_false(runner_report(session).recording);
    tell(session, "move 1 0");
    wait_for(session, 1);
    assert_near(game_player(runner_game(session), 0).output->view.fov, 45, 0);
    assert_near(game_player(runner_game(session), 0).output->pivot.x, 300 + 200, 0.01);
    runner_destroy(session);
}

TEST(a_recording_starts_from_a_view_beyond_the_range_of_a_line)
{
    runner *session = open_live("flat", 1, (tuning){0});
    tell(session, "set boundary.shape none\nview 1e7 0 0 -50 2000\nmove 1 0");
    wait_for(session, 1);
    assert_true(game_player(runner_game(session), 0).output->pivot.x > 1e7f);
    start(session, "far.vcap");
    wait_for(session, 0.2);
    runner_destroy(session);
    assert_replays_exactly("far.vcap", "far.csv");
}

TEST(starting_a_recording_keeps_a_toggled_aim)
{
    runner *session = open_live("demo", 1, (tuning){0});
    tell(session, "mode hero\nkey V down\nkey V up");
    wait_for(session, 1);
    start(session, "a.vcap");
    wait_for(session, 1);
    assert_true(game_player(runner_game(session), 0).aiming);
    tell(session, "key V down\nkey V up");
    wait_for(session, 1);
    assert_false(game_player(runner_game(session), 0).aiming);
    runner_destroy(session);
    assert_replays_exactly("a.vcap", "a.csv");
}

TEST(weights_cameras_bookmarks_and_a_vista_replay_exactly)
{
    runner *session = open_live("demo", 1, (tuning){0});
    tell(session, "key N down\nkey N up\nmode hero\nrespawn hero 1350 3120 0 30");
    wait_for(session, 0.5);
    start(session, "a.vcap");
    static const char *const plays[] = {
        "key 9 down\nkey 9 up\nkey S down", "mode topdown\nkey N down\nkey N up",
        "key 9 down\nkey 9 up\ntracking follow\nselect guard\nkey R down", "weigh 8"};
    for (size_t i = 0; i < VT_COUNT_OF(plays); i++) {
        tell(session, plays[i]);
        wait_for(session, 1.2);
    }
    runner_destroy(session);
    char *text = read_text(scratch("a.vcap").text);
    assert_contains(text, "track guard 1\n");
    assert_contains(text, "track guard 8\n");
    free(text);
    assert_replays_exactly("a.vcap", "a.csv");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recording_from_any_moment_replays_exactly_twice),
        cmocka_unit_test(starting_a_recording_keeps_the_bodies_and_the_held_keys),
        cmocka_unit_test(one_input_with_two_actions_replays_exactly),
        cmocka_unit_test(two_players_keep_their_own_settings_and_sections),
        cmocka_unit_test(a_recording_needs_neither_its_map_nor_its_preset),
        cmocka_unit_test(another_tuning_moves_the_camera_and_no_body),
        cmocka_unit_test(the_files_check_at_every_moment_as_a_kill_would_leave_them),
        cmocka_unit_test(a_full_disk_ends_the_recording_and_what_it_leaves_checks),
        cmocka_unit_test(a_recording_cut_at_any_byte_plays_or_names_a_line),
        cmocka_unit_test(a_refused_start_or_command_leaves_play_as_it_was),
        cmocka_unit_test(a_stall_costs_a_quarter_second_and_tiny_frames_add_up),
        cmocka_unit_test(a_reloaded_map_keeps_the_view_and_the_changed_settings),
        cmocka_unit_test(a_recording_starts_from_a_view_beyond_the_range_of_a_line),
        cmocka_unit_test(starting_a_recording_keeps_a_toggled_aim),
        cmocka_unit_test(weights_cameras_bookmarks_and_a_vista_replay_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
