/* Shifting the world's origin moves every view by the offset and disturbs nothing. */
#include "camera/library/any_camera.h"

#include "math/vector.h"

/* 1 km along each axis, where floats are 0.008 cm apart. */
static const vt_vec3 OFFSET = {1e5f, -1e5f, 1e5f};

#define FOLLOWING                                                                                  \
    "[topdown]\ntracking = follow\nterrain_follow = on\nterrain_smoothing = 2\nposition_lag = 4\n"
#define NOTCHED "-900 -900 1400 -900 1400 900 700 900 700 300 500 300 500 900 -900 900\n"
#define TRACK "[rail.it]\npoints = -500 0 500, 300 900 700, 1500 300 500\n"

typedef void action_fn(any_camera *camera);

static void travel(any_camera *camera)
{
    vt_vec2 goal = v2_add((vt_vec2){1200, 800}, v3_planar(camera->origin));
    assert_ok(vt_topdown_focus_point(camera->topdown, goal, 2));
}

static void recall(any_camera *camera)
{
    assert_ok(vt_topdown_recall(camera->topdown, camera->settings, "it", 1));
}

static void zoom_in(any_camera *camera)
{
    camera->zoom_rate = 0.3f;
}

static void remove_the_ground(any_camera *camera)
{
    camera->ground.point.z = -1e7f;
}

static void deactivate_all(any_camera *camera)
{
    assert_ok(vt_director_deactivate(camera->director, "moving"));
    assert_ok(vt_director_deactivate(camera->director, "fixed"));
}

static void hold_the_picture(any_camera *camera)
{
    assert_ok(vt_director_restart_mode(camera->director, "moving"));
}

static void swap_shoulder(any_camera *camera)
{
    assert_ok(vt_rig_swap_shoulder(camera->rig));
}

static const struct scenario {
    camera_kind kind;
    const char *preset;
    action_fn *before, *after; /* half a second either side of the shift; or NULL */
} scenarios[] = {
    {TOPDOWN, FOLLOWING "collision = on\n"},
    {TOPDOWN, "[topdown]\ntracking = auto_frame\n"},
    {TOPDOWN, FOLLOWING "[boundary]\nradius = 800\n", .after = any_camera_configure},
    {TOPDOWN, FOLLOWING "[boundary]\nshape = polygon\npoints = " NOTCHED, travel},
    {TOPDOWN, FOLLOWING "[boundary]\nshape = region\nregion = it\n[region.it]\nrotation = 30\n",
     .after = any_camera_configure},
    {TOPDOWN, FOLLOWING "[bookmark.it]\npivot = -700 400 0\nyaw = 40\n", .after = recall},
    {TOPDOWN, FOLLOWING, remove_the_ground},
    {TOPDOWN, "[topdown]\nzoom_to_pointer = on\nzoom_anchor_channel = terrain\nzoom_tilt = 20\n",
     zoom_in},
    {CHASE, ""},
    {RIG, "[rig.default]\ntarget = 35 55\nlag = on\n[rig.default.shift.speed]\namount = 8 0\n",
     swap_shoulder},
    {RIG, ""},
    {RAIL, TRACK "speed = 300\nlook_points = 0 2000 0\n", .after = any_camera_configure},
    {RAIL, TRACK "travel = nearest\n"},
    {LOCK, "[softlock]\nenabled = on\n"},
    {SHAKE, "[shake]\nduration = 6\n"},
    {DIRECTOR, ""},
    {DIRECTOR, "", deactivate_all},
    {DIRECTOR, "", hold_the_picture},
};

static void assert_shifted(const any_camera pair[2], double cm, double degrees)
{
    vt_view view = any_camera_view(&pair[1]);
    view.position = v3_sub(view.position, pair[1].origin);
    assert_view_near(view, any_camera_view(&pair[0]), cm, degrees);
}

static void run_both(any_camera pair[2], action_fn *first, frames *run, double until)
{
    for (size_t i = 0; first && i < 2; i++)
        first(&pair[i]);
    while (next_frame(run, until)) {
        for (size_t i = 0; i < 2; i++) {
            pair[i].subject = subject_on_arc(600, 50, run->time);
            assert_ok(any_camera_update(&pair[i], run->dt));
        }
        assert_shifted(pair, 0.1, 0.02);
    }
}

