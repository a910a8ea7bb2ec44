/* Each of the fourteen drivers moves the subject as its rule says. */
#include "fixture.h"

#define SHIFT "[rig.default.shift.it]\n"

static const float frame = 1.0f / 60.0f;

TEST(looking_up_and_down_read_degrees_from_level)
{
    fixture s = fixture_open("[rig.default.shift.look_up]\namount = 3 12\n"
                             "[rig.default.shift.look_down]\namount = 0 -15");
    const struct {
        float pitch, x, y;
    } cases[] = {{15, 50, 50},  {30, 51, 54},  {60, 53, 62},
                 {-15, 50, 50}, {-45, 50, 40}, {-75, 50, 35}};
    for (size_t i = 0; i < 6; i++) {
        s.input.look.y = cases[i].pitch - report(&s).pitch;
        update(&s, frame);
        assert_vec2_near(on_screen(&s), cases[i].x, cases[i].y, 1e-3);
    }
    fixture_close(&s);
}

TEST(turning_mirrors_x_to_the_left)
{
    fixture s = fixture_open("[rig.default.shift.turning]\namount = 10 4");
    s.input.look_velocity.x = 105;
    run(&s, 2);
    assert_vec2_near(on_screen(&s), 55, 52, 1e-2);
    s.input.look_velocity.x = -200;
    run(&s, 2);
    assert_vec2_near(on_screen(&s), 40, 54, 1e-2);
    fixture_close(&s);
}

/* After a step, the reading lags the input by the smoothing time, summed over all time. */
TEST(turning_is_smoothed_over_a_tenth_of_a_second)
{
    fixture s = fixture_open("");
    s.input.look_velocity.x = 100;
    float lag = 0.5f * frame;
    for (int i = 0; i < 120; i++) {
        update(&s, frame);
        lag += (1 - report(&s).drivers[VT_DRIVER_TURNING] / 100) * frame;
    }
    assert_near(lag, 0.1, 1e-3);
    fixture_close(&s);
}

TEST(a_steady_mouse_reads_much_the_same_turning_at_any_rate)
{
    for (int rate = 30; rate <= 240; rate *= 2) {
        fixture s = fixture_open("");
        for (int i = 0; i < rate; i++) {
            s.input.mouse.x = 400 / (float)rate;
            update(&s, 1 / (float)rate);
        }
        assert_near(report(&s).yaw, 100, 1e-2);
        assert_near(report(&s).drivers[VT_DRIVER_TURNING], 100, 4);
        fixture_close(&s);
    }
}

TEST(crossing_the_seam_is_a_small_turn)
{
    fixture s = fixture_open("[rig.default.shift.turning]\namount = 10 0");
    face(&s, 179, 0);
    s.input.look.x = 2;
    for (int i = 0; i < 30; i++) {
        update(&s, frame);
        assert_near(on_screen(&s).x, 50, 1e-3);
    }
    fixture_close(&s);
}

TEST(look_away_reads_the_angle_to_the_travel)
{
    fixture s = fixture_open("follow_speed = 0\n[rig.default.shift.look_away]\namount = 14 2");
    face(&s, 170, 0);
    vt_vec2 to_the_right = heading_direction(170 + 55);
    glide(&s, 300 * to_the_right.x, 300 * to_the_right.y, 0);
    run(&s, 1);
    assert_vec2_near(on_screen(&s), 57, 51, 1e-2);
    glide(&s, 0, 300, 0);
    s.input.look.x = -50;
    run(&s, 1);
    assert_near(report(&s).drivers[VT_DRIVER_LOOK_AWAY], -120, 1e-2);
    assert_vec2_near(on_screen(&s), 36, 52, 1e-2);
    glide(&s, 0, 0, 0);
    run(&s, 1);
    assert_vec2_near(on_screen(&s), 50, 50, 1e-2);
    fixture_close(&s);
}

