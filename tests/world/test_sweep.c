#include "fixture.h"

#include <stdio.h>

#define ROOT_HALF 0.70710678

static vt_hit probe(const world *sim, vt_vec3 from, vt_vec3 to, float radius)
{
    return first_hit(sim, (vt_sweep){from, to, radius, VT_CHANNEL_CAMERA});
}

typedef struct shape_case {
    const char *keys;
    vt_vec3 from, to;
    float radius;
    double distance, normal[3];
} shape_case;

TEST(each_shape_is_hit_where_geometry_says)
{
    /* Each solid is 200 cm every way, with its base on the origin. */
    static const shape_case cases[] = {
        {"shape = box", {-500, 30, 100}, {500, 30, 100}, 0, 400, {-1, 0, 0}},
        {"shape = box", {0, -500, 100}, {0, 500, 100}, 25, 375, {0, -1, 0}},
        {"shape = box", {-500, 0, 230}, {500, 0, 230}, 50, 360, {-0.8, 0, 0.6}},
        {"shape = box", {-500, 120, 220}, {500, 120, 220}, 30, 390, {-1 / 3.0, 2 / 3.0, 2 / 3.0}},
        {"heading = 45",
         {-500, 50, 100},
         {500, 50, 100},
         0,
         550 - 200 * ROOT_HALF,
         {-ROOT_HALF, ROOT_HALF, 0}},
        {"shape = cylinder", {-500, 60, 100}, {500, 60, 100}, 0, 420, {-0.8, 0.6, 0}},
        {"shape = cylinder", {-500, 90, 100}, {500, 90, 100}, 50, 380, {-0.8, 0.6, 0}},
        {"shape = cylinder", {0, 0, 900}, {0, 0, 100}, 10, 690, {0, 0, 1}},
        {"shape = cone", {-500, 0, 100}, {500, 0, 100}, 0, 450, {-0.894427, 0, 0.447214}},
        {"shape = cone", {0, 0, 900}, {0, 0, 100}, 10, 690, {0, 0, 1}},
        {"shape = wedge", {0, 50, 900}, {0, 50, 10}, 0, 750, {0, -ROOT_HALF, ROOT_HALF}},
        {"shape = wedge\nheading = 90",
         {50, 0, 900},
         {50, 0, 10},
         0,
         750,
         {-ROOT_HALF, 0, ROOT_HALF}},
        {"shape = roof", {50, 90, 900}, {50, 90, 10}, 0, 800, {0.894427, 0, 0.447214}},
        {"z = 300", {0, 0, 100}, {0, 0, 900}, 12, 188, {0, 0, -1}},
        {"shape = tree", {-500, 0, 30}, {500, 0, 30}, 0, 487, {-1, 0, 0}},
    };
    for (size_t i = 0; i < VT_COUNT_OF(cases); i++) {
        const shape_case *each = &cases[i];
        char text[200];
        snprintf(text, sizeof text, FIELD "[solid.it]\nsize = 200 200 200\n%s\n", each->keys);
        fixture setup = open_world(text);
        vt_hit hit = probe(setup.sim, each->from, each->to, each->radius);
        assert_int_equal(hit.id, 1);
        assert_false(hit.started_inside);
        assert_near(hit.fraction * v3_distance(each->from, each->to), each->distance, 0.01);
        assert_vec3_near(hit.normal, each->normal[0], each->normal[1], each->normal[2], 1e-3);
        close_world(&setup);
    }
}

TEST(a_sphere_hits_what_its_centre_passes_but_not_what_it_clears)
{
    fixture setup = open_world(FIELD "[solid.it]\nsize = 200 200 200\n");
    assert_int_equal(probe(setup.sim, (vt_vec3){-500, 149, 100}, (vt_vec3){500, 149, 100}, 50).id,
                     1);
    assert_int_equal(probe(setup.sim, (vt_vec3){-500, 151, 100}, (vt_vec3){500, 151, 100}, 50).id,
                     VT_NO_ID);
    assert_int_equal(probe(setup.sim, (vt_vec3){-500, 140, 240}, (vt_vec3){500, 140, 240}, 50).id,
                     VT_NO_ID);
    assert_int_equal(probe(setup.sim, (vt_vec3){-500, 0, 100}, (vt_vec3){-151, 0, 100}, 50).id,
                     VT_NO_ID);
    close_world(&setup);
}

