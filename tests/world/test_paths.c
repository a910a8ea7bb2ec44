#include "fixture.h"

#include "world/triangle_mesh.h"
#include "world/walk_graph.h"

#define YARD "[map]\nsize = 3000 3000\nedge = -1000 -1000, 1000 -1000, 1000 1000, -1000 1000\n"

/* A wall along X = 0, with a gap from Y = 600 to 600 + width. */
static fixture open_divided_yard(float gap_width)
{
    fixture setup = open_world(YARD);
    add_box(setup.sim, "south", (vt_vec3){0, -300, 0}, (vt_vec3){40, 1800, 400});
    add_box(setup.sim, "north", (vt_vec3){0, 900 + gap_width, 0}, (vt_vec3){40, 600, 400});
    return setup;
}

typedef struct crossing {
    bool arrives;
    float length;
    int moves[MOVE_DROP + 1];
} crossing;

static crossing cross(const world *sim, body_kind kind, vt_vec3 from, vt_vec3 to)
{
    walk_graph *graph = walk_graph_create(sim, kind);
    walk_search *search = walk_search_create();
    walk_path path = walk_graph_path(graph, search, from, (walk_goal){to});
    crossing result = {path.arrives};
    for (size_t i = 1; i < path.count; i++) {
        result.length += v3_distance(path.steps[i - 1].feet, path.steps[i].feet);
        result.moves[path.steps[i].move]++;
    }
    walk_search_destroy(search);
    walk_graph_destroy(graph);
    return result;
}

static const vt_vec3 west = {-600, 0, 0};
static const vt_vec3 east = {600, 0, 0};

TEST(a_path_takes_a_gap_that_the_body_fits)
{
    fixture setup = open_divided_yard(110);
    crossing hero = cross(setup.sim, BODY_HERO, west, east);
    float shortest = 2 * hypotf(600, 635);
    assert_true(hero.arrives);
    assert_in_range(hero.length, 0.95f * shortest, 1.3f * shortest);
    assert_false(cross(setup.sim, BODY_CAR, west, east).arrives);
    close_world(&setup);

    setup = open_divided_yard(55);
    assert_false(cross(setup.sim, BODY_HERO, west, east).arrives);
    close_world(&setup);
}

TEST(only_the_hero_crouches_and_jumps)
{
    fixture setup = open_divided_yard(200);
    vt_id lintel = add_box(setup.sim, "lintel", (vt_vec3){0, 700, 135}, (vt_vec3){40, 200, 265});
    assert_true(cross(setup.sim, BODY_HERO, west, east).moves[MOVE_CROUCH] > 0);
    assert_false(cross(setup.sim, BODY_UNIT, west, east).arrives);

    assert_true(world_remove(setup.sim, lintel, NULL));
    add_box(setup.sim, "sill", (vt_vec3){0, 700, 0}, (vt_vec3){200, 200, 45});
    crossing hero = cross(setup.sim, BODY_HERO, west, east);
    assert_true(hero.arrives);
    assert_int_equal(hero.moves[MOVE_JUMP], 1);
    assert_false(cross(setup.sim, BODY_UNIT, west, east).arrives);
    close_world(&setup);
}

TEST(a_floor_over_another_is_reached_by_its_ramp)
{
    fixture setup =
        open_world(YARD "[solid.ramp]\nshape = wedge\nat = 0 -300\nsize = 200 600 300\n");
    add_box(setup.sim, "deck", (vt_vec3){0, 300, 280}, (vt_vec3){600, 600, 20});
    crossing up = cross(setup.sim, BODY_UNIT, (vt_vec3){0, 300, 0}, (vt_vec3){0, 300, 300});
    assert_true(up.arrives);
    assert_true(up.length > 2 * 800);
    close_world(&setup);
}

static void count_place(void *context, walk_place place)
{
    (void)place;
    ++*(size_t *)context;
}

