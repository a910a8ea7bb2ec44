/* What the camera asks of the world: terrain, collision and occlusion. */
#include "fixture.h"

static const char from_above[] = "min_pitch=-90; pitch=-90; occlusion.mode=hide";

static void add_slab(fixture *s, vt_id id, float x, float z, float width)
{
    add_box(s, id, (vt_vec3){x, 0, z}, (vt_vec3){width, width, 5}, ALL_BUT_TERRAIN);
}

static bool hidden(const fixture *s, vt_id id)
{
    return vt_topdown_hides(s->camera, id);
}

FIXTURE_TEST(the_pivot_rides_on_the_ground_under_its_clamped_place)
{
    set(s, "terrain_follow=on; terrain_offset=25; boundary.radius=1000");
    s->ground_slope = 0.5f;
    s->input.right = s->input.vertical = 1;
    run(s, 1);
    assert_vec3_near(report(s).pivot, 1000, 0, 500 + 25 + 600, 0.01);
    s->input.vertical = 0;
    s->has_ground = false;
    run(s, 0.1f);
    assert_near(report(s).pivot.z, 1125, 0.01);
    set(s, "terrain_follow=off");
    frame(s, 0.01f);
    assert_near(report(s).pivot.z, 600, 0.01);
}

FIXTURE_TEST(terrain_smoothing_eases_a_change_but_not_a_cut)
{
    set(s, "terrain_follow=on; terrain_smoothing=4");
    s->ground_height = 100;
    frame(s, 0.01f);
    assert_near(report(s).pivot.z, 100, 0.001);
    s->ground_height = 300;
    run(s, 0.5f);
    assert_near(report(s).pivot.z, 300 - 200 * exp(-2), 0.01);
}

FIXTURE_TEST(a_sphere_finds_ground_that_a_ray_passes)
{
    set(s, "terrain_follow=on");
    add_box(s, 1, (vt_vec3){100, 0, 0}, (vt_vec3){100, 100, 300}, ALL_CHANNELS);
    frame(s, 0.01f);
    assert_near(report(s).pivot.z, 0, 0.001);
    set(s, "terrain_radius=80");
    frame(s, 0.01f);
    assert_near(report(s).pivot.z, 300, 0.001);
}

FIXTURE_TEST(no_pile_of_tracked_bodies_is_ground)
{
    set(s, "terrain_follow=on");
    s->ground_height = -50;
    for (vt_id id = 1; id <= 40; id++) {
        add_box(s, id, (vt_vec3){0, 0, (float)id * 10}, (vt_vec3){80, 80, 5}, ALL_CHANNELS);
        track(s, id, (vt_vec2){0}, 1, (vt_vec2){0});
    }
    frame(s, 0.01f);
    assert_near(report(s).pivot.z, -50, 0.001);
}

FIXTURE_TEST(collision_pulls_in_at_once_and_lets_out_at_its_rate)
{
    set(s, "min_pitch=-90; pitch=-90; collision=on");
    run(s, 0.1f);
    assert_near(report(s).arm, 2000, 0);
    add_slab(s, 1, 0, 512, 400);
    frame(s, 0.001f);
    assert_vec3_near(view(s).position, 0, 0, 500, 0.01);
    assert_vec3_near(report(s).pivot, 0, 0, 0, 0);
    assert_near(report(s).zoom, 2000, 0);
    s->box_count = 0;
    run(s, 0.25f);
    assert_near(report(s).arm, 2000 - 1500 * exp(-1.5), 0.01);
}

FIXTURE_TEST(a_socket_offset_into_a_wall_stays_on_the_pivots_side)
{
    set(s, "collision=on; socket_offset=0 400 0");
    add_box(s, 1, (vt_vec3){262, 0, 0}, (vt_vec3){100, 9000, 9000}, ALL_BUT_TERRAIN);
    frame(s, 0.01f);
    assert_near(view(s).position.x, 200, 0.01);
    assert_near(report(s).arm, 1000, 0.05);
}

FIXTURE_TEST(a_pivot_in_a_solid_or_under_the_ground_keeps_its_arm)
{
    set(s, "collision=on");
    add_box(s, 1, (vt_vec3){0, 0, -100}, (vt_vec3){600, 600, 600}, ALL_BUT_TERRAIN);
    s->ground_height = 150;
    frame(s, 0.01f);
    assert_near(report(s).arm, 2000, 0);
}

FIXTURE_TEST(a_wall_at_the_pivot_blocks_only_an_arm_into_it)
{
    set(s, "collision=on");
    add_box(s, 1, (vt_vec3){0, 55, 0}, (vt_vec3){9000, 100, 9000}, ALL_BUT_TERRAIN);
    frame(s, 0.01f);
    assert_near(report(s).arm, 2000, 0);
    set(s, "yaw=180");
    frame(s, 0.01f);
    assert_true(view(s).position.y < 5);
}

