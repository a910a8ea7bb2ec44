#include "fixture.h"

#define YARD "[map]\nsize = 6000 6000\nedge = -2000 -2000, 2000 -2000, 2000 2000, -2000 2000\n"

static vt_vec2 place_of(const world *sim, vt_id id)
{
    return v3_planar(pose_of(sim, id).position);
}

TEST(a_spawned_unit_stands_idle_and_untracked)
{
    fixture setup = open_world(FIELD);
    vt_id unit = spawn(setup.sim, BODY_UNIT, "unit", 100, 200);
    assert_int_equal(run(setup.sim, 10).counts[WORLD_FOOTSTEP], 0);
    assert_vec3_near(pose_of(setup.sim, unit).position, 100, 200, 0, 0);
    assert_near(world_body(setup.sim, unit)->weight, 0, 0);
    close_world(&setup);
}

TEST(an_ordered_unit_runs_there_facing_its_way_and_stepping)
{
    fixture setup = open_world(FIELD);
    vt_id unit = spawn(setup.sim, BODY_UNIT, "unit", 0, 0);
    world_order(setup.sim, unit, (vt_vec2){1500, 0});
    assert_in_range(run(setup.sim, 2).counts[WORLD_FOOTSTEP], 5, 9);
    assert_vec3_near(pose_of(setup.sim, unit).velocity, 420, 0, 0, 0.1);
    assert_near(pose_of(setup.sim, unit).heading, 90, 0.01);
    run(setup.sim, 3);
    assert_vec3_near(pose_of(setup.sim, unit).position, 1500, 0, 0, 5);
    assert_near(speed_of(setup.sim, unit), 0, 0);
    close_world(&setup);
}

TEST(roamers_walk_wait_and_stay_on_the_ground_near_home)
{
    fixture setup = open_world(YARD "[plateau.hill]\npoints = 300 0\nheight = 200\n"
                                    "[body.rover]\nroam = 800\n");
    int walks = 0;
    bool walking = false;
    for (int i = 0; i < 600; i++) {
        run(setup.sim, 0.1f);
        body_pose pose = pose_of(setup.sim, 1);
        assert_true(v2_length(v3_planar(pose.position)) < 805);
        assert_near(pose.position.z, terrain_height(&setup.level->ground, v3_planar(pose.position)),
                    0.01);
        assert_near(pose.pitch, 0, 0);
        walks += !walking && speed_of(setup.sim, 1) > 0;
        walking = speed_of(setup.sim, 1) > 0;
    }
    /* A walk takes at most 10 s, and a wait from 1 to 4 s. */
    assert_in_range(walks, 4, 60);
    close_world(&setup);
}

TEST(roamers_choose_only_clear_walkable_lines)
{
    fixture setup = open_world(
        YARD "[solid.wall]\nat = 300 0\nsize = 40 1000 300\n"
             "[plateau.cliff]\npoints = -900 -2000, -900 2000\nheight = 900\nslope_width = 300\n"
             "[body.rover]\nroam = 3000\n");
    int stops_short = 0;
    for (int i = 0; i < 240 * WORLD_STEPS_PER_SECOND; i++) {
        float before = speed_of(setup.sim, 2);
        world_advance(setup.sim, STEP);
        stops_short += before - speed_of(setup.sim, 2) > 30;
        assert_true(place_of(setup.sim, 2).x > -620);
    }
    assert_in_range(stops_short, 0, 1);
    close_world(&setup);
}

static void stop_finding_paths(world *sim)
{
    world_settings settings = world_settings_defaults();
    settings.unit.find_paths = false;
    world_configure(sim, &settings);
}

TEST(a_blocked_unit_stops_and_roams_at_once)
{
    fixture setup = open_world(YARD "[solid.wall]\nat = 220 0\nsize = 40 3000 300\n"
                                    "[body.rover]\nroam = 600\n[body.idler]\nat = 0 1200\n");
    stop_finding_paths(setup.sim);
    vt_id rover = id_of(setup.sim, "rover");
    vt_id idler = id_of(setup.sim, "idler");
    world_order(setup.sim, rover, (vt_vec2){1500, 0});
    world_order(setup.sim, idler, (vt_vec2){1500, 1200});
    run(setup.sim, 0.8f);
    assert_near(place_of(setup.sim, rover).x, 160, 4);
    run(setup.sim, 0.7f);
    assert_true(v2_distance(place_of(setup.sim, rover), (vt_vec2){160, 0}) > 20);
    assert_true(place_of(setup.sim, rover).x < 161);
    assert_near(place_of(setup.sim, idler).x, 160, 1);
    assert_true(world_remove(setup.sim, id_of(setup.sim, "wall"), NULL));
    run(setup.sim, 1);
    assert_near(place_of(setup.sim, idler).x, 160, 1);
    close_world(&setup);
}