TEST(backing_toward_the_camera_keeps_to_one_side)
{
    fixture s = fixture_open("follow_speed = 0\n[rig.default.shift.look_away]\namount = 10 0");
    glide(&s, -300, -100, 0);
    run(&s, 1);
    for (int i = 0; i < 20; i++) {
        glide(&s, i % 2 ? 20 : -20, -300, 0);
        run(&s, 0.1f);
        assert_near(on_screen(&s).x, 40, 1e-2);
    }
    glide(&s, 40, -300, 0);
    run(&s, 0.1f);
    assert_near(on_screen(&s).x, 60, 1e-2);
    fixture_close(&s);
}

TEST(speed_opens_room_ahead_of_the_travel_on_screen)
{
    fixture s =
        fixture_open("follow_speed = 0\n" SHIFT "driver = speed\nfull = 400\namount = 10 0");
    glide(&s, 200, 0, 900);
    run(&s, 0.1f);
    assert_vec2_near(on_screen(&s), 45, 50, 1e-2);
    glide(&s, -500, 0, 0);
    run(&s, 0.1f);
    assert_vec2_near(on_screen(&s), 60, 50, 1e-2);
    glide(&s, 0, 500, 0);
    run(&s, 0.1f);
    assert_vec2_near(on_screen(&s), 50, 50, 1e-2);
    s.input.look.y = -30; /* now that travel runs up the screen, at sin 30 of its speed */
    run(&s, 0.1f);
    assert_vec2_near(on_screen(&s), 50, 55, 1e-2);
    fixture_close(&s);
}

TEST(crouch_and_aim_are_flags)
{
    fixture s = fixture_open(
        "[rig.default.shift.crouch]\namount = 0 8\n[rig.default.shift.aim]\namount = -6 0");
    s.input.crouching = true;
    update(&s, frame);
    assert_vec2_near(on_screen(&s), 50, 58, 1e-3);
    s.input.crouching = false;
    s.input.aiming = true;
    update(&s, frame);
    assert_vec2_near(on_screen(&s), 44, 50, 1e-3);
    fixture_close(&s);
}

TEST(falling_is_clear_air_below)
{
    fixture s = fixture_open("follow_speed = 0\n" SHIFT "driver = falling\namount = 0 -10");
    s.has_ground = true;
    add_box(&s, (vt_vec3){500, -100, 0}, (vt_vec3){700, 100, 400});
    const struct {
        float x, z, y_on_screen;
    } cases[] = {{0, 0, 50},     {0, 80, 50},    {0, 100, 40},
                 {600, 400, 50}, {720, 400, 50}, {740, 400, 40}};
    for (size_t i = 0; i < 6; i++) {
        teleport(&s, cases[i].x, 0, cases[i].z);
        update(&s, frame);
        assert_near(on_screen(&s).y, cases[i].y_on_screen, 1e-3);
    }
    fixture_close(&s);
}

TEST(ceiling_room_runs_from_open_sky_to_no_headroom)
{
    fixture s = fixture_open(SHIFT "driver = ceiling_room\namount = 0 -20");
    add_box(&s, (vt_vec3){-50, -50, 0}, (vt_vec3){50, 50, 1000});
    const struct {
        float height, y_on_screen;
    } cases[] = {{500, 50}, {300, 40}, {150, 30}, {120, 30}};
    for (size_t i = 0; i < 4; i++) {
        s.boxes[0].min.z = cases[i].height;
        set(&s, "rig.default.collision", "off");
        update(&s, frame);
        assert_near(on_screen(&s).y, cases[i].y_on_screen, 1e-3);
    }
    fixture_close(&s);
}

TEST(ceiling_room_holds_until_the_camera_is_out_too)
{
    fixture s = fixture_open("follow_speed = 0\n" SHIFT "driver = ceiling_room\namount = 0 -20");
    add_box(&s, (vt_vec3){-500, -900, 300}, (vt_vec3){500, -100, 320});
    update(&s, frame);
    assert_near(on_screen(&s).y, 40, 1e-3);
    teleport(&s, 0, 310, 0);
    update(&s, frame);
    assert_near(on_screen(&s).y, 50, 1e-3);
    fixture_close(&s);
}

