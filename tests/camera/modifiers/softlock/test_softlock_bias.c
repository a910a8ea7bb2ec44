/* Soft lock-on's bias: its size, its limits and how it comes, goes and changes target. */
#include "camera/modifiers/softlock/fixture.h"
#include "math/vector.h"

TEST(the_bias_is_the_offset_times_strength_and_a_linear_alpha)
{
    fixture r = empty_fixture();
    r.input.view.yaw = 5;
    add(&r, 1, bearing(25, -10, 900));
    for (int frame = 1; frame <= 8; frame++) {
        assert_ok(evaluate(&r, 0.05f));
        double alpha = fmin(1, 4 * 0.05 * frame);
        assert_near(r.result.alpha, alpha, 1e-6);
        assert_near(r.result.view.yaw, 5 + 20 * 0.35 * alpha, 1e-4);
        assert_near(r.result.view.pitch, -10 * 0.35 * alpha, 1e-4);
    }
    assert_near(r.result.wanted.x, 25, 1e-4);
    assert_near(r.result.wanted.y, -10, 1e-4);
    assert_vec3_near(r.result.view.position, 0, 0, 0, 0);
}

TEST(each_axis_is_clamped_by_itself_and_never_grows_into_a_hard_lock)
{
    fixture r = empty_fixture();
    vt_softlock_candidate *target = add(&r, 1, bearing(-40, 10, 900));
    for (int frame = 0; frame < 1000; frame++)
        assert_ok(evaluate(&r, 0.1f));
    assert_near(r.result.bias.x, -12, 0);
    assert_near(r.result.bias.y, 3.5, 1e-4);
    target->position = bearing(10, -40, 900);
    assert_ok(evaluate(&r, 0.1f));
    assert_near(r.result.bias.x, 3.5, 1e-4);
    assert_near(r.result.bias.y, -6, 0);
}

TEST(on_a_loss_the_offset_is_held_while_alpha_falls_and_is_clamped_last)
{
    fixture r = empty_fixture();
    add(&r, 1, bearing(40, 0, 900));
    assert_ok(evaluate(&r, 1));
    r.input.candidate_count = 0;
    for (int frame = 1; frame <= 12; frame++) {
        assert_ok(evaluate(&r, 0.025f));
        assert_near(r.result.bias.x, fmin(12, 14 * fmax(0, 1 - 0.1 * frame)), 1e-4);
    }
    assert_false(r.result.mode.active);
}

TEST(on_a_change_the_offsets_cross_fade_even_when_interrupted)
{
    fixture r = empty_fixture();
    vt_softlock_candidate *right = add(&r, 1, bearing(20, 0, 900));
    vt_softlock_candidate *left = add(&r, 2, bearing(-30, 0, 900));
    assert_int_equal(target_after(&r, 1), 1);
    left->priority = 1;
    assert_int_equal(target_after(&r, 0.1f), 2);
    assert_near(r.result.bias.x, 0.35 * (0.6 * 20 - 0.4 * 30), 1e-4);
    right->priority = 2;
    assert_int_equal(target_after(&r, 0.05f), 1);
    assert_near(r.result.bias.x, 0.35 * 0.2 * 20, 1e-4);
    assert_near(r.result.alpha, 1, 0);
}

TEST(a_teleported_target_cross_fades_too)
{
    fixture r = empty_fixture();
    vt_softlock_candidate *target = add(&r, 1, bearing(20, 0, 900));
    assert_ok(evaluate(&r, 1));
    target->position = bearing(-20, 0, 900);
    target->teleported = true;
    assert_ok(evaluate(&r, 0.025f));
    assert_near(r.result.bias.x, 0.35 * 16, 1e-4);
}