TEST(a_cliff_and_the_edge_stop_an_order)
{
    fixture setup = open_world(YARD "cell = 100\n[plateau.cliff]\npoints = -900 -2000, -900 2000\n"
                                    "height = 900\nslope_width = 300\n");
    stop_finding_paths(setup.sim);
    vt_id west = spawn(setup.sim, BODY_UNIT, "west", 0, 0);
    vt_id east = spawn(setup.sim, BODY_UNIT, "east", 1000, 0);
    world_order(setup.sim, west, (vt_vec2){-900, 0});
    world_order(setup.sim, east, (vt_vec2){2900, 0});
    run(setup.sim, 5);
    assert_vec3_near(pose_of(setup.sim, west).position, -600, 0, 0, 10);
    assert_vec3_near(pose_of(setup.sim, east).position, 1960, 0, 0, 1);
    close_world(&setup);
}

TEST(an_order_beyond_the_arena_is_pulled_back_along_its_line)
{
    fixture setup = open_world(YARD);
    vt_id unit = spawn(setup.sim, BODY_UNIT, "unit", 0, 0);
    vt_vec2 goal;
    world_spread_order(setup.sim, &unit, 1, (vt_vec2){700, -300}, &goal);
    assert_vec3_near(v2_at_height(goal, 0), 700, -300, 0, 0);
    /* The line leaves at 2000 1500; a unit's width of 80 back from there. */
    world_spread_order(setup.sim, &unit, 1, (vt_vec2){8000, 6000}, &goal);
    assert_vec3_near(v2_at_height(goal, 0), 1936, 1452, 0, 0.1);
    close_world(&setup);
}

TEST(a_group_is_spread_out_clear_of_solids_and_all_arrive)
{
    enum {
        COUNT = 12
    };
    fixture setup = open_world(YARD "[solid.rock]\nat = 1200 1350\nsize = 100 100 200\n");
    assert_true(world_crowd(setup.sim, COUNT, NULL));
    vt_id units[COUNT];
    vt_vec2 goals[COUNT];
    for (size_t i = 0; i < COUNT; i++)
        units[i] = (vt_id)(2 + i);
    world_spread_order(setup.sim, units, COUNT, (vt_vec2){1200, 1200}, goals);
    for (size_t i = 0; i < COUNT; i++) {
        assert_true(v2_distance(goals[i], (vt_vec2){1200, 1200}) < 350);
        assert_true(v2_distance(goals[i], (vt_vec2){1200, 1350}) > 90);
        for (size_t j = 0; j < i; j++)
            assert_true(v2_distance(goals[i], goals[j]) > 100);
        world_order(setup.sim, units[i], goals[i]);
    }
    run(setup.sim, 7);
    for (size_t i = 0; i < COUNT; i++)
        assert_true(v2_distance(place_of(setup.sim, units[i]), goals[i]) < 100);
    close_world(&setup);
}

TEST(a_crowd_is_named_in_order_roams_and_must_fit)
{
    fixture setup = open_world(YARD);
    vt_error error;
    assert_true(world_crowd(setup.sim, 2, NULL));
    assert_true(world_crowd(setup.sim, 600, NULL));
    assert_int_equal(id_of(setup.sim, "crowd602"), 602);
    assert_true(v2_distance(place_of(setup.sim, 1), place_of(setup.sim, 3)) > 80);
    assert_true(run(setup.sim, 1).counts[WORLD_FOOTSTEP] > 300);
    assert_false(world_crowd(setup.sim, 5000, &error));
    assert_contains(error.message, "no room");
    assert_false(world_crowd(setup.sim, MAX_BODIES, &error));
    assert_contains(error.message, "at most 20000 bodies");
    assert_null(world_body(setup.sim, 603));
    close_world(&setup);
}

static vt_vec2 rover_after_a_while(const char *map_text, uint64_t seed)
{
    map *level = parse_map(map_text);
    world *sim = world_create(level, seed);
    run(sim, 20);
    vt_vec2 place = place_of(sim, id_of(sim, "rover"));
    world_destroy(sim);
    map_destroy(level);
    return place;
}

TEST(each_unit_has_its_own_random_stream_from_the_seed)
{
    const char *alone = FIELD "[body.rover]\nroam = 900\n";
    const char *second = FIELD "[body.other]\nat = 9000 0\nroam = 900\n[body.rover]\nroam = 900\n";
    vt_vec2 place = rover_after_a_while(alone, 1);
    assert_near(v2_distance(rover_after_a_while(second, 1), place), 0, 0);
    assert_true(v2_distance(rover_after_a_while(alone, 2), place) > 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spawned_unit_stands_idle_and_untracked),
        cmocka_unit_test(an_ordered_unit_runs_there_facing_its_way_and_stepping),
        cmocka_unit_test(roamers_walk_wait_and_stay_on_the_ground_near_home),
        cmocka_unit_test(roamers_choose_only_clear_walkable_lines),
        cmocka_unit_test(a_blocked_unit_stops_and_roams_at_once),
        cmocka_unit_test(a_cliff_and_the_edge_stop_an_order),
        cmocka_unit_test(an_order_beyond_the_arena_is_pulled_back_along_its_line),
        cmocka_unit_test(a_group_is_spread_out_clear_of_solids_and_all_arrive),
        cmocka_unit_test(a_crowd_is_named_in_order_roams_and_must_fit),
        cmocka_unit_test(each_unit_has_its_own_random_stream_from_the_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
