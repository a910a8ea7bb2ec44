/* The guided tour's controls, and what it leaves of the visitor's own game. */
#include "tester.h"

#include "math/vector.h"

static tester *open_game(int players)
{
    tester *t = tester_open("demo", 1280, 720, players);
    t->model.map = "demo";
    return t;
}

static tester *open_tour(void)
{
    tester *t = open_game(1);
    click_widget(t, "p1/tour");
    assert_true(tour_is_open(&t->tour));
    return t;
}

static double time_of(const tester *t)
{
    return runner_report(t->tour.replay).time;
}

static setting_text shown_setting(const tester *t, tour_side side, const char *key)
{
    setting_text value;
    vt_settings_get(game_player(tour_game(&t->tour, side), 0).settings, key, value.text,
                    sizeof value.text);
    return value;
}

static void touch_widget(tester *t, const char *name)
{
    vt_vec2 place = rect_center(widget_bounds(t, name));
    give_input(t, "touch 0 down %d %d", (int)place.x, (int)place.y);
    give_input(t, "touch 0 up %d %d", (int)place.x, (int)place.y);
}

typedef struct device {
    void (*press)(tester *t, const char *name);
    const char *pause, *next, *previous, *settings, *close, *controls, *feature, *back, *leave;
} device;

static void work_every_control(device used)
{
    tester *t = open_tour();
    ui_state state = ui_state_of(t->ui);
    assert_true(state.old_picture.width > 600 && state.new_picture.x >= state.old_picture.width);
    assert_true(shows_text(t, "OFF") && shows_text(t, "ON") && shows_text(t, "Chase camera"));

    used.press(t, used.pause);
    double paused_at = time_of(t);
    run_seconds(t, 0.5);
    assert_near(time_of(t), paused_at, 0);
    used.press(t, used.pause);
    assert_true(time_of(t) > paused_at);

    used.press(t, used.next);
    used.press(t, used.next);
    used.press(t, used.previous);
    assert_string_equal(tour_stops[t->tour.stop].name, "walls");
    assert_true(shows_text(t, "Avoids walls"));

    used.press(t, used.settings);
    assert_true(shows_widget(t, "panel/avoid.enabled/value"));
    used.press(t, used.close);
    assert_false(ui_state_of(t->ui).panel_open);

    used.press(t, used.controls);
    assert_non_null(t->tour.played);
    assert_true(rect_is_empty(ui_state_of(t->ui).new_picture));
    used.press(t, used.feature);
    assert_string_equal(shown_setting(t, TOUR_ON, "avoid.enabled").text, "off");
    used.press(t, used.feature);
    assert_string_equal(shown_setting(t, TOUR_ON, "avoid.enabled").text, "on");
    used.press(t, used.back);
    assert_null(t->tour.played);

    used.press(t, used.leave);
    assert_false(tour_is_open(&t->tour));
    assert_true(shows_widget(t, "p1/tour") && !ui_state_of(t->ui).menu_open);
    tester_close(t);
}

TEST(mouse_and_touch_work_every_control)
{
    device used = {click_widget,  "tour/pause",    "tour/next",    "tour/previous", "tour/settings",
                   "panel/close", "tour/controls", "tour/feature", "tour/controls", "tour/leave"};
    work_every_control(used);
    used.press = touch_widget;
    work_every_control(used);
}

TEST(keys_work_every_control)
{
    work_every_control((device){tap_key, "Space", "Right", "Left", "F2", "Escape", "Return", "O",
                                "Return", "Escape"});
}

TEST(a_gamepad_works_every_control)
{
    work_every_control(
        (device){tap_pad, "a", "rightshoulder", "dpleft", "y", "b", "x", "dpup", "start", "b"});
}

TEST(the_menu_and_the_invitation_start_it_and_skipping_the_last_stop_ends_it)
{
    tester *t = open_game(1);
    tap_key(t, "Escape");
    click_widget(t, "menu/Guided tour");
    click_widget(t, "tour/stop/cutscene");
    tap_key(t, "Right");
    assert_false(tour_is_open(&t->tour));
    assert_string_equal(player_of(t, 0).explanation->title, "Over to you");

    assert_false(shows_widget(t, "invitation"));
    t->model.invites = true;
    run_frame(t);
    click_widget(t, "invitation");
    assert_true(tour_is_open(&t->tour) && !shows_widget(t, "invitation"));
    tester_close(t);
}

TEST(an_edit_is_refilmed_on_the_on_side_and_the_stop_repeats_while_the_panel_is_open)
{
    tester *t = open_tour();
    run_seconds(t, 3);
    tap_key(t, "Space");
    tap_key(t, "F2");
    float yaw = game_player(tour_game(&t->tour, TOUR_ON), 0).output->view.yaw;
    enter_text(t, "panel/chase.max_follow_rate/value", "0.2");
    assert_string_equal(shown_setting(t, TOUR_OFF, "chase.max_follow_rate").text, "0");
    assert_true(game_player(tour_game(&t->tour, TOUR_ON), 0).output->view.yaw > yaw + 30);

    click_widget(t, "tour/pause");
    run_seconds(t, runner_report(t->tour.replay).end);
    assert_int_equal(t->tour.stop, 0);
    assert_near(time_of(t), 3, 0.3);
    tester_close(t);
}

