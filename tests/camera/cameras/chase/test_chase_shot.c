/* The chase camera's shifts, hills, lag, looking behind, lens and platforms. */
#include "fixture.h"

#include <vantage/rig_preview.h>

static drive drive_with(const char *preset, vt_vec3 velocity)
{
    drive d = start_drive(velocity);
    vt_settings *settings = settings_from(preset);
    assert_ok(vt_chase_refresh(d.camera, settings, NULL));
    vt_settings_destroy(settings);
    return d;
}

TEST(shifts_change_the_lens_the_arm_and_the_angles)
{
    drive d = drive_with("[chase.shift.speed]\nfull = 2000\nfov = 20\ndistance = 100\n"
                         "[chase.shift.drift]\ndriver = slip\nfull = 40\nyaw = 10\nroll = "
                         "-4\n[chase.shift.boost]\nheight = 30",
                         (vt_vec3){0, 1000, 0});
    d.input.subject.heading = 20;
    assert_ok(vt_chase_set_driver(d.camera, "boost", 1));
    coast_until(&d, 1);
    vt_view view = view_of(&d);
    assert_vec3_near(((vt_vec3){view.fov, view.yaw, view.roll}), 70, -5, 2, 1e-2);
    assert_near(report_of(&d).arm, 700, 1e-2);
    assert_near(report_of(&d).pivot.z, 130, 0);
    vt_shift_report shifts[VT_MAX_SHIFTS];
    assert_int_equal(vt_chase_get_shifts(d.camera, shifts, VT_MAX_SHIFTS), 3);
    assert_near(shifts[0].view.fov, 10, 1e-2);
    vt_chase_destroy(d.camera);
}

TEST(a_shift_moves_the_car_on_screen_as_the_preview_says)
{
    const char *preset = "[chase.shift.boost]\namount = 10 -5";
    drive d = drive_with(preset, (vt_vec3){0});
    assert_ok(vt_chase_set_driver(d.camera, "boost", 1));
    coast_until(&d, 0.5);
    vt_view view = view_of(&d);
    vt_vec2 place;
    assert_true(vt_view_project(&view, vt_viewport_defaults(), report_of(&d).pivot, &place));
    assert_near(place.x, 60, 1e-2);
    assert_near(place.y, 45 + 50 * 150 / (650 * tan(RADIANS(30))), 1e-2);

    vt_settings *settings = settings_from(preset);
    vt_rig_setup setup;
    vt_rig_preview preview;
    assert_ok(vt_rig_setup_of_chase(&setup, settings));
    assert_ok(vt_rig_preview_compute(
        &preview, &setup,
        &(vt_rig_preview_input){.drivers[VT_DRIVER_GAMEPLAY] = 1, .aspect = 16 / 9.0f}));
    assert_near(v2_distance(preview.landing, place), 0, 1e-2);
    vt_settings_destroy(settings);
    vt_chase_destroy(d.camera);
}

TEST(the_view_tilts_with_the_hill_and_keeps_that_through_a_stop)
{
    drive d = drive_with("[chase]\nfollow_slope = 0.5", (vt_vec3){0, 1000, -577.35f});
    coast_until(&d, 3);
    assert_near(view_of(&d).pitch, -15, 1e-2);
    d.input.subject.velocity = (vt_vec3){0};
    coast_until(&d, 4);
    assert_near(view_of(&d).pitch, -15, 1e-2);
    d.input.look_behind = true;
    coast(&d, 0.01f);
    assert_near(view_of(&d).pitch, 15, 1e-2);
    vt_chase_destroy(d.camera);
}

TEST(a_snap_finds_the_hill_under_the_car)
{
    wall hill = {VT_GROUND_ID, .normal = {0, 0.5f, 0.8660254f}, .channel = VT_CHANNEL_PAWN};
    vt_scene scene = scene_of(&hill);
    drive d = drive_with("[chase]\nfollow_slope = 1", (vt_vec3){0});
    assert_ok(vt_chase_snap(d.camera, &d.input.subject, &scene));
    assert_near(view_of(&d).pitch, -30, 1e-2);
    vt_chase_destroy(d.camera);
}

TEST(the_pivot_lags_up_to_its_cap)
{
    drive d = drive_with("[chase]\nlag_speed = 5\nlag_max_distance = 150", (vt_vec3){0, 500, 0});
    coast_until(&d, 0.5);
    assert_near(report_of(&d).lag, 100 - 100 * exp(-2.5), 1e-2);
    d.input.subject.velocity.y = 2500;
    coast_until(&d, 1);
    assert_near(d.input.subject.position.y - view_of(&d).position.y, 800, 1e-2);
    vt_chase_destroy(d.camera);
}

