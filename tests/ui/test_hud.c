#include "tester.h"

#include "game/feature.h"
#include "ui/gui/gui.h"

#include <string.h>

static gui_text control_name(const tester *t, int player, size_t slot)
{
    return gui_format("p%d/control/%s", player + 1,
                      game_feature(runner_game(t->runner), player, slot).label);
}

TEST(seven_controls_sit_four_above_three_at_the_bottom_centre)
{
    static const char *const names[] = {"Movement",  "Projection", "Boundary", "Terrain",
                                        "Collision", "Occlusion",  "Sound"};
    tester *t = tester_open("demo", 1280, 720, 1);
    vt_vec2 at[MODE_FEATURE_COUNT];
    for (size_t i = 0; i < MODE_FEATURE_COUNT; i++)
        at[i] = rect_center(widget_bounds(t, gui_format("p1/control/%s", names[i]).text));
    for (size_t i = 1; i < MODE_FEATURE_COUNT; i++)
        assert_true(i == 4 ? at[i].y > at[0].y : at[i].y == at[i - 1].y && at[i].x > at[i - 1].x);
    assert_near((at[0].x + at[3].x) / 2, 640, 0.01);
    assert_near(at[5].x, 640, 0.01);
    assert_true(at[0].y > 600);
    tester_close(t);
}

TEST(a_click_steps_each_control_of_each_mode_and_selects_nothing)
{
    static const char *const modes[] = {"p1/mode/Top-down", "p1/mode/Car", "p1/mode/Hero"};
    tester *t = tester_open("demo", 1280, 720, 1);
    for (size_t mode = 0; mode < VT_COUNT_OF(modes); mode++) {
        click_widget(t, modes[mode]);
        assert_int_equal(player_of(t, 0).mode, mode);
        for (size_t slot = 0; slot < FEATURE_COUNT; slot++) {
            feature before = game_feature(runner_game(t->runner), 0, slot);
            click_widget(t, control_name(t, 0, slot).text);
            feature after = game_feature(runner_game(t->runner), 0, slot);
            assert_string_not_equal(before.value, after.value);
            assert_true(shows_text(t, after.value));
        }
    }
    assert_null(strstr(vt_buffer_text(&t->sent), "button"));
    tester_close(t);
}

TEST(an_explanation_slides_down_is_replaced_at_once_and_goes_after_five_seconds)
{
    tester *t = tester_open("demo", 1280, 720, 1);
    run_seconds(t, 5.1);
    click_widget(t, "p1/control/Movement");
    run_seconds(t, 0.1);
    float sliding = rect_bottom(widget_bounds(t, "p1/explanation"));
    run_seconds(t, 1);
    ui_rect settled = widget_bounds(t, "p1/explanation");
    assert_true(sliding < rect_bottom(settled) && settled.x > 640);

    click_widget(t, "p1/control/Terrain");
    assert_near(widget_bounds(t, "p1/explanation").y, settled.y, 0);
    assert_true(shows_text(t, player_of(t, 0).explanation->title));
    run_seconds(t, 4.5);
    assert_true(shows_widget(t, "p1/explanation"));
    run_seconds(t, 0.6);
    assert_false(shows_widget(t, "p1/explanation"));
    tester_close(t);
}

static void assert_hud_fits(const tester *t, int player)
{
    vt_viewport viewport = player_of(t, player).viewport;
    ui_rect parts[3 + MODE_FEATURE_COUNT] = {
        widget_bounds(t, gui_format("p%d/shortcuts", player + 1).text),
        widget_bounds(t, gui_format("p%d/minimap", player + 1).text),
        widget_bounds(t, gui_format("p%d/explanation", player + 1).text)};
    for (size_t slot = 0; slot < MODE_FEATURE_COUNT; slot++)
        parts[3 + slot] = widget_bounds(t, control_name(t, player, slot).text);
    for (size_t i = 0; i < VT_COUNT_OF(parts); i++) {
        assert_true(parts[i].x > viewport.x && rect_right(parts[i]) < viewport.x + viewport.width);
        assert_true(parts[i].y > 0 && rect_bottom(parts[i]) < viewport.height);
        for (size_t other = 0; other < i; other++)
            assert_true(rect_gap(parts[i], parts[other]) > 0);
    }
}

