/* Shared focus from end to end: `vantage serve`, this window, and a second game in its own process.
 */
#include "desktop.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

static sharing shared(void)
{
    return *game_get_report(shown_game()).sharing;
}

/* It plays unseen, so that it takes none of this window's input. */
static process start_friend(const char *address, const char *code, const char *capture)
{
    remove(capture);
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    process other = start_vantage("--size", "160x100", "--map", "flat", "--join", address, "--code",
                                  code, "--record", capture);
    unsetenv("SDL_VIDEODRIVER");
    return other;
}

/* Frames here must keep coming while another process does its part. */
static void await_in_file(const char *path, const char *text)
{
    AWAIT(strstr(file_text(path), text));
}

TEST(a_focus_reaches_another_game_and_a_late_joiner_travels_to_it)
{
    char address[64];
    process server = start_server("otter", address, sizeof address);
    open_window("play", "--map", "flat", "--join", address, "--code", "otter");
    await_in_file(server.errors.text, "joined");
    xdo("key", "g");
    assert_false(shared().company);
    assert_int_equal(shared().request_count, 0);

    process other = start_friend(address, "otter", "friend.vcap");
    AWAIT(shared().company);
    apply_line("view 1200 -700 90 -40 1500");
    xdo("key", "g");
    await_in_file("friend.vcap", "shared manual 1200 -700 0 1500");
    close_window();

    open_window("play", "--map", "flat", "--join", address, "--code", "otter");
    vt_view own = player_one().output->view;
    AWAIT(shared().has_latest && shared().company);
    assert_vec3_near(player_one().output->pivot, 0, 0, 0, 0.01);
    xdo("key", "h");
    pass_time(3);
    assert_vec3_near(player_one().output->pivot, 1200, -700, 0, 0.1);
    assert_near(player_one().output->zoom, 1500, 0.1);
    assert_near(player_one().output->view.yaw, own.yaw, 0.01);
    assert_near(player_one().output->view.pitch, own.pitch, 0.01);

    assert_int_equal(process_stop(&other, SIGTERM).status, 0);
    assert_int_equal(process_stop(&server, SIGTERM).status, 0);
}

TEST(a_host_serves_on_loopback_while_it_plays)
{
    open_window("play", "--host", "--port", "0", "--code", "otter");
    assert_contains(app_ui_model(&session).network.status, "Hosting on 127.0.0.1:");
    net_address_text address = net_address_format(session.network.address);
    process other = start_friend(address.text, "otter", "guest.vcap");
    AWAIT(shared().company);
    xdo("key", "g");
    await_in_file("guest.vcap", " shared ");
    assert_int_equal(process_stop(&other, SIGTERM).status, 0);
    AWAIT(!shared().company);
}

TEST(a_lost_server_is_shown_and_play_goes_on)
{
    char address[64];
    process server = start_server("otter", address, sizeof address);
    open_window("play", "--map", "flat", "--join", address, "--code", "otter");
    AWAIT(strstr(app_ui_model(&session).network.status, "Joined"));
    assert_int_equal(process_stop(&server, SIGINT).status, 0);
    AWAIT(app_ui_model(&session).network.lost);
    assert_contains(app_ui_model(&session).network.status, "No server");
    xdo("keydown", "w");
    xdo("keyup", "w");
    assert_true(player_one().output->pivot.y > 1);
}

TEST(a_wrong_code_is_shown)
{
    char address[64];
    process server = start_server("otter", address, sizeof address);
    open_window("play", "--map", "flat", "--join", address, "--code", "stoat");
    AWAIT(strstr(app_ui_model(&session).network.status, "wrong code"));
    assert_true(app_ui_model(&session).network.lost);
    assert_contains(process_stop(&server, SIGTERM).errors, "wrong code");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        window_test(a_focus_reaches_another_game_and_a_late_joiner_travels_to_it),
        window_test(a_host_serves_on_loopback_while_it_plays),
        window_test(a_lost_server_is_shown_and_play_goes_on),
        window_test(a_wrong_code_is_shown),
    };
    return run_window_tests(tests);
}
