/* Following up and down, the spring, the jump window, the hard zone, look-ahead and platforms. */
#include "fixture.h"

TEST(height_has_its_own_follow_speed)
{
    fixture s = fixture_open("vertical_follow_speed = 2");
    teleport(&s, 100, 0, 100);
    run(&s, 0.25f);
    assert_vec3_near(report(&s).pivot, 100 - 100 * exp(-3), 0, 250 - 100 * exp(-0.5), 1e-2);
    fixture_close(&s);
}

TEST(a_spring_starts_gently_and_trails_as_far)
{
    fixture s = fixture_open("follow_speed = 3\nfollow_ease = spring");
    teleport(&s, 100, 0, 0);
    for (int i = 1; i <= 10; i++) {
        run(&s, 0.1f);
        assert_near(report(&s).lag, 100 * (1 + 0.6 * i) * exp(-0.6 * i), 1e-2);
    }
    glide(&s, 300, 0, 0);
    run(&s, 4);
    assert_near(report(&s).lag, 100, 1e-2);
    fixture_close(&s);
}

static void fly(fixture *s, float rise)
{
    s->input.footing.airborne = true;
    glide(s, 0, 0, 2 * rise);
    run(s, 0.5f);
}

TEST(a_jump_within_the_window_leaves_the_eye_where_it_was)
{
    fixture s = fixture_open("jump_window = 130\nvertical_follow_speed = 4");
    fly(&s, 120);
    assert_near(vt_rig_view(s.camera).position.z, 150, 1e-2);
    fly(&s, -20);
    assert_near(vt_rig_view(s.camera).position.z, 150, 1e-2);

    s.input.footing.airborne = false;
    glide(&s, 0, 0, 0);
    run(&s, 0.5f);
    assert_near(vt_rig_view(s.camera).position.z, 250 - 100 * exp(-2), 0.05);
    fixture_close(&s);
}

TEST(beyond_the_window_the_camera_follows_and_even_a_rigid_one_eases_after)
{
    fixture s = fixture_open("jump_window = 130\nfollow_speed = 0");
    fly(&s, -500);
    assert_near(vt_rig_view(s.camera).position.z, 150 - 370, 1e-2);
    s.input.footing.airborne = false;
    glide(&s, 0, 0, 0);
    run(&s, s.frame_time);
    assert_true(report(&s).lag > 100);
    run(&s, 2);
    assert_near(report(&s).lag, 0, 1e-2);
    fixture_close(&s);
}

TEST(no_speed_takes_the_subject_out_of_the_hard_zone)
{
    fixture s =
        fixture_open("hard_zone = 30 20\nfollow_speed = 1\ntarget = 40 55\njump_window = 300\n"
                     "[rig.default.shift.speed]\namount = 20 10\nmode = turn\nroll = 10");
    uint64_t seed = 3;
    for (int i = 0; i < 600; i++) {
        if (i % 20 == 0)
            s.input.subject.velocity = random_vector(&seed, 6000);
        s.input.footing.airborne = i % 90 < 50;
        s.input.look = v3_planar(random_vector(&seed, 10));
        run(&s, s.frame_time);
        assert_vec2_near(on_screen(&s), 50, 50, 30.1);
        assert_near(on_screen(&s).y, 50, 20.1);
    }
    fixture_close(&s);
}

TEST(lag_stops_growing_at_the_hard_zone)
{
    fixture s = fixture_open("hard_zone = 0 40\nrecovery = 0\nvertical_follow_speed = 1");
    glide(&s, 0, 0, -3000);
    run(&s, 2);
    assert_near(on_screen(&s).y, 90, 0.01);
    assert_near(report(&s).lag, 40 * CM_DOWN, 0.01);
    fixture_close(&s);
}