TEST(looking_behind_cuts_there_and_back)
{
    drive d = drive_with("", (vt_vec3){0});
    d.input.look.x = 40;
    d.input.look_behind = true;
    coast(&d, 0.01f);
    assert_angle_near(view_of(&d).yaw, 180, 0);
    assert_vec3_near(view_of(&d).position, 0, 650, 250, 1e-2);
    d.input.look_behind = false;
    coast(&d, 0.01f);
    assert_near(view_of(&d).yaw, 40, 0);
    vt_chase_destroy(d.camera);
}

TEST(the_fov_may_span_the_width)
{
    drive d = drive_with("[chase]\nfov = 90\nfov_axis = horizontal", (vt_vec3){0});
    d.input.viewport = (vt_viewport){.width = 600, .height = 300};
    coast(&d, 0.01f);
    assert_near(view_of(&d).fov, 2 * DEGREES(atan(0.5)), 1e-3);
    vt_chase_destroy(d.camera);
}

TEST(a_car_parked_on_a_turning_ferry_is_standing)
{
    drive d = drive_with("[chase]\nlag_speed = 2", (vt_vec3){0});
    while (next_frame(&d.run, 2)) {
        d.input.subject = subject_on_arc(900, 20, d.run.time);
        d.input.footing = (vt_footing){false, d.input.subject, 20};
        d.input.footing.platform.id = 7;
        update(&d, d.run.dt);
    }
    assert_int_equal(report_of(&d).phase, VT_CHASE_HOLDING);
    assert_near(report_of(&d).lag, 0, 0.01);
    assert_near(view_of(&d).yaw, 40, 1e-2);
    vt_chase_destroy(d.camera);
}

/* It speeds up and brakes, over hills and through bends, with its nose swinging. */
static vt_subject racing(double t)
{
    vt_subject car = {
        {(float)(900 * sin(t)), (float)(1400 * t - 400 * sin(1.5 * t)), (float)(150 * sin(2 * t))},
        .velocity = {(float)(900 * cos(t)), (float)(1400 - 600 * cos(1.5 * t)),
                     (float)(300 * cos(2 * t))}};
    car.heading = heading_of(v3_planar(car.velocity)) + (float)(25 * sin(1.3 * t));
    return car;
}

TEST(the_frame_rate_does_not_change_the_shot)
{
    vt_view views[PACE_COUNT][16];
    for (pace rate = 0; rate < PACE_COUNT; rate++) {
        drive d = drive_with(
            "[chase]\nfollow_slope = 0.8\nlag_speed = 8\nstick_acceleration = 300\npitch_ease = "
            "20\n"
            "[chase.shift.speed]\nfull = 2500\nfov = 15\ndistance = 100\nblend_time = 0.5\n"
            "[chase.shift.pull]\ndriver = acceleration\ndistance = 60\n"
            "[chase.shift.drift]\ndriver = slip\nyaw = 10\nroll = 3\nblend_time = 0.3\n"
            "[chase.shift.bend]\ndriver = turn_rate\namount = -5 0",
            (vt_vec3){0});
        d.input.subject = racing(0);
        assert_ok(vt_chase_snap(d.camera, &d.input.subject, NULL));
        d.run.pace = rate;
        for (int mark = 0; mark < 16; mark++) {
            d.input.look_stick = mark == 3 ? (vt_vec2){0.7f, -1} : (vt_vec2){0};
            while (next_frame(&d.run, 0.5 * (mark + 1))) {
                d.input.subject = racing(d.run.time);
                update(&d, d.run.dt);
            }
            views[rate][mark] = view_of(&d);
            assert_view_near(views[rate][mark], views[AT_240_HZ][mark], 1, 0.1);
        }
        vt_chase_destroy(d.camera);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shifts_change_the_lens_the_arm_and_the_angles),
        cmocka_unit_test(a_shift_moves_the_car_on_screen_as_the_preview_says),
        cmocka_unit_test(the_view_tilts_with_the_hill_and_keeps_that_through_a_stop),
        cmocka_unit_test(a_snap_finds_the_hill_under_the_car),
        cmocka_unit_test(the_pivot_lags_up_to_its_cap),
        cmocka_unit_test(looking_behind_cuts_there_and_back),
        cmocka_unit_test(the_fov_may_span_the_width),
        cmocka_unit_test(a_car_parked_on_a_turning_ferry_is_standing),
        cmocka_unit_test(the_frame_rate_does_not_change_the_shot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
