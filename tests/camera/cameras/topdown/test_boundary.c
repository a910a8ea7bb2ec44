/* Boundaries and regions by themselves, and as the pivot meets them. */
#include "fixture.h"

#include "text/text.h"

#include <float.h>

static const vt_boundary *shape(const fixture *s)
{
    return vt_topdown_boundary(s->camera);
}

static void expect_unusable(fixture *s, const char *key, const char *value, const char *reason)
{
    vt_error error;
    assert_int_equal(vt_settings_set(s->settings, key, value, NULL), VT_OK);
    const vt_boundary_settings *settings = vt_settings_values(s->settings, "boundary");
    assert_int_equal(vt_topdown_configure_boundary(s->camera, settings, NULL, &error),
                     VT_INVALID_SETTINGS);
    assert_contains(error.message, reason);
    assert_true(vt_boundary_contains(shape(s), (vt_vec3){1e6f, 1e6f, 0}));
    assert_near(vt_boundary_distance_inside(shape(s), (vt_vec3){0}), FLT_MAX, 0);
}

/* The frames are short, so a step longer than `most` is a jump. */
static void run_smoothly(fixture *s, float seconds, float most)
{
    for (int i = 0; i < (int)(seconds * 240); i++) {
        vt_vec3 before = report(s).pivot;
        frame(s, 1 / 240.0f);
        assert_true(v3_distance(before, report(s).pivot) <= most);
        assert_true(vt_boundary_contains(shape(s), report(s).pivot));
    }
}

FIXTURE_TEST(a_circle_and_a_rectangle_clamp_and_keep_z)
{
    set(s, "boundary.center=100 200; boundary.radius=50; boundary.size=40 60");
    assert_vec3_near(vt_boundary_clamp(shape(s), (vt_vec3){160, 280, 7}), 130, 240, 7, 1e-4);
    assert_near(vt_boundary_distance_inside(shape(s), (vt_vec3){160, 280, 7}), -50, 1e-4);
    assert_true(vt_boundary_contains(shape(s), (vt_vec3){130, 240, 1e6f}));
    assert_false(vt_boundary_contains(shape(s), (vt_vec3){NAN, 200, 0}));
    set(s, "boundary.shape=rectangle");
    assert_vec3_near(vt_boundary_clamp(shape(s), (vt_vec3){160, 280, 7}), 120, 230, 7, 1e-4);
    assert_vec3_near(vt_boundary_clamp(shape(s), (vt_vec3){110, 210, 7}), 110, 210, 7, 0);
    assert_near(vt_boundary_distance_inside(shape(s), (vt_vec3){105, 200, 0}), 15, 1e-4);
}

FIXTURE_TEST(a_concave_polygon_works_in_either_winding)
{
    static const char *const windings[] = {
        "boundary.shape=polygon; boundary.points=0 0 20 0 20 10 10 10 10 20 0 20",
        "boundary.points=0 20 10 20 10 10 20 10 20 0 20 0 0 0 0 20"};
    for (size_t i = 0; i < VT_COUNT_OF(windings); i++) {
        set(s, windings[i]);
        assert_true(vt_boundary_contains(shape(s), (vt_vec3){5, 10, 0}));
        assert_true(vt_boundary_contains(shape(s), (vt_vec3){15, 10, 0}));
        assert_false(vt_boundary_contains(shape(s), (vt_vec3){15, 15, 0}));
        assert_vec3_near(vt_boundary_clamp(shape(s), (vt_vec3){12, 15, 3}), 10, 15, 3, 1e-5);
        assert_near(vt_boundary_distance_inside(shape(s), (vt_vec3){7, 6, 0}), 5, 1e-5);
    }
}