/* The wall's face is 312 behind the pivot, so the eye stops 300 behind it: a 3-4-5 triangle. */
FIXTURE_TEST(an_eye_that_would_come_too_near_climbs_the_wall)
{
    set(s, "collision=on; pitch=-20; collision_min_arm=500");
    add_box(s, 1, (vt_vec3){0, -362, 0}, (vt_vec3){9000, 100, 9000}, ALL_BUT_TERRAIN);
    frame(s, 0.01f);
    assert_vec3_near(view(s).position, 0, -300, 400, 0.01);
    assert_near(view(s).pitch, -atan2(4, 3) * 180 / GLM_PI, 0.01);
    assert_near(report(s).arm, 500, 0.01);
    assert_near(vt_topdown_capture(s->camera).pitch, -20, 0);

    place_pivot(s, 0, -307);
    frame(s, 0.01f);
    assert_vec3_near(view(s).position, 0, -307, 500, 0.01);
    assert_near(view(s).pitch, -85, 0); /* min_pitch */
}

FIXTURE_TEST(a_roof_ends_the_climb)
{
    set(s, "collision=on; pitch=-20; collision_min_arm=500");
    add_box(s, 1, (vt_vec3){0, -362, 0}, (vt_vec3){9000, 100, 9000}, ALL_BUT_TERRAIN);
    add_box(s, 2, (vt_vec3){0, 0, 262}, (vt_vec3){9000, 9000, 10}, ALL_BUT_TERRAIN);
    frame(s, 0.01f);
    assert_vec3_near(view(s).position, 0, -300, 250, 0.01);
}

FIXTURE_TEST(the_delays_filter_entering_and_leaving)
{
    set(s, from_above);
    add_slab(s, 7, 0, 100, 100);
    vt_topdown_settle(s->camera, &s->input, &s->scene);
    run(s, 0.09f);
    assert_false(hidden(s, 7));
    run(s, 0.01f);
    assert_true(hidden(s, 7));
    assert_int_equal(expect_event(s, VT_EVENT_OCCLUDER_ENTERED), 7);
    s->box_count = 0;
    run(s, 0.15f);
    s->box_count = 1;
    run(s, 0.5f);
    s->box_count = 0;
    run(s, 0.2f);
    expect_no_event(s);
    run(s, 0.07f);
    assert_false(hidden(s, 7));
    assert_int_equal(expect_event(s, VT_EVENT_OCCLUDER_LEFT), 7);
    s->box_count = 1;
    run(s, 0.06f);
    s->box_count = 0;
    run(s, 1);
    expect_no_event(s);
}

FIXTURE_TEST(a_solid_must_block_enough_sweeps_even_behind_another)
{
    set(s, from_above);
    set(s, "occlusion.min_overlap=0");
    add_slab(s, 1, 0, 900, 3000);
    add_box(s, 2, (vt_vec3){0, 0, 100}, (vt_vec3){200, 10, 5}, ALL_BUT_TERRAIN);
    add_box(s, 3, (vt_vec3){50, 0, 50}, (vt_vec3){110, 10, 5}, ALL_BUT_TERRAIN);
    run(s, 0.3f);
    assert_true(hidden(s, 1));
    assert_true(hidden(s, 2));
    assert_false(hidden(s, 3));
    assert_int_equal(vt_topdown_occlusion(s->camera).count, 2);
    set(s, "occlusion.min_blocking=0.4");
    run(s, 0.3f);
    assert_true(hidden(s, 3));
}

FIXTURE_TEST(the_cross_must_cover_enough_of_the_solid)
{
    set(s, from_above);
    set(s, "projection=orthographic");
    /* The cross is 100 square, which is 0.6 of a square 129.1 across. */
    add_slab(s, 1, 0, 100, 129);
    add_slab(s, 2, 0, 200, 130);
    run(s, 0.3f);
    assert_true(hidden(s, 1));
    assert_false(hidden(s, 2));
}

FIXTURE_TEST(a_solid_that_cannot_be_projected_stays_visible)
{
    set(s, from_above);
    set(s, "occlusion.min_overlap=0.0001");
    add_box(s, 1, (vt_vec3){0, 0, 1900}, (vt_vec3){20, 20, 500}, ALL_BUT_TERRAIN);
    run(s, 0.3f);
    add_slab(s, 2, 0, 100, 100);
    s->scene.bounds = NULL;
    run(s, 0.3f);
    expect_no_event(s);
}

FIXTURE_TEST(the_cross_reaches_the_followed_bounds)
{
    set(s, from_above);
    track(s, 1, (vt_vec2){700, 0}, 1, (vt_vec2){0});
    track(s, 2, (vt_vec2){1300, 0}, 1, (vt_vec2){0});
    frame(s, 0.01f);
    assert_vec3_near(vt_topdown_occlusion(s->camera).probes[1].to, 50, 0, 0, 0.01);
    set(s, "tracking=follow");
    snap(s);
    vt_occlusion_report occlusion = vt_topdown_occlusion(s->camera);
    assert_vec3_near(occlusion.probes[1].from, 1000, 0, 2000, 0.01);
    assert_vec3_near(occlusion.probes[1].to, 1340, 0, 90, 0.01);
    assert_vec3_near(occlusion.probes[3].to, 1000, 50, 90, 0.01);
}

