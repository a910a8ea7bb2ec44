/* Trackers, following, fitting and the hooks. */
#include "fixture.h"

#include <stdio.h>

static const vt_vec2 at_rest = {0, 0};

static void give_to(fixture *s, vt_id id, const char *camera)
{
    vt_tracker tracker = vt_trackers_find(s->trackers, id);
    tracker.camera = camera;
    assert_int_equal(vt_trackers_set(s->trackers, &tracker), VT_OK);
}

/* How far the group's grown corners reach from the picture's middle: 50 is its edge. */
static float reach_on_screen(const fixture *s, float margin)
{
    vt_vec3 growth = {margin, margin, margin};
    vt_bounds bounds = report(s).tracked_bounds;
    bounds = (vt_bounds){v3_sub(bounds.min, growth), v3_add(bounds.max, growth)};
    vt_view now = view(s);
    float reach = 0;
    for (unsigned i = 0; i < 8; i++) {
        vt_vec2 at = {0};
        assert_true(vt_view_project(&now, s->input.viewport, bounds_corner(bounds, i), &at));
        reach = fmaxf(reach, fmaxf(fabsf(at.x - 50), fabsf(at.y - 50)));
    }
    return reach;
}

FIXTURE_TEST(only_an_enabled_finite_positive_weight_counts)
{
    track(s, 9, (vt_vec2){100, 0}, 1e30f, at_rest);
    track(s, 2, (vt_vec2){500, 400}, 3e30f, at_rest);
    track(s, 3, (vt_vec2){-900, 0}, 0, at_rest);
    track(s, 4, (vt_vec2){-900, 0}, -1, at_rest);
    track(s, 5, (vt_vec2){-900, 0}, NAN, at_rest);
    track(s, 6, (vt_vec2){-900, 0}, INFINITY, at_rest);
    track(s, 7, (vt_vec2){-900, 0}, 1, at_rest);
    vt_tracker disabled = vt_trackers_find(s->trackers, 7);
    disabled.enabled = false;
    vt_trackers_set(s->trackers, &disabled);
    frame(s, 0.01f);
    assert_false(vt_tracker_counts(&disabled));
    assert_vec3_near(vt_tracker_location(&disabled), -900, 0, 90, 0);
    assert_int_equal(report(s).tracked_count, 2);
    assert_vec3_near(report(s).tracked_center, 400, 300, 90, 1e-3);
    assert_vec3_near(report(s).tracked_bounds.min, 60, -40, 0, 0);
}

FIXTURE_TEST(the_set_is_kept_by_id_and_refuses_bad_trackers)
{
    track(s, 5, at_rest, 1, at_rest);
    track(s, 1, at_rest, 1, at_rest);
    track(s, 5, at_rest, 2, at_rest);
    vt_tracker bad = vt_tracker_defaults();
    assert_int_equal(vt_trackers_set(s->trackers, &bad), VT_INVALID_SUBJECT);
    bad.id = 3;
    bad.bounds.min.x = NAN;
    assert_int_equal(vt_trackers_set(s->trackers, &bad), VT_INVALID_SUBJECT);

    vt_trackers *copy = vt_trackers_create();
    assert_int_equal(vt_trackers_copy(copy, s->trackers), VT_OK);
    assert_int_equal(vt_trackers_remove(s->trackers, 1), VT_OK);
    assert_int_equal(vt_trackers_remove(s->trackers, 1), VT_NOT_FOUND);
    assert_int_equal(vt_trackers_count(copy), 2);
    assert_int_equal(vt_trackers_at(copy, 0).id, 1);
    assert_near(vt_trackers_at(copy, 1).weight, 2, 0);
    assert_int_equal(vt_trackers_at(copy, 2).id, VT_NO_ID);
    vt_trackers_destroy(copy);
}