TEST(overlapping_at_the_start_is_inside_but_touching_is_not)
{
    fixture setup = open_world(FIELD "[solid.it]\nsize = 200 200 200\n");
    vt_vec3 away = {900, 0, 100};
    vt_hit hit = probe(setup.sim, (vt_vec3){105, 0, 100}, away, 12);
    assert_true(hit.started_inside);
    assert_near(hit.fraction, 0, 0);
    assert_vec3_near(hit.normal, 1, 0, 0, 1e-6);
    assert_true(probe(setup.sim, (vt_vec3){0, 0, 100}, (vt_vec3){0, 0, 100}, 0).started_inside);
    assert_int_equal(probe(setup.sim, (vt_vec3){112, 0, 100}, away, 12).id, VT_NO_ID);

    hit = probe(setup.sim, (vt_vec3){112, 0, 100}, (vt_vec3){-900, 0, 100}, 12);
    assert_int_equal(hit.id, 1);
    assert_false(hit.started_inside);
    assert_near(hit.fraction, 0, 0);
    close_world(&setup);
}

TEST(the_ground_is_exact_ten_kilometres_out_and_holds_all_below_it)
{
    fixture setup = open_world("[map]\nsize = 2000000 2000000\ncell = 2000000\n");
    vt_vec3 above = {990000, -990000, 1012};
    vt_hit hit = probe(setup.sim, above, (vt_vec3){990000, -989000, -988}, 12);
    assert_int_equal(hit.id, VT_GROUND_ID);
    assert_near(hit.fraction, 0.5, 1e-6);
    assert_vec3_near(hit.normal, 0, 0, 1, 1e-6);
    assert_true(probe(setup.sim, (vt_vec3){0, 0, -5}, above, 0).started_inside);
    assert_true(probe(setup.sim, (vt_vec3){0, 0, 5}, above, 12).started_inside);
    assert_int_equal(probe(setup.sim, (vt_vec3){0}, above, 0).id, VT_NO_ID);
    assert_int_equal(probe(setup.sim, (vt_vec3){0}, (vt_vec3){500, 0, 0}, 0).id, VT_NO_ID);
    close_world(&setup);
}

TEST(hits_come_nearest_first_by_channel_and_leave_out_the_ignored)
{
    fixture setup = open_world(FIELD "[solid.far]\nat = 900 0\n[solid.near]\nat = 300 0\n"
                                     "[solid.ghost]\nat = 600 0\nchannels = pawn\n"
                                     "[body.walker]\nat = 150 0\n");
    vt_scene view = world_scene(setup.sim);
    vt_hit hits[8];
    vt_sweep sweep = {{0, 0, 50}, {1000, 0, 50}, 0, VT_CHANNEL_CAMERA};
    assert_int_equal(view.sweep(view.context, &sweep, hits, 8), 2);
    assert_int_equal(hits[0].id, id_of(setup.sim, "near"));
    assert_int_equal(hits[1].id, id_of(setup.sim, "far"));

    vt_id ignored = id_of(setup.sim, "near");
    sweep = (vt_sweep){sweep.from, sweep.to, 0, VT_CHANNEL_PAWN, &ignored, 1};
    assert_int_equal(view.sweep(view.context, &sweep, hits, 2), 2);
    assert_int_equal(hits[0].id, id_of(setup.sim, "walker"));
    assert_near(hits[0].fraction, 0.11, 1e-5);
    assert_int_equal(hits[1].id, id_of(setup.sim, "ghost"));

    sweep.to.x = NAN;
    assert_int_equal(view.sweep(view.context, &sweep, hits, 8), 0);
    close_world(&setup);
}

TEST(sweeps_and_bounds_follow_edits)
{
    fixture setup = open_world(FIELD);
    vt_scene view = world_scene(setup.sim);
    vt_vec3 from = {0, 0, 50};
    vt_vec3 to = {1000, 0, 50};
    vt_id box = add_box(setup.sim, "box", (vt_vec3){500, 0, 0}, (vt_vec3){100, 400, 100});
    assert_near(probe(setup.sim, from, to, 0).fraction, 0.45, 1e-6);
    assert_true(world_place(setup.sim, box, (vt_vec3){600, 0, 0}, 90, NULL));
    assert_near(probe(setup.sim, from, to, 0).fraction, 0.4, 1e-6);

    vt_bounds bounds;
    assert_true(view.bounds(view.context, box, &bounds));
    assert_vec3_near(bounds.max, 800, 50, 100, 0.001);
    assert_true(view.bounds(view.context, spawn(setup.sim, BODY_UNIT, "unit", 0, 900), &bounds));
    assert_vec3_near(v3_sub(bounds.max, bounds.min), 80, 80, 180, 0);
    assert_true(world_remove(setup.sim, box, NULL));
    assert_int_equal(probe(setup.sim, from, to, 0).id, VT_NO_ID);
    assert_false(view.bounds(view.context, box, &bounds));
    close_world(&setup);
}

