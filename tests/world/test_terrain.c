#include "fixture.h"

static float tilted_plane(const void *context, vt_vec2 point)
{
    (void)context;
    return 10.0f + 0.25f * point.x - 0.5f * point.y;
}

static float slanting_ridge(const void *context, vt_vec2 point)
{
    return -fabsf(point.x - *(const float *)context * point.y);
}

TEST(a_plane_is_sampled_exactly_and_merges_into_two_triangles)
{
    terrain ground;
    assert_true(terrain_build(&ground, (vt_vec2){1600, 800}, 16, 4, tilted_plane, NULL));
    terrain_sample sample = terrain_at(&ground, (vt_vec2){130, -70});
    assert_near(sample.height, 77.5, 0.001);
    assert_near(sample.slope.x, 0.25, 1e-6);
    assert_near(sample.slope.y, -0.5, 1e-6);
    assert_near(ground.steepest, sqrt(0.3125), 1e-6);
    assert_near(terrain_height(&ground, (vt_vec2){1e9f, 0}), 210, 0.001);
    assert_int_equal(ground.triangle_count, 2);
    terrain_free(&ground);
}

TEST(cells_split_along_a_slanting_ridge)
{
    static const float slants[] = {1.0f, -1.0f};
    for (size_t i = 0; i < VT_COUNT_OF(slants); i++) {
        terrain ground;
        assert_true(terrain_build(&ground, (vt_vec2){800, 800}, 8, 8, slanting_ridge, &slants[i]));
        assert_near(terrain_height(&ground, (vt_vec2){150 * slants[i], 150}), 0, 0.001);
        assert_near(terrain_height(&ground, (vt_vec2){170 * slants[i], 120}), -50, 0.001);
        assert_near(terrain_height(&ground, (vt_vec2){120 * slants[i], 170}), -50, 0.001);
        terrain_free(&ground);
    }
}

static bool has_side(const terrain *ground, vt_vec3 from, vt_vec3 to)
{
    for (size_t i = 0; i < ground->triangle_count; i++)
        for (size_t side = 0; side < 3; side++)
            if (v3_equal(ground->mesh[i].corners[side], from) &&
                v3_equal(ground->mesh[i].corners[(side + 1) % 3], to))
                return true;
    return false;
}

static bool is_on_rim(const terrain *ground, vt_vec3 point)
{
    return fabsf(point.x) == ground->bounds.max.x || fabsf(point.y) == ground->bounds.max.y;
}

static void assert_covers_once_with_no_cracks(const terrain *ground)
{
    double area = 0.0;
    for (size_t i = 0; i < ground->triangle_count; i++) {
        const vt_vec3 *corners = ground->mesh[i].corners;
        float twice = v3_cross(v3_sub(corners[1], corners[0]), v3_sub(corners[2], corners[0])).z;
        assert_true(twice > 0);
        area += 0.5 * (double)twice;
        for (size_t side = 0; side < 3; side++) {
            vt_vec3 from = corners[side];
            vt_vec3 to = corners[(side + 1) % 3];
            assert_true(is_on_rim(ground, v3_lerp(from, to, 0.5f)) || has_side(ground, to, from));
        }
    }
    assert_near(area, 4.0f * ground->bounds.max.x * ground->bounds.max.y, 100);
}

TEST(the_mesh_covers_the_ground_once_with_no_cracks)
{
    fixture setup = open_demo();
    assert_covers_once_with_no_cracks(&setup.level->ground);
    close_world(&setup);
}

/* Flat-topped pyramids, whose creases run along the grid and across it, on a bowl so shallow that
 * each cell alone seems flat. */
static float terraces(const void *context, vt_vec2 point)
{
    uint64_t random = *(const uint64_t *)context;
    float height = random_between(&random, 0.0f, 4e-7f) * v2_dot(point, point);
    for (int i = 0; i < 4; i++) {
        float east = fabsf(point.x - 100 * roundf(random_between(&random, -12, 12)));
        float north = fabsf(point.y - 100 * roundf(random_between(&random, -12, 12)));
        height = fmaxf(height, fminf(700 - (i % 2 ? east + north : fmaxf(east, north)), 300));
    }
    return height;
}

TEST(merging_keeps_the_surface_of_any_land)
{
    for (uint64_t seed = 1; seed <= 12; seed++) {
        terrain ground;
        assert_true(terrain_build(&ground, (vt_vec2){3200, 2400}, 32, 24, terraces, &seed));
        assert_covers_once_with_no_cracks(&ground);
        assert_true(ground.triangle_count < (size_t)2 * 32 * 24);
        uint64_t random = seed;
        for (size_t i = 0; i < 8 * ground.triangle_count; i++) {
            const vt_vec3 *corners = ground.mesh[i / 8].corners;
            vt_vec3 point = v3_lerp(corners[0], corners[1], random_between(&random, 0, 1));
            point = v3_lerp(point, corners[2], random_between(&random, 0, 1));
            assert_near(point.z, terrain_height(&ground, v3_planar(point)), 0.05);
        }
        terrain_free(&ground);
    }
}

TEST(a_slanting_ridge_needs_only_its_two_faces)
{
    terrain ground;
    assert_true(terrain_build(&ground, (vt_vec2){800, 800}, 8, 8, slanting_ridge, &(float){1.0f}));
    assert_int_equal(ground.triangle_count, 2);
    terrain_free(&ground);
}

TEST(what_is_swept_is_what_is_walked_on)
{
    fixture setup = open_demo();
    vt_scene view = world_scene(setup.sim);
    uint64_t random = 7;
    for (int i = 0; i < 4000; i++) {
        vt_vec2 at = {random_between(&random, -6000, 6000), random_between(&random, -6000, 6000)};
        /* Half of the rays go down the grid's lines, where triangles meet. */
        if (i % 2 == 0)
            at = (vt_vec2){100 * roundf(at.x / 100), 100 * roundf(at.y / 100)};
        vt_sweep ray = {v2_at_height(at, 1000), v2_at_height(at, -1000), 0, VT_CHANNEL_TERRAIN};
        vt_hit hits[4];
        size_t count = view.sweep(view.context, &ray, hits, VT_COUNT_OF(hits));
        assert_true(count > 0);
        assert_int_equal(hits[count - 1].id, VT_GROUND_ID);
        assert_near(1000 - 2000 * hits[count - 1].fraction,
                    terrain_height(&setup.level->ground, at), 0.05);
    }
    close_world(&setup);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plane_is_sampled_exactly_and_merges_into_two_triangles),
        cmocka_unit_test(cells_split_along_a_slanting_ridge),
        cmocka_unit_test(the_mesh_covers_the_ground_once_with_no_cracks),
        cmocka_unit_test(merging_keeps_the_surface_of_any_land),
        cmocka_unit_test(a_slanting_ridge_needs_only_its_two_faces),
        cmocka_unit_test(what_is_swept_is_what_is_walked_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