TEST(the_hud_fits_without_overlap_from_800_by_600_to_4k_and_in_split_screen)
{
    static const int sizes[][2] = {{800, 600}, {1280, 720}, {3840, 2160}};
    for (size_t i = 0; i < 2 * VT_COUNT_OF(sizes); i++) {
        int players = 1 + (int)(i % 2);
        tester *t = tester_open("demo", sizes[i / 2][0], sizes[i / 2][1], players);
        for (play_mode mode = 0; mode < MODE_RAIL; mode++) {
            t->player = players - 1;
            run_command(t, "p%d mode %s", players, play_modes[mode].name);
            tap_key(t, "1");
            run_seconds(t, 0.4);
            assert_hud_fits(t, t->player);
        }
        tester_close(t);
    }
}

TEST(any_window_gives_a_finite_picture)
{
    static const int sizes[][2] = {{1, 1}, {3000, 40}, {40, 3000}};
    for (size_t i = 0; i < VT_COUNT_OF(sizes); i++) {
        tester *t = tester_open("demo", sizes[i][0], sizes[i][1], 2);
        tap_key(t, "F2");
        tap_key(t, "F3");
        tap_key(t, "F1");
        assert_true(t->picture->count > 0);
        for (const draw_command *c = t->picture->commands;
             c < t->picture->commands + t->picture->count; c++)
            assert_true(c->kind != DRAW_RECT ||
                        isfinite(rect_right(c->rect.bounds) + rect_bottom(c->rect.bounds)));
        tester_close(t);
    }
}

TEST(shortcuts_follow_the_bindings_the_layout_and_the_device)
{
    static const char *const layout[] = {"Q", "\xC3\x89", NULL};
    tester *t = tester_open("flat", 1280, 720, 1);
    t->layout = layout;
    run_command(t, "set bind.topdown.cycle_tracking Insert, PadY");
    assert_true(shows_text(t, "Insert") && shows_text(t, "\xC3\x89"));
    assert_false(shows_text(t, "Left stick") || shows_text(t, "Share focus"));
    run_command(t, "company on");
    assert_true(shows_text(t, "Share focus"));
    tap_pad(t, "y");
    assert_true(shows_text(t, "Left stick"));
    tester_close(t);
}

TEST(a_click_on_the_minimap_travels_there_with_north_up)
{
    tester *t = tester_open("flat", 1280, 720, 1);
    vt_vec2 middle = rect_center(widget_bounds(t, "p1/minimap"));
    /* The flat map scrolls: 148 pixels show 12,000 cm. */
    click_at(t, (vt_vec2){middle.x + 37, middle.y - 18.5f});
    run_seconds(t, 1);
    assert_vec3_near(player_of(t, 0).output->pivot, 3000, 1500, 0, 1);
    tester_close(t);
}

TEST(a_sign_takes_a_click_and_leaves_the_wheel_to_the_camera)
{
    tester *t = tester_open("demo", 1280, 720, 1);
    const map_sign *sign = &world_map(game_get_report(runner_game(t->runner)).world)->signs[0];
    run_command(t, "view %d %d 0 -55 2500", (int)sign->position.x, (int)sign->position.y);
    gui_text name = gui_format("p1/sign/%s", sign->name);
    click_widget(t, name.text);
    assert_contains(vt_buffer_text(&t->sent), gui_format("sign %s\n", sign->name).text);
    assert_null(strstr(vt_buffer_text(&t->sent), "button"));
    run_seconds(t, 2);
    point_at(t, rect_center(widget_bounds(t, name.text)));
    assert_false(give_input(t, "wheel 1"));
    tester_close(t);
}

TEST(a_rail_tour_shows_captions_and_can_be_stepped_and_ended)
{
    tester *t = tester_open("demo", 1280, 720, 1);
    click_widget(t, "p1/tour");
    int stop = vt_rail_get_report(player_of(t, 0).rail).stop;
    click_widget(t, "p1/tour/next");
    vt_rail_report tour = vt_rail_get_report(player_of(t, 0).rail);
    assert_int_equal(tour.stop, stop + 1);
    assert_true(shows_text(t, tour.title) && shows_text(t, gui_format("%.20s", tour.caption).text));
    click_widget(t, "p1/tour/End tour");
    assert_null(player_of(t, 0).rail);
    tester_close(t);
}

TEST(a_shared_focus_pings_for_a_while_and_a_lost_server_shows)
{
    tester *t = tester_open("flat", 1280, 720, 1);
    run_command(t, "company on");
    run_command(t, "shared manual 0 -90000 0 2000 3000");
    assert_true(shows_text(t, "H goes there"));
    t->model.network = (ui_network){"Lost the server", true};
    run_seconds(t, 6.1);
    assert_false(shows_text(t, "goes there"));
    assert_true(shows_text(t, "Lost the server"));
    tester_close(t);
}

