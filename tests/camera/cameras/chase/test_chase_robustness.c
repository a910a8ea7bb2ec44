/* The chase camera against frame rates, walls, teleports, bad input and random settings. */
#include "camera/cameras/chase/fixture.h"

static const vt_vec3 CRUISING = {0, 1350, 0};

enum {
    SAMPLES = 16 /* one each half second */
};

typedef void scenario_fn(drive *d, double start, double end);

static void record(scenario_fn *scenario, pace speed, vt_view views[SAMPLES])
{
    drive d = start_drive((vt_vec3){0});
    d.run.pace = speed;
    scenario(&d, -1, 0);
    assert_ok(vt_chase_snap(d.camera, &d.input.subject, NULL));
    for (int i = 0; i < SAMPLES; i++) {
        while (next_frame(&d.run, 0.5 * (i + 1))) {
            scenario(&d, d.run.time - (double)d.run.dt + 1e-6, d.run.time);
            update(&d, d.run.dt);
        }
        views[i] = view_of(&d);
    }
    vt_chase_destroy(d.camera);
}

static void assert_same_at_every_pace(scenario_fn *scenario, double cm, double degrees)
{
    vt_view finest[SAMPLES];
    record(scenario, AT_240_HZ, finest);
    double worst = 0;
    for (pace speed = AT_144_HZ; speed < PACE_COUNT; speed++) {
        vt_view views[SAMPLES];
        record(scenario, speed, views);
        for (int i = 0; i < SAMPLES; i++) {
            assert_view_near(views[i], finest[i], cm, degrees);
            worst = fmax(worst, distance_between(views[i].position, finest[i].position));
        }
    }
    print_message("the eye differs by at most %.4f cm\n", worst);
}

static void circle(drive *d, double start, double end)
{
    (void)start;
    d->input.subject = subject_on_arc(1350, 70, end);
}

/* Passes the start speed, the least follow speed and the reversing angle, each within a frame. */
static void spin_while_speeding_up(drive *d, double start, double end)
{
    (void)start;
    d->input.subject = (vt_subject){.position = {(float)(65 * end * end), 0, 0},
                                    .heading = (float)(30 - 13 * end),
                                    .velocity = {(float)(130 * end), 0, 0}};
}

static void circle_and_look(drive *d, double start, double end)
{
    circle(d, start, end);
    d->input.look_stick = start > 0.5 && start < 1.5 ? (vt_vec2){0.37f, -0.1f} : (vt_vec2){0};
    d->input.look.x = start > 4.5 && start < 4.501 ? -70 : 0;
}

TEST(the_frame_rate_does_not_change_plain_following)
{
    assert_same_at_every_pace(circle, 0.1, 0.01);
}

TEST(the_frame_rate_does_not_move_a_change_of_goal)
{
    assert_same_at_every_pace(spin_while_speeding_up, 1, 0.1);
}

TEST(the_frame_rate_does_not_move_the_end_of_the_delay)
{
    assert_same_at_every_pace(circle_and_look, 1, 0.1);
}

TEST(the_same_mouse_travel_or_stick_gives_the_same_turn_at_any_rate)
{
    for (pace speed = 0; speed < PACE_COUNT; speed++) {
        drive d = start_drive((vt_vec3){0});
        d.run.pace = speed;
        d.input.look_stick.x = 1;
        while (next_frame(&d.run, 1)) {
            d.input.look_pixels.x = 200 * d.run.dt;
            coast(&d, d.run.dt);
        }
        assert_near(view_of(&d).yaw, 120 + 50, 5e-3);
        vt_chase_destroy(d.camera);
    }
}

TEST(a_steady_car_holds_its_place_on_screen)
{
    for (pace speed = 0; speed < PACE_COUNT; speed++) {
        drive d = start_drive(CRUISING);
        d.run.pace = speed;
        while (next_frame(&d.run, 2)) {
            coast(&d, d.run.dt);
            vt_view view = view_of(&d);
            vt_vec2 pixel;
            assert_true(
                vt_view_project_pixel(&view, vt_viewport_defaults(), report_of(&d).pivot, &pixel));
            assert_near(pixel.x, 640, 0.05);
            assert_near(pixel.y, 360 + 360 * (150.0 / 650) / tan(RADIANS(30)), 0.05);
        }
        vt_chase_destroy(d.camera);
    }
}

TEST(a_long_frame_does_not_overshoot)
{
    drive d = start_drive(CRUISING);
    d.input.look.x = 90;
    coast(&d, 2);
    assert_near(view_of(&d).yaw, 90 * exp(-2.5 * 0.5), 1e-2);
    coast(&d, 600);
    assert_near(view_of(&d).yaw, 0, 1e-3);
    vt_chase_destroy(d.camera);
}

