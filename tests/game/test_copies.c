/* What replays and comparisons rest on: exact copies, and a world that no camera can move. */
#include "math/vector.h"
#include "playing.h"

#include <vantage/zone.h>

static void assert_same_bodies(const playing *a, const playing *b)
{
    size_t count = 0;
    size_t other_count = 0;
    const body *bodies = world_bodies(game_get_report(a->game).world, &count);
    const body *others = world_bodies(game_get_report(b->game).world, &other_count);
    assert_int_equal(count, other_count);
    for (size_t i = 0; i < count; i++)
        assert_near(v3_distance(bodies[i].pose.position, others[i].pose.position), 0, 0);
}

static void assert_same_view(const playing *a, const playing *b, double tolerance)
{
    assert_near(v3_distance(view(a).position, view(b).position), 0, tolerance);
    assert_near(view(a).yaw, view(b).yaw, tolerance);
    assert_near(view(a).ortho_width, view(b).ortho_width, tolerance);
}

/* Three seconds, through a blend, a changed setting and a knock. */
static void play_on(playing *at)
{
    send(at, "key A down; mouse 90 10; set director.blend_time 2; shake 0 0 0 5");
    run(at, 1.5);
    tap(at, "Tab");
    run(at, 1.5);
}

TEST(a_copy_runs_on_exactly_in_every_mode)
{
    playing *at = start("demo", "key W down; set softlock.enabled on; wheel 2");
    for (int mode = 0; mode < 3; mode++) {
        assert_true(game_at_checkpoint(at->game));
        playing copy = {at->level, game_clone(at->game), at->fps};
        play_on(at);
        play_on(&copy);
        assert_same_bodies(at, &copy);
        assert_same_view(at, &copy, 0);
        game_destroy(copy.game);
    }
    finish(at);
}

TEST(a_change_to_a_copy_leaves_the_original_alone)
{
    playing *at = start("flat", "key W down");
    playing copy = {at->level, game_clone(at->game), at->fps};
    send(&copy, "set topdown.speed 1; set bind.topdown.forward J; bookmark save here");
    assert_true(game_copy(copy.game, at->game));
    run(at, 1);
    run(&copy, 1);
    assert_vec3_near(pivot(at), 0, 1500, 0, 0.1);
    assert_vec3_near(pivot(&copy), 0, 1500, 0, 0.1);
    assert_null(vt_bookmark_find(first(at).settings, "here"));
    game_destroy(copy.game);
    finish(at);
}

/* Up to the limit and back nets nothing in one go, but stops at the limit in two. */
TEST(a_refused_command_leaves_no_mark_between_two_motions)
{
    static const char *const refusals[][2] = {
        {"set topdown.speed fast", "fast"},
        {"mode chase", "needs a car"},
        {"camera nowhere", "nowhere"},
        {"focus nowhere", "nowhere"},
        {"bookmark recall nowhere", "nowhere"},
        {"bookmark remove nowhere", "nowhere"},
        {"bookmark save no!where", "no!where"},
        {"rig nowhere", "nowhere"},
        {"shift push wide 500 0 0", "-200 to 200"},
        {"rail nowhere", "nowhere"},
        {"sign nowhere", "nowhere"},
        {"select nowhere", "nowhere"},
    };
    playing *at = start("flat", "button middle down");
    for (size_t i = 0; i < VT_COUNT_OF(refusals); i++) {
        send(at, "mouse 0 -400");
        assert_refused(at, refusals[i][0], refusals[i][1]);
        send(at, "mouse 0 400");
        step(at);
        assert_near(view(at).pitch, -55, 1e-4);
    }
    finish(at);
}

TEST(a_setting_that_one_player_cannot_take_reaches_neither)
{
    playing *at = open_map("flat", 2);
    settle(at, "");
    for (int i = 0; i < VT_MAX_ZONES; i++)
        send(at, "p2 set zone.z%d.removed off", i);
    assert_refused(at, "set zone.extra.removed off", "at most");
    assert_null(vt_settings_values(first(at).settings, "zone.extra"));
    finish(at);
}

TEST(a_refused_shift_leaves_no_mark_on_the_rig)
{
    playing *at = start("flat", "spawn hero hero 0 0; mode hero; glide hero 0 600 0 200");
    run(at, 1);
    playing copy = {at->level, game_clone(at->game), at->fps};
    assert_refused(at, "shift push wide 500 0 0", "-200 to 200");
    step(at);
    step(&copy);
    assert_same_view(at, &copy, 0);
    game_destroy(copy.game);
    finish(at);
}

static void relay(void *other, const command *cmd)
{
    vt_error error;
    if (!game_apply(((playing *)other)->game, cmd, &error))
        fail_msg("%s: %s", command_usage(cmd->kind), error.message);
}

TEST(another_tuning_films_the_same_action)
{
    playing *live = start("demo", "mode hero");
    playing *other = start("demo", "mode hero; set rig.explore.look_sensitivity 1");
    game_enable_controls(other->game, false);
    game_set_recorder(live->game, (command_sink){relay, other});
    for (int frame = 0; frame < 180; frame++) {
        send(live, "key W down; mouse 2 0");
        send(other, "key W down; mouse 2 0");
        step(live);
        step(other);
    }
    assert_same_bodies(live, other);
    assert_true(v3_distance(view(live).position, view(other).position) > 100);
    finish(other);
    finish(live);
}

TEST(a_description_rebuilds_the_scene_and_the_view)
{
    const char *const moments[] = {
        "view 500 -200 30 -40 900; projection orthographic; wheel 2; select extra",
        "mode chase; look 70 -5", "mode hero; look -100 10; shoulder; shift push hit 5 5 0"};
    for (size_t i = 0; i < VT_COUNT_OF(moments); i++) {
        playing *at = start("demo", "spawn unit extra 100 100; box block 0 300 0 90 90 90");
        send(at, "%s", moments[i]);
        run(at, 3);
        playing *rebuilt = open_map("demo", 1);
        game_describe(at->game, (command_sink){relay, rebuilt});
        settle(rebuilt, "");
        assert_same_view(at, rebuilt, 0.1);
        assert_int_equal(first(rebuilt).selected_count, first(at).selected_count);
        run(at, 2);
        run(rebuilt, 2);
        assert_same_bodies(at, rebuilt);
        finish(rebuilt);
        finish(at);
    }
}

TEST(a_description_keeps_held_keys_but_does_not_press_tab_again)
{
    playing *at = start("demo", "");
    send(at, "key Tab down; key W down");
    run(at, 1);
    send(at, "key W up; key D down");
    playing *rebuilt = open_map("demo", 1);
    game_describe(at->game, (command_sink){relay, rebuilt});
    settle(rebuilt, "");
    run(at, 1);
    run(rebuilt, 1);
    assert_int_equal(first(rebuilt).mode, MODE_CHASE);
    assert_same_bodies(at, rebuilt);
    finish(rebuilt);
    finish(at);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copy_runs_on_exactly_in_every_mode),
        cmocka_unit_test(a_change_to_a_copy_leaves_the_original_alone),
        cmocka_unit_test(a_refused_command_leaves_no_mark_between_two_motions),
        cmocka_unit_test(a_setting_that_one_player_cannot_take_reaches_neither),
        cmocka_unit_test(a_refused_shift_leaves_no_mark_on_the_rig),
        cmocka_unit_test(another_tuning_films_the_same_action),
        cmocka_unit_test(a_description_rebuilds_the_scene_and_the_view),
        cmocka_unit_test(a_description_keeps_held_keys_but_does_not_press_tab_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