TEST(recording_is_marked_and_an_error_outlasts_a_notice)
{
    tester *t = tester_open("flat", 1280, 720, 1);
    assert_true(runner_start_recording(t->runner, scratch("mark.vcap").text, NULL, NULL));
    ui_notice(t->ui, "Saved it");
    ui_error(t->ui, "The disk is full");
    run_seconds(t, 1.1);
    assert_true(shows_text(t, "Recording 0:01") && shows_text(t, "Saved it"));
    run_seconds(t, 4);
    assert_true(shows_text(t, "The disk is full") && !shows_text(t, "Saved it"));
    tester_close(t);
}

TEST(the_stack_names_each_cameras_state)
{
    tester *t = tester_open("flat", 1280, 720, 1);
    run_command(t, "spawn car car 0 0");
    run_command(t, "spawn hero hero 2000 0");
    run_command(t, "spawn target dummy 2000 9000");
    tap_key(t, "F3");
    assert_true(shows_text(t, "manual") && shows_text(t, "100 %"));
    run_command(t, "mode chase");
    assert_true(shows_text(t, "holding") && shows_text(t, "Goal: its facing"));
    run_command(t, "set softlock.enabled on");
    run_command(t, "set rig.default.shift.look_down.amount 0 -15");
    run_command(t, "mode hero");
    run_command(t, "look 0 -60");
    run_seconds(t, 1);
    assert_true(shows_text(t, "look_down") && shows_text(t, "0.0, -15.0 %"));
    assert_true(shows_text(t, "tracking") && shows_text(t, "too far"));
    tester_close(t);
}

TEST(the_rig_control_names_the_rig_that_the_game_has_switched_to)
{
    tester *t = tester_open("demo", 1280, 720, 1);
    run_command(t, "mode hero");
    give_input(t, "button right down");
    run_seconds(t, 0.1);
    assert_true(shows_text(t, "Rig, automatic") && !shows_text(t, "Explore"));
    give_input(t, "button right up");
    run_seconds(t, 0.1);
    assert_true(shows_text(t, "Explore") && !shows_text(t, "automatic"));
    tester_close(t);
}

TEST(signs_with_the_same_words_each_lead_to_their_own_exhibit)
{
    scratch_path path = scratch_file("twins.ini", "[map]\n[sign.west]\nlabel = Wall\nat = -400 0\n"
                                                  "[sign.east]\nlabel = Wall\nat = 400 0\n");
    tester *t = tester_open(path.text, 1280, 720, 1);
    click_widget(t, "p1/sign/west");
    assert_contains(vt_buffer_text(&t->sent), "sign west");
    assert_null(strstr(vt_buffer_text(&t->sent), "sign east"));
    tester_close(t);
}

static size_t count_drawn(const tester *t, ui_color color)
{
    size_t count = 0;
    for (size_t i = 0; i < t->picture->count; i++)
        count += memcmp(&t->picture->commands[i].color, &color, sizeof color) == 0;
    return count;
}

TEST(the_minimap_thins_a_crowd_but_keeps_the_car)
{
    tester *t = tester_open("flat", 1280, 720, 1);
    for (int i = 0; i < 401; i++)
        run_command(t, "spawn unit u%d %d %d", i, i % 20 * 200, i / 20 * 200);
    size_t red_before = count_drawn(t, COLOR_BAD);
    run_command(t, "spawn car car -1000 0");
    assert_int_equal(count_drawn(t, COLOR_BAD), red_before + 1);
    tester_close(t);
}

TEST(each_player_opens_their_own_stack)
{
    tester *t = tester_open("flat", 1280, 720, 2);
    t->player = 1;
    tap_key(t, "F3");
    assert_true(shows_widget(t, "p2/stack/card") && !shows_widget(t, "p1/stack/card"));
    tester_close(t);
}

TEST(the_second_player_is_told_how_to_join_until_they_do)
{
    tester *t = tester_open("flat", 1280, 720, 2);
    tap_key(t, "W");
    assert_true(shows_text(t, "Use a gamepad"));
    assert_true(rect_gap(widget_bounds(t, "p2/explanation"), widget_bounds(t, "p2/shortcuts")) > 0);
    t->player = 1;
    tap_pad(t, "y");
    assert_false(shows_text(t, "Use a gamepad"));
    tester_close(t);
}

