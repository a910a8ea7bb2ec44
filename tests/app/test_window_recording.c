#include "desktop.h"

#include "ui/gui/rect.h"

#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

static void pass_uneven_time(int frames)
{
    static uint64_t random = 7;
    for (int frame = 0; frame < frames; frame++)
        app_frame(&session, (double)random_between(&random, 0.004f, 0.09f));
}

static void hold(const char *key, int frames)
{
    xdo("keydown", key);
    pass_uneven_time(frames);
    xdo("keyup", key);
}

static void play_every_mode(void)
{
    hold("d", 8);
    xdo("mousedown", "4", "mouseup", "4");
    drag((vt_vec2){300, 150}, (vt_vec2){750, 480});
    click_at((vt_vec2){560, 260}, "3");
    click_widget("p1/control/Movement");

    xdo("key", "F2");
    fill_field("panel/search", "chase.arm");
    fill_field("panel/chase.arm/value", "912.5");
    xdo("key", "Return");
    xdo("key", "F2");
    assert_string_equal(setting("chase.arm"), "912.5");

    for (int mode = 0; mode < 2; mode++) {
        xdo("key", "Tab");
        hold("w", 25);
        xdo("mousemove_relative", "70", "12");
        pass_uneven_time(5);
    }
}

static void check_replays_identically(const char *script_text, const char *reference)
{
    outcome replayed = run_vantage("run", script_text, "--trace", "-");
    assert_int_equal(replayed.status, 0);
    assert_contains(replayed.output, "topdown");
    assert_string_equal(replayed.output, file_text(reference));
}

TEST(uneven_frames_and_a_changed_setting_replay_to_an_identical_trace)
{
    scratch_file("own.ini", "[topdown]\nspeed = 1777\n");
    open_window("play", "--preset", "own.ini", "--record", "session.vcap");
    play_every_mode();
    xdo("key", "F10");
    close_window();
    assert_contains(file_text("session.vcap"), "chase.arm 912.5");
    assert_contains(file_text("session.csv"), "hero");
    check_replays_identically("session.vcap", "session.csv");
    assert_int_equal(run_vantage("check", "session.vcap").status, 0);
}

