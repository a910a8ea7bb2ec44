/* The arm, the look, the spot, the zones and the reach. */
#include "fixture.h"

#include <stdio.h>

static const float frame = 1.0f / 60.0f;

TEST(the_first_update_goes_behind_the_subject)
{
    vt_rig *camera = vt_rig_create();
    vt_rig_input input = vt_rig_input_defaults();
    input.subject = (vt_subject){.position = {100, 200, 30}, .heading = 90};
    assert_int_equal(vt_rig_update(camera, &input, NULL, frame), VT_OK);
    vt_view view = vt_rig_view(camera);
    assert_vec3_near(view.position, -300, 200, 180, 1e-3);
    assert_vec3_near(((vt_vec3){view.yaw, view.pitch, view.fov}), 90, 0, 55, 0);
    vt_rig_destroy(camera);
}

TEST(the_subject_lands_on_the_spot_at_any_distance_lens_aspect_and_angle)
{
    uint64_t seed = 1;
    for (int round = 0; round < 100; round++) {
        int x = (int)random_between(&seed, 5, 95);
        int y = (int)random_between(&seed, 5, 95);
        char text[256];
        snprintf(text, sizeof text,
                 "reach=1e5\nmin_pitch=-90\nmax_pitch=90\ntarget=%d %d\ndistance=%d\nfov=%d", x, y,
                 (int)random_between(&seed, 50, 3000), (int)random_between(&seed, 15, 120));
        fixture s = fixture_open(text);
        s.input.viewport = (vt_viewport){300, 20, random_between(&seed, 300, 2000), 720};
        s.input.look = (vt_vec2){random_between(&seed, -180, 180), random_between(&seed, -90, 90)};
        update(&s, frame);
        assert_vec2_near(on_screen(&s), x, y, 0.005);
        fixture_close(&s);
    }
}

TEST(a_new_target_acts_in_that_frame)
{
    fixture s = fixture_open("");
    run(&s, 0.1f);
    set(&s, "rig.default.target", "35 55");
    update(&s, frame);
    assert_vec2_near(on_screen(&s), 35, 55, 1e-3);
    assert_vec3_near(vt_rig_view(s.camera).position, 15 * CM_ACROSS, -400, 150 + 5 * CM_DOWN, 0.01);
    fixture_close(&s);
}

TEST(the_pivot_follows_at_follow_speed)
{
    fixture s = fixture_open("follow_speed = 4");
    teleport(&s, 100, 0, 0);
    run(&s, 0.5f);
    assert_vec3_near(report(&s).pivot, 100 - 100 * exp(-2), 0, 150, 1e-3);
    settle(&s);
    glide(&s, 0, 600, 0);
    run(&s, 0.5f);
    assert_near(report(&s).lag, 150 * (1 - exp(-2)), 1e-2);
    set(&s, "rig.default.follow_speed", "0");
    run(&s, frame);
    assert_near(report(&s).lag, 0, 0);
    fixture_close(&s);
}

TEST(every_kind_of_look_input_adds_up)
{
    fixture s = fixture_open("look_sensitivity = 0.5\nlook_rate = 40\ninvert_pitch = on");
    s.input.look = (vt_vec2){10, 1};
    s.input.mouse = (vt_vec2){8, 4};
    s.input.look_velocity = (vt_vec2){20, 3};
    s.input.stick = (vt_vec2){1, 0.5f};
    run(&s, 1);
    assert_near(vt_rig_view(s.camera).yaw, 10 + 4 + 20 + 40, 1e-3);
    assert_near(vt_rig_view(s.camera).pitch, 1 - 2 + 3 - 20, 1e-3);
    fixture_close(&s);
}