TEST(a_shift_in_mid_motion_moves_the_view_by_the_offset_and_no_more)
{
    for (size_t i = 0; i < sizeof scenarios / sizeof *scenarios; i++) {
        const struct scenario *scenario = &scenarios[i];
        print_message("scenario %zu\n", i);
        any_camera pair[] = {any_camera_create(scenario->kind, scenario->preset),
                             any_camera_create(scenario->kind, scenario->preset)};
        frames run = {AT_60_HZ};
        run_both(pair, NULL, &run, 0.25);
        run_both(pair, scenario->before, &run, 0.75);
        assert_ok(any_camera_shift_origin(&pair[1], OFFSET));
        assert_shifted(pair, 0.02, 1e-3);
        vt_vec3 look_at = v3_add(vt_rail_get_report(pair[0].rail).look_at, OFFSET);
        assert_near(distance_between(vt_rail_get_report(pair[1].rail).look_at, look_at), 0, 0.02);
        run_both(pair, NULL, &run, 1.25);
        run_both(pair, scenario->after, &run, 3);
        assert_ok(any_camera_shift_origin(&pair[1], v3_scale(OFFSET, -1)));
        run_both(pair, NULL, &run, 4);
        any_camera_destroy(&pair[0]);
        any_camera_destroy(&pair[1]);
    }
}

/* The subject walks east at 100 cm/s through a zone that spans X 250 to 350. */
TEST(zones_are_entered_and_left_at_the_same_instants_after_a_shift_and_a_reload)
{
    vt_settings *settings = settings_from("[region.hall]\nposition = 300 0 0\nsize = 100 100\n"
                                          "[zone.hall]\nexit_margin = 20\nmax_height = 100\n");
    vt_zones *zones = vt_zones_create();
    assert_ok(vt_zones_load(zones, settings, NULL));
    assert_ok(vt_zones_update(zones, &(vt_subject){{200, 0, 0}}, 1));
    assert_ok(vt_zones_shift_origin(zones, OFFSET));

    assert_ok(vt_zones_update(zones, &(vt_subject){v3_add((vt_vec3){300, 0, 0}, OFFSET)}, 1));
    assert_string_equal(vt_zones_get_report(zones).zone, "hall");
    assert_near(vt_zones_get_report(zones).changed_at, 0.5, 2e-3);

    assert_ok(vt_zones_load(zones, settings, NULL));
    assert_ok(vt_zones_update(zones, &(vt_subject){v3_add((vt_vec3){400, 0, 0}, OFFSET)}, 1));
    assert_string_equal(vt_zones_get_report(zones).zone, "");
    assert_near(vt_zones_get_report(zones).changed_at, 0.7, 2e-3);
    vt_zones_destroy(zones);
    vt_settings_destroy(settings);
}

/* The eye, or else the origin, closes from 2100 to 1700 cm on a lock whose range is 2000. */
TEST(a_lock_is_acquired_at_the_same_instant_in_the_frame_after_a_shift)
{
    for (int has_origin = 0; has_origin <= 1; has_origin++) {
        vt_softlock_settings settings = vt_softlock_settings_defaults();
        settings.enabled = true;
        settings.max_distance = 2000;
        vt_softlock_candidate candidate = {1, {0, 2100, 0}, .eligible = true, .in_sight = true};
        vt_softlock_input input = {vt_view_defaults(), .enabled = true, .candidates = &candidate,
                                   .candidate_count = 1, .has_origin = has_origin};
        vt_softlock_result result = {vt_softlock_state_defaults()};
        assert_ok(vt_softlock_evaluate(&settings, &result.state, &input, NULL, 1, &result));

        assert_ok(vt_softlock_shift_origin(&result.state, OFFSET));
        v3_move(&candidate.position, OFFSET);
        input.view.position = input.origin = v3_add((vt_vec3){0, 400, 0}, OFFSET);
        assert_ok(vt_softlock_evaluate(&settings, &result.state, &input, NULL, 1, &result));
        assert_int_equal(result.acquired, 1);
        assert_near(result.changed_at, 0.25, 2e-3);
    }
}

TEST(an_offset_that_is_not_finite_or_is_too_long_is_refused)
{
    for (camera_kind kind = 0; kind < KIND_COUNT; kind++) {
        any_camera camera = any_camera_create(kind, TRACK);
        vt_view before = any_camera_view(&camera);
        assert_int_equal(any_camera_shift_origin(&camera, (vt_vec3){0, NAN, 0}),
                         VT_INVALID_ARGUMENT);
        assert_int_equal(any_camera_shift_origin(&camera, (vt_vec3){0, 0, 2e8f}),
                         VT_INVALID_ARGUMENT);
        assert_same_view(any_camera_view(&camera), before);
        any_camera_destroy(&camera);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shift_in_mid_motion_moves_the_view_by_the_offset_and_no_more),
        cmocka_unit_test(
            zones_are_entered_and_left_at_the_same_instants_after_a_shift_and_a_reload),
        cmocka_unit_test(a_lock_is_acquired_at_the_same_instant_in_the_frame_after_a_shift),
        cmocka_unit_test(an_offset_that_is_not_finite_or_is_too_long_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