TEST(a_copy_runs_on_alike_and_empty_frames_leave_no_mark)
{
    drive d = start_drive(CRUISING);
    d.input.look.x = 50;
    coast_until(&d, 1);
    vt_chase *twin = vt_chase_create();
    assert_ok(vt_chase_copy(twin, d.camera));
    vt_chase_input stray = {.subject.heading = 90, .look = {30, 5}};
    while (next_frame(&d.run, 3)) {
        assert_ok(vt_chase_update(twin, &stray, NULL, 0));
        assert_same_view(vt_chase_view(twin), view_of(&d));
        coast(&d, d.run.dt);
        assert_ok(vt_chase_update(twin, &d.input, NULL, d.run.dt));
    }
    vt_chase_destroy(twin);
    vt_chase_destroy(d.camera);
}

TEST(straight_down_keeps_the_heading)
{
    drive d = start_drive((vt_vec3){0});
    d.settings.min_pitch = -90;
    retune(&d);
    d.input.look = (vt_vec2){90, -200};
    coast_until(&d, 1);
    assert_near(view_of(&d).yaw, 90, 0);
    assert_vec3_near(view_of(&d).position, 150, 0, 750, 1e-2);
    vt_chase_destroy(d.camera);
}

TEST(a_wall_pulls_the_eye_in_at_once_and_lets_it_out_gently)
{
    wall behind = {1, {0, -337, 0}, {0, 1, 0}, VT_CHANNEL_CAMERA};
    vt_scene scene = scene_of(&behind);
    drive d = start_drive((vt_vec3){0});
    d.scene = &scene;
    coast(&d, 0.001f);
    assert_vec3_near(view_of(&d).position, 0, -325, 175, 1e-2);
    d.scene = NULL;
    coast_until(&d, 0.5);
    assert_near(report_of(&d).collided_arm, 650 - 325 * exp(-3), 1e-2);

    d.scene = &scene;
    d.input.subject.id = behind.id;
    assert_ok(vt_chase_snap(d.camera, &d.input.subject, &scene));
    assert_near(report_of(&d).collided_arm, 650, 0);
    vt_chase_destroy(d.camera);
}

TEST(a_shoulder_offset_into_a_wall_stays_on_the_pivots_side)
{
    static const float distances[] = {100, 12, 5};
    for (size_t i = 0; i < sizeof distances / sizeof *distances; i++) {
        wall beside = {1, {distances[i], 0, 0}, {-1, 0, 0}, VT_CHANNEL_CAMERA};
        vt_scene scene = scene_of(&beside);
        drive d = start_drive((vt_vec3){0});
        d.scene = &scene;
        d.settings.socket_offset.y = 300;
        retune(&d);
        coast(&d, 0.01f);
        assert_true(view_of(&d).position.x < distances[i]);
        vt_chase_destroy(d.camera);
    }
}

TEST(a_teleport_is_not_travel_and_a_snap_leaves_nothing_pending)
{
    drive d = start_drive((vt_vec3){0});
    d.input.subject = (vt_subject){.position = {9000, 0, 0}, .heading = -90, .teleported = true};
    coast(&d, 0.1f);
    assert_vec3_near(view_of(&d).position, 9000, -650, 250, 1e-2);

    d.input.look = (vt_vec2){30, -30};
    coast(&d, 0.1f);
    assert_ok(vt_chase_snap(d.camera, &d.input.subject, NULL));
    vt_view settled = {{9650, 0, 250}, .yaw = -90, .fov = 60};
    assert_view_near(view_of(&d), settled, 1e-2, 0);
    assert_near(report_of(&d).delay_left, 0, 0);
    coast(&d, 0.1f);
    assert_view_near(view_of(&d), settled, 1e-2, 0);
    vt_chase_destroy(d.camera);
}

TEST(bad_input_gives_a_status_and_keeps_the_view)
{
    drive d = start_drive(CRUISING);
    vt_view before = view_of(&d);
    vt_chase_input lost = {.subject.position.x = NAN};
    vt_chase_input wild = {.look_stick.y = INFINITY};
    assert_int_equal(vt_chase_update(d.camera, &lost, NULL, 0.1f), VT_INVALID_SUBJECT);
    assert_int_equal(vt_chase_snap(d.camera, &lost.subject, NULL), VT_INVALID_SUBJECT);
    assert_int_equal(vt_chase_update(d.camera, &wild, NULL, 0.1f), VT_INVALID_ARGUMENT);
    assert_int_equal(vt_chase_update(d.camera, &d.input, NULL, -1), VT_INVALID_ARGUMENT);
    assert_int_equal(vt_chase_update(d.camera, &d.input, NULL, NAN), VT_INVALID_ARGUMENT);
    assert_int_equal(vt_chase_update(d.camera, NULL, NULL, 0.1f), VT_INVALID_ARGUMENT);
    assert_int_equal(vt_chase_update(NULL, &d.input, NULL, 0.1f), VT_INVALID_ARGUMENT);
    assert_same_view(view_of(&d), before);
    vt_chase_destroy(d.camera);
}