TEST(pitch_stops_at_its_limits_and_yaw_wraps)
{
    fixture s = fixture_open("");
    s.input.look = (vt_vec2){181, 100};
    update(&s, frame);
    assert_near(vt_rig_view(s.camera).yaw, -179, 1e-4);
    assert_near(vt_rig_view(s.camera).pitch, 60, 0);
    s.input.look.y = -200;
    update(&s, frame);
    assert_near(vt_rig_view(s.camera).pitch, -75, 0);
    fixture_close(&s);
}

TEST(straight_down_keeps_the_heading)
{
    fixture s = fixture_open("min_pitch = -90\ntarget = 40 60");
    face(&s, 90, -90);
    assert_near(vt_rig_view(s.camera).yaw, 90, 0);
    assert_vec2_near(on_screen(&s), 40, 60, 1e-3);
    assert_vec2_near(screen_of(&s, (vt_vec3){10 * CM_DOWN, 0, 150}), 40, 50, 1e-3);
    fixture_close(&s);
}

TEST(nothing_corrects_inside_the_dead_zone)
{
    fixture s = fixture_open("follow_speed = 5");
    glide(&s, 5 * 7.9f * CM_ACROSS, 0, 5 * 9.9f * CM_DOWN);
    run(&s, 4);
    assert_vec2_near(report(&s).correction, 0, 0, 0);
    assert_vec2_near(on_screen(&s), 57.9, 40.1, 0.01);
    fixture_close(&s);
}

/* The pivot all but stands still, so the drift is whatever the test sets. */
static fixture drifted_by(const char *soft_zone, float percent)
{
    fixture s = fixture_open("follow_speed = 1e-6\nreach = 1000\nrecovery = 2");
    set(&s, "rig.default.soft_zone", soft_zone);
    teleport(&s, percent * CM_ACROSS, 0, 0);
    return s;
}

TEST(beyond_the_soft_zone_the_excess_closes_at_recovery)
{
    fixture s = drifted_by("10 12", 48);
    run(&s, 1);
    assert_vec2_near(on_screen(&s), 58 + 40 * exp(-2), 50, 0.01);
    fixture_close(&s);
}

/* x' = -recovery (x / width) x has the solution 1/x = 1/x0 + recovery t / width. */
TEST(between_the_zones_the_rate_eases_in)
{
    fixture s = drifted_by("28 30", 18);
    run(&s, 1);
    assert_near(on_screen(&s).x, 58 + 1 / (1 / 10.0 + 2 / 20.0), 0.01);
    fixture_close(&s);
}

TEST(recovery_0_never_corrects)
{
    fixture s = fixture_open("follow_speed = 2");
    glide(&s, 2 * 30 * CM_ACROSS, 0, 0);
    run(&s, 6);
    assert_true(on_screen(&s).x < 60);
    set(&s, "rig.default.recovery", "0");
    run(&s, 4);
    assert_near(on_screen(&s).x, 80, 0.02);
    fixture_close(&s);
}

TEST(the_subject_comes_back_without_crossing_the_spot)
{
    fixture s = fixture_open("follow_speed = 3\ntarget = 40 50\nreach = 600");
    glide(&s, 700, 0, 0);
    run(&s, 2);
    assert_true(report(&s).correction.x > 100);
    glide(&s, 0, 0, 0);
    float last = on_screen(&s).x;
    for (int i = 0; i < 300; i++) {
        run(&s, frame);
        float x = on_screen(&s).x;
        assert_true(x <= last + 1e-3f && x >= 40 - 1e-3f);
        last = x;
    }
    assert_near(last, 40, 1e-3);
    fixture_close(&s);
}

TEST(visiting_each_corner_of_the_dead_zone_leaves_no_creep)
{
    fixture s = fixture_open("follow_speed = 5");
    for (unsigned corner = 0; corner < 4; corner++) {
        float x = (corner & 1U ? 9.0f : -9.0f) * 5 * CM_ACROSS;
        float z = (corner & 2U ? 11.0f : -11.0f) * 5 * CM_DOWN;
        glide(&s, x, 0, z);
        run(&s, 1);
        glide(&s, -x, 0, -z);
        run(&s, 1);
    }
    glide(&s, 0, 0, 0);
    run(&s, 3);
    assert_vec3_near(vt_rig_view(s.camera).position, 0, -400, 150, 1e-2);
    fixture_close(&s);
}

