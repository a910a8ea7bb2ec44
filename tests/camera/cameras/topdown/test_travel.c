/* View states, travel, focus and bookmarks. */
#include "fixture.h"

static const vt_view_state far_view = {{2000, -1000, 400}, 80, -35, 4000, 5000, VT_ORTHOGRAPHIC,
                                       VT_TRACKING_FOLLOW};

static void assert_state(const vt_view_state *actual, const vt_view_state *expected)
{
    assert_non_null(actual);
    for (size_t i = 0; i < vt_bookmark_table.row_count; i++)
        if (!vt_setting_equal(&vt_bookmark_table.rows[i], actual, expected))
            fail_msg("%s differs", vt_bookmark_table.rows[i].key);
}

static void assert_arrived(fixture *s, const vt_view_state *expected)
{
    vt_view_state now = vt_topdown_capture(s->camera);
    assert_state(&now, expected);
    expect_event(s, VT_EVENT_TRAVEL_COMPLETED);
    expect_no_event(s);
}

FIXTURE_TEST(applying_clamps_to_the_ranges_and_optionally_the_boundary)
{
    vt_view_state wild = {{9000, 0, 1e5f}, 450, 30, 1, 1e6f, VT_PERSPECTIVE, VT_TRACKING_MANUAL};
    vt_view_state tamed = {{5000, 0, 1500},   90, -15, 400, 12000, VT_PERSPECTIVE,
                           VT_TRACKING_MANUAL};
    vt_topdown_travel(s->camera, &far_view, 1);
    vt_topdown_apply(s->camera, &wild, true);
    expect_event(s, VT_EVENT_TRAVEL_CANCELLED);
    vt_view_state now = vt_topdown_capture(s->camera);
    assert_state(&now, &tamed);
    vt_topdown_apply(s->camera, &wild, false);
    assert_pivot(s, 9000, 0, 0);
    wild.yaw = NAN;
    assert_int_equal(vt_topdown_apply(s->camera, &wild, true), VT_INVALID_ARGUMENT);
}

FIXTURE_TEST(travel_eases_swaps_half_way_and_takes_tracking_on_arrival)
{
    set(s, "tracking=auto_frame");
    vt_topdown_travel(s->camera, &far_view, 2);
    run(s, 0.5f);
    double eased = 3 * 0.25 * 0.25 - 2 * 0.25 * 0.25 * 0.25;
    assert_vec3_near(report(s).pivot, 2000 * eased, -1000 * eased, 400 * eased, 0.01);
    assert_near(view(s).yaw, 80 * eased, 1e-3);
    assert_near(report(s).zoom, 2000 + 2000 * eased, 0.01);
    assert_string_equal(report(s).phase, "travel");
    assert_int_equal(report(s).tracking, VT_TRACKING_MANUAL);
    run(s, 0.49f);
    assert_near(view(s).ortho_width, 0, 0);
    run(s, 0.01f);
    assert_near(view(s).ortho_width, 4000, 0.01);
    expect_no_event(s);
    run(s, 1);
    assert_arrived(s, &far_view);
}

FIXTURE_TEST(travel_crosses_the_seam_by_two_degrees)
{
    set(s, "yaw=179");
    vt_view_state state = vt_topdown_capture(s->camera);
    state.yaw = -179;
    vt_topdown_travel(s->camera, &state, VT_AUTO);
    for (int i = 0; i < 45; i++) {
        frame(s, 1 / 60.0f);
        assert_true(fabsf(view(s).yaw) >= 179);
    }
    assert_arrived(s, &state);
}

FIXTURE_TEST(travel_eases_to_a_clamped_destination)
{
    vt_topdown_focus_point(s->camera, (vt_vec2){50000, 0}, 1);
    run(s, 0.5f);
    assert_pivot(s, 2500, 0, 0.02);
    assert_near(report(s).planar_speed, 7500, 5);
}