/* Things stand 4 m apart, in rows; the line passes over the same few at any count. */
static size_t boxes_tested_among(size_t side)
{
    bvh tree = {0};
    assert_true(bvh_reserve(&tree, side * side));
    for (size_t row = 0; row < side; row++) {
        for (size_t column = 0; column < side; column++) {
            vt_vec3 corner = {400 * (float)column, 400 * (float)row, 0};
            tree.items[row * side + column].bounds =
                (vt_bounds){corner, v3_add(corner, (vt_vec3){100, 100, 100})};
        }
    }
    bvh_build(&tree, side * side);
    bvh_walk walk =
        bvh_along(&tree, (vt_vec3){1000, 2050, 50}, (vt_vec3){2200, 2050, 50}, (vt_vec3){0});
    size_t found = 0;
    for (size_t i = 0; bvh_next(&walk, 1, &i); found++)
        assert_in_range(i, 5 * side + 3, 5 * side + 5);
    assert_int_equal(found, 3);
    bvh_free(&tree);
    return walk.boxes_tested;
}

TEST(a_hundred_times_the_solids_cost_a_few_more_levels)
{
    /* A hundredfold is under seven doublings, each of which adds two tests to a descent. */
    assert_true(boxes_tested_among(100) <= boxes_tested_among(10) + 28);
}

static float distance_to_bounds(vt_bounds bounds, vt_vec3 at)
{
    vt_vec3 nearest = {glm_clamp(at.x, bounds.min.x, bounds.max.x),
                       glm_clamp(at.y, bounds.min.y, bounds.max.y),
                       glm_clamp(at.z, bounds.min.z, bounds.max.z)};
    return v3_distance(at, nearest);
}

static float clearance(const world *sim, vt_vec3 at)
{
    size_t count = 0;
    const solid *solids = world_solids(sim, &count);
    float least = at.z;
    for (size_t i = 0; i < count; i++)
        least = fminf(least, distance_to_bounds(solids[i].bounds, at));
    return least;
}

static vt_vec3 random_point(uint64_t *random, float low, float high)
{
    return (vt_vec3){random_between(random, low, high), random_between(random, low, high),
                     random_between(random, low, high)};
}

TEST(random_sweeps_stop_at_the_first_touch)
{
    fixture setup = open_world(FIELD);
    uint64_t random = 3;
    for (int i = 0; i < 150; i++) {
        char name[16];
        snprintf(name, sizeof name, "box%d", i);
        vt_vec3 base = random_point(&random, 0, 3000);
        add_box(setup.sim, name, base, random_point(&random, 10, 500));
    }
    for (int i = 0; i < 400; i++) {
        vt_vec3 from = random_point(&random, 0, 3000);
        vt_vec3 to = random_point(&random, -500, 3000);
        float radius = random_between(&random, 1, 80);
        vt_hit hit = probe(setup.sim, from, to, radius);
        assert_int_equal(hit.started_inside, clearance(setup.sim, from) < radius);
        if (hit.started_inside)
            continue;
        vt_vec3 end = hit.id == VT_NO_ID ? to : v3_lerp(from, to, hit.fraction);
        if (hit.id != VT_NO_ID)
            assert_near(clearance(setup.sim, end), radius, 0.01);
        for (int step = 0; step < 40; step++)
            assert_true(clearance(setup.sim, v3_lerp(from, end, (float)step / 40)) >
                        radius - 0.01f);
    }
    close_world(&setup);
}

TEST(an_arch_is_open_between_and_below_its_brackets)
{
    fixture setup = open_world(FIELD "[solid.a]\nshape = arch\nz = 200\nsize = 300 50 100\n");
    static const vt_vec2 undersides[] = {{0, 250}, {100, 250}, {130, 220}, {-140, 210}};
    for (size_t i = 0; i < VT_COUNT_OF(undersides); i++) {
        float x = undersides[i].x;
        vt_sweep up = {{x, 0, 100}, {x, 0, 300}, .channel = VT_CHANNEL_CAMERA};
        assert_near(100 + 200 * first_hit(setup.sim, up).fraction, undersides[i].y, 0.01);
    }
    close_world(&setup);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_shape_is_hit_where_geometry_says),
        cmocka_unit_test(a_sphere_hits_what_its_centre_passes_but_not_what_it_clears),
        cmocka_unit_test(overlapping_at_the_start_is_inside_but_touching_is_not),
        cmocka_unit_test(the_ground_is_exact_ten_kilometres_out_and_holds_all_below_it),
        cmocka_unit_test(hits_come_nearest_first_by_channel_and_leave_out_the_ignored),
        cmocka_unit_test(sweeps_and_bounds_follow_edits),
        cmocka_unit_test(a_hundred_times_the_solids_cost_a_few_more_levels),
        cmocka_unit_test(random_sweeps_stop_at_the_first_touch),
        cmocka_unit_test(an_arch_is_open_between_and_below_its_brackets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
