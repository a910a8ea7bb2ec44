/* The demo map's exhibits, as a player sees them. */
#include "playing.h"

#include <math.h>

/* The upper row of controls starts 106 pixels above the foot of a window 720 high. */
#define CONTROLS_TOP 614.0f

/* The most that the arm shortens in one frame of a lap, cm. */
static float worst_pull_on_the_course(const char *setup)
{
    playing *at = start("demo", setup);
    send(at, "mode hero; set softlock.enabled on; autopilot on");
    run(at, 2);
    float worst = 0;
    for (int frame = 0; frame < 40 * at->fps; frame++) {
        float before = first(at).output->arm;
        step(at);
        worst = fmaxf(worst, before - first(at).output->arm);
    }
    finish(at);
    return worst;
}

TEST(the_heros_course_makes_snap_jump_and_not_avoid)
{
    assert_true(worst_pull_on_the_course("set avoid.enabled off") > 100);
    assert_true(worst_pull_on_the_course("") < 20);
}

TEST(at_each_of_his_signs_the_hero_stands_clear_of_the_controls)
{
    static const char *const signs[] = {"doorway", "gap", "ceiling", "ramp", "dummies"};
    playing *at = start("demo", "");
    for (size_t i = 0; i < VT_COUNT_OF(signs); i++) {
        send(at, "sign %s", signs[i]);
        run(at, 3);
        assert_true(pixel_of(at, 0, body_named(at, "hero")->pose.position).y < CONTROLS_TOP - 10);
    }
    finish(at);
}

TEST(the_ruined_wall_fades_for_avoid_and_pulls_the_eye_in_for_snap)
{
    playing *at = start("demo", "sign collision");
    run(at, 3);
    assert_near(first(at).output->arm, first(at).output->zoom, 1);
    assert_int_equal(first(at).scenery->faded[0].id,
                     world_find(game_get_report(at->game).world, "wall"));
    tap(at, "8");
    run(at, 1);
    assert_true(first(at).output->arm < first(at).output->zoom / 2);

    send(at, "sign large_roof");
    run(at, 4);
    assert_near(first(at).output->arm, first(at).output->zoom, 1);
    assert_int_equal(first(at).scenery->faded_count, 0);
    finish(at);
}

/* The amount of the only shift that is pushed; 0 0 if none is. */
static vt_vec2 pushed(const playing *at)
{
    vt_shift_push push = {0};
    vt_rig_push_at(first(at).rig, 0, &push);
    assert_null(vt_rig_push_at(first(at).rig, 1, NULL));
    return push.amount;
}

static void stand_at_the_vista(playing *at, int heading)
{
    send(at, "mode hero; respawn hero 1350 3120 0 %d", heading);
    run(at, 2);
}

TEST(the_vista_turns_the_view_toward_the_keep_from_either_side_until_he_leaves)
{
    playing *at = start("demo", "");
    stand_at_the_vista(at, 30);
    assert_near(pushed(at).x, 22, 0);
    assert_true(view(at).yaw < 30 - 15);
    stand_at_the_vista(at, -70);
    assert_near(pushed(at).x, -22, 0);
    assert_true(view(at).yaw > -70 + 15);

    send(at, "respawn hero 2000 3600 0 0");
    run(at, 2);
    assert_near(pushed(at).x, 0, 0);
    assert_near(view(at).yaw, 0, 0.01);
    finish(at);
}

TEST(the_vista_gives_way_to_an_aim_a_fixed_angle_another_mode_and_a_turned_back)
{
    static const char *const lines[] = {"aim on", "set rig.explore.recentre fixed", "mode topdown",
                                        "look 140 0"};
    for (size_t i = 0; i < VT_COUNT_OF(lines); i++) {
        playing *at = start("demo", "");
        stand_at_the_vista(at, 30);
        send(at, "%s", lines[i]);
        run(at, 0.2);
        assert_near(pushed(at).x, 0, 0);
        finish(at);
    }
}

TEST(key_9_pushes_a_shift_and_clears_it)
{
    playing *at = start("flat", "spawn hero hero 0 0; mode hero; set rig.default.reach 500");
    tap(at, "9");
    run(at, 1);
    assert_near(first(at).output->screen.x, 50 + 22, 0.01);
    tap(at, "9");
    run(at, 1);
    assert_near(first(at).output->screen.x, 50, 0.01);
    finish(at);
}