FIXTURE_TEST(a_region_is_scaled_then_turned_then_moved)
{
    set(s, "region.yard.position=1000 0 0; region.yard.rotation=90; region.yard.scale=2 1;"
           "region.yard.size=100 50; boundary.shape=region; boundary.region=Yard");
    assert_vec3_near(vt_boundary_clamp(shape(s), (vt_vec3){5000, 5000, 0}), 1025, 100, 0, 1e-3);

    vt_region region = *vt_region_find(s->settings, "yard");
    const vt_vec2 triangle[] = {{0, 0}, {100, 0}, {0, 100}};
    assert_int_equal(vt_region_set_points(&region, triangle, 3), VT_OK);
    assert_true(vt_region_contains(&region, (vt_vec3){1005, -180, 0}));
    assert_false(vt_region_contains(&region, (vt_vec3){1005, 20, 0}));
    assert_int_equal(vt_region_set_points(&region, &(vt_vec2){NAN, 0}, 1), VT_INVALID_ARGUMENT);
    assert_int_equal(vt_region_set_points(&region, triangle, 257), VT_FULL);
    assert_int_equal(region.points.count, 3);
}

FIXTURE_TEST(unusable_data_is_reported_and_constrains_nothing)
{
    expect_unusable(s, "boundary.shape", "polygon", "fewer than three");
    expect_unusable(s, "boundary.points", "0 0 5 5 5 5", "fewer than three");
    expect_unusable(s, "boundary.points", "0 0 0.1 0.3 700 2100", "all in line");
    expect_unusable(s, "boundary.points", "0 0 10 10 10 0 0 20", "edges cross");
    expect_unusable(s, "boundary.shape", "region", "no region named");
}

FIXTURE_TEST(an_outline_is_evenly_spaced_along_the_edge)
{
    vt_vec2 points[VT_MAX_OUTLINE_POINTS];
    assert_int_equal(vt_boundary_outline(shape(s), points, 2), VT_INVALID_ARGUMENT);
    assert_int_equal(vt_boundary_outline(shape(s), points, 1025), VT_INVALID_ARGUMENT);
    assert_int_equal(vt_boundary_outline(shape(s), points, 6), VT_OK);
    for (size_t i = 0; i < 6; i++)
        assert_near(v2_distance(points[i], points[(i + 1) % 6]), 5000, 0.01);

    set(s, "boundary.shape=rectangle; boundary.size=384 128");
    assert_int_equal(vt_boundary_outline(shape(s), points, 1024), VT_OK);
    for (size_t i = 0; i < 1024; i++) {
        assert_near(v2_distance(points[i], points[(i + 1) % 1024]), 1, 1e-4);
        assert_near(vt_boundary_distance_inside(shape(s), v2_at_height(points[i], 0)), 0, 1e-4);
    }
    set(s, "boundary.shape=none");
    assert_int_equal(vt_boundary_outline(shape(s), points, 8), VT_NOT_FOUND);
}

FIXTURE_TEST(the_hard_edge_removes_only_outward_velocity)
{
    set(s, "boundary.shape=rectangle; boundary.size=600 10000; movement=inertial; yaw=45");
    s->input.forward = 1;
    run(s, 2);
    assert_near(report(s).pivot.x, 300, 0.01);
    assert_near(report(s).velocity.x, 0, 0.01);
    assert_near(report(s).velocity.y, 1500 / sqrt(2), 0.5);
    s->input.forward = 0;
    s->input.right = -1;
    frame(s, 0.01f);
    assert_true(report(s).pivot.x < 299.9f);
}

FIXTURE_TEST(the_pivot_slides_round_a_circle_and_into_a_corner)
{
    set(s, "boundary.radius=1000");
    place_pivot(s, 1000, 0);
    s->input.forward = 1;
    run(s, 1);
    double angle = 2 * atan(exp(-1.5));
    assert_pivot(s, 1000 * sin(angle), 1000 * cos(angle), 0.05);
    set(s, "boundary.shape=polygon; boundary.points=-1000 0 1000 0 600 1200 100 1500");
    run(s, 5);
    assert_pivot(s, 100, 1500, 0.01);
    assert_near(report(s).planar_speed, 0, 1);
}