TEST(slope_is_mirrored_downhill_and_nothing_across)
{
    fixture s = fixture_open("follow_speed = 0\ncollision = off\n" SHIFT
                             "driver = slope\nfull = 40\namount = 4 10");
    float rise = tanf(glm_rad(20));
    s.has_ground = true;
    s.gradient.y = rise;
    glide(&s, 0, 300, 300 * rise);
    run(&s, 0.1f);
    assert_vec2_near(on_screen(&s), 52, 55, 1e-2);
    glide(&s, 0, -300, -300 * rise);
    run(&s, 0.1f);
    assert_vec2_near(on_screen(&s), 48, 45, 1e-2);
    glide(&s, 300, 0, 0);
    run(&s, 0.1f);
    assert_vec2_near(on_screen(&s), 50, 50, 1e-2);
    fixture_close(&s);
}

static void frame_with(fixture *s, vt_vec3 point)
{
    s->input.has_framing_subject = true;
    s->input.framing_point = point;
    update(s, frame);
}

TEST(lock_distance_reads_cm_to_the_framing_subject)
{
    fixture s = fixture_open(SHIFT "driver = lock_distance\nfull = 1000\namount = 0 10");
    frame_with(&s, (vt_vec3){300, 400, 150});
    assert_vec2_near(on_screen(&s), 50, 55, 1e-3);
    s.input.has_framing_subject = false;
    update(&s, frame);
    assert_vec2_near(on_screen(&s), 50, 50, 1e-3);
    fixture_close(&s);
}

TEST(amount_100_puts_the_character_opposite_the_framing_subject)
{
    fixture s = fixture_open(SHIFT "driver = framing_subject\namount = 100 100");
    const vt_vec3 points[] = {{300, 600, 250}, {-200, 100, 100}, {-100, -100, 150}};
    for (size_t i = 0; i < 3; i++) {
        frame_with(&s, points[i]);
        vt_vec2 other = screen_of(&s, points[i]);
        assert_true(fabsf(other.x - 50) > 5);
        assert_vec2_near(on_screen(&s), 100 - other.x, 100 - other.y, 1e-2);
        assert_near(report(&s).drivers[VT_DRIVER_FRAMING_SUBJECT],
                    copysignf(v2_distance(other, (vt_vec2){50, 50}), other.x - 50), 1e-2);
    }
    set(&s, "rig.default.shift.it.mode", "turn");
    frame_with(&s, (vt_vec3){300, 600, 150});
    assert_near(on_screen(&s).x, 100 - screen_of(&s, s.input.framing_point).x, 0.5);
    fixture_close(&s);
}

TEST(a_framing_subject_at_the_eye_or_overhead_stays_within_the_limit)
{
    fixture s = fixture_open(SHIFT "driver = framing_subject\namount = 100 100");
    const vt_vec3 points[] = {
        {5, -400, 150}, {0, -400, 150}, {0, -400, 9000}, {0, 0, 150}, {9, -900, 0}};
    for (size_t i = 0; i < 5; i++) {
        frame_with(&s, points[i]);
        assert_true(v2_distance(on_screen(&s), (vt_vec2){50, 50}) <= 25.001f);
    }
    fixture_close(&s);
}

TEST(amount_100_centres_the_camera_in_a_gap)
{
    fixture s = fixture_open("target = 35 50\n" SHIFT "driver = gap_room\namount = 100 0");
    add_box(&s, (vt_vec3){60, -1000, 0}, (vt_vec3){200, 1000, 400});
    update(&s, frame);
    assert_near(report(&s).spot.x, 35, 0); /* one wall is no gap */
    add_box(&s, (vt_vec3){-200, -1000, 0}, (vt_vec3){-100, 1000, 400});
    settle(&s);
    assert_vec3_near(vt_rig_view(s.camera).position, -20, -400, 150, 1e-2);
    fixture_close(&s);
}