/* Two ledges 800 cm square, 6 m up. A lift stops at the first, from the ground or from mid-air. */
TEST(a_flood_rides_a_lift_that_the_body_can_board)
{
#define LEDGES                                                                                     \
    YARD "[solid.ledges]\nat = 600 -600, 600 600\nsize = 800 800 600\n"                            \
         "[solid.lift]\nat = 50 -600\non_ground = off\nsize = 300 300 20\n"
    const char *const maps[] = {LEDGES "z = 300\ntravel = 0 0 280\n",
                                LEDGES "z = 0\ntravel = 0 0 580\n"};
    float areas[2];
    for (size_t i = 0; i < 2; i++) {
        fixture setup = open_world(maps[i]);
        walk_graph *graph = walk_graph_create(setup.sim, BODY_HERO);
        size_t count = 0;
        assert_true(walk_graph_flood(graph, west, count_place, &count));
        areas[i] = (float)count * powf(walk_graph_spacing(graph), 2);
        walk_graph_destroy(graph);
        close_world(&setup);
    }
    assert_near(areas[1] - areas[0], 730 * 730, 0.05f * 730 * 730); /* less the radius all round */
}

TEST(a_flood_covers_the_reachable_area_and_no_more)
{
    fixture setup = open_divided_yard(0);
    walk_graph *graph = walk_graph_create(setup.sim, BODY_HERO);
    size_t count = 0;
    assert_true(walk_graph_flood(graph, west, count_place, &count));
    /* The west half, less the hero's radius all round. */
    float area = (980 - 70) * (2000 - 70);
    assert_near((float)count * powf(walk_graph_spacing(graph), 2), area, 0.05f * area);
    walk_graph_destroy(graph);
    close_world(&setup);
}

TEST(a_group_that_is_sent_behind_a_wall_all_get_there)
{
    fixture setup = open_divided_yard(160);
    vt_id units[6];
    vt_vec2 goals[6];
    for (size_t i = 0; i < 6; i++)
        units[i] =
            spawn(setup.sim, BODY_UNIT, (char[]){(char)('a' + i), 0}, -600, 100.0f * (float)i);
    world_spread_order(setup.sim, units, 6, (vt_vec2){600, -400}, goals);
    for (size_t i = 0; i < 6; i++)
        world_order(setup.sim, units[i], goals[i]);
    run(setup.sim, 12);
    for (size_t i = 0; i < 6; i++)
        assert_true(v2_distance(v3_planar(pose_of(setup.sim, units[i]).position),
                                (vt_vec2){600, -400}) < 300);
    close_world(&setup);
}

TEST(a_unit_goes_round_a_mesh_and_a_copy_goes_the_same_way)
{
    const mesh_triangle wall[] = {{{{0, -500, 0}, {0, 500, 0}, {0, 500, 300}}},
                                  {{{0, -500, 0}, {0, 500, 300}, {0, -500, 300}}}};
    const char text[] = YARD "height = 0\n";
    given_mesh mesh = {"wall", wall, 2, DEFAULT_CHANNELS};
    map *level = map_read(
        &(map_source){text, sizeof text - 1, "yard", .meshes = &mesh, .mesh_count = 1}, NULL);
    assert_non_null(level);
    world *sim = world_create(level, 1);
    world *copy = world_create(level, 1);
    vt_id unit = spawn(sim, BODY_UNIT, "unit", -600, 0);
    world_order(sim, unit, (vt_vec2){600, 0});
    run(sim, 1);
    assert_true(world_copy(copy, sim));
    run(sim, 6);
    run(copy, 6);
    assert_vec3_near(pose_of(sim, unit).position, 600, 0, 0, 5);
    assert_true(v3_equal(pose_of(sim, unit).position, pose_of(copy, unit).position));
    world_destroy(copy);
    world_destroy(sim);
    map_destroy(level);
}

TEST(a_unit_with_no_way_stops_as_near_as_it_can)
{
    fixture setup = open_divided_yard(0);
    vt_id unit = spawn(setup.sim, BODY_UNIT, "unit", -600, -600);
    world_order(setup.sim, unit, (vt_vec2){600, 300});
    run(setup.sim, 5);
    assert_vec3_near(pose_of(setup.sim, unit).position, -80, 300, 0, 45);
    assert_near(speed_of(setup.sim, unit), 0, 0);
    close_world(&setup);
}