TEST(the_visitors_game_and_undo_steps_are_as_they_left_them)
{
    tester *t = open_game(1);
    tap_key(t, "F2");
    enter_text(t, "panel/topdown.fov/value", "33");
    give_input(t, "key D down");
    vt_settings *before = vt_settings_clone(runner_settings(t->runner, 0));
    click_widget(t, "p1/tour");
    double time = runner_report(t->runner).time;

    give_input(t, "key D up");
    tap_key(t, "F2");
    enter_text(t, "panel/chase.follow_delay/value", "4");
    click_widget(t, "tour/controls");
    enter_text(t, "panel/chase.follow_delay/value", "5");
    tap_key(t, "8");
    tap_key(t, "F4");
    assert_near(runner_report(t->runner).time, time, 0);
    click_widget(t, "tour/leave");

    assert_int_equal(vt_settings_diff(before, runner_settings(t->runner, 0), NULL, NULL), 0);
    assert_false(runner_report(t->runner).has_timeline);
    assert_false(player_of(t, 0).output->moving); /* D is not stuck down */
    click_widget(t, "panel/undo");
    assert_string_equal(setting_of(t, "topdown.fov").text, "50");
    assert_int_equal(vt_settings_diff(before, runner_settings(t->runner, 0), NULL, NULL), 1);
    vt_settings_destroy(before);
    tester_close(t);
}

TEST(moving_takes_the_controls_with_the_visitors_options_from_either_player)
{
    tester *t = open_game(2);
    run_command(t, "set comfort.motion 0.5");
    run_command(t, "set bind.hero.jump J");
    t->player = 1;
    click_widget(t, "p2/tour");
    click_widget(t, "tour/stop/dolly");
    tap_key(t, "M");
    assert_true(game_get_report(runner_game(t->runner)).muted);

    give_input(t, "key W down");
    assert_non_null(t->tour.played);
    assert_string_equal(shown_setting(t, TOUR_ON, "comfort.motion").text, "0.5");
    assert_string_equal(shown_setting(t, TOUR_ON, "bind.hero.jump").text, "J");
    run_seconds(t, 0.5);
    const game *played = t->tour.played;
    const body *hero = world_body(game_get_report(played).world, game_player(played, 0).followed);
    assert_true(v3_length(hero->pose.velocity) > 300);
    tap_key(t, "M");
    assert_false(game_get_report(runner_game(t->runner)).muted);
    tester_close(t);
}

TEST(no_buttons_overlap_beside_the_panel_in_a_small_window)
{
    tester *t = tester_open("demo", 800, 600, 1);
    t->model.map = "demo";
    click_widget(t, "p1/tour");
    assert_true(rect_gap(widget_bounds(t, "tour/next"), widget_bounds(t, "tour/controls")) > 0);
    tap_key(t, "F2");
    assert_true(rect_gap(widget_bounds(t, "tour/next"), widget_bounds(t, "tour/controls")) > 0);
    tester_close(t);
}

/* On the On side, over the next two seconds. */
static float largest_roll(tester *t)
{
    float largest = 0;
    for (int frame = 0; frame < 2 * 60; frame++) {
        run_frame(t);
        largest =
            fmaxf(largest, fabsf(game_player(tour_game(&t->tour, TOUR_ON), 0).output->view.roll));
    }
    return largest;
}

TEST(both_sides_of_a_stop_have_the_visitors_comfort_options)
{
    tester *t = open_tour();
    assert_false(shows_text(t, "comfort options"));
    assert_true(largest_roll(t) > 5);
    click_widget(t, "tour/leave");

    run_command(t, "set comfort.motion 0");
    run_command(t, "set comfort.max_turn_rate 60");
    click_widget(t, "p1/tour");
    assert_true(shows_text(t, "comfort options"));
    assert_near(largest_roll(t), 0, 0);
    click_widget(t, "tour/next");
    for (tour_side side = 0; side < TOUR_SIDE_COUNT; side++)
        assert_string_equal(shown_setting(t, side, "comfort.max_turn_rate").text, "60");
    tester_close(t);
}

TEST(the_invitation_covers_no_minimap)
{
    for (int players = 1; players <= 2; players++) {
        tester *t = open_game(players);
        t->model.invites = true;
        run_frame(t);
        assert_int_equal(shows_widget(t, "invitation"), players == 1);
        if (players == 1)
            assert_true(rect_gap(widget_bounds(t, "invitation"), widget_bounds(t, "p1/minimap")) >
                        0);
        tester_close(t);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mouse_and_touch_work_every_control),
        cmocka_unit_test(keys_work_every_control),
        cmocka_unit_test(a_gamepad_works_every_control),
        cmocka_unit_test(the_menu_and_the_invitation_start_it_and_skipping_the_last_stop_ends_it),
        cmocka_unit_test(
            an_edit_is_refilmed_on_the_on_side_and_the_stop_repeats_while_the_panel_is_open),
        cmocka_unit_test(the_visitors_game_and_undo_steps_are_as_they_left_them),
        cmocka_unit_test(moving_takes_the_controls_with_the_visitors_options_from_either_player),
        cmocka_unit_test(no_buttons_overlap_beside_the_panel_in_a_small_window),
        cmocka_unit_test(both_sides_of_a_stop_have_the_visitors_comfort_options),
        cmocka_unit_test(the_invitation_covers_no_minimap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
