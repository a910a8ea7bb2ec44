/* The hero's controls and the showcase's choice of rig. */
#include "math/vector.h"
#include "playing.h"

TEST(he_walks_where_the_camera_looks)
{
    playing *at = start("flat", "spawn hero hero 0 0; mode hero; look 90 0; key W down");
    run(at, 1);
    assert_true(body_named(at, "hero")->pose.position.x > 100);
    assert_near(body_named(at, "hero")->pose.position.y, 0, 0.5);
    finish(at);
}

TEST(a_tap_between_two_frames_still_jumps)
{
    playing *at = start("flat", "spawn hero hero 0 0; mode hero");
    tap(at, "Space");
    run(at, 0.2);
    assert_true(body_named(at, "hero")->pose.position.z > 20);
    finish(at);
}

TEST(a_crouch_held_from_the_start_is_in_the_opening_shot)
{
    playing *at = start("flat", "spawn hero hero 0 0; mode hero; key C down;"
                                "set rig.default.shift.low.driver crouch;"
                                "set rig.default.shift.low.blend_time 1;"
                                "set rig.default.shift.low.amount 0 10");
    assert_near(first(at).output->screen.y, 60, 0.01);
    send(at, "key C up");
    run(at, 1.1);
    assert_near(first(at).output->screen.y, 50, 0.01);
    finish(at);
}

TEST(aiming_changes_the_rig_on_the_demo_map_only)
{
    playing *at = start("demo", "mode hero");
    assert_string_equal(vt_rig_name(first(at).rig), "explore");
    send(at, "button right down");
    step(at);
    assert_string_equal(vt_rig_name(first(at).rig), "aim");
    send(at, "button right up");
    tap(at, "V");
    run(at, 0.1);
    assert_true(first(at).aiming);
    finish(at);

    at = start("flat", "spawn hero hero 0 0; mode hero; set rig.aim.fov 40; button right down");
    step(at);
    assert_string_equal(vt_rig_name(first(at).rig), "default");
    assert_refused(at, "rig aym", "did you mean");
    finish(at);
}

TEST(l_locks_on_and_the_view_leans_by_the_strength)
{
    playing *at = start("flat", "spawn hero hero 0 0; spawn target dummy 300 600; mode hero");
    tap(at, "L");
    step(at);
    assert_true(raised(at, VT_EVENT_LOCK_ACQUIRED, "dummy"));
    run(at, 1);
    assert_near(view(at).yaw, 0.35f * glm_deg(atan2f(300, 600 + 400)), 0.01);
    send(at, "remove dummy");
    step(at);
    assert_true(raised(at, VT_EVENT_LOCK_LOST, "dummy"));
    finish(at);
}

TEST(the_autopilot_keeps_him_moving_until_the_player_does)
{
    playing *at = start("demo", "mode hero; autopilot on");
    float travelled = 0;
    for (int second = 0; second < 20; second++) {
        vt_vec3 before = pivot(at);
        run(at, 1);
        travelled += v3_distance(before, pivot(at));
    }
    assert_true(travelled > 3000);
    tap(at, "S");
    assert_false(first(at).autopilot);
    finish(at);
}

/* The combat rig stands 50 cm further back, which must not take the dummy out of range again. */
TEST(a_lock_at_the_edge_of_its_range_does_not_flicker)
{
    playing *at = start("demo", "mode hero; remove champion; place hero -2250 650 240 0");
    tap(at, "L");
    for (int frame = 0; frame < 3 * at->fps; frame++) {
        step(at);
        assert_int_equal(first(at).lock->target, body_named(at, "dummy")->id);
    }
    finish(at);
}

static void assert_locked(playing *at, const char *name)
{
    run(at, 0.5);
    assert_int_equal(first(at).lock->target, body_named(at, name)->id);
}

TEST(keys_and_commands_switch_hold_and_release_the_target)
{
    playing *at = start("flat", "spawn hero h 0 0; place h 0 0 0 0; mode hero; "
                                "spawn target west -400 800; spawn target north 0 800; "
                                "spawn target east 400 800; spawn target behind 30 -150; "
                                "set softlock.enabled on; set softlock.measure_from subject");
    assert_locked(at, "north");
    send(at, "remove behind");
    tap(at, "Z");
    assert_locked(at, "west");
    send(at, "lock right; lock right");
    assert_locked(at, "east");
    tap(at, "E");
    assert_locked(at, "north");
    send(at, "lock hold");
    step(at);
    send(at, "look 120 0");
    assert_locked(at, "north");
    send(at, "lock target west");
    assert_locked(at, "west");
    send(at, "lock left; lock release");
    run(at, 0.5);
    assert_int_equal(first(at).lock->target, VT_NO_ID);
    assert_refused(at, "lock target nobody", "nobody");
    assert_refused(at, "lock up", "left");
    finish(at);
}

TEST(a_held_direction_survives_a_cut_to_the_reverse_angle)
{
    playing *at = start("flat", "spawn hero h 0 0; mode hero; "
                                "set director.steer_hold 50; set director.blend_time 0; "
                                "set rail.front.points 0 3000 300");
    send(at, "key W down");
    run(at, 1);
    send(at, "rail front");
    run(at, 1);
    assert_near(fabsf(view(at).yaw), 180, 0.01);
    assert_true(body_named(at, "h")->pose.velocity.y > 100);
    send(at, "key W up");
    run(at, 1);
    send(at, "move 0 1");
    run(at, 1);
    assert_true(body_named(at, "h")->pose.velocity.y < -100);
    finish(at);
}

static void apply_to(void *copy, const command *cmd)
{
    assert_true(game_apply(((playing *)copy)->game, cmd, NULL));
}

TEST(a_recording_that_starts_during_a_hold_keeps_it)
{
    playing *at = start("flat", "spawn hero h 0 0; mode hero; spawn target north 0 800; "
                                "spawn target east 400 800; set softlock.enabled on; lock right");
    assert_locked(at, "east");
    playing *copy = open_map("flat", 1);
    send(copy, "set softlock.enabled on");
    game_describe(at->game, (command_sink){apply_to, copy});
    settle(copy, "");
    assert_locked(copy, "east");
    finish(copy);
    finish(at);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(he_walks_where_the_camera_looks),
        cmocka_unit_test(a_tap_between_two_frames_still_jumps),
        cmocka_unit_test(a_crouch_held_from_the_start_is_in_the_opening_shot),
        cmocka_unit_test(aiming_changes_the_rig_on_the_demo_map_only),
        cmocka_unit_test(l_locks_on_and_the_view_leans_by_the_strength),
        cmocka_unit_test(the_autopilot_keeps_him_moving_until_the_player_does),
        cmocka_unit_test(a_lock_at_the_edge_of_its_range_does_not_flicker),
        cmocka_unit_test(keys_and_commands_switch_hold_and_release_the_target),
        cmocka_unit_test(a_held_direction_survives_a_cut_to_the_reverse_angle),
        cmocka_unit_test(a_recording_that_starts_during_a_hold_keeps_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
