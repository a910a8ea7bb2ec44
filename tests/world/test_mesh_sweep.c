#include "mesh_maker.h"

#define LOW_GROUND "[map]\nheight = -5000\n"

static vt_vec3 random_point(uint64_t *seed, float reach)
{
    float x = random_between(seed, -reach, reach);
    float y = random_between(seed, -reach, reach);
    return (vt_vec3){x, y, random_between(seed, -reach, reach)};
}

static void assert_sweeps_as_a_box(const world *sim, vt_id box)
{
    vt_id mesh = id_of(sim, "mesh");
    vt_vec3 middle = bounds_center(world_solid(sim, box)->bounds);
    uint64_t seed = 7;
    int hits = 0;
    for (int i = 0; i < 2000; i++) {
        vt_sweep sweep = {v3_add_scaled(middle, v3_normalize(random_point(&seed, 1)), 600),
                          v3_add(middle, random_point(&seed, 400)),
                          (float)(i % 3) * 20,
                          VT_CHANNEL_CAMERA,
                          &mesh,
                          1};
        vt_hit expected = first_hit(sim, sweep);
        sweep.ignore = &box;
        vt_hit hit = first_hit(sim, sweep);
        assert_int_equal(hit.id, expected.id == box ? mesh : VT_NO_ID);
        assert_near(hit.fraction, expected.fraction, 1e-4);
        assert_vec3_near(hit.normal, expected.normal.x, expected.normal.y, expected.normal.z, 0.01);
        hits += hit.id == mesh;
    }
    assert_in_range(hits, 500, 1500);
}

TEST(a_box_of_triangles_is_swept_as_a_box_is_wherever_it_is_placed)
{
    mesh_maker mesh = {0};
    make_box(&mesh, (vt_vec3){100, -150, 0}, (vt_vec3){500, 150, 200}, 6);
    fixture setup = open_mesh(&mesh, LOW_GROUND);
    vt_id box = add_box(setup.sim, "box", (vt_vec3){300, 0, 0}, (vt_vec3){400, 300, 200});
    assert_sweeps_as_a_box(setup.sim, box);
    assert_true(world_place(setup.sim, box, (vt_vec3){-900, 700, 50}, 33, NULL));
    assert_true(world_place(setup.sim, 1, (vt_vec3){-900, 700, 50}, 33, NULL));
    assert_sweeps_as_a_box(setup.sim, box);
    close_world(&setup);
}

TEST(a_sheet_stops_sweeps_from_both_sides)
{
    mesh_maker mesh = {0};
    make_floor(&mesh, 300);
    fixture setup = open_mesh(&mesh, LOW_GROUND);
    for (int i = 0; i < 4; i++) {
        float side = i % 2 ? 1.0f : -1.0f;
        float radius = i < 2 ? 0.0f : 20.0f;
        vt_hit hit = first_hit(
            setup.sim, (vt_sweep){{5, 9, 300 + 100 * side}, {5, 9, 300 - 100 * side}, radius});
        assert_near(hit.fraction, (100 - radius) / 200, 1e-6);
        assert_vec3_near(hit.normal, 0, 0, side, 1e-6);
    }
    assert_true(first_hit(setup.sim, (vt_sweep){{0, 0, 290}, {0, 0, 0}, 20}).started_inside);
    assert_int_equal(first_hit(setup.sim, (vt_sweep){{0, 0, 320}, {900, 50, 320}, 20}).id,
                     VT_NO_ID);
    close_world(&setup);
}

TEST(no_ray_slips_through_a_seam_or_a_corner)
{
    mesh_maker mesh = {0};
    make_hills(&mesh, 20, 37.3f);
    vt_vec3 aims[800];
    for (size_t i = 0; i < VT_COUNT_OF(aims); i++)
        aims[i] = v3_lerp(mesh.triangles[i].corners[0], mesh.triangles[i].corners[1],
                          0.5f * (float)(i % 3));
    fixture setup = open_mesh(&mesh, LOW_GROUND);
    for (size_t i = 0; i < VT_COUNT_OF(aims); i++) {
        vt_vec3 way = {0, 0, i % 2 ? 64.0f : -64.0f};
        vt_hit hit = first_hit(setup.sim, (vt_sweep){v3_sub(aims[i], way), v3_add(aims[i], way)});
        assert_near(hit.fraction, 0.5, 1e-4);
    }
    close_world(&setup);
}

static size_t boxes_tested_among(int side)
{
    mesh_maker mesh = {0};
    make_hills(&mesh, side, 50);
    fixture setup = open_mesh(&mesh, LOW_GROUND);
    size_t total = 0;
    uint64_t seed = 3;
    for (int i = 0; i < 200; i++) {
        vt_vec3 at = random_point(&seed, 25 * (float)side);
        bvh_walk walk = bvh_along(&setup.level->solids[0].mesh->tree, (vt_vec3){at.x, at.y, 500},
                                  (vt_vec3){at.x, at.y, 0}, (vt_vec3){12, 12, 12});
        for (size_t index; bvh_next(&walk, 1, &index);)
            continue;
        total += walk.boxes_tested;
    }
    close_world(&setup);
    return total;
}

/* From 2^9 triangles to 2^17, the logarithm less than doubles. */
TEST(the_work_of_a_sweep_grows_with_the_logarithm)
{
    assert_true(boxes_tested_among(256) < 2 * boxes_tested_among(16));
}

TEST(triangles_from_memory_are_checked)
{
    mesh_triangle triangles[] = {{{{0, 0, 0}, {1, 1, 1}, {2, 2, 2}}},
                                 {{{0}, {9, 0, 0}, {0, 9, 0}}}};
    given_mesh given = {"lift", triangles, 2, DEFAULT_CHANNELS};
    map_source source = {"[map]", 5, "a.ini", .meshes = &given, .mesh_count = 1};
    vt_error error;
    map *level = map_read(&source, &error);
    assert_int_equal(level->triangle_count, 1);
    map_destroy(level);
    given.count = 1;
    assert_null(map_read(&source, &error));
    assert_string_equal(error.message, "a.ini: mesh 'lift': it has no triangle with any area");
    triangles[0].corners[1].z = NAN;
    assert_null(map_read(&source, &error));
    assert_contains(error.message, "more than 1000000 cm from the origin");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_of_triangles_is_swept_as_a_box_is_wherever_it_is_placed),
        cmocka_unit_test(a_sheet_stops_sweeps_from_both_sides),
        cmocka_unit_test(no_ray_slips_through_a_seam_or_a_corner),
        cmocka_unit_test(the_work_of_a_sweep_grows_with_the_logarithm),
        cmocka_unit_test(triangles_from_memory_are_checked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
