/* What the pipeline adds to the rig's and the chase camera's shots: platforms in the game's own
 * axes and steps, motion in rules, comfort, cuts and pauses. */
#include "driven.h"

/* In metres with Y up, 3 m from the middle of a deck that runs along X and turns about Y. */
static void stand_on_deck(vt_frame *frame, float t)
{
    float turn = 0.5f * t; /* radians, anticlockwise from above */
    float heading = turn * 180 / (float)M_PI;
    vt_vec3 arm = {-3 * sinf(turn), 0, -3 * cosf(turn)};
    frame->subject =
        (vt_subject){{9 * t + arm.x, 0, arm.z}, heading, {9 + 0.5f * arm.z, 0, -0.5f * arm.x}};
    frame->footing =
        (vt_footing){false, {{9 * t, 0, 0}, heading, {9, 0, 0}, .id = 7}, 90 / (float)M_PI};
}

TEST(a_rider_stands_still_however_the_game_reports_motion)
{
    enum {
        WITH_VELOCITY,
        WITHOUT,
        IN_STEPS,
        WAYS
    };
    for (int way = 0; way < WAYS; way++) {
        vt_pipeline_desc desc = default_desc();
        desc.axes = VT_Y_UP_RIGHT_HANDED;
        driven test =
            open_with(desc, "[rig.b]\n[rule.moves]\nwhen = speed > 10\nrig = b\npriority = 1\n"
                            "[rule.turns]\nwhen = turn_rate < -1\nrig = b");
        test.frame.has_velocity = way != WITHOUT;
        test.frame.step_time = way == IN_STEPS ? 0.02f : 0;
        for (int frame = 0; frame <= 120; frame++) {
            int steps = frame * 5 / 6;
            test.frame.step_age = (float)frame / 60 - (float)steps / 50;
            test.frame.step_age = fmaxf(test.frame.step_age, 0);
            stand_on_deck(&test.frame, way == IN_STEPS ? (float)steps / 50 : (float)frame / 60);
            assert_int_equal(vt_pipeline_update(test.pipeline, &test.frame, &test.result), VT_OK);
            if (frame < 60)
                continue;
            assert_string_equal(report_of(&test).rig, "default");
            assert_near(vt_rig_get_report(vt_pipeline_rig(test.pipeline)).lag, 0, 0.1);
            assert_near(test.result.view.yaw, test.result.subject.heading, 0.01);
        }
        vt_pipeline_destroy(test.pipeline);
    }
}

TEST(rules_read_braking_and_falling_with_their_signs)
{
    driven test = open_with(default_desc(),
                            "[rig.brake]\n[rig.fall]\n[rule.a]\nwhen = acceleration < -500\n"
                            "rig = brake\n[rule.b]\nwhen = vertical_speed < -300\nrig = fall");
    for (int frame = 0; frame < 60; frame++) {
        test.frame.subject.velocity.y += frame < 30 ? 10 : -10;
        step(&test);
        if (frame == 29)
            assert_string_equal(report_of(&test).rig, "default");
    }
    assert_string_equal(report_of(&test).rig, "brake");
    test.frame.subject.velocity.z = -400;
    run(&test, 0.5f);
    assert_string_equal(report_of(&test).rig, "fall");
    vt_pipeline_destroy(test.pipeline);
}

TEST(comfort_scales_a_driven_lens_and_roll_in_both_cameras)
{
    for (int i = 0; i < 2; i++) {
        vt_pipeline_desc desc = default_desc();
        desc.camera = i ? "chase" : "hero";
        driven test = open_with(
            desc,
            "[comfort]\nmotion = 0.25\n[rig.default]\nfov = 60\n"
            "[rig.default.shift.it]\nfov = 20\nroll = 8\n[chase.shift.it]\nfov = 20\nroll = 8");
        vt_pipeline_set_driver(test.pipeline, "it", 1);
        run(&test, 0.1f);
        assert_near(test.result.view.fov, 65, 1e-3);
        assert_near(test.result.view.roll, 2, 1e-3);
        vt_pipeline_destroy(test.pipeline);
    }
}

TEST(looking_behind_is_a_cut_that_comfort_does_not_slow)
{
    vt_pipeline_desc desc = default_desc();
    desc.camera = "chase";
    driven test = open_with(desc, "[comfort]\nmax_turn_rate = 30\n[avoid]\nenabled = on");
    run(&test, 0.1f);
    for (int frame = 0; frame < 4; frame++) {
        test.frame.look.behind = frame < 2;
        step(&test);
        assert_int_equal(test.result.cut, frame % 2 == 0);
        assert_near(fabsf(test.result.view.yaw), frame < 2 ? 180 : 0, 1e-3);
        assert_near(test.result.view.position.y, frame < 2 ? 650 : -650, 0.1);
    }
    vt_pipeline_destroy(test.pipeline);
}

TEST(a_stick_gathers_speed_while_the_game_is_paused)
{
    for (int i = 0; i < 2; i++) {
        vt_pipeline_desc desc = default_desc();
        desc.camera = i ? "chase" : "hero";
        driven test = open_with(
            desc, "[rig.default]\nstick_acceleration = 240\n[chase]\nstick_acceleration = 240");
        step(&test);
        test.frame.look_dt = test.frame.dt;
        test.frame.dt = 0;
        test.frame.look.stick.x = 1;
        for (int frame = 0; frame < 60; frame++)
            step(&test);
        assert_near(test.result.view.yaw, 30 + 60, 0.01);
        vt_pipeline_destroy(test.pipeline);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rider_stands_still_however_the_game_reports_motion),
        cmocka_unit_test(rules_read_braking_and_falling_with_their_signs),
        cmocka_unit_test(comfort_scales_a_driven_lens_and_roll_in_both_cameras),
        cmocka_unit_test(looking_behind_is_a_cut_that_comfort_does_not_slow),
        cmocka_unit_test(a_stick_gathers_speed_while_the_game_is_paused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