TEST(key_9_steps_each_players_own_top_down_cameras)
{
    playing *at = open_map("demo", 2);
    settle(at, "set topdown.third.yaw 90");
    static const char *const sections[] = {"topdown.overhead", "topdown.third", "topdown"};
    for (size_t i = 0; i < VT_COUNT_OF(sections); i++) {
        send(at, "p2 key 9 down; p2 key 9 up");
        assert_string_equal(game_player(at->game, 1).topdown_section, sections[i]);
        assert_contains(game_player(at->game, 1).explanation->title, "Camera: ");
        assert_string_equal(first(at).topdown_section, "topdown");
    }
    finish(at);
}

TEST(a_sign_brings_its_own_camera)
{
    playing *at = start("demo", "sign overhead");
    assert_string_equal(first(at).topdown_section, "topdown.overhead");
    send(at, "sign collision");
    run(at, 3);
    assert_string_equal(first(at).topdown_section, "topdown");
    assert_vec3_near(pivot(at), 150, 2250, 0, 0.01);
    finish(at);
}

TEST(key_n_travels_to_each_bookmark_in_turn)
{
    playing *at = start("flat", "set bookmark.a.pivot 100 0 0; set bookmark.b.pivot 200 0 0");
    for (int i = 0; i < 3; i++) {
        tap(at, "N");
        run(at, 1);
        assert_near(pivot(at).x, i == 1 ? 200 : 100, 0.01);
    }
    finish(at);
}

TEST(the_keys_track_the_selection_and_its_weight_draws_the_pivot)
{
    static const struct {
        const char *key;
        double weight;
    } steps[] = {{"R", 1}, {"RightBracket", 2}, {"RightBracket", 4}, {"LeftBracket", 2},
                 {"R", 0}, {"LeftBracket", 0},  {"RightBracket", 1}, {"LeftBracket", 0.5}};
    playing *at = start("flat", "spawn unit a 0 0; spawn unit b 900 0; track a 1; select b; "
                                "tracking follow");
    for (size_t i = 0; i < VT_COUNT_OF(steps); i++) {
        tap(at, steps[i].key);
        run(at, 2.5);
        assert_near(pivot(at).x, 900 * steps[i].weight / (1 + steps[i].weight), 0.1);
    }
    finish(at);
}

TEST(a_preset_that_has_another_use_for_a_newer_key_keeps_it)
{
    playing *at = start("flat", "spawn unit a 0 0; select a; set bind.topdown.vertical R");
    tap(at, "R");
    assert_near(body_named(at, "a")->weight, 0, 0);
    finish(at);
}

TEST(the_keeps_reveal_plays_for_a_sprinting_hero_and_not_for_a_passing_car)
{
    playing *at = start("demo", "mode chase; place car -1000 4380 0 90; glide car 1500 0 0");
    run(at, 1);
    assert_null(first(at).sequence);
    send(at, "mode hero; respawn hero 0 3500 0 0; key W down; key LeftShift down");
    run(at, 2);
    assert_non_null(first(at).sequence);
    finish(at);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_heros_course_makes_snap_jump_and_not_avoid),
        cmocka_unit_test(at_each_of_his_signs_the_hero_stands_clear_of_the_controls),
        cmocka_unit_test(the_ruined_wall_fades_for_avoid_and_pulls_the_eye_in_for_snap),
        cmocka_unit_test(the_vista_turns_the_view_toward_the_keep_from_either_side_until_he_leaves),
        cmocka_unit_test(
            the_vista_gives_way_to_an_aim_a_fixed_angle_another_mode_and_a_turned_back),
        cmocka_unit_test(key_9_pushes_a_shift_and_clears_it),
        cmocka_unit_test(key_9_steps_each_players_own_top_down_cameras),
        cmocka_unit_test(a_sign_brings_its_own_camera),
        cmocka_unit_test(key_n_travels_to_each_bookmark_in_turn),
        cmocka_unit_test(the_keys_track_the_selection_and_its_weight_draws_the_pivot),
        cmocka_unit_test(a_preset_that_has_another_use_for_a_newer_key_keeps_it),
        cmocka_unit_test(the_keeps_reveal_plays_for_a_sprinting_hero_and_not_for_a_passing_car),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