TEST(the_stack_leaves_the_middle_of_a_narrow_view_to_the_hero)
{
    tester *t = tester_open("demo", 800, 600, 2);
    run_command(t, "mode hero");
    tap_key(t, "F3");
    run_seconds(t, 2);
    vt_vec2 percent = player_of(t, 0).output->screen;
    assert_true(rect_bottom(widget_bounds(t, "p1/stack/card")) < 6 * percent.y - 20);
    tester_close(t);
}

TEST(a_value_that_is_none_of_a_controls_steps_reads_custom)
{
    tester *t = tester_open("demo", 1280, 720, 1);
    run_command(t, "mode hero");
    assert_false(shows_text(t, "Custom"));
    run_command(t, "set rig.explore.dead_zone 8 10");
    assert_true(shows_text(t, "Custom"));
    tester_close(t);
}

TEST(the_opening_view_shows_every_sign_clear_of_the_others)
{
    tester *t = tester_open("demo", 1280, 720, 1);
    const map *level = world_map(game_get_report(runner_game(t->runner)).world);
    for (size_t i = 0; i < level->sign_count; i++) {
        ui_rect own = widget_bounds(t, gui_format("p1/sign/%s", level->signs[i].name).text);
        for (size_t other = 0; other < i; other++) {
            gui_text name = gui_format("p1/sign/%s", level->signs[other].name);
            assert_true(rect_gap(own, widget_bounds(t, name.text)) >= 10);
        }
    }
    tester_close(t);
}

TEST(an_error_can_be_withdrawn_while_other_notices_stay)
{
    tester *t = tester_open("flat", 1280, 720, 1);
    ui_error(t->ui, "Broken");
    ui_notice(t->ui, "Fixed");
    ui_withdraw_errors(t->ui);
    run_frame(t);
    assert_true(shows_text(t, "Fixed") && !shows_text(t, "Broken"));
    tester_close(t);
}

TEST(tab_and_escape_in_one_frame_leave_the_tour_with_the_stack_open)
{
    tester *t = tester_open("demo", 1280, 720, 1);
    click_widget(t, "p1/tour");
    tap_key(t, "F3");
    assert_true(shows_text(t, "Rail"));
    apply_while_paused(t, "key Tab down");
    give_input(t, "key Escape down");
    assert_true(ui_state_of(t->ui).menu_open);
    assert_true(shows_widget(t, "p1/stack/card") && !shows_text(t, "Rail"));
    tester_close(t);
}

/* Reports of the latest frame still name what the command has removed. */
TEST(whatever_the_camera_uses_can_be_removed_while_paused)
{
    static const struct {
        const char *start, *removal, *still_shown;
    } cases[] = {
        {"rail fixed", "set rail.fixed.removed on", "Pan speed"},
        {"rail fixed", "mode chase", "Follow rate"},
        {"mode hero", "set rig.close.removed on", "Lag phase"},
        {"mode hero", "set rig.close.shift.speed.removed on", "Lag phase"},
        {"mode hero", "remove hero", "Camera stack"},
        {"mode hero", "remove dummy", "Soft lock-on"},
        {"mode chase", "remove car", "Camera stack"},
        {"camera second", "set topdown.second.removed on", "Pan speed"},
    };
    static const char *const setup[] = {"spawn car car -2000 0",
                                        "spawn hero hero 0 0",
                                        "spawn target dummy 0 600",
                                        "set softlock.enabled on",
                                        "set rail.fixed.points 0 -900 300 900 -900 300",
                                        "set rig.close.shift.speed.amount 5 0",
                                        "set topdown.second.zoom 900",
                                        "rig close"};
    for (size_t i = 0; i < VT_COUNT_OF(cases); i++) {
        tester *t = tester_open("flat", 1920, 2000, 1);
        for (size_t line = 0; line < VT_COUNT_OF(setup); line++)
            run_command(t, "%s", setup[line]);
        run_command(t, "%s", cases[i].start);
        tap_key(t, "F2");
        tap_key(t, "F3");
        run_seconds(t, 0.2);
        assert_int_equal(shows_text(t, "Rail"), strcmp(cases[i].start, "rail fixed") == 0);
        apply_while_paused(t, cases[i].removal);
        if (!shows_text(t, cases[i].still_shown))
            fail_msg("after %s: no %s", cases[i].removal, cases[i].still_shown);
        assert_false(shows_text(t, "(null)"));
        tester_close(t);
    }
}