FIXTURE_TEST(owner_names_are_limited_and_reused)
{
    vt_tracker tracker = vt_tracker_defaults();
    char name[16];
    tracker.camera = name;
    for (tracker.id = 1; tracker.id <= VT_MAX_TRACKER_OWNERS + 1; tracker.id++) {
        snprintf(name, sizeof name, "camera%u", (unsigned)tracker.id);
        assert_int_equal(vt_trackers_set(s->trackers, &tracker),
                         tracker.id <= VT_MAX_TRACKER_OWNERS ? VT_OK : VT_FULL);
    }
    give_to(s, 3, "renamed");
    assert_string_equal(vt_trackers_find(s->trackers, 3).camera, "renamed");
    vt_trackers_remove(s->trackers, 4);
    assert_int_equal(vt_trackers_set(s->trackers, &tracker), VT_OK);
}

FIXTURE_TEST(a_tracker_goes_to_its_named_camera_else_the_active_else_the_first)
{
    track(s, 1, (vt_vec2){100, 0}, 1, at_rest);
    track(s, 2, (vt_vec2){300, 0}, 1, at_rest);
    give_to(s, 2, "Overview");
    frame(s, 0.01f);
    assert_near(report(s).tracked_center.x, 100, 0);
    s->input.name = "overview";
    frame(s, 0.01f);
    assert_near(report(s).tracked_center.x, 200, 0);
    s->input.owns_unnamed = false;
    frame(s, 0.01f);
    assert_near(report(s).tracked_center.x, 300, 0);

    vt_topdown *cameras[] = {s->camera, vt_topdown_create()};
    vt_topdown_deactivate(cameras[0]);
    assert_int_equal(vt_topdown_default_owner(cameras, 2), 1);
    vt_topdown_deactivate(cameras[1]);
    assert_int_equal(vt_topdown_default_owner(cameras, 2), 0);
    vt_topdown_destroy(cameras[1]);
}

FIXTURE_TEST(follow_eases_to_a_moving_centre)
{
    set(s, "tracking=follow");
    track(s, 1, (vt_vec2){1000, 0}, 1, (vt_vec2){0, 600});
    s->input.right = -1;
    run(s, 0.5f);
    assert_vec3_near(report(s).pivot, 1000 * (1 - exp(-3)), 300 - 100 * (1 - exp(-3)), 0, 0.01);
    assert_near(report(s).zoom, 2000, 0);
    assert_string_equal(report(s).phase, "follow");
}

FIXTURE_TEST(follow_takes_movement_while_none_counts_and_auto_frame_never)
{
    s->input.cycle_tracking = true;
    s->input.right = 1;
    set(s, "movement=inertial");
    run(s, 1);
    assert_pivot(s, 1312.5, 0, 0.01);
    s->input.cycle_tracking = true;
    s->input.zoom = 3;
    s->input.yaw_rate = 1;
    run(s, 1);
    assert_string_equal(report(s).phase, "auto_frame");
    assert_near(report(s).zoom, 2000, 0);
    assert_near(view(s).yaw, 90, 0.01);
    s->input.cycle_tracking = true;
    s->input.right = 0;
    run(s, 1);
    assert_string_equal(report(s).phase, "manual");
    assert_pivot(s, 1312.5, 0, 0.01);
}

FIXTURE_TEST(a_perspective_fit_from_above_has_a_closed_form)
{
    set(s, "tracking=auto_frame; min_pitch=-90; pitch=-90; fov=90");
    track(s, 1, (vt_vec2){0, -1000}, 1, at_rest);
    track(s, 2, (vt_vec2){0, 3000}, 1, at_rest);
    run(s, 0.25f);
    double fit = (2000 + 40 + 200) + (180 + 200);
    assert_near(report(s).zoom, fit + (2000 - fit) * exp(-1.5), 0.02);
}

