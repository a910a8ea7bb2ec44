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

TEST(the_mesh_covers_the_ground_once_with_no_cracks)
{
    fixture stage = open_demo();
    const terrain *ground = &stage.level->ground;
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
    close_world(&stage);
}

TEST(what_is_swept_is_what_is_walked_on)
{
    fixture stage = open_demo();
    vt_scene view = world_scene(stage.scene);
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
                    terrain_height(&stage.level->ground, at), 0.05);
    }
    close_world(&stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plane_is_sampled_exactly_and_merges_into_two_triangles),
        cmocka_unit_test(cells_split_along_a_slanting_ridge),
        cmocka_unit_test(the_mesh_covers_the_ground_once_with_no_cracks),
        cmocka_unit_test(what_is_swept_is_what_is_walked_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