TEST(giving_up_an_origin_acts_at_the_frames_start)
{
    fixture r = empty_fixture();
    r.input.has_origin = true;
    r.input.origin = add(&r, 1, bearing(20, 0, 2500))->position;
    assert_int_equal(target_after(&r, 1), 1);
    r.input.has_origin = false;
    assert_int_equal(target_after(&r, 0.1f), VT_NO_ID);
    assert_near(r.result.alpha, 0.6, 1e-6);
}

TEST(the_bias_crosses_the_seam_the_short_way)
{
    fixture r = empty_fixture();
    r.input.view.yaw = 179;
    add(&r, 1, bearing(-171, 0, 900));
    assert_ok(evaluate(&r, 2));
    assert_near(r.result.view.yaw, -177.5, 1e-3);
}

TEST(a_target_at_the_eye_or_straight_overhead_stays_within_limits)
{
    static const vt_vec3 passes[] = {{5, 0, 0}, {0, 0, 0}, {0, 0, 400}, {0, 0, -5}};
    for (size_t i = 0; i < sizeof passes / sizeof *passes; i++) {
        fixture r = empty_fixture();
        r.settings.max_angle = 180;
        vt_softlock_candidate *target = add(&r, 1, passes[i]);
        for (int y = 60; y >= -60; y--) {
            target->position.y = (float)y;
            assert_int_equal(target_after(&r, 0.01f), 1);
            assert_near(r.result.view.yaw, 0, 12);
            assert_near(r.result.view.pitch, 0, 6);
        }
    }
}

TEST(no_time_changes_nothing_and_settling_skips_the_ramp)
{
    fixture r = empty_fixture();
    add(&r, 1, bearing(20, 0, 900));
    assert_int_equal(target_after(&r, 0), VT_NO_ID);
    assert_ok(evaluate(&r, 0.125f));
    assert_int_equal(target_after(&r, 0), 1);
    assert_near(r.result.bias.x, 3.5, 1e-4);
    assert_ok(vt_softlock_settle(&r.settings, &r.result.state, &r.input, NULL, &r.result));
    assert_near(r.result.bias.x, 7, 1e-4);
}

/* While the view pans, one candidate walks into range, is outdone by another, and that one leaves.
 * Each change falls inside a frame, shortly before a half second. */
static void play_crossing(fixture *r, frames *run, double until)
{
    while (next_frame(run, until)) {
        float t = (float)run->time;
        r->input.view.yaw = 3 * t;
        r->input.candidate_count = 0;
        add(r, 1, (vt_vec3){-800, 2400 - 600 * t, 300})->velocity.y = -600;
        add(r, 2, (vt_vec3){-1350 + 700 * t, 700, -400})->velocity.x = 700;
        assert_ok(evaluate(r, run->dt));
    }
}

TEST(the_frame_rate_does_not_move_a_change_of_target)
{
    double worst = 0;
    for (pace speed = AT_144_HZ; speed < PACE_COUNT; speed++) {
        fixture fine = empty_fixture();
        fine.settings.blend_speed = 1.5f; /* so that every half second catches a fade */
        fixture other = fine;
        frames fine_run = {AT_240_HZ};
        frames other_run = {speed};
        unsigned targets_seen = 0;
        for (int half = 1; half <= 10; half++) {
            play_crossing(&fine, &fine_run, 0.5 * half);
            play_crossing(&other, &other_run, 0.5 * half);
            assert_view_near(other.result.view, fine.result.view, 0, 0.1);
            worst = fmax(worst, (double)v2_distance(other.result.bias, fine.result.bias));
            targets_seen |= 1U << fine.result.target;
        }
        assert_int_equal(targets_seen, 7);
    }
    print_message("the bias differs by at most %.4f degrees\n", worst);
}