FIXTURE_TEST(the_soft_zone_scales_only_the_approach)
{
    set(s, "boundary.shape=rectangle; boundary.size=2000 20000; boundary.soft_width=500;"
           "boundary.soft_min_scale=0.2");
    place_pivot(s, 500, 0);
    s->input.right = 0.6f;
    s->input.forward = 0.8f;
    run(s, 0.5f);
    /* The room d to the edge obeys d' = -900 (0.2 + 0.8 d / 500). */
    assert_pivot(s, 1000 - (625 * exp(-1.44 * 0.5) - 125), 600, 0.05);
    assert_near(report(s).velocity.x, 900, 0.01);
    float before = report(s).pivot.x;
    s->input.right = -0.6f;
    run(s, 0.1f);
    assert_near(report(s).pivot.x, before - 90, 0.01);
}

FIXTURE_TEST(every_edge_in_range_counts)
{
    set(s, "boundary.shape=rectangle; boundary.size=2000 2000; boundary.soft_width=500;"
           "boundary.soft_min_scale=0");
    place_pivot(s, 900, 700);
    s->input.right = 0.6f;
    s->input.forward = 0.8f;
    run(s, 0.5f);
    assert_pivot(s, 1000 - 100 * exp(-0.9), 1000 - 300 * exp(-1.2), 0.05);
}

FIXTURE_TEST(a_corner_in_a_straight_edge_does_not_slow_passing_movement)
{
    set(s, "boundary.shape=polygon; boundary.soft_width=300;"
           "boundary.points=-3000 0 0 0 3000 0 3000 3000 -3000 3000");
    place_pivot(s, -750, 50);
    s->input.right = 1;
    run(s, 1);
    assert_pivot(s, 750, 50, 0.01);
}

FIXTURE_TEST(no_speed_carries_the_pivot_across_a_notch)
{
    set(s, "boundary.shape=polygon; boundary.points=" NOTCHED_SQUARE "; speed=500000");
    place_pivot(s, -1000, 1000);
    s->input.right = 1;
    run(s, 0.1f);
    assert_pivot(s, -200, 1000, 0.01);
    set(s, "speed=1500");
    s->input.forward = -1;
    run(s, 2.5f);
    assert_pivot(s, -200 + (2.5 * 1500 / sqrt(2) - 2000), 1000 - 2.5 * 1500 / sqrt(2), 0.05);
}

FIXTURE_TEST(zoom_and_drag_stay_inside)
{
    set(s, "boundary.radius=100; zoom_to_pointer=on; drag_pan=on");
    point_at(s, 1270, 360);
    s->input.zoom = 8;
    run_smoothly(s, 1, 100);
    assert_pivot(s, 100, 0, 0.01);
    s->input.pointer.buttons[VT_POINTER_MIDDLE] = true;
    point_at(s, 10, 360);
    frame(s, 0.01f);
    point_at(s, 1270, 360);
    frame(s, 0.01f);
    assert_pivot(s, -100, 0, 0.01);
}

FIXTURE_TEST(a_new_boundary_takes_the_pivot_in)
{
    place_pivot(s, 3000, 4000);
    set(s, "boundary.radius=500");
    frame(s, 0.01f);
    assert_pivot(s, 300, 400, 0.01);
}

FIXTURE_TEST(travel_goes_round_a_notch_by_the_shortest_way)
{
    set(s, "boundary.shape=polygon; boundary.points=" NOTCHED_SQUARE);
    place_pivot(s, -1000, 1500);
    vt_topdown_focus_point(s->camera, (vt_vec2){1000, 1500}, 2);
    /* The way is 5650 long, and the ease peaks at 1.5 times the mean speed. */
    run_smoothly(s, 1, 5650 * 0.75f / 240);
    assert_pivot(s, 0, -1000, 0.1);
    run_smoothly(s, 1, 5650 * 0.75f / 240);
    assert_pivot(s, 1000, 1500, 0);
}

