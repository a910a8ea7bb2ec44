#include "camera/library/common.h"

#define RIGHT VT_Y_UP_RIGHT_HANDED
#define LEFT VT_Y_UP_LEFT_HANDED

/* Half of a 60 degree turn. */
static const float SINE = 0.5f;
static const float COSINE = 0.8660254f;

TEST(points_and_directions_change_axes_and_only_points_change_units)
{
    vt_vec3 point = {1, 2, 3};
    assert_vec3_near(vt_point_in(RIGHT, point), 100, -300, 200, 0);
    assert_vec3_near(vt_point_in(LEFT, point), 100, 300, 200, 0);
    assert_vec3_near(vt_point_out(RIGHT, point), 0.01, 0.03, -0.02, 1e-8);
    assert_vec3_near(vt_direction_in(RIGHT, point), 1, -3, 2, 0);
    assert_vec3_near(vt_direction_out(LEFT, point), 1, 3, 2, 0);
}

TEST(bounds_keep_their_corners_in_order)
{
    vt_bounds box = vt_bounds_in(RIGHT, (vt_bounds){{0, 1, 2}, {3, 4, 5}});
    assert_vec3_near(box.min, 0, -500, 100, 0);
    assert_vec3_near(box.max, 300, -200, 400, 0);
    assert_vec3_near(vt_bounds_out(RIGHT, box).min, 0, 1, 2, 1e-6);
}

TEST(a_right_handed_turn_about_y_is_anticlockwise)
{
    assert_near(vt_heading_in(RIGHT, 90), -90, 0);
    assert_near(vt_heading_in(LEFT, 270), -90, 0);
    assert_near(vt_heading_out(RIGHT, 180), 180, 0);
}

static void assert_rotation(vt_axes axes, vt_view view, vt_vec3 axis)
{
    view.fov = 60;
    vt_quat q = vt_view_out(axes, &view).rotation;
    assert_vec3_near(((vt_vec3){q.x, q.y, q.z}), axis.x * SINE, axis.y * SINE, axis.z * SINE, 1e-6);
    assert_near(q.w, COSINE, 1e-6);
}

TEST(each_angle_turns_about_the_engines_own_axis)
{
    assert_rotation(RIGHT, (vt_view){.yaw = 60}, (vt_vec3){0, -1, 0});
    assert_rotation(RIGHT, (vt_view){.pitch = 60}, (vt_vec3){1, 0, 0});
    assert_rotation(RIGHT, (vt_view){.roll = 60}, (vt_vec3){0, 0, -1});
    assert_rotation(LEFT, (vt_view){.yaw = 60}, (vt_vec3){0, 1, 0});
    assert_rotation(LEFT, (vt_view){.pitch = 60}, (vt_vec3){-1, 0, 0});
    assert_rotation(LEFT, (vt_view){.roll = 60}, (vt_vec3){0, 0, -1});
}

TEST(random_views_come_back_as_they_went_out)
{
    uint64_t seed = 1;
    for (int trial = 0; trial < 2000; trial++) {
        vt_axes axes = trial % 2 ? LEFT : RIGHT;
        vt_view view = {{120, -3400, 560}, .fov = 45, .ortho_width = 900};
        view.yaw = random_between(&seed, -180, 180);
        view.pitch = random_between(&seed, -88, 88);
        view.roll = random_between(&seed, -180, 180);
        vt_pose pose = vt_view_out(axes, &view);
        assert_near(pose.ortho_width, 9, 0);
        assert_view_near(vt_view_in(axes, &pose), view, 1e-3, 2e-3);
    }
}

TEST(straight_down_keeps_the_heading)
{
    vt_view view = {.yaw = 135, .pitch = -90, .fov = 60};
    vt_pose pose = vt_view_out(RIGHT, &view);
    assert_view_near(vt_view_in(RIGHT, &pose), view, 0, 1e-3);
}

TEST(a_rotation_may_have_any_length_but_none)
{
    vt_pose pose = {.rotation = {0, 8 * SINE, 0, 8 * COSINE}, .fov = 60};
    assert_near(vt_view_in(LEFT, &pose).yaw, 60, 1e-4);
    pose = (vt_pose){.position.x = 5, .fov = 30};
    assert_same_view(vt_view_in(LEFT, &pose), vt_view_defaults());
    assert_same_view(vt_view_in(LEFT, NULL), vt_view_defaults());
    assert_near(vt_view_out(LEFT, NULL).rotation.w, 1, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(points_and_directions_change_axes_and_only_points_change_units),
        cmocka_unit_test(bounds_keep_their_corners_in_order),
        cmocka_unit_test(a_right_handed_turn_about_y_is_anticlockwise),
        cmocka_unit_test(each_angle_turns_about_the_engines_own_axis),
        cmocka_unit_test(random_views_come_back_as_they_went_out),
        cmocka_unit_test(straight_down_keeps_the_heading),
        cmocka_unit_test(a_rotation_may_have_any_length_but_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