FIXTURE_TEST(tracked_bodies_the_ground_and_a_floor_never_occlude)
{
    set(s, from_above);
    set(s, "occlusion.min_overlap=0");
    s->ground_height = 30;
    add_slab(s, 1, 0, 100, 100);
    add_slab(s, 2, 0, -5, 1000);
    track(s, 1, (vt_vec2){0}, 1, (vt_vec2){0});
    run(s, 0.5f);
    expect_no_event(s);
}

FIXTURE_TEST(notify_raises_the_events_and_hides_nothing)
{
    set(s, from_above);
    set(s, "occlusion.mode=notify");
    add_slab(s, 7, 0, 100, 100);
    run(s, 0.3f);
    assert_int_equal(expect_event(s, VT_EVENT_OCCLUDER_ENTERED), 7);
    assert_false(hidden(s, 7));
}

FIXTURE_TEST(turning_it_off_or_deactivating_restores_everything)
{
    add_slab(s, 7, 0, 100, 100);
    set(s, from_above);
    run(s, 0.3f);
    set(s, "occlusion.mode=off");
    assert_false(hidden(s, 7));
    set(s, from_above);
    run(s, 0.3f);
    vt_topdown_deactivate(s->camera);
    run(s, 0.3f);
    assert_false(hidden(s, 7));
    for (int i = 0; i < 2; i++) {
        expect_event(s, VT_EVENT_OCCLUDER_ENTERED);
        expect_event(s, VT_EVENT_OCCLUDER_LEFT);
    }
    expect_no_event(s);
}

FIXTURE_TEST(a_pivot_on_or_under_the_floor_of_a_building_keeps_its_arm)
{
    set(s, "collision=on");
    add_box(s, 5, (vt_vec3){0, 0, 0}, (vt_vec3){600, 600, 300}, ALL_BUT_TERRAIN);
    s->input.vertical = -1;
    snap(s);
    for (int i = 0; i < 30; i++) {
        assert_near(report(s).arm, 2000, 0);
        frame(s, 1.0f / 60);
    }
}

FIXTURE_TEST(a_solid_behind_an_orthographic_eye_is_drawn_and_so_occludes)
{
    set(s, from_above);
    set(s, "projection=orthographic; zoom=400");
    add_slab(s, 5, 0, 900, 110);
    run(s, 0.5f);
    assert_true(hidden(s, 5));
}

FIXTURE_TEST(a_snap_skips_both_occlusion_delays)
{
    set(s, from_above);
    add_slab(s, 5, 0, 100, 100);
    snap(s);
    assert_true(hidden(s, 5));
    place_pivot(s, 3000, 0);
    snap(s);
    assert_false(hidden(s, 5));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_FIXTURE(the_pivot_rides_on_the_ground_under_its_clamped_place),
        WITH_FIXTURE(terrain_smoothing_eases_a_change_but_not_a_cut),
        WITH_FIXTURE(a_sphere_finds_ground_that_a_ray_passes),
        WITH_FIXTURE(no_pile_of_tracked_bodies_is_ground),
        WITH_FIXTURE(collision_pulls_in_at_once_and_lets_out_at_its_rate),
        WITH_FIXTURE(a_socket_offset_into_a_wall_stays_on_the_pivots_side),
        WITH_FIXTURE(a_pivot_in_a_solid_or_under_the_ground_keeps_its_arm),
        WITH_FIXTURE(a_wall_at_the_pivot_blocks_only_an_arm_into_it),
        WITH_FIXTURE(an_eye_that_would_come_too_near_climbs_the_wall),
        WITH_FIXTURE(a_roof_ends_the_climb),
        WITH_FIXTURE(the_delays_filter_entering_and_leaving),
        WITH_FIXTURE(a_solid_must_block_enough_sweeps_even_behind_another),
        WITH_FIXTURE(the_cross_must_cover_enough_of_the_solid),
        WITH_FIXTURE(a_solid_that_cannot_be_projected_stays_visible),
        WITH_FIXTURE(the_cross_reaches_the_followed_bounds),
        WITH_FIXTURE(tracked_bodies_the_ground_and_a_floor_never_occlude),
        WITH_FIXTURE(notify_raises_the_events_and_hides_nothing),
        WITH_FIXTURE(turning_it_off_or_deactivating_restores_everything),
        WITH_FIXTURE(a_pivot_on_or_under_the_floor_of_a_building_keeps_its_arm),
        WITH_FIXTURE(a_solid_behind_an_orthographic_eye_is_drawn_and_so_occludes),
        WITH_FIXTURE(a_snap_skips_both_occlusion_delays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