TEST(bad_settings_name_the_key_and_keep_the_old_ones)
{
    drive d = start_drive((vt_vec3){0});
    vt_view before = view_of(&d);
    vt_error error;
    d.settings.arm = NAN;
    assert_int_equal(vt_chase_configure(d.camera, &d.settings, &error), VT_INVALID_SETTINGS);
    assert_contains(error.message, "chase.arm");
    d.settings.arm = 100;
    d.settings.min_pitch = 20;
    assert_int_equal(vt_chase_configure(d.camera, &d.settings, &error), VT_INVALID_SETTINGS);
    assert_contains(error.message, "chase.min_pitch");
    coast(&d, 0.1f);
    assert_same_view(view_of(&d), before);
    vt_chase_destroy(d.camera);
}

static void update_at_random(drive *d, uint64_t *seed)
{
    float dt = random_frame_time(seed);
    wander(&d->input.subject, seed, dt);
    d->input.look_pixels.x = random_between(seed, 0, 1) < 0.1f ? random_between(seed, -99, 99) : 0;
    d->input.look_stick.y = roundf(random_between(seed, -0.6f, 0.6f));
    update(d, dt);
    vt_view view = view_of(d);
    assert_true(vt_view_is_valid(&view) && view.yaw > -180 && view.yaw <= 180);
    float pitch = report_of(d).pitch;
    assert_true(pitch >= d->settings.min_pitch && pitch <= d->settings.max_pitch);
    assert_true(report_of(d).collided_arm >= 0 && report_of(d).collided_arm <= d->settings.arm);
}

TEST(random_settings_and_input_stay_finite_and_within_limits)
{
    wall ground = {VT_GROUND_ID, {0}, {0, 0, 1}, VT_CHANNEL_CAMERA};
    vt_scene scene = scene_of(&ground);
    for (uint64_t trial = 1; trial <= 200; trial++) {
        uint64_t seed = trial;
        drive d = start_drive((vt_vec3){0});
        d.scene = &scene;
        randomize_settings(&vt_chase_table, &d.settings, &seed);
        d.settings.min_pitch = fminf(d.settings.min_pitch, d.settings.max_pitch);
        retune(&d);
        update(&d, 0.01f);
        for (int frame = 0; frame < 200; frame++)
            update_at_random(&d, &seed);
        vt_chase_destroy(d.camera);
    }
}

TEST(the_collision_settings_choose_the_solids_the_gap_and_the_recovery)
{
    wall behind = {1, {0, -355, 0}, {0, 1, 0}, VT_CHANNEL_VISIBILITY};
    vt_scene scene = scene_of(&behind);
    drive d = start_drive((vt_vec3){0});
    d.scene = &scene;
    coast(&d, 0.01f);
    assert_near(view_of(&d).position.y, -650, 1e-2);

    d.settings.probe_channel = VT_CHANNEL_VISIBILITY;
    d.settings.probe_radius = 30;
    d.settings.collision_recovery = 2;
    retune(&d);
    coast(&d, 0.01f);
    assert_near(view_of(&d).position.y, -325, 1e-2);

    d.settings.collision = false;
    retune(&d);
    coast(&d, 0.5f);
    assert_near(view_of(&d).position.y, -650 + 325 * exp(-1), 1e-2);
    vt_chase_destroy(d.camera);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_frame_rate_does_not_change_plain_following),
        cmocka_unit_test(the_frame_rate_does_not_move_a_change_of_goal),
        cmocka_unit_test(the_frame_rate_does_not_move_the_end_of_the_delay),
        cmocka_unit_test(the_same_mouse_travel_or_stick_gives_the_same_turn_at_any_rate),
        cmocka_unit_test(a_steady_car_holds_its_place_on_screen),
        cmocka_unit_test(a_long_frame_does_not_overshoot),
        cmocka_unit_test(a_copy_runs_on_alike_and_empty_frames_leave_no_mark),
        cmocka_unit_test(straight_down_keeps_the_heading),
        cmocka_unit_test(a_wall_pulls_the_eye_in_at_once_and_lets_it_out_gently),
        cmocka_unit_test(a_shoulder_offset_into_a_wall_stays_on_the_pivots_side),
        cmocka_unit_test(a_teleport_is_not_travel_and_a_snap_leaves_nothing_pending),
        cmocka_unit_test(bad_input_gives_a_status_and_keeps_the_view),
        cmocka_unit_test(bad_settings_name_the_key_and_keep_the_old_ones),
        cmocka_unit_test(random_settings_and_input_stay_finite_and_within_limits),
        cmocka_unit_test(the_collision_settings_choose_the_solids_the_gap_and_the_recovery),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