TEST(the_stack_tells_what_each_rule_is_doing)
{
    tester *t = tester_open("flat", 1280, 720, 1);
    run_command(t, "spawn hero hero 0 0");
    run_command(t, "set rig.close.distance 150");
    run_command(t, "mode hero");
    tap_key(t, "F3");
    assert_false(shows_text(t, "Rules"));
    run_command(t, "set rule.late.delay 1");
    run_command(t, "set rule.late.rig close");
    run_command(t, "set rule.late.when not aim");
    run_command(t, "set rule.late.enabled off");
    assert_true(shows_text(t, "Rules") && shows_text(t, "late") && shows_text(t, "off"));
    run_command(t, "set rule.late.enabled on");
    assert_true(shows_text(t, "in its delay"));
    run_seconds(t, 1.1);
    assert_true(shows_text(t, "in use") && !shows_text(t, "not in use"));
    run_command(t, "set rule.first.rig default");
    run_command(t, "set rule.first.priority 1");
    assert_true(shows_text(t, "holds, not in use"));
    apply_while_paused(t, "set rule.late.removed on");
    assert_false(shows_text(t, "late"));
    tester_close(t);
}

TEST(a_sign_does_not_show_through_a_wall)
{
    scratch_path path = scratch_file("wall.ini", "[map]\n[body.hero]\nkind = hero\n"
                                                 "[sign.far]\nat = 0 1000\nz = 250\n");
    tester *t = tester_open(path.text, 1280, 720, 1);
    run_command(t, "mode hero");
    run_seconds(t, 6);
    assert_true(shows_widget(t, "p1/sign/far"));
    run_command(t, "box wall 0 500 0 2000 40 600 camera");
    run_frame(t);
    assert_false(shows_widget(t, "p1/sign/far"));

    /* From above, the sign shows over the wall but not through a roof. */
    run_command(t, "mode topdown");
    run_command(t, "set occlusion.mode off");
    run_command(t, "view 0 1000 0 -80 3000");
    run_seconds(t, 2);
    assert_true(shows_widget(t, "p1/sign/far"));
    run_command(t, "box roof 0 1000 500 900 900 20 visibility");
    run_frame(t);
    assert_false(shows_widget(t, "p1/sign/far"));
    tester_close(t);
}

TEST(the_selections_card_tracks_and_weighs_it)
{
    tester *t = tester_open("flat", 1280, 720, 1);
    run_command(t, "spawn unit scout 0 0");
    assert_false(shows_widget(t, "p1/selection"));
    run_command(t, "select scout");
    click_widget(t, "p1/track");
    click_widget(t, "p1/heavier");
    click_widget(t, "p1/heavier");
    click_widget(t, "p1/lighter");
    assert_true(shows_text(t, "Weight 2"));
    click_widget(t, "p1/track");
    assert_true(shows_text(t, "Weight 0"));
    assert_null(strstr(vt_buffer_text(&t->sent), "button"));
    tester_close(t);
}

/* Over the next second. */
static float largest_roll(tester *t)
{
    float largest = 0;
    for (int frame = 0; frame < 60; frame++) {
        largest = fmaxf(largest, fabsf(player_of(t, 0).output->view.roll));
        run_frame(t);
    }
    return largest;
}

TEST(each_step_of_shake_gives_a_parked_car_one_knock)
{
    tester *t = tester_open("demo", 1280, 720, 1);
    run_command(t, "mode chase");
    run_seconds(t, 2);
    click_widget(t, "p1/control/Shake");
    float strong = largest_roll(t);
    tap_key(t, "4");
    assert_near(largest_roll(t), 0, 0);
    vt_buffer_clear(&t->sent);
    tap_key(t, "4");
    float normal = largest_roll(t);
    /* The noise's smallest first swing is a fifth of `shake.roll`, which is 7 degrees. */
    assert_true(normal > 1.4f && strong > 2.5f * 1.4f);

    const char *knock = strstr(vt_buffer_text(&t->sent), "shake ");
    assert_true(knock && !strstr(knock + 1, "shake "));
    tester_close(t);
}

static bool shows_box(const tester *t, float width, float height)
{
    for (size_t i = 0; i < t->picture->count; i++) {
        draw_command each = t->picture->commands[i];
        if (each.kind == DRAW_RECT && fabsf(each.rect.bounds.width - width) < 2 &&
            fabsf(each.rect.bounds.height - height) < 2)
            return true;
    }
    return false;
}