FIXTURE_TEST(a_fit_is_the_least_arm_that_shows_every_grown_corner)
{
    set(s, "tracking=auto_frame; yaw=35; socket_offset=100 -200 50; max_zoom=20000");
    track(s, 1, (vt_vec2){-900, 200}, 1, at_rest);
    track(s, 2, (vt_vec2){1200, -700}, 4, at_rest);
    snap(s);
    assert_near(reach_on_screen(s, 200), 50, 0.001);
    s->input.viewport = (vt_viewport){640, 0, 400, 720};
    snap(s);
    assert_near(reach_on_screen(s, 200), 50, 0.001);
    set(s, "aspect=3; zoom_tilt=20");
    run(s, 3);
    assert_near(reach_on_screen(s, 200), 50, 0.01);
}

FIXTURE_TEST(an_orthographic_fit_holds_both_axes_plus_its_margin)
{
    set(s, "tracking=auto_frame; projection=orthographic; min_pitch=-90; pitch=-90");
    track(s, 1, (vt_vec2){-1000, -100}, 1, at_rest);
    track(s, 2, (vt_vec2){1000, 100}, 1, at_rest);
    snap(s);
    assert_near(view(s).ortho_width, 2080 + 200, 0.01);
    set(s, "yaw=90");
    snap(s);
    assert_near(view(s).ortho_width, 2080 * 16 / 9.0 + 200, 0.01);
}

FIXTURE_TEST(zoom_to_fit_fits_about_a_manual_pivot)
{
    set(s, "zoom_to_fit=on");
    track(s, 1, (vt_vec2){1500, 0}, 1, at_rest);
    s->input.zoom = 5;
    run(s, 3);
    assert_pivot(s, 0, 0, 0);
    assert_near(reach_on_screen(s, 200), 50, 0.01);
}

FIXTURE_TEST(small_groups_respect_the_limits_and_leave_without_a_pop)
{
    set(s, "tracking=auto_frame; fit_margin=0; min_zoom=500");
    track(s, 1, (vt_vec2){500, 0}, 1, at_rest);
    track(s, 2, (vt_vec2){500, 0}, 1, at_rest);
    snap(s);
    assert_near(report(s).zoom, 500, 0);
    track(s, 2, (vt_vec2){90000, 0}, 1, at_rest);
    run(s, 0.1f);
    assert_near(report(s).zoom, 6000 - 5500 * exp(-0.6), 0.02);
    vt_view before = view(s);
    vt_trackers_clear(s->trackers);
    run(s, 1);
    assert_near(v3_distance(view(s).position, before.position), 0, 0);
}

FIXTURE_TEST(a_teleport_is_eased_after_unless_the_camera_snaps)
{
    set(s, "tracking=follow; position_lag=3; terrain_follow=on; terrain_smoothing=2");
    track(s, 1, at_rest, 1, at_rest);
    run(s, 0.1f);
    s->ground_slope = 0.1f;
    track(s, 1, (vt_vec2){3000, 0}, 1, at_rest);
    frame(s, 0.1f);
    assert_pivot(s, 3000 * (1 - exp(-0.6)), 0, 0.01);
    snap(s);
    assert_vec3_near(report(s).pivot, 3000, 0, 300, 0.01);
    vt_view snapped = view(s);
    run(s, 1);
    assert_near(v3_distance(view(s).position, snapped.position), 0, 0.01);
}

FIXTURE_TEST(settling_starts_on_the_group_unless_a_view_was_given)
{
    set(s, "tracking=follow");
    track(s, 1, (vt_vec2){700, 0}, 1, at_rest);
    s->input.look.x = 30;
    vt_topdown_settle(s->camera, &s->input, NULL);
    assert_pivot(s, 700, 0, 0);
    assert_near(view(s).yaw, 30, 0);
    place_pivot(s, -100, 0);
    vt_topdown_settle(s->camera, &s->input, NULL);
    assert_pivot(s, -100, 0, 0);
}

