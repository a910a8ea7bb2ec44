#include "desktop.h"

#include "runner/styles.h"

#include <stdio.h>

static void open_menu(void)
{
    while (!ui_state_of(session.ui).menu_open)
        xdo("key", "Escape"); /* the first frees a captured mouse */
}

static void choose(const char *label)
{
    char name[VT_KEY_SIZE];
    snprintf(name, sizeof name, "menu/%s", label);
    open_menu();
    click_widget(name);
    pass_time(FRAME_SECONDS);
}

static const char *map_title(void)
{
    return world_map(game_get_report(shown_game()).world)->title;
}

TEST(one_click_plays_each_style_at_its_home)
{
    open_window("play", "--map", "flat");
    for (size_t i = 0; i < STYLE_COUNT; i++) {
        choose(camera_styles[i].label);
        assert_false(ui_state_of(session.ui).menu_open);
        assert_string_equal(session.files.map_name, camera_styles[i].map);
        assert_string_equal(app_ui_model(&session).presets.current, camera_styles[i].preset);
        assert_int_equal(player_one().mode, camera_styles[i].mode);
        assert_string_equal(setting("avoid.enabled"), "on");
    }
    assert_int_equal(player_one().output->mode, MODE_RAIL); /* he starts at the keep's gate */
    choose("Map's own");
    assert_int_equal(player_one().output->mode, MODE_HERO);
    choose("flat");
    assert_string_equal(session.files.map_name, "flat");
}

TEST(two_clicks_pick_a_map_and_a_style_and_keep_the_players_options)
{
    open_window("play", "--set", "comfort.motion=0");
    xdo("key", "m");
    choose("Hills");
    assert_true(ui_state_of(session.ui).menu_open);
    choose("Street racer");
    assert_string_equal(map_title(), "Hills");
    assert_int_equal(player_one().mode, MODE_CHASE);
    assert_string_equal(setting("chase.follow_slope"), "0.7");
    assert_string_equal(setting("comfort.motion"), "0");
    assert_true(game_get_report(shown_game()).muted);
}

TEST(unsaved_edits_are_offered_back_after_a_change_of_style)
{
    open_window("play");
    xdo("key", "F2");
    fill_field("panel/search", "topdown.speed");
    fill_field("panel/topdown.speed/value", "1234");
    xdo("key", "Return");
    xdo("key", "F2");
    choose("Isometric ARPG");
    assert_string_not_equal(setting("topdown.speed"), "1234");
    click_widget("recovery/Restore");
    assert_string_equal(setting("topdown.speed"), "1234");
}

TEST(a_recording_begun_on_a_rising_lift_replays_exactly)
{
    open_window("play");
    choose("Side-scroller");
    apply_line("respawn hero 395 0 1130 90"); /* he drops onto it, and rides it down first */
    AWAIT(body_named("hero")->pose.velocity.z > 300);
    assert_true(app_start_recording(&session, "lift.vcap", NULL));
    xdo("key", "w"); /* jumps, and does not leave the line */
    pass_time(2.5);
    assert_vec3_near(body_named("hero")->pose.position, 395, 0, 1122, 1);
    choose("Island");
    assert_false(runner_report(session.runner).recording);
    assert_int_equal(run_vantage("check", "lift.vcap").status, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        window_test(one_click_plays_each_style_at_its_home),
        window_test(two_clicks_pick_a_map_and_a_style_and_keep_the_players_options),
        window_test(unsaved_edits_are_offered_back_after_a_change_of_style),
        window_test(a_recording_begun_on_a_rising_lift_replays_exactly),
    };
    return run_window_tests(tests);
}