static void evaluate_at_random(fixture *r, vt_subject bodies[4], uint64_t *seed)
{
    float dt = random_frame_time(seed);
    r->input.candidate_count = 0;
    for (vt_id id = 1; id <= 4; id++) {
        vt_subject *body = &bodies[id - 1];
        wander(body, seed, dt);
        vt_softlock_candidate *candidate = add(r, id, body->position);
        candidate->velocity = body->velocity;
        candidate->teleported = body->teleported;
    }
    r->input.view.yaw += random_between(seed, -20, 20);
    r->input.view.pitch = random_between(seed, -90, 90);
    assert_ok(evaluate(r, dt));
    assert_true(vt_view_is_valid(&r->result.view));
    assert_near(r->result.bias.x, 0, r->settings.max_yaw);
    assert_near(r->result.bias.y, 0, r->settings.max_pitch);
    assert_near(r->result.alpha, 0.5, 0.5);
}

TEST(random_settings_and_candidates_stay_finite_and_within_limits)
{
    for (uint64_t trial = 1; trial <= 200; trial++) {
        uint64_t seed = trial;
        fixture r = empty_fixture();
        vt_subject bodies[4] = {0};
        randomize_settings(&vt_softlock_table, &r.settings, &seed);
        for (int frame = 0; frame < 200; frame++)
            evaluate_at_random(&r, bodies, &seed);
    }
}

/* It passes behind the eye at 0.51 s, and the offset then runs from 180 to its own in 0.25 s. */
TEST(a_target_passing_beneath_a_steep_view_cross_fades_to_the_other_side)
{
    for (int fps = 30; fps <= 240; fps *= 2) {
        fixture r = empty_fixture();
        r.settings.max_yaw = 180;
        r.input.view.pitch = -80;
        vt_softlock_candidate *foe = add(&r, 1, (vt_vec3){51, -400, -1000});
        foe->velocity.x = -100;
        for (int frame = 1; frame <= fps * 6 / 10; frame++) {
            foe->position.x = 51 - 100 * (float)frame / (float)fps;
            assert_int_equal(target_after(&r, 1.0f / (float)fps), 1);
        }
        double own = atan2(-9, -400) / RADIANS(1);
        assert_near(r.result.bias.x, 0.35 * (180 + (own - 180) * 0.09 / 0.25), 0.02);
    }
}

TEST(a_target_passing_straight_under_the_eye_does_not_flip_the_view)
{
    fixture r = empty_fixture();
    r.settings.strength = 1;
    r.settings.max_yaw = 180;
    r.input.view.pitch = -80;
    vt_softlock_candidate *target = add(&r, 1, (vt_vec3){0.5f, 300, -1000});
    for (int frame = 0; frame < 120; frame++) {
        float last = r.result.bias.x;
        target->position.y -= 5; /* under 0.3 degrees, of the 15 in which the lean fades by 180 */
        assert_int_equal(target_after(&r, 1.0f / 60), 1);
        assert_near(r.result.bias.x, last, 0.3 * 180 / 15);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bias_is_the_offset_times_strength_and_a_linear_alpha),
        cmocka_unit_test(each_axis_is_clamped_by_itself_and_never_grows_into_a_hard_lock),
        cmocka_unit_test(on_a_loss_the_offset_is_held_while_alpha_falls_and_is_clamped_last),
        cmocka_unit_test(on_a_change_the_offsets_cross_fade_even_when_interrupted),
        cmocka_unit_test(a_teleported_target_cross_fades_too),
        cmocka_unit_test(giving_up_an_origin_acts_at_the_frames_start),
        cmocka_unit_test(the_bias_crosses_the_seam_the_short_way),
        cmocka_unit_test(a_target_at_the_eye_or_straight_overhead_stays_within_limits),
        cmocka_unit_test(no_time_changes_nothing_and_settling_skips_the_ramp),
        cmocka_unit_test(the_frame_rate_does_not_move_a_change_of_target),
        cmocka_unit_test(random_settings_and_candidates_stay_finite_and_within_limits),
        cmocka_unit_test(a_target_passing_beneath_a_steep_view_cross_fades_to_the_other_side),
        cmocka_unit_test(a_target_passing_straight_under_the_eye_does_not_flip_the_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