FIXTURE_TEST(a_steady_body_holds_its_place_on_screen)
{
    set(s, "tracking=follow; boundary.shape=none");
    s->fps = 0;
    track(s, 1, at_rest, 1, (vt_vec2){600, 0});
    run(s, 3);
    vt_vec2 first = pixel_of(s, report(s).tracked_center);
    for (int i = 0; i < 300; i++) {
        frame(s, 1 / random_between(&s->random, 50, 240));
        assert_near(v2_distance(pixel_of(s, report(s).tracked_center), first), 0, 0.05);
    }
}

FIXTURE_TEST(following_does_not_stall_far_from_the_origin)
{
    set(s, "tracking=follow; boundary.shape=none; follow_speed=2");
    s->fps = 240;
    place_pivot(s, 999900, 0);
    track(s, 1, (vt_vec2){1e6f, 0}, 1, at_rest);
    run(s, 3);
    assert_pivot(s, 1e6 - 100 * exp(-6), 0, 0.07);
}

static bool bounds_from_context(void *context, vt_bounds *bounds)
{
    *bounds = *(const vt_bounds *)context;
    return true;
}

static vt_vec2 onto_the_diagonal(void *context, vt_vec2 wanted)
{
    (void)context;
    return (vt_vec2){wanted.x, wanted.x};
}

FIXTURE_TEST(a_hook_may_supply_the_bounds)
{
    vt_bounds bounds = {{100, 200, 0}, {300, 600, 0}};
    set(s, "tracking=follow");
    track(s, 1, (vt_vec2){-900, 0}, 1, at_rest);
    s->input.hooks = (vt_topdown_hooks){&bounds, bounds_from_context, NULL};
    snap(s);
    assert_pivot(s, 200, 400, 0);
    bounds.max.x = NAN;
    run(s, 1);
    assert_pivot(s, 200, 400, 0);
}

FIXTURE_TEST(a_hook_rewrites_the_pivot_before_boundary_and_terrain)
{
    set(s, "terrain_follow=on; boundary.shape=rectangle; boundary.size=4000 1000");
    s->ground_slope = 0.5f;
    s->input.hooks.wanted_pivot = onto_the_diagonal;
    s->input.right = 1;
    run(s, 1);
    assert_vec3_near(report(s).pivot, 1500, 500, 750, 0.02);
    set(s, "tracking=follow");
    track(s, 1, (vt_vec2){-200, 0}, 1, at_rest);
    snap(s);
    assert_vec3_near(report(s).pivot, -200, -200, -100, 0.01);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_FIXTURE(only_an_enabled_finite_positive_weight_counts),
        WITH_FIXTURE(the_set_is_kept_by_id_and_refuses_bad_trackers),
        WITH_FIXTURE(owner_names_are_limited_and_reused),
        WITH_FIXTURE(a_tracker_goes_to_its_named_camera_else_the_active_else_the_first),
        WITH_FIXTURE(follow_eases_to_a_moving_centre),
        WITH_FIXTURE(follow_takes_movement_while_none_counts_and_auto_frame_never),
        WITH_FIXTURE(a_perspective_fit_from_above_has_a_closed_form),
        WITH_FIXTURE(a_fit_is_the_least_arm_that_shows_every_grown_corner),
        WITH_FIXTURE(an_orthographic_fit_holds_both_axes_plus_its_margin),
        WITH_FIXTURE(zoom_to_fit_fits_about_a_manual_pivot),
        WITH_FIXTURE(small_groups_respect_the_limits_and_leave_without_a_pop),
        WITH_FIXTURE(a_teleport_is_eased_after_unless_the_camera_snaps),
        WITH_FIXTURE(settling_starts_on_the_group_unless_a_view_was_given),
        WITH_FIXTURE(a_steady_body_holds_its_place_on_screen),
        WITH_FIXTURE(following_does_not_stall_far_from_the_origin),
        WITH_FIXTURE(a_hook_may_supply_the_bounds),
        WITH_FIXTURE(a_hook_rewrites_the_pivot_before_boundary_and_terrain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