TEST(look_ahead_changes_side_only_after_the_threshold)
{
    fixture s = fixture_open(
        "look_ahead_threshold = 200\n[rig.default.shift.speed]\namount = 15 0\ncurve = 0 1");
    glide(&s, 100, 0, 0);
    run(&s, 1);
    assert_near(report(&s).spot.x, 35, 1e-3);
    glide(&s, 0, 0, 0);
    run(&s, 1);
    glide(&s, -100, 0, 0);
    run(&s, 1.95f);
    assert_near(report(&s).spot.x, 35, 1e-3);
    run(&s, 0.1f);
    assert_near(report(&s).spot.x, 65, 1e-3);
    fixture_close(&s);
}

/* Stands 300 cm north of the middle of a platform that runs east and turns clockwise. */
static void ride(fixture *s, float seconds, bool gives_speeds)
{
    for (int frame = 0; frame <= (int)(60 * seconds); frame++) {
        float t = (float)frame / 60;
        vt_subject platform = {{900 * t, 0, 50 * t}, 30 * t, {900, 0, 50}, .id = 7};
        vt_vec3 arm = v2_at_height(v2_scale(heading_direction(30 * t), 300), 0);
        s->input.subject = (vt_subject){
            v3_add(platform.position, arm), 30 * t,
            v3_add_scaled(platform.velocity, (vt_vec3){arm.y, -arm.x, 0}, glm_rad(30))};
        s->input.footing = (vt_footing){false, platform, 30};
        if (!gives_speeds) {
            s->input.footing.platform.velocity = (vt_vec3){0};
            s->input.footing.turn_rate = 0;
        }
        if (frame == 0)
            settle(s);
        else
            update(s, 1 / 60.0f);
    }
}

TEST(standing_on_a_turning_platform_reads_as_standing_still)
{
    for (int gives_speeds = 0; gives_speeds < 2; gives_speeds++) {
        fixture s = fixture_open("lag = on\n[rig.default.shift.it]\ndriver = turn_rate\nroll = 5");
        ride(&s, 2, gives_speeds);
        vt_rig_report r = report(&s);
        assert_near(r.lag, 0, 0.01);
        assert_near(r.yaw, 60, 0.01);
        assert_near(r.drivers[VT_DRIVER_SPEED], 0, 0.1);
        assert_near(r.drivers[VT_DRIVER_TURNING], 0, 0.01);
        assert_near(r.drivers[VT_DRIVER_TURN_RATE], 0, 0.01);
        fixture_close(&s);
    }
}

TEST(a_fixed_view_does_not_turn_with_its_platform)
{
    const char *const rigs[] = {"recentre = fixed", "turn_with_platform = off"};
    for (size_t i = 0; i < 2; i++) {
        fixture s = fixture_open(rigs[i]);
        ride(&s, 1, true);
        assert_near(report(&s).yaw, 0, 0);
        assert_near(report(&s).lag, 0, 0.01);
        fixture_close(&s);
    }
}

TEST(a_platform_that_is_not_finite_is_a_bad_subject)
{
    fixture s = fixture_open("");
    s.input.footing.platform = (vt_subject){.position.x = NAN, .id = 7};
    assert_int_equal(vt_rig_update(s.camera, &s.input, NULL, 0.1f), VT_INVALID_SUBJECT);
    fixture_close(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(height_has_its_own_follow_speed),
        cmocka_unit_test(a_spring_starts_gently_and_trails_as_far),
        cmocka_unit_test(a_jump_within_the_window_leaves_the_eye_where_it_was),
        cmocka_unit_test(beyond_the_window_the_camera_follows_and_even_a_rigid_one_eases_after),
        cmocka_unit_test(no_speed_takes_the_subject_out_of_the_hard_zone),
        cmocka_unit_test(lag_stops_growing_at_the_hard_zone),
        cmocka_unit_test(look_ahead_changes_side_only_after_the_threshold),
        cmocka_unit_test(standing_on_a_turning_platform_reads_as_standing_still),
        cmocka_unit_test(a_fixed_view_does_not_turn_with_its_platform),
        cmocka_unit_test(a_platform_that_is_not_finite_is_a_bad_subject),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