TEST(f9_starts_and_stops_a_recording_in_the_middle_of_play)
{
    open_window("play", "--players", "2");
    hold("a", 10);
    xdo("keydown", "e", "key", "F9");
    pass_uneven_time(10);
    xdo("keyup", "e");
    click_at((vt_vec2){750, 300}, "1");
    hold("s", 10);
    xdo("key", "F9");
    assert_false(runner_report(session.runner).recording);

    glob_t found;
    assert_int_equal(glob("capture-*", 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, 2);
    check_replays_identically(found.gl_pathv[1], found.gl_pathv[0]);
    globfree(&found);
}

static vt_vec3 eye_at(double seconds)
{
    assert_true(runner_handle(session.runner, (runner_request){RUNNER_SEEK, seconds}, NULL));
    pass_time(FRAME_SECONDS);
    return player_one().output->view.position;
}

TEST(a_replay_is_paused_and_scrubbed_with_the_mouse)
{
    scratch_file("glide.vcap", "vantage 1\nmap flat\n0 spawn car car 0 0\n0 mode chase\n"
                               "0 glide car 0 1000 0\n20 end\n");
    open_window("replay", "glide.vcap");
    click_widget("timeline/play");
    assert_true(runner_report(session.runner).paused);
    vt_vec3 early = eye_at(3);

    click_widget("timeline/track");
    assert_near(runner_report(session.runner).time, 10, 0.2);
    assert_near(body_named("car")->pose.position.y, 1000 * runner_report(session.runner).time, 1);
    assert_vec3_near(eye_at(3), early.x, early.y, early.z, 0);
}

static void check_signal_finishes_recording(int signal_number, int status)
{
    remove("cut.vcap");
    remove("cut.csv");
    process player = start_vantage("--size", "320x200", "--record", "cut.vcap");
    await_text("cut.vcap", "\n1.");
    assert_int_equal(process_stop(&player, signal_number).status, status);
    if (status == 0)
        check_replays_identically("cut.vcap", "cut.csv");
    else
        assert_int_equal(run_vantage("run", "cut.vcap").status, 0);
}

TEST(signals_finish_a_recording_and_what_a_kill_leaves_still_plays)
{
    check_signal_finishes_recording(SIGINT, 0);
    check_signal_finishes_recording(SIGTERM, 0);
    check_signal_finishes_recording(SIGKILL, 128 + SIGKILL);
}

TEST(without_a_sound_device_it_says_so_once_and_plays_on)
{
    setenv("SDL_AUDIODRIVER", "none", 1);
    process player = start_vantage("--size", "320x200", "--record", "quiet.vcap");
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    await_text("quiet.vcap", "\n1.");
    outcome ended = process_stop(&player, SIGTERM);
    assert_int_equal(ended.status, 0);
    assert_string_equal(ended.output, "");
    const char *second_line = strchr(ended.errors, '\n');
    assert_non_null(second_line);
    assert_string_equal(second_line, "\nRecorded quiet.vcap\n");
}

static void save_as_last_preset(const char *assignment)
{
    open_window("play", "--map", "flat");
    apply_line(assignment);
    user_files_handle(&session.files, &(ui_request){UI_SAVE_PRESET, .text = "mine"});
    close_window();
}

TEST(a_replay_does_not_depend_on_the_users_own_settings)
{
    save_as_last_preset("set topdown.speed 3000");
    open_window("play", "--map", "flat", "--record", "own.vcap");
    assert_string_equal(setting("topdown.speed"), "3000");
    hold("d", 10);
    vt_vec3 last = player_one().output->view.position;
    close_window();

    save_as_last_preset("set topdown.speed 100");
    check_replays_identically("own.vcap", "own.csv");
    open_window("replay", "own.vcap");
    AWAIT(runner_report(session.runner).paused);
    assert_vec3_near(player_one().output->view.position, last.x, last.y, last.z, 0);
}

TEST(a_preset_from_the_users_folder_is_saved_beside_the_capture_on_request)
{
    for (int while_recording = 0; while_recording < 2; while_recording++) {
        save_as_last_preset("set topdown.speed 3000");
        open_window("play", "--map", "flat", "--record", "kept/own.vcap");
        scratch_file("kept/mine.ini", "# another preset of the same name\n");
        hold("d", 10);
        assert_contains(file_text("kept/own.vcap"), "vantage/presets/mine.ini\n");
        if (!while_recording)
            xdo("key", "F9");
        click_widget("private_preset/Save beside it");
        hold("d", 10);
        assert_string_equal(active_presets_source(&session.files.players[0].presets),
                            "kept/mine-2.ini");
        close_window();
        desktop_tidy(NULL);

        assert_contains(file_text("kept/own.vcap"), "\npreset mine-2.ini\n");
        assert_contains(file_text("kept/mine.ini"), "# another");
        assert_int_equal(run_vantage("check", "kept").status, 0);
        scratch_file("kept/mine-2.ini", "[topdown]\nspeed = 100\n");
        assert_int_equal(run_vantage("check", "kept").status, 1);
        remove("kept/mine-2.ini");
    }
}

static void open_replay_of_size(const char *size)
{
    char text[128];
    snprintf(text, sizeof text, "vantage 1\nsize %s\nmap flat\n20 end\n", size);
    scratch_file("shaped.vcap", text);
    open_window("replay", "shaped.vcap");
}

/* Nothing in the game or its interface is pure black. */
static void check_shows_only(ui_rect expected)
{
    glob_t found;
    picture image = {0};
    xdo("key", "F12");
    assert_int_equal(glob("screenshot-*", 0, NULL, &found), 0);
    assert_true(picture_load(&image, found.gl_pathv[0], NULL));
    remove(found.gl_pathv[0]);
    globfree(&found);
    const uint8_t *pixel = image.pixels;
    for (int y = 0; y < WINDOW_HEIGHT; y++)
        for (int x = 0; x < WINDOW_WIDTH; x++, pixel += PICTURE_CHANNELS)
            assert_int_equal(pixel[0] + pixel[1] + pixel[2] > 0,
                             rect_contains(expected, (vt_vec2){(float)x + 0.5f, (float)y + 0.5f}));
    picture_free(&image);
}

TEST(a_narrower_replay_is_centred_and_the_mouse_lines_up)
{
    open_replay_of_size("1280 1280");
    check_shows_only((ui_rect){180, 0, 640, 640});
    click_widget("timeline/play");
    assert_true(runner_report(session.runner).paused);
    click_widget("timeline/track");
    assert_near(runner_report(session.runner).time, 10, 0.2);
}

TEST(a_wider_replay_is_centred_and_a_finger_lines_up)
{
    open_replay_of_size("500 200");
    check_shows_only((ui_rect){0, 120, 1000, 400});
    vt_vec2 button = in_window(centre_of(widget("timeline/play")));
    touch(SDL_FINGERDOWN, 1, button);
    touch(SDL_FINGERUP, 1, button);
    pass_time(FRAME_SECONDS);
    assert_true(runner_report(session.runner).paused);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        window_test(uneven_frames_and_a_changed_setting_replay_to_an_identical_trace),
        window_test(f9_starts_and_stops_a_recording_in_the_middle_of_play),
        window_test(a_replay_is_paused_and_scrubbed_with_the_mouse),
        window_test(signals_finish_a_recording_and_what_a_kill_leaves_still_plays),
        window_test(without_a_sound_device_it_says_so_once_and_plays_on),
        window_test(a_replay_does_not_depend_on_the_users_own_settings),
        window_test(a_preset_from_the_users_folder_is_saved_beside_the_capture_on_request),
        window_test(a_narrower_replay_is_centred_and_the_mouse_lines_up),
        window_test(a_wider_replay_is_centred_and_a_finger_lines_up),
    };
    return run_window_tests(tests);
}