TEST(beyond_reach_the_subject_falls_short_and_the_rig_says_by_how_much)
{
    fixture s = fixture_open("target = 20 95\nreach = 100");
    assert_vec2_near(report(&s).slide, 100, 100, 0);
    assert_vec2_near(report(&s).shortfall, 30 * CM_ACROSS - 100, 45 * CM_DOWN - 100, 1e-3);
    assert_vec2_near(on_screen(&s), 50 - 100 / CM_ACROSS, 50 + 100 / CM_DOWN, 1e-3);
    assert_vec2_near(report(&s).spot, 20, 95, 0);
    fixture_close(&s);
}

TEST(the_correction_counts_toward_reach)
{
    fixture s = fixture_open("target = 40 50\nreach = 100\nfollow_speed = 2");
    glide(&s, 600, 0, 0);
    run(&s, 6);
    assert_near(vt_rig_view(s.camera).position.x - report(&s).pivot.x, 100, 1e-2);
    assert_near(report(&s).correction.x, 100 - 10 * CM_ACROSS, 1e-2);
    assert_true(report(&s).shortfall.x > 100);
    fixture_close(&s);
}

TEST(a_steady_run_holds_still_on_screen_at_any_rate)
{
    const float rates[] = {50, 144, 240};
    for (size_t i = 0; i < 3; i++) {
        fixture s = fixture_open("follow_speed = 5\ndead_zone = 4 4\nsoft_zone = 4 4");
        s.frame_time = 1 / rates[i];
        teleport(&s, 50000, 0, 0);
        settle(&s);
        glide(&s, 600, 0, 0);
        run(&s, 4);
        for (int j = 0; j < 50; j++) {
            run(&s, s.frame_time);
            assert_near(on_screen(&s).x * 12.8f, 54 * 12.8f, 0.25);
        }
        fixture_close(&s);
    }
}

TEST(the_gap_closes_kilometres_from_the_origin)
{
    fixture s = fixture_open("follow_speed = 2");
    s.frame_time = 1.0f / 240.0f;
    teleport(&s, 900000, 0, 0);
    settle(&s);
    teleport(&s, 900050, 0, 0);
    run(&s, 5);
    assert_near(report(&s).lag, 50 * exp(-10), 1e-4);
    fixture_close(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_update_goes_behind_the_subject),
        cmocka_unit_test(the_subject_lands_on_the_spot_at_any_distance_lens_aspect_and_angle),
        cmocka_unit_test(a_new_target_acts_in_that_frame),
        cmocka_unit_test(the_pivot_follows_at_follow_speed),
        cmocka_unit_test(every_kind_of_look_input_adds_up),
        cmocka_unit_test(pitch_stops_at_its_limits_and_yaw_wraps),
        cmocka_unit_test(straight_down_keeps_the_heading),
        cmocka_unit_test(nothing_corrects_inside_the_dead_zone),
        cmocka_unit_test(beyond_the_soft_zone_the_excess_closes_at_recovery),
        cmocka_unit_test(between_the_zones_the_rate_eases_in),
        cmocka_unit_test(recovery_0_never_corrects),
        cmocka_unit_test(the_subject_comes_back_without_crossing_the_spot),
        cmocka_unit_test(visiting_each_corner_of_the_dead_zone_leaves_no_creep),
        cmocka_unit_test(beyond_reach_the_subject_falls_short_and_the_rig_says_by_how_much),
        cmocka_unit_test(the_correction_counts_toward_reach),
        cmocka_unit_test(a_steady_run_holds_still_on_screen_at_any_rate),
        cmocka_unit_test(the_gap_closes_kilometres_from_the_origin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
