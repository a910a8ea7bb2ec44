#include "playing.h"

static playing *two_players(const char *stage)
{
    playing *at = open_map("flat", 2);
    settle(at, stage);
    return at;
}

static const camera_output *second(const playing *at)
{
    return game_player(at->game, 1).output;
}

TEST(each_player_has_their_own_devices_and_settings)
{
    playing *at = two_players("set topdown.speed 1000; p2 set topdown.speed 200");
    send(at, "key W down; p2 key D down");
    run(at, 1);
    assert_vec3_near(pivot(at), 0, 1000, 0, 0.1);
    assert_vec3_near(second(at)->pivot, 200, 0, 0, 0.1);
    finish(at);
}

TEST(edge_bands_are_those_of_the_players_own_half)
{
    playing *at = two_players("set topdown.edge_scroll on; pointer 641 360; p2 pointer 641 360");
    run(at, 0.5);
    assert_vec3_near(pivot(at), 0, 0, 0, 0);
    assert_true(second(at)->pivot.x < -500);
    finish(at);
}

TEST(a_click_or_wheel_in_the_other_half_does_nothing)
{
    playing *at = two_players("spawn unit a 0 0; select a");
    send(at, "pointer 960 600; button left down; button left up; wheel 3");
    send(at, "p2 pointer 960 345; p2 button left down; p2 button left up");
    run(at, 1);
    assert_int_equal(first(at).selected_count, 1);
    assert_near(first(at).output->zoom, 2000, 0.01);
    assert_int_equal(game_player(at->game, 1).selected_count, 1);
    finish(at);
}

TEST(modes_mix)
{
    playing *at = two_players("spawn car car 0 0; p2 mode chase; p2 key W down");
    run(at, 1);
    assert_int_equal(first(at).output->mode, MODE_TOPDOWN);
    assert_true(second(at)->pivot.y > 100);
    assert_near(second(at)->screen.x, 50, 0.01);
    finish(at);
}

TEST(an_occluder_is_hidden_for_one_player_only)
{
    playing *at = two_players("set occlusion.mode hide; set occlusion.min_overlap 0;"
                              "box roof 0 -200 280 600 600 20; p2 view 3000 0 0 -55 2000");
    run(at, 0.5);
    assert_int_equal(first(at).scenery->faded_count, 1);
    assert_true(first(at).scenery->faded[0].hidden);
    assert_int_equal(game_player(at->game, 1).scenery->faded_count, 0);
    finish(at);
}

TEST(a_named_camera_goes_to_the_player_that_it_names)
{
    playing *at = two_players("set topdown.plan.pitch -80; set topdown.plan.player 2; camera plan");
    assert_near(view(at).pitch, -55, 1e-3);
    assert_near(second(at)->view.pitch, -80, 1e-3);
    finish(at);
}

TEST(a_setting_of_the_world_is_the_same_for_both)
{
    char speed[16];
    playing *at = two_players("p2 set hero.walk_speed 123");
    vt_settings_get(first(at).settings, "hero.walk_speed", speed, sizeof speed);
    assert_string_equal(speed, "123");
    finish(at);
}

TEST(a_shared_focus_can_be_travelled_to)
{
    playing *at = two_players("view 700 -300 0 -55 900");
    send(at, "share; p2 goto");
    step(at);
    assert_true(raised(at, VT_EVENT_FOCUS_CHANGED, NULL));
    run(at, 1);
    assert_vec3_near(second(at)->pivot, 700, -300, 0, 0.01);
    assert_near(second(at)->zoom, 900, 0.01);
    finish(at);
}

TEST(the_share_key_works_only_in_company)
{
    playing *at = start("flat", "");
    tap(at, "G");
    assert_int_equal(game_get_report(at->game).sharing->request_count, 0);
    send(at, "company on");
    tap(at, "G");
    assert_int_equal(game_get_report(at->game).sharing->request_count, 1);
    assert_refused(at, "p2 snap", "no player 2");
    finish(at);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_player_has_their_own_devices_and_settings),
        cmocka_unit_test(edge_bands_are_those_of_the_players_own_half),
        cmocka_unit_test(a_click_or_wheel_in_the_other_half_does_nothing),
        cmocka_unit_test(modes_mix),
        cmocka_unit_test(an_occluder_is_hidden_for_one_player_only),
        cmocka_unit_test(a_named_camera_goes_to_the_player_that_it_names),
        cmocka_unit_test(a_setting_of_the_world_is_the_same_for_both),
        cmocka_unit_test(a_shared_focus_can_be_travelled_to),
        cmocka_unit_test(the_share_key_works_only_in_company),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
