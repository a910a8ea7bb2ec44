/* The three phases of follow lag. */
#include "fixture.h"

static const float frame = 1.0f / 60.0f;

static fixture after_a_sprint(const char *rig_text)
{
    fixture s = fixture_open(rig_text);
    set(&s, "rig.default.lag", "on");
    glide(&s, 0, 800, 0);
    run(&s, 3);
    return s;
}

TEST(speed_sets_the_phase_and_the_rate)
{
    const struct {
        float speed, gap;
        vt_lag_phase phase;
    } cases[] = {{400, 400 / 12.0f, VT_LAG_TRACKING},
                 {550, 550 / 7.5f, VT_LAG_LAGGING},
                 {700, 700 / 3.0f, VT_LAG_LAGGING},
                 {900, 900 / 3.0f, VT_LAG_LAGGING}};
    for (size_t i = 0; i < 4; i++) {
        fixture s = fixture_open("lag = on\nlag_max_distance = 1000");
        glide(&s, 0, cases[i].speed, 0);
        run(&s, 5);
        assert_int_equal(report(&s).phase, cases[i].phase);
        assert_near(report(&s).lag, cases[i].gap, 0.02);
        fixture_close(&s);
    }
}

TEST(without_lag_a_sprint_is_tracked_and_a_fall_is_never_a_run)
{
    fixture s = fixture_open("");
    glide(&s, 0, 900, 0);
    run(&s, 2);
    assert_int_equal(report(&s).phase, VT_LAG_TRACKING);
    assert_near(report(&s).lag, 75, 0.01);
    set(&s, "rig.default.lag", "on");
    glide(&s, 0, 0, -900);
    run(&s, 1);
    assert_int_equal(report(&s).phase, VT_LAG_TRACKING);
    fixture_close(&s);
}

TEST(a_held_sprint_sits_at_the_limit)
{
    fixture s = after_a_sprint("");
    for (int i = 0; i < 60; i++) {
        run(&s, frame);
        assert_near(report(&s).lag, 150, 1e-3);
        assert_int_equal(report(&s).phase, VT_LAG_LAGGING);
    }
    fixture_close(&s);
}

TEST(a_lowered_limit_is_eased_to)
{
    fixture s = after_a_sprint("");
    set(&s, "rig.default.lag_max_distance", "50");
    run(&s, 0.1f);
    assert_near(report(&s).lag, 50 + 100 * exp(-1.2), 0.01);
    fixture_close(&s);
}

TEST(the_return_closes_at_catch_up_until_within_tolerance)
{
    fixture s = after_a_sprint("lag_catch_up = 2");
    glide(&s, 0, 0, 0);
    run(&s, 1);
    assert_int_equal(report(&s).phase, VT_LAG_RETURNING);
    assert_near(report(&s).pivot.y, 2400 - 150 * exp(-2), 0.01);
    run(&s, logf(150 / 2.0f) / 2 - 1 - 0.02f);
    assert_int_equal(report(&s).phase, VT_LAG_RETURNING);
    run(&s, 0.04f);
    assert_int_equal(report(&s).phase, VT_LAG_TRACKING);
    fixture_close(&s);
}

TEST(the_return_ends_for_a_subject_who_walks_on)
{
    fixture s = after_a_sprint("");
    glide(&s, 0, 300, 0);
    run(&s, 1);
    assert_near(report(&s).lag, 25 + 125 * exp(-3), 0.02);
    run(&s, 0.5f);
    assert_int_equal(report(&s).phase, VT_LAG_TRACKING);
    fixture_close(&s);
}

TEST(rates_of_0_are_at_once)
{
    fixture s = after_a_sprint("lag_catch_up = 0\nfollow_speed = 0");
    assert_near(report(&s).lag, 150, 1e-3);
    glide(&s, 0, 0, 0);
    run(&s, frame);
    assert_near(report(&s).lag, 0, 0);
    glide(&s, 0, 430, 0); /* a tenth of the way from no delay to a third of a second */
    run(&s, 1);
    assert_near(report(&s).lag, 430 / 30.0, 0.01);
    fixture_close(&s);
}