TEST(a_kerb_just_too_high_to_step_onto_is_walked_round)
{
    fixture setup = open_world(YARD);
    add_box(setup.sim, "kerb", (vt_vec3){0, 0, 0}, (vt_vec3){300, 600, 32});
    vt_id unit = spawn(setup.sim, BODY_UNIT, "unit", -600, 0);
    world_order(setup.sim, unit, (vt_vec2){600, 0});
    run(setup.sim, 8);
    assert_vec3_near(pose_of(setup.sim, unit).position, 600, 0, 0, 5);
    close_world(&setup);
}

static void keep_place(void *context, walk_place place)
{
    vt_buffer_add_span(context, (vt_span){(const char *)&place.feet, sizeof place.feet});
}

/* Other bodies are removed, since they are not in the graph. */
TEST(on_the_demo_a_unit_gets_to_random_places_that_the_graph_reaches)
{
    fixture setup = open_demo();
    size_t count = 0;
    for (const body *all = world_bodies(setup.sim, &count); count > 0;
         all = world_bodies(setup.sim, &count))
        assert_true(world_remove(setup.sim, all->id, NULL));
    vt_id unit = spawn(setup.sim, BODY_UNIT, "unit", 0, 0);
    walk_graph *graph = walk_graph_create(setup.sim, BODY_UNIT);
    vt_buffer places = {0};
    assert_true(walk_graph_flood(graph, pose_of(setup.sim, unit).position, keep_place, &places));
    size_t place_count = places.length / sizeof(vt_vec3);
    uint64_t seed = 3;
    for (int trip = 0; trip < 16; trip++) {
        /* The flood comes to the keep last. */
        size_t index = (size_t)random_between(&seed, trip % 2 ? 0.9f * (float)place_count : 0,
                                              (float)place_count - 1);
        vt_vec3 goal;
        memcpy(&goal, places.text + index * sizeof goal, sizeof goal);
        world_respawn(setup.sim, unit);
        world_order(setup.sim, unit, v3_planar(goal));
        run(setup.sim, 60);
        vt_vec3 end = pose_of(setup.sim, unit).position;
        assert_near(v2_distance(v3_planar(end), v3_planar(goal)), 0, 60);
    }
    vt_buffer_free(&places);
    walk_graph_destroy(graph);
    close_world(&setup);
}

TEST(a_solid_that_is_added_later_is_walked_round)
{
    fixture setup = open_world(YARD);
    add_box(setup.sim, "first", (vt_vec3){-300, 0, 0}, (vt_vec3){40, 300, 300});
    vt_id unit = spawn(setup.sim, BODY_UNIT, "unit", -600, 0);
    world_order(setup.sim, unit, (vt_vec2){600, 0});
    run(setup.sim, 5);
    add_box(setup.sim, "second", (vt_vec3){200, 0, 0}, (vt_vec3){40, 1200, 300});
    world_order(setup.sim, unit, (vt_vec2){-600, 0});
    run(setup.sim, 7);
    assert_vec3_near(pose_of(setup.sim, unit).position, -600, 0, 0, 5);
    close_world(&setup);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_takes_a_gap_that_the_body_fits),
        cmocka_unit_test(only_the_hero_crouches_and_jumps),
        cmocka_unit_test(a_floor_over_another_is_reached_by_its_ramp),
        cmocka_unit_test(a_flood_rides_a_lift_that_the_body_can_board),
        cmocka_unit_test(a_flood_covers_the_reachable_area_and_no_more),
        cmocka_unit_test(a_group_that_is_sent_behind_a_wall_all_get_there),
        cmocka_unit_test(a_unit_goes_round_a_mesh_and_a_copy_goes_the_same_way),
        cmocka_unit_test(a_unit_with_no_way_stops_as_near_as_it_can),
        cmocka_unit_test(a_kerb_just_too_high_to_step_onto_is_walked_round),
        cmocka_unit_test(on_the_demo_a_unit_gets_to_random_places_that_the_graph_reaches),
        cmocka_unit_test(a_solid_that_is_added_later_is_walked_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