TEST(gameplay_reads_the_number_under_its_name)
{
    fixture s = fixture_open(
        SHIFT "name = heat\nfull = 50\namount = 10 0\n[rig.default.shift.fear]\namount = 0 8");
    assert_int_equal(vt_rig_set_driver(s.camera, "HEAT", 25), VT_OK);
    assert_int_equal(vt_rig_set_driver(s.camera, "fear", 0.25f), VT_OK);
    assert_int_equal(vt_rig_set_driver(s.camera, "it", 50), VT_OK);
    update(&s, frame);
    assert_vec2_near(on_screen(&s), 55, 52, 1e-3);

    vt_rig_set_driver(s.camera, "heat", 0);
    update(&s, frame);
    assert_vec2_near(on_screen(&s), 50, 52, 1e-3);
    float value = 0;
    assert_string_equal(vt_rig_driver_at(s.camera, 0, &value), "fear");
    assert_near(value, 0.25, 0);
    assert_null(vt_rig_driver_at(s.camera, 2, &value));
    fixture_close(&s);
}

TEST(a_driver_is_read_once_and_only_when_it_is_watched)
{
    fixture s = fixture_open("collision = off\n[rig.other.shift.ceiling_room]\namount = 0 1");
    update(&s, frame);
    assert_int_equal(s.sweeps, 0);
    set(&s, "rig.other.collision", "off");
    set(&s, "rig.default.shift.a.driver", "ceiling_room");
    set(&s, "rig.default.shift.a.amount", "1 0");
    switch_rig(&s, "other");
    update(&s, 0.1f);
    assert_int_equal(s.sweeps, 2); /* over the subject, and over the camera */
    fixture_close(&s);
}

TEST(the_report_holds_the_arm_when_every_other_sweep_is_made_too)
{
    fixture s = fixture_open("target = 35 50\nauto_shoulder = on\n"
                             "[rig.default.shift.ceiling_room]\namount = 0 1\n"
                             "[rig.default.shift.falling]\namount = 0 1\n"
                             "[rig.default.shift.gap_room]\namount = 1 0");
    update(&s, frame);
    vt_rig_report r = report(&s);
    unsigned kinds = 0;
    for (size_t i = 0; i < r.probe_count; i++)
        kinds |= 1U << r.probes[i].kind;
    assert_int_equal(kinds, (2U << VT_RIG_PROBE_SHOULDER) - 1);
    fixture_close(&s);
}

TEST(a_leaving_speed_shift_turns_with_the_view)
{
    fixture s =
        fixture_open("follow_speed = 0\n" SHIFT "driver = speed\namount = 10 0\nblend_time = 1");
    glide(&s, 600, 0, 0);
    run(&s, 1.1f);
    assert_near(report(&s).drivers[VT_DRIVER_SPEED], 600, 0.1);
    glide(&s, 0, 0, 0);
    run(&s, 0.25f);
    s.input.look.x = 180;
    run(&s, 0.25f);
    assert_near(on_screen(&s).x, 55, 1e-2);
    fixture_close(&s);
}

/* Above and below the middle give the same reading, sign and all. */
TEST(the_framing_shift_follows_a_change_of_direction_alone)
{
    fixture s = fixture_open(SHIFT "driver = framing_subject\namount = 100 100");
    for (int side = -1; side <= 1; side += 2) {
        s.input.framing_id++;
        frame_with(&s, (vt_vec3){0, 0, 150 + 64 * (float)side});
        assert_near(on_screen(&s).y, 50 + (float)side * 32 / CM_DOWN, 1e-2);
    }
    fixture_close(&s);
}

/* The strength heads for the new reading, 0.25 or 1, from the frame's start. */
TEST(a_new_framing_subject_is_there_from_the_frames_start)
{
    fixture s =
        fixture_open(SHIFT "driver = lock_distance\nfull = 400\namount = 0 10\nblend_time = 1");
    s.frame_time = 0.5f;
    s.input.has_framing_subject = true;
    s.input.framing_point = (vt_vec3){0, 100, 150};
    run(&s, 0.25f);
    assert_near(report(&s).spot.y, 52.5, 1e-2);
    s.input.framing_id = 7;
    s.input.framing_point.y = 400;
    run(&s, 0.5f);
    assert_near(report(&s).spot.y, 57.5, 1e-2);
    fixture_close(&s);
}