FIXTURE_TEST(no_time_an_inactive_camera_and_a_snap_arrive_at_once)
{
    vt_topdown_travel(s->camera, &far_view, 0);
    assert_arrived(s, &far_view);
    vt_topdown_activate(s->camera);
    vt_topdown_travel(s->camera, &far_view, 5);
    snap(s);
    assert_arrived(s, &far_view);
    vt_view_state home = vt_view_state_defaults();
    vt_topdown_deactivate(s->camera);
    vt_topdown_travel(s->camera, &home, 5);
    assert_arrived(s, &home);
    assert_int_equal(vt_topdown_travel(s->camera, &home, -2), VT_INVALID_ARGUMENT);
}

FIXTURE_TEST(a_cancelled_or_replaced_travel_stays_where_it_is)
{
    vt_topdown_travel(s->camera, &far_view, 1);
    vt_topdown_travel(s->camera, &far_view, 2);
    expect_event(s, VT_EVENT_TRAVEL_CANCELLED);
    run(s, 1);
    assert_int_equal(vt_topdown_cancel_travel(s->camera), VT_OK);
    assert_int_equal(vt_topdown_cancel_travel(s->camera), VT_NOT_FOUND);
    run(s, 2);
    expect_event(s, VT_EVENT_TRAVEL_CANCELLED);
    expect_no_event(s);
    assert_pivot(s, 1000, -500, 0.01);
    assert_near(report(s).zoom, 3000, 0.01);
    assert_string_equal(report(s).phase, "manual");
}

FIXTURE_TEST(any_steering_cancels_travel)
{
    float *const axes[] = {&s->input.forward,  &s->input.move.x,     &s->input.vertical,
                           &s->input.yaw,      &s->input.pitch_rate, &s->input.zoom,
                           &s->input.zoom_rate};
    for (size_t i = 0; i < sizeof axes / sizeof *axes; i++) {
        vt_topdown_travel(s->camera, &far_view, 1);
        run(s, 0.1f);
        expect_no_event(s);
        *axes[i] = 1;
        frame(s, 0.01f);
        *axes[i] = 0;
        expect_event(s, VT_EVENT_TRAVEL_CANCELLED);
    }
    set(s, "edge_scroll=on");
    vt_topdown_travel(s->camera, &far_view, 1);
    point_at(s, 1, 1);
    frame(s, 0.01f);
    expect_event(s, VT_EVENT_TRAVEL_CANCELLED);
}

FIXTURE_TEST(travel_can_own_the_view_against_input)
{
    set(s, "input_cancels_travel=off");
    vt_topdown_travel(s->camera, &far_view, 1);
    s->input.right = s->input.yaw_rate = s->input.zoom = 1;
    run(s, 1);
    assert_arrived(s, &far_view);
}

FIXTURE_TEST(focus_on_a_point_keeps_the_framing_and_ends_manual)
{
    vt_topdown_apply(s->camera, &far_view, true);
    vt_topdown_focus_point(s->camera, (vt_vec2){10, 20}, VT_AUTO);
    run(s, 0.74f);
    expect_no_event(s);
    run(s, 0.01f);
    vt_view_state expected = far_view;
    expected.pivot = (vt_vec3){10, 20, 400};
    expected.tracking = VT_TRACKING_MANUAL;
    assert_arrived(s, &expected);
}

FIXTURE_TEST(focus_on_bounds_may_fit_them_from_the_ground_there)
{
    set(s, "min_pitch=-90; pitch=-90; fov=90; terrain_follow=on");
    s->ground_slope = 0.3f;
    vt_bounds bounds = {{900, -500, 300}, {1100, 500, 400}};
    vt_topdown_focus_bounds(s->camera, bounds, false, &s->scene, 0);
    assert_pivot(s, 1000, 0, 0);
    assert_near(report(s).zoom, 2000, 0);
    place_pivot(s, 0, 0);
    vt_topdown_focus_bounds(s->camera, bounds, true, &s->scene, 1);
    run(s, 1);
    assert_near(report(s).zoom, (500 + 200) + (100 + 200), 0.02);
}

