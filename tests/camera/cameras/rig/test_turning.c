/* Recentring, the hard lock, and how a stick turns the view. */
#include "fixture.h"

TEST(recentring_waits_out_a_look_and_then_eases_behind_the_travel)
{
    fixture s =
        fixture_open("recentre = travel\nrecentre_delay = 1\nrecentre_rate = 2\nfixed_pitch = -10");
    assert_near(report(&s).pitch, -10, 0);
    s.input.look = (vt_vec2){30, 20};
    glide(&s, 300, 0, 0);
    run(&s, 1);
    assert_near(report(&s).yaw, 30, 1e-3);
    run(&s, 0.5f);
    assert_true(report(&s).recentring);
    assert_near(report(&s).yaw, 90 - 60 * exp(-1), 1e-2);
    assert_near(report(&s).pitch, -10 + 20 * exp(-1), 1e-2);

    glide(&s, 0, 0, 0);
    run(&s, 1);
    assert_near(report(&s).yaw, 90 - 60 * exp(-1), 1e-2);
    fixture_close(&s);
}

TEST(a_run_toward_the_camera_turns_it_only_once_it_is_over)
{
    fixture s = fixture_open("recentre = facing");
    s.input.subject.heading = 170;
    glide(&s, 50, -300, 0);
    run(&s, 1);
    assert_near(report(&s).yaw, 0, 0);
    glide(&s, 0, 0, 0);
    run(&s, 1);
    assert_near(report(&s).yaw, 170 - 170 * exp(-2), 1e-2);
    fixture_close(&s);
}

TEST(a_fixed_rig_starts_at_its_angles_and_may_take_no_look)
{
    fixture s = fixture_open("recentre = fixed\nfixed_yaw = 45\nfixed_pitch = -35\nlook = off");
    s.input.look = s.input.mouse = s.input.look_velocity = s.input.stick = (vt_vec2){20, 20};
    assert_near(vt_rig_coming_turn(s.camera, &s.input, 1), 0, 0);
    run(&s, 0.2f);
    assert_near(vt_rig_view(s.camera).yaw, 45, 0);
    assert_near(vt_rig_view(s.camera).pitch, -35, 0);
    fixture_close(&s);
}

TEST(the_coming_turn_includes_recentring)
{
    fixture s = fixture_open("recentre = travel");
    glide(&s, 300, 0, 0);
    run(&s, 0.5f);
    float foreseen = report(&s).yaw + vt_rig_coming_turn(s.camera, &s.input, s.frame_time);
    run(&s, s.frame_time);
    assert_near(report(&s).yaw, foreseen, 0.05);
    fixture_close(&s);
}

TEST(a_hard_lock_faces_the_target_and_takes_no_look_until_it_ends)
{
    fixture s = fixture_open("recentre = lock\nrecentre_rate = 4");
    s.input.look.x = 10;
    run(&s, 0.1f);
    s.input.has_framing_subject = true;
    s.input.framing_point = (vt_vec3){300, 300, 150};
    s.input.stick.x = -1;
    run(&s, 0.5f);
    assert_near(report(&s).yaw, 45 - 35 * exp(-2), 1e-2);
    s.input.has_framing_subject = false;
    run(&s, 0.5f);
    assert_near(report(&s).yaw, -15 - 35 * exp(-2), 1e-2);
    fixture_close(&s);
}

TEST(a_lazy_hard_lock_still_keeps_both_in_the_picture)
{
    fixture s =
        fixture_open("recentre = lock\nrecentre_rate = 0.2\ntarget = 35 60\nfixed_pitch = -15");
    s.input.has_framing_subject = true;
    for (int frame = 0; frame < 480; frame++) {
        float t = (float)frame / 60;
        s.input.framing_point =
            (vt_vec3){900 * sinf(2 * t), 900 * cosf(2 * t), 550 - 450 * cosf(t)};
        update(&s, s.frame_time);
        assert_vec2_near(screen_of(&s, s.input.framing_point), 50, 50, 42);
        assert_vec2_near(on_screen(&s), 35, 60, 0.01);
    }
    fixture_close(&s);
}

TEST(the_stick_goes_through_its_curve)
{
    fixture s = fixture_open("stick_curve = 0.5 0.2");
    s.input.stick = (vt_vec2){0.4f, 0.3f};
    run(&s, 1);
    assert_near(report(&s).yaw, 0.8 * 24, 1e-2);
    assert_near(report(&s).pitch, 0.6 * 24, 1e-2);
    fixture_close(&s);
}

TEST(the_stick_gathers_speed_and_stops_at_once)
{
    fixture s = fixture_open("stick_acceleration = 240");
    s.input.stick.x = 1;
    assert_near(vt_rig_coming_turn(s.camera, &s.input, 0.25f), 7.5, 1e-3);
    run(&s, 1);
    assert_near(report(&s).yaw, 30 + 60, 1e-2);
    s.input.stick.x = 0;
    run(&s, 1);
    assert_near(report(&s).yaw, 90, 1e-2);
    fixture_close(&s);
}

TEST(the_stick_slows_into_a_pitch_limit_and_leaves_it_at_full_speed)
{
    fixture s = fixture_open("pitch_ease = 30");
    s.input.stick.y = 1;
    run(&s, 0.5f);
    assert_near(report(&s).pitch, 60 - 30 * exp(-1), 1e-2);
    s.input.stick.y = -1;
    run(&s, 0.25f);
    assert_near(report(&s).pitch, 30 - 30 * exp(-1), 1e-2);
    fixture_close(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(recentring_waits_out_a_look_and_then_eases_behind_the_travel),
        cmocka_unit_test(a_run_toward_the_camera_turns_it_only_once_it_is_over),
        cmocka_unit_test(a_fixed_rig_starts_at_its_angles_and_may_take_no_look),
        cmocka_unit_test(the_coming_turn_includes_recentring),
        cmocka_unit_test(a_hard_lock_faces_the_target_and_takes_no_look_until_it_ends),
        cmocka_unit_test(a_lazy_hard_lock_still_keeps_both_in_the_picture),
        cmocka_unit_test(the_stick_goes_through_its_curve),
        cmocka_unit_test(the_stick_gathers_speed_and_stops_at_once),
        cmocka_unit_test(the_stick_slows_into_a_pitch_limit_and_leaves_it_at_full_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
