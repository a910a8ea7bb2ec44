#include "camera/core/projector.h"
#include "math/vector.h"
#include "support/support.h"

#include <vantage/view.h>

static const vt_viewport right_half = {640, 0, 640, 720};

static vt_view random_view(uint64_t *seed, bool orthographic)
{
    return (vt_view){.position = {random_between(seed, -900, 900), 40, 700},
                     .yaw = random_between(seed, -180, 180),
                     .pitch = random_between(seed, -90, 90),
                     .roll = random_between(seed, -20, 20),
                     .fov = random_between(seed, 20, 100),
                     .ortho_width = orthographic ? 3000 : 0};
}

/* Column-major; gives the four clip coordinates. */
static void transform(const vt_matrix *matrix, float point[4])
{
    float result[4] = {0};
    for (int row = 0; row < 4; row++)
        for (int column = 0; column < 4; column++)
            result[row] += matrix->m[4 * column + row] * point[column];
    for (int row = 0; row < 4; row++)
        point[row] = result[row];
}

TEST(yaw_is_a_compass_heading)
{
    vt_basis east = vt_view_basis(&(vt_view){.yaw = 90, .fov = 60});
    assert_vec3_near(east.forward, 1, 0, 0, 1e-6);
    assert_vec3_near(east.right, 0, -1, 0, 1e-6);
    assert_vec3_near(east.up, 0, 0, 1, 1e-6);
}

TEST(straight_down_keeps_the_heading_up_the_screen)
{
    vt_basis down = vt_view_basis(&(vt_view){.yaw = 90, .pitch = -90, .fov = 60});
    assert_vec3_near(down.up, 1, 0, 0, 1e-6);
}

TEST(the_field_of_view_is_vertical)
{
    vt_view view = {.fov = 90};
    vt_vec2 percent;
    assert_true(vt_view_project(&view, vt_viewport_defaults(), (vt_vec3){80, 90, 90}, &percent));
    assert_near(percent.x, 50 + 50 * (80.0 / 90) / (16.0 / 9), 1e-3);
    assert_near(percent.y, 0, 1e-3);
    assert_false(vt_view_project(&view, vt_viewport_defaults(), (vt_vec3){0, -1, 0}, &percent));
}

TEST(a_fixed_aspect_gets_bars)
{
    vt_viewport frame = vt_view_frame(&(vt_view){.fov = 60, .aspect = 2}, right_half);
    assert_near(frame.x, 640, 0);
    assert_near(frame.y, 200, 1e-3);
    assert_near(frame.height, 320, 1e-3);
}

TEST(rays_projection_and_matrices_agree)
{
    uint64_t seed = 3;
    for (int i = 0; i < 200; i++) {
        vt_view view = random_view(&seed, i % 2);
        vt_vec2 pixel = {random_between(&seed, 640, 1280), random_between(&seed, 0, 720)};
        vt_ray ray = vt_view_ray(&view, right_half, pixel);
        vt_vec3 point = v3_add_scaled(ray.origin, ray.direction, 2000);
        vt_vec2 found;
        assert_true(vt_view_project_pixel(&view, right_half, point, &found));
        assert_near(v2_distance(found, pixel), 0, 0.01);

        float clip[4] = {point.x, point.y, point.z, 1};
        vt_matrix eye = vt_view_matrix(&view);
        vt_matrix lens = vt_view_projection(&view, right_half, 10, 50000);
        transform(&eye, clip);
        transform(&lens, clip);
        assert_near(960 + 320 * clip[0] / clip[3], pixel.x, 0.01);
        assert_near(360 - 360 * clip[1] / clip[3], pixel.y, 0.01);
        assert_true(fabsf(clip[2] / clip[3]) < 1);
    }
}

static double clip_depth(vt_view view, vt_clip_space space, float depth)
{
    vt_matrix lens = vt_view_projection_for(&view, right_half, space, 10, 1000);
    float clip[4] = {0, 0, -depth, 1};
    transform(&lens, clip);
    return (double)(clip[2] / clip[3]);
}

TEST(each_clip_space_maps_the_near_and_far_planes_to_its_own_depths)
{
    static const double ends[][2] = {
        [VT_CLIP_OPENGL] = {-1, 1}, [VT_CLIP_ZERO_TO_ONE] = {0, 1}, [VT_CLIP_REVERSED_Z] = {1, 0}};
    const vt_view perspective = {.fov = 60};
    const vt_view orthographic = {.ortho_width = 500};
    for (vt_clip_space space = VT_CLIP_OPENGL; space <= VT_CLIP_REVERSED_Z; space++) {
        assert_near(clip_depth(perspective, space, 10), ends[space][0], 1e-5);
        assert_near(clip_depth(perspective, space, 1000), ends[space][1], 1e-5);
        assert_near(clip_depth(orthographic, space, -1000), ends[space][0], 1e-5);
        assert_near(clip_depth(orthographic, space, 1000), ends[space][1], 1e-5);
    }
    vt_matrix plain = vt_view_projection(&perspective, right_half, 10, 1000);
    vt_matrix opengl = vt_view_projection_for(&perspective, right_half, VT_CLIP_OPENGL, 10, 1000);
    assert_memory_equal(&plain, &opengl, sizeof plain);
}

TEST(a_projector_follows_a_change_of_any_one_part_of_the_view)
{
    vt_view view = {.position = {0, -500, 100}, .fov = 60};
    vt_viewport viewport = right_half;
    float *const parts[] = {&view.position.x, &view.yaw,    &view.pitch,
                            &view.roll,       &view.fov,    &viewport.width,
                            &viewport.height, &view.aspect, &view.ortho_width};
    const vt_vec3 point = {70, 0, 160};
    vt_projector projector = {0};
    for (size_t i = 0; i < sizeof parts / sizeof parts[0]; i++) {
        vt_projector_aim(&projector, &view, viewport);
        *parts[i] += 7;
        vt_projector_aim(&projector, &view, viewport);
        vt_vec2 kept;
        vt_vec2 afresh;
        assert_true(vt_projector_place(&projector, point, &kept));
        assert_true(vt_view_project(&view, viewport, point, &afresh));
        assert_near(v2_distance(kept, afresh), 0, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(yaw_is_a_compass_heading),
        cmocka_unit_test(straight_down_keeps_the_heading_up_the_screen),
        cmocka_unit_test(the_field_of_view_is_vertical),
        cmocka_unit_test(a_fixed_aspect_gets_bars),
        cmocka_unit_test(rays_projection_and_matrices_agree),
        cmocka_unit_test(each_clip_space_maps_the_near_and_far_planes_to_its_own_depths),
        cmocka_unit_test(a_projector_follows_a_change_of_any_one_part_of_the_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