/* Half-way, it is at the middle of the tip of the notch, which now ends at Y 500. */
FIXTURE_TEST(a_travel_finds_a_new_way_when_the_boundary_changes)
{
    set(s, "boundary.shape=polygon; boundary.points=" NOTCHED_SQUARE);
    place_pivot(s, -1000, 1500);
    vt_topdown_focus_point(s->camera, (vt_vec2){1000, 1500}, 2);
    frame(s, 0.002f);
    set(s, "boundary.points=-2000 -2000 2000 -2000 2000 2000 200 2000 200 500 -200 500 -200 2000 "
           "-2000 2000");
    frame(s, 0.998f);
    assert_pivot(s, 0, 500, 0.1);
}

FIXTURE_TEST(following_goes_round_a_notch)
{
    set(s, "boundary.shape=polygon; boundary.points=" NOTCHED_SQUARE "; tracking=follow");
    place_pivot(s, -1000, 1500);
    track(s, 1, (vt_vec2){-1000, 1500}, 1, (vt_vec2){500, 0});
    run_smoothly(s, 4, 5650 * 6 / 240.0f);
    assert_pivot(s, 1000 - 500 / 6.0, 1500, 1);
}

FIXTURE_TEST(the_boundary_can_hold_the_visible_ground)
{
    set(s, "boundary.shape=rectangle; boundary.holds=view; projection=orthographic;"
           "min_pitch=-90; pitch=-90; ortho_width=3200; zoom_step=2");
    s->input.right = s->input.forward = 1;
    run(s, 6);
    assert_pivot(s, 5000 - 1600, 5000 - 900, 0.05);
    assert_near(report(s).footprint[1].x, 5000, 0.05);
    assert_near(report(s).planar_speed, 0, 0.01);
    s->input.right = s->input.forward = 0;
    s->input.zoom = -1;
    run(s, 2);
    assert_pivot(s, 5000 - 3200, 5000 - 1800, 0.05);
}

FIXTURE_TEST(a_view_too_wide_to_hold_is_centred)
{
    set(s, "boundary.shape=rectangle; boundary.size=1000 10000; boundary.holds=view");
    place_pivot(s, 400, 0);
    s->input.right = 1;
    run(s, 1);
    assert_pivot(s, 0, 0, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_FIXTURE(a_circle_and_a_rectangle_clamp_and_keep_z),
        WITH_FIXTURE(a_concave_polygon_works_in_either_winding),
        WITH_FIXTURE(a_region_is_scaled_then_turned_then_moved),
        WITH_FIXTURE(unusable_data_is_reported_and_constrains_nothing),
        WITH_FIXTURE(an_outline_is_evenly_spaced_along_the_edge),
        WITH_FIXTURE(the_hard_edge_removes_only_outward_velocity),
        WITH_FIXTURE(the_pivot_slides_round_a_circle_and_into_a_corner),
        WITH_FIXTURE(the_soft_zone_scales_only_the_approach),
        WITH_FIXTURE(every_edge_in_range_counts),
        WITH_FIXTURE(a_corner_in_a_straight_edge_does_not_slow_passing_movement),
        WITH_FIXTURE(no_speed_carries_the_pivot_across_a_notch),
        WITH_FIXTURE(zoom_and_drag_stay_inside),
        WITH_FIXTURE(a_new_boundary_takes_the_pivot_in),
        WITH_FIXTURE(travel_goes_round_a_notch_by_the_shortest_way),
        WITH_FIXTURE(a_travel_finds_a_new_way_when_the_boundary_changes),
        WITH_FIXTURE(following_goes_round_a_notch),
        WITH_FIXTURE(the_boundary_can_hold_the_visible_ground),
        WITH_FIXTURE(a_view_too_wide_to_hold_is_centred),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