TEST(a_gap_is_measured_across_the_view_as_the_frame_ends)
{
    fixture s = fixture_open("collision = off\n" SHIFT "driver = gap_room\namount = 100 0");
    add_box(&s, (vt_vec3){-1000, 100, 0}, (vt_vec3){1000, 200, 400});
    s.input.look.x = 90;
    update(&s, frame);
    assert_near(report(&s).spot.x, 50, 0); /* one wall is no gap */
    face(&s, 0, 0);
    add_box(&s, (vt_vec3){-1000, -300, 0}, (vt_vec3){1000, -200, 400});
    s.input.look.x = 90;
    update(&s, frame);
    assert_vec3_near(vt_rig_view(s.camera).position, -400, -50, 150, 1e-2);
    fixture_close(&s);
}

TEST(the_ground_is_what_a_pawn_stands_on_whatever_the_probe_channel)
{
    fixture s = fixture_open("probe_channel = terrain\n" SHIFT "driver = falling\namount = 0 -10");
    add_box(&s, (vt_vec3){-100, -100, -50}, (vt_vec3){100, 100, 0});
    update(&s, frame);
    assert_near(on_screen(&s).y, 50, 1e-3);
    assert_int_equal(report(&s).probes[0].kind, VT_RIG_PROBE_GROUND);
    set(&s, "rig.default.shift.it.amount", "0 0");
    update(&s, frame);
    assert_int_equal(report(&s).probe_count, 1); /* the arm */
    fixture_close(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(looking_up_and_down_read_degrees_from_level),
        cmocka_unit_test(turning_mirrors_x_to_the_left),
        cmocka_unit_test(turning_is_smoothed_over_a_tenth_of_a_second),
        cmocka_unit_test(a_steady_mouse_reads_much_the_same_turning_at_any_rate),
        cmocka_unit_test(crossing_the_seam_is_a_small_turn),
        cmocka_unit_test(look_away_reads_the_angle_to_the_travel),
        cmocka_unit_test(backing_toward_the_camera_keeps_to_one_side),
        cmocka_unit_test(speed_opens_room_ahead_of_the_travel_on_screen),
        cmocka_unit_test(crouch_and_aim_are_flags),
        cmocka_unit_test(falling_is_clear_air_below),
        cmocka_unit_test(ceiling_room_runs_from_open_sky_to_no_headroom),
        cmocka_unit_test(ceiling_room_holds_until_the_camera_is_out_too),
        cmocka_unit_test(slope_is_mirrored_downhill_and_nothing_across),
        cmocka_unit_test(lock_distance_reads_cm_to_the_framing_subject),
        cmocka_unit_test(amount_100_puts_the_character_opposite_the_framing_subject),
        cmocka_unit_test(a_framing_subject_at_the_eye_or_overhead_stays_within_the_limit),
        cmocka_unit_test(amount_100_centres_the_camera_in_a_gap),
        cmocka_unit_test(gameplay_reads_the_number_under_its_name),
        cmocka_unit_test(a_driver_is_read_once_and_only_when_it_is_watched),
        cmocka_unit_test(the_report_holds_the_arm_when_every_other_sweep_is_made_too),
        cmocka_unit_test(a_leaving_speed_shift_turns_with_the_view),
        cmocka_unit_test(the_framing_shift_follows_a_change_of_direction_alone),
        cmocka_unit_test(a_new_framing_subject_is_there_from_the_frames_start),
        cmocka_unit_test(a_gap_is_measured_across_the_view_as_the_frame_ends),
        cmocka_unit_test(the_ground_is_what_a_pawn_stands_on_whatever_the_probe_channel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