FIXTURE_TEST(bookmarks_are_saved_replaced_listed_recalled_and_removed)
{
    vt_view_state home = vt_view_state_defaults();
    assert_int_equal(vt_bookmark_save(s->settings, "Tower", &home, NULL), VT_OK);
    assert_int_equal(vt_bookmark_save(s->settings, "home", &home, NULL), VT_OK);
    assert_int_equal(vt_bookmark_save(s->settings, "TOWER", &far_view, NULL), VT_OK);
    assert_string_equal(vt_bookmark_name_at(s->settings, 0), "tower");
    assert_string_equal(vt_bookmark_name_at(s->settings, 1), "home");
    assert_null(vt_bookmark_name_at(s->settings, 2));

    assert_int_equal(vt_topdown_recall(s->camera, s->settings, "tower", VT_AUTO), VT_OK);
    assert_int_equal(vt_bookmark_remove(s->settings, "tower"), VT_OK);
    run(s, 0.75f);
    assert_arrived(s, &far_view);
    assert_int_equal(vt_topdown_recall(s->camera, s->settings, "tower", 0), VT_NOT_FOUND);
    assert_int_equal(vt_bookmark_remove(s->settings, "tower"), VT_NOT_FOUND);
}

FIXTURE_TEST(a_bad_bookmark_leaves_nothing_behind)
{
    vt_view_state broken = far_view;
    broken.zoom = NAN;
    assert_int_equal(vt_bookmark_save(s->settings, "a", &broken, NULL), VT_INVALID_SETTINGS);
    assert_int_equal(vt_bookmark_save(s->settings, "a.b", &far_view, NULL), VT_INVALID_ARGUMENT);
    assert_int_equal(vt_bookmark_save(s->settings, "a]", &far_view, NULL), VT_INVALID_ARGUMENT);
    assert_int_equal(vt_bookmark_save(s->settings, "", &far_view, NULL), VT_INVALID_ARGUMENT);
    assert_null(vt_bookmark_name_at(s->settings, 0));
}

FIXTURE_TEST(a_preset_authors_bookmarks_and_keeps_saved_ones)
{
    scratch_path path = scratch_file("marks.ini", "[bookmark.gate]\npivot = 5 6 0\nzoom = 900\n");
    assert_int_equal(vt_settings_load(s->settings, path.text, NULL), VT_OK);
    vt_topdown_recall(s->camera, s->settings, "gate", 0);
    assert_pivot(s, 5, 6, 0);
    assert_near(report(s).zoom, 900, 0);

    vt_view_state home = vt_view_state_defaults();
    vt_bookmark_save(s->settings, "far", &far_view, NULL);
    vt_bookmark_save(s->settings, "home", &home, NULL);
    vt_preset *preset = vt_preset_create("saved.ini");
    vt_settings *reloaded = vt_settings_create();
    assert_int_equal(vt_settings_store(s->settings, NULL, preset, NULL), VT_OK);
    assert_int_equal(vt_settings_apply(reloaded, preset, NULL), VT_OK);
    assert_state(vt_bookmark_find(reloaded, "far"), &far_view);
    assert_state(vt_bookmark_find(reloaded, "home"), &home);
    vt_settings_destroy(reloaded);
    vt_preset_destroy(preset);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_FIXTURE(applying_clamps_to_the_ranges_and_optionally_the_boundary),
        WITH_FIXTURE(travel_eases_swaps_half_way_and_takes_tracking_on_arrival),
        WITH_FIXTURE(travel_crosses_the_seam_by_two_degrees),
        WITH_FIXTURE(travel_eases_to_a_clamped_destination),
        WITH_FIXTURE(no_time_an_inactive_camera_and_a_snap_arrive_at_once),
        WITH_FIXTURE(a_cancelled_or_replaced_travel_stays_where_it_is),
        WITH_FIXTURE(any_steering_cancels_travel),
        WITH_FIXTURE(travel_can_own_the_view_against_input),
        WITH_FIXTURE(focus_on_a_point_keeps_the_framing_and_ends_manual),
        WITH_FIXTURE(focus_on_bounds_may_fit_them_from_the_ground_there),
        WITH_FIXTURE(bookmarks_are_saved_replaced_listed_recalled_and_removed),
        WITH_FIXTURE(a_bad_bookmark_leaves_nothing_behind),
        WITH_FIXTURE(a_preset_authors_bookmarks_and_keeps_saved_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