TEST(a_step_of_free_drift_shows_its_box_while_it_is_explained)
{
    tester *t = tester_open("demo", 1280, 720, 1);
    run_command(t, "mode hero");
    run_seconds(t, 2);
    for (int step = 0; step < 3; step++) /* from Normal round to Normal */
        tap_key(t, "2");
    run_seconds(t, 1);
    /* The dead zone reaches 4 and 5 percent of the picture to either side. */
    assert_true(shows_box(t, 0.08f * 1280, 0.1f * 720));
    run_seconds(t, (double)EXPLANATION_SECONDS);
    assert_false(shows_box(t, 0.08f * 1280, 0.1f * 720));
    tester_close(t);
}

TEST(a_long_explanation_of_a_sign_stays_until_it_can_be_read)
{
    tester *t = tester_open("demo", 1280, 720, 1);
    run_frame(t);
    run_command(t, "sign keep");
    double reading = (double)strlen(player_of(t, 0).explanation->text) / 15;
    assert_true(reading > 8);
    run_seconds(t, reading - 0.5);
    assert_true(shows_widget(t, "p1/explanation"));
    run_seconds(t, 1);
    assert_false(shows_widget(t, "p1/explanation"));
    tester_close(t);
}

TEST(a_control_of_the_chosen_rig_says_when_another_rig_has_the_camera)
{
    tester *t = tester_open("demo", 1280, 720, 1);
    run_command(t, "mode hero");
    run_command(t, "aim on");
    run_seconds(t, 1);
    tap_key(t, "2");
    assert_contains(player_of(t, 0).explanation->text, "another in its place");
    assert_int_equal(player_of(t, 0).explanation->demonstration, DEMONSTRATE_NOTHING);
    run_command(t, "aim off");
    run_seconds(t, 1);
    tap_key(t, "3");
    assert_contains(player_of(t, 0).explanation->text, "sprint");
    tester_close(t);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seven_controls_sit_four_above_three_at_the_bottom_centre),
        cmocka_unit_test(a_click_steps_each_control_of_each_mode_and_selects_nothing),
        cmocka_unit_test(
            an_explanation_slides_down_is_replaced_at_once_and_goes_after_five_seconds),
        cmocka_unit_test(the_hud_fits_without_overlap_from_800_by_600_to_4k_and_in_split_screen),
        cmocka_unit_test(any_window_gives_a_finite_picture),
        cmocka_unit_test(shortcuts_follow_the_bindings_the_layout_and_the_device),
        cmocka_unit_test(a_click_on_the_minimap_travels_there_with_north_up),
        cmocka_unit_test(a_sign_takes_a_click_and_leaves_the_wheel_to_the_camera),
        cmocka_unit_test(a_rail_tour_shows_captions_and_can_be_stepped_and_ended),
        cmocka_unit_test(a_shared_focus_pings_for_a_while_and_a_lost_server_shows),
        cmocka_unit_test(recording_is_marked_and_an_error_outlasts_a_notice),
        cmocka_unit_test(the_stack_names_each_cameras_state),
        cmocka_unit_test(the_rig_control_names_the_rig_that_the_game_has_switched_to),
        cmocka_unit_test(signs_with_the_same_words_each_lead_to_their_own_exhibit),
        cmocka_unit_test(the_minimap_thins_a_crowd_but_keeps_the_car),
        cmocka_unit_test(each_player_opens_their_own_stack),
        cmocka_unit_test(the_second_player_is_told_how_to_join_until_they_do),
        cmocka_unit_test(the_stack_leaves_the_middle_of_a_narrow_view_to_the_hero),
        cmocka_unit_test(a_value_that_is_none_of_a_controls_steps_reads_custom),
        cmocka_unit_test(the_opening_view_shows_every_sign_clear_of_the_others),
        cmocka_unit_test(an_error_can_be_withdrawn_while_other_notices_stay),
        cmocka_unit_test(tab_and_escape_in_one_frame_leave_the_tour_with_the_stack_open),
        cmocka_unit_test(whatever_the_camera_uses_can_be_removed_while_paused),
        cmocka_unit_test(the_stack_tells_what_each_rule_is_doing),
        cmocka_unit_test(a_sign_does_not_show_through_a_wall),
        cmocka_unit_test(the_selections_card_tracks_and_weighs_it),
        cmocka_unit_test(each_step_of_shake_gives_a_parked_car_one_knock),
        cmocka_unit_test(a_step_of_free_drift_shows_its_box_while_it_is_explained),
        cmocka_unit_test(a_long_explanation_of_a_sign_stays_until_it_can_be_read),
        cmocka_unit_test(a_control_of_the_chosen_rig_says_when_another_rig_has_the_camera),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