TEST(speed_shifts_ease_out_for_the_return_and_back_in_after_it)
{
    fixture s = after_a_sprint("[rig.default.shift.speed]\nfull = 800\namount = 0 16");
    assert_near(report(&s).spot.y, 66, 1e-2);
    glide(&s, 0, 300, 0);
    float last = 66;
    for (int i = 0; i < 240; i++) {
        run(&s, frame);
        assert_near(report(&s).spot.y, last, 1.6);
        last = report(&s).spot.y;
        if (i == 60)
            assert_near(last, 50, 0.1);
    }
    assert_near(last, 56, 1e-2);
    fixture_close(&s);
}

TEST(depth_only_lag_keeps_the_subject_exactly_on_the_spot)
{
    fixture s = after_a_sprint("lag_depth_only = on\ntarget = 35 58");
    assert_near(depth(&s), 550, 1e-2);
    s.input.look_velocity = (vt_vec2){70, -10};
    for (int i = 0; i < 300; i++) {
        run(&s, frame);
        assert_vec2_near(on_screen(&s), 35, 58, 1e-2);
    }
    face(&s, 90, 0);
    s.input.look_velocity = (vt_vec2){0};
    run(&s, 1);
    assert_near(depth(&s), 400, 1e-2);
    fixture_close(&s);
}

TEST(lag_never_brings_the_subject_nearer_than_half_the_distance)
{
    for (int depth_only = 0; depth_only < 2; depth_only++) {
        fixture s = fixture_open("lag = on\nlag_max_distance = 1000\nlag_follow_speed = 1");
        set(&s, "rig.default.lag_depth_only", depth_only ? "on" : "off");
        glide(&s, 0, -900, 0);
        run(&s, 3);
        assert_near(depth(&s), 200, 1e-2);
        fixture_close(&s);
    }
}

TEST(a_lag_follow_speed_of_0_is_at_once)
{
    fixture s = fixture_open("lag = on\nlag_follow_speed = 0");
    glide(&s, 0, 550, 0); /* half of the way from a twelfth of a second to no delay */
    run(&s, 1);
    assert_near(report(&s).lag, 550 / 24.0, 0.01);
    fixture_close(&s);
}

TEST(a_run_too_short_to_leave_a_gap_needs_no_return)
{
    fixture s = fixture_open("lag = on\nlag_tolerance = 100");
    glide(&s, 0, 800, 0);
    run(&s, 0.1f);
    glide(&s, 0, 0, 0);
    run(&s, 0.1f);
    assert_int_equal(report(&s).phase, VT_LAG_TRACKING);
    assert_near(report(&s).lag, 800 / 3.0 * (1 - exp(-0.3)) * exp(-1.2), 0.01);
    fixture_close(&s);
}

TEST(depth_only_lag_takes_a_sideways_teleport_at_once)
{
    fixture s = fixture_open("lag = on\nlag_depth_only = on");
    teleport(&s, 300, 100, 0);
    update(&s, frame);
    assert_vec3_near(report(&s).pivot, 300, 100 - 100 * exp(-0.2), 150, 0.01);
    fixture_close(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(speed_sets_the_phase_and_the_rate),
        cmocka_unit_test(without_lag_a_sprint_is_tracked_and_a_fall_is_never_a_run),
        cmocka_unit_test(a_held_sprint_sits_at_the_limit),
        cmocka_unit_test(a_lowered_limit_is_eased_to),
        cmocka_unit_test(the_return_closes_at_catch_up_until_within_tolerance),
        cmocka_unit_test(the_return_ends_for_a_subject_who_walks_on),
        cmocka_unit_test(rates_of_0_are_at_once),
        cmocka_unit_test(speed_shifts_ease_out_for_the_return_and_back_in_after_it),
        cmocka_unit_test(depth_only_lag_keeps_the_subject_exactly_on_the_spot),
        cmocka_unit_test(lag_never_brings_the_subject_nearer_than_half_the_distance),
        cmocka_unit_test(a_lag_follow_speed_of_0_is_at_once),
        cmocka_unit_test(a_run_too_short_to_leave_a_gap_needs_no_return),
        cmocka_unit_test(depth_only_lag_takes_a_sideways_teleport_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
