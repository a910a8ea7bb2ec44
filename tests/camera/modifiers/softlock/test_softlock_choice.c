/* Soft lock-on's gates, scores, issues and exported mode. */
#include "camera/modifiers/softlock/fixture.h"
#include "support/obstacles.h"

static vt_softlock_verdict judge(const fixture *r, size_t index)
{
    return vt_softlock_judge(&r->settings, &r->result.state, &r->input, r->scene, index);
}

TEST(it_is_off_by_default_and_the_input_can_turn_it_off)
{
    fixture r = empty_fixture();
    add(&r, 1, bearing(10, 0, 500));
    r.settings = vt_softlock_settings_defaults();
    assert_int_equal(target_after(&r, 1), VT_NO_ID);
    assert_same_view(r.result.view, r.input.view);
    r.settings.enabled = true;
    assert_int_equal(target_after(&r, 1), 1);
    r.input.enabled = false;
    assert_int_equal(target_after(&r, 1), VT_NO_ID);
}

TEST(each_gate_stops_a_candidate_and_says_so)
{
    fixture r = empty_fixture();
    add(&r, 1, bearing(0, 0, 500))->eligible = false;
    add(&r, 2, bearing(0, 0, 2001));
    add(&r, 3, bearing(35, 35, 500)); /* within 45 on each axis, but 48 from the view */
    add(&r, 4, bearing(0, 0, 500))->in_sight = false;
    assert_int_equal(target_after(&r, 1), VT_NO_ID);
    static const char *const reasons[] = {"ineligible", "too far", "off angle", "out of sight",
                                          "invalid"};
    for (size_t i = 0; i < 5; i++)
        assert_string_equal(vt_softlock_gate_name(judge(&r, i).gate), reasons[i]);
    r.settings.require_sight = false;
    assert_int_equal(target_after(&r, 1), 4);
}

TEST(a_solid_blocks_sight_unless_it_is_the_target_or_ignored)
{
    wall screen = {9, {0, 300, 0}, {0, -1, 0}, VT_CHANNEL_VISIBILITY};
    vt_scene scene = scene_of(&screen);
    fixture r = empty_fixture();
    r.scene = &scene;
    add(&r, 1, bearing(0, 0, 500))->priority = 5;
    add(&r, 2, bearing(20, 0, 200));
    assert_int_equal(target_after(&r, 1), 2);
    screen.id = 1;
    assert_int_equal(target_after(&r, 1), 1);
    screen.id = 9;
    r.input.ignore = &screen.id;
    r.input.ignore_count = 1;
    assert_int_equal(target_after(&r, 1), 1);
}

TEST(the_score_adds_priority_nearness_centring_and_stickiness)
{
    fixture r = empty_fixture();
    r.settings.distance_weight = 2;
    r.settings.angle_weight = 3;
    add(&r, 1, bearing(15, 0, 500))->priority = 4;
    assert_int_equal(target_after(&r, 0.1f), 1);
    assert_near(r.result.score, 4 + 2 * 0.75 + 3 * (2.0 / 3), 1e-4);
    assert_near(judge(&r, 0).score, 7.6, 1e-4);
}

TEST(centring_is_linear_in_the_angle_all_the_way_round)
{
    for (int angle = 1; angle < 180; angle++) {
        fixture r = empty_fixture();
        r.settings.max_angle = 180;
        add(&r, 1, bearing(angle, 0, 1000));
        assert_near(judge(&r, 0).score, 0.5 + 1 - angle / 180.0, 1e-5);
    }
}

TEST(an_origin_moves_the_distance_but_not_the_angle)
{
    fixture r = empty_fixture();
    add(&r, 1, bearing(9, 0, 5000));
    assert_int_equal(target_after(&r, 1), VT_NO_ID);
    r.input.has_origin = true;
    r.input.origin = bearing(9, 0, 6000);
    assert_int_equal(target_after(&r, 1), 1);
    assert_near(r.result.score, 0.5 + 0.8, 1e-4);
}

TEST(ties_go_to_the_lower_id_in_either_order)
{
    for (vt_id first = 1; first <= 2; first++) {
        fixture r = empty_fixture();
        add(&r, first, bearing(20, 0, 800));
        add(&r, 3 - first, bearing(-20, 0, 800));
        assert_int_equal(target_after(&r, 1), 1);
    }
}

TEST(a_rival_must_win_by_more_than_the_stickiness)
{
    fixture r = empty_fixture();
    add(&r, 1, bearing(20, 0, 800));
    vt_softlock_candidate *rival = add(&r, 2, bearing(-20, 0, 800));
    assert_int_equal(target_after(&r, 1), 1);
    assert_int_equal(r.result.acquired, 1);
    rival->priority = 0.09f;
    assert_int_equal(target_after(&r, 1), 1);
    assert_int_equal(r.result.acquired, VT_NO_ID);
    rival->priority = 0.11f;
    assert_int_equal(target_after(&r, 1), 2);
    assert_int_equal(r.result.lost, 1);
    assert_int_equal(r.result.acquired, 2);
}

TEST(invalid_candidates_are_skipped_and_reported)
{
    fixture r = empty_fixture();
    add(&r, VT_NO_ID, bearing(0, 0, 100));
    add(&r, 1, (vt_vec3){NAN, 100, 0});
    add(&r, 2, bearing(0, 0, 100))->priority = INFINITY;
    add(&r, 3, bearing(30, 0, 1500));
    assert_int_equal(target_after(&r, 1), 3);
    assert_int_equal(r.result.issues, VT_SOFTLOCK_BAD_CANDIDATE);
    assert_int_equal(r.result.skipped, 3);
    assert_contains(r.result.reason, "candidate");
}

static void assert_blocked(fixture r, float dt, vt_status status, unsigned issue,
                           const char *reason)
{
    assert_int_equal(evaluate(&r, dt), status);
    assert_int_equal(r.result.issues, issue);
    assert_contains(r.result.reason, reason);
    assert_same_view(r.result.view, vt_view_defaults());
    assert_near(r.result.bias.x, 0, 0);
    assert_false(r.result.mode.active);
}

TEST(invalid_settings_state_or_input_block_it)
{
    fixture good = empty_fixture();
    add(&good, 1, bearing(20, 0, 800));
    assert_int_equal(target_after(&good, 1), 1);

    fixture bad = good;
    bad.settings.strength = 1.5f;
    assert_blocked(bad, 1, VT_INVALID_SETTINGS, VT_SOFTLOCK_BAD_SETTINGS, "setting");
    bad = good;
    bad.result.state.alpha = NAN;
    assert_blocked(bad, 1, VT_INVALID_ARGUMENT, VT_SOFTLOCK_BAD_STATE, "state");
    bad = good;
    bad.input.view.yaw = NAN;
    assert_blocked(bad, 1, VT_INVALID_ARGUMENT, VT_SOFTLOCK_BAD_INPUT, "view");
    assert_blocked(good, -1, VT_INVALID_ARGUMENT, VT_SOFTLOCK_BAD_INPUT, "frame time");
    assert_int_equal(vt_softlock_evaluate(NULL, NULL, NULL, NULL, 1, &bad.result),
                     VT_INVALID_SETTINGS);
    assert_int_equal(bad.result.issues, 7);
}

TEST(it_exports_a_mode_that_a_director_takes)
{
    fixture r = empty_fixture();
    r.input.base_type = "chase";
    assert_ok(evaluate(&r, 1));
    assert_false(r.result.mode.active);
    add(&r, 1, bearing(20, 0, 800));
    assert_ok(evaluate(&r, 1));
    assert_string_equal(r.result.mode.id, "camera.soft_lock_on");
    assert_string_equal(r.result.mode.type, "chase");
    assert_near(r.result.mode.blend_in, 0.25, 0);

    vt_director *director = vt_director_create();
    assert_ok(vt_director_set_mode(director, &r.result.mode));
    assert_true(vt_director_is_active(director, VT_SOFTLOCK_MODE_ID));
    vt_director_destroy(director);

    vt_mode own = vt_softlock_mode(&r.result, "duel", 7, false);
    assert_string_equal(own.id, "duel");
    assert_string_equal(own.type, "chase");
    assert_int_equal(own.priority, 7);
    assert_false(own.active);
}

TEST(only_the_current_target_is_kept_beyond_the_gates)
{
    fixture r = empty_fixture();
    r.settings.keep_distance = 100;
    r.settings.keep_angle = 10;
    vt_softlock_candidate *foe = add(&r, 1, bearing(0, 0, 2050));
    const struct {
        double yaw, distance;
        vt_id target;
    } walk[] = {{0, 2050, VT_NO_ID},  {0, 1990, 1},  {54, 2090, 1},       {0, 2110, VT_NO_ID},
                {50, 1000, VT_NO_ID}, {44, 1000, 1}, {56, 1000, VT_NO_ID}};
    for (size_t i = 0; i < sizeof walk / sizeof walk[0]; i++) {
        foe->position = bearing(walk[i].yaw, 0, walk[i].distance);
        assert_int_equal(target_after(&r, 0.1f), walk[i].target);
    }
}

TEST(a_change_of_target_is_timed_unless_the_caller_knows_its_instant)
{
    fixture found = empty_fixture();
    add(&found, 1, (vt_vec3){0, 1970, 0})->velocity.y = -1000;
    fixture told = found;
    assert_int_equal(target_after(&found, 0.1f), 1);
    assert_near(found.result.changed_at, 0.07, 1e-4);

    told.input.has_change_at = true;
    told.input.change_at = 0.02f;
    assert_int_equal(target_after(&told, 0.1f), 1);
    assert_near(told.result.alpha, 4 * 0.08, 1e-5);
    told.input.change_at = NAN;
    assert_int_equal(evaluate(&told, 0.1f), VT_INVALID_ARGUMENT);
}

TEST(a_change_that_the_caller_names_stands_whatever_the_view_now_shows)
{
    fixture r = empty_fixture();
    add(&r, 1, bearing(0, 0, 500));
    add(&r, 2, bearing(0, 0, 5000));
    assert_int_equal(target_after(&r, 1), 1);
    r.input.has_change_at = r.input.has_change_to = true;
    r.input.change_at = 0.02f;
    assert_int_equal(target_after(&r, 0.1f), VT_NO_ID);
    assert_near(r.result.alpha, 1 - 4 * 0.08, 1e-5);
    r.input.change_to = 2;
    assert_int_equal(target_after(&r, 0.1f), 2);
}

static size_t sweep_pillar(void *context, const vt_sweep *sweep, vt_hit *hits, size_t capacity)
{
    sweep_answer answer = {sweep, hits, capacity};
    offer_box(&answer, 9, *(const vt_bounds *)context);
    return answer.count;
}

/* Alpha after 1 s, for a target that goes behind a pillar at 0.51 s and crosses at 200 cm/s. The
 * pillar is half-way to it, so its shadow there is twice as wide. */
static float alpha_past_pillar(int fps, float width, float keep_time)
{
    vt_bounds pillar = {{0, 499.99f, -100}, {width, 500, 100}};
    vt_scene scene = {&pillar, sweep_pillar};
    fixture r = empty_fixture();
    r.scene = &scene;
    r.settings.keep_time = keep_time;
    vt_softlock_candidate *foe = add(&r, 1, (vt_vec3){0, 1000, 0});
    foe->velocity.x = 200;
    for (int frame = 1; frame <= fps; frame++) {
        foe->position.x = 200 * ((float)frame / (float)fps - 0.51f);
        assert_ok(evaluate(&r, 1.0f / (float)fps));
    }
    return r.result.alpha;
}

TEST(sight_is_lost_at_its_instant_and_the_target_after_keep_time)
{
    for (int fps = 30; fps <= 240; fps *= 2) {
        assert_near(alpha_past_pillar(fps, 500, 0.3f), 1 - 4 * (1 - 0.51 - 0.3), 1e-3);
        assert_near(alpha_past_pillar(fps, 40, 0), 4 * (1 - 0.51 - 0.4), 1e-3);
        assert_near(alpha_past_pillar(fps, 40, 0.45f), 1, 0);
    }
}

TEST(the_score_sight_and_mode_settings_are_taken_as_given)
{
    wall screen = {9, {0, 100, 0}, {0, -1, 0}, VT_CHANNEL_PAWN};
    vt_scene scene = scene_of(&screen);
    fixture r = empty_fixture();
    r.scene = &scene;
    r.settings.max_distance = 800;
    r.settings.max_angle = 20;
    r.settings.distance_weight = 2;
    r.settings.angle_weight = 3;
    r.settings.stickiness = 0.7f;
    r.settings.mode_blend_time = 1.5f;
    add(&r, 1, bearing(10, 0, 600));
    assert_int_equal(target_after(&r, 0.1f), 1);
    assert_near(r.result.score, 2 * 0.25 + 3 * 0.5, 1e-3);
    assert_int_equal(target_after(&r, 0.1f), 1);
    assert_near(r.result.score, 2 * 0.25 + 3 * 0.5 + 0.7, 1e-3);
    assert_near(r.result.mode.blend_in, 1.5, 0);
    assert_near(r.result.mode.blend_out, 1.5, 0);

    r.settings.sight_channel = VT_CHANNEL_PAWN;
    assert_int_equal(target_after(&r, 0.1f), VT_NO_ID);
}

TEST(from_the_subject_distance_is_theirs_and_a_target_behind_them_loses)
{
    fixture r = empty_fixture();
    r.input.has_subject = true;
    r.input.subject.y = 400;
    add(&r, 1, (vt_vec3){0, 250, 0});
    add(&r, 2, (vt_vec3){0, 2200, 0});
    assert_int_equal(target_after(&r, 0.1f), 1);
    r.settings.measure_from = VT_MEASURE_FROM_SUBJECT;
    assert_int_equal(target_after(&r, 0.1f), 2);
    assert_near(r.result.score, (1 - 1800.0 / 2000) + 1, 1e-3);
    r.input.heading = 180;
    assert_int_equal(target_after(&r, 0.1f), 1);
    r.input.heading = 0;
    r.candidates[1].eligible = false;
    assert_int_equal(target_after(&r, 0.1f), 1); /* behind, but alone */
    assert_near(r.result.score, (1 - 150.0 / 2000) + 1 + 0.1 - 3.1, 1e-3);
    r.input.heading = NAN;
    assert_int_equal(evaluate(&r, 0.1f), VT_INVALID_ARGUMENT);
}

TEST(the_frame_rate_does_not_move_a_change_that_the_subjects_turn_causes)
{
    float finest = 0;
    for (pace speed = 0; speed < PACE_COUNT; speed++) {
        fixture r = empty_fixture();
        r.settings.measure_from = VT_MEASURE_FROM_SUBJECT;
        r.input.has_subject = true;
        r.input.subject.y = 600;
        add(&r, 1, (vt_vec3){-100, 300, 0});
        add(&r, 2, (vt_vec3){100, 900, 0});
        for (frames run = {speed}; next_frame(&run, 1);) {
            r.input.heading = (float)(120 * run.time);
            target_after(&r, run.dt);
        }
        assert_int_equal(r.result.target, 1);
        finest = speed == AT_240_HZ ? r.result.bias.x : finest;
        assert_near(r.result.bias.x, finest, 0.01);
    }
}

static vt_id target_on(fixture *r, vt_softlock_request request)
{
    r->input.request = request;
    target_after(r, 0.1f);
    r->input.request = (vt_softlock_request){0};
    return target_after(r, 0.1f);
}

TEST(a_switch_takes_the_next_target_to_that_side_that_passes_and_holds_it)
{
    fixture r = empty_fixture();
    add(&r, 1, bearing(30, 0, 500));
    add(&r, 2, bearing(0, 0, 500));
    add(&r, 3, bearing(-20, 0, 500));
    add(&r, 4, bearing(10, 0, 2500));
    assert_int_equal(target_after(&r, 0.1f), 2);
    assert_int_equal(target_on(&r, (vt_softlock_request){.steps = 1}), 1);
    assert_int_equal(target_on(&r, (vt_softlock_request){.steps = 1}), 1);
    assert_int_equal(target_on(&r, (vt_softlock_request){.steps = -2}), 3);
    assert_true(r.result.state.held);
    assert_int_equal(target_on(&r, (vt_softlock_request){.release = true}), 2);
    assert_false(r.result.state.held);

    r.candidates[3].position = bearing(0, 0, 1500); /* in line with 2 */
    assert_int_equal(target_on(&r, (vt_softlock_request){.steps = 1}), 4);
    assert_int_equal(target_on(&r, (vt_softlock_request){.steps = -1}), 2);
    assert_int_equal(target_on(&r, (vt_softlock_request){.steps = INT32_MIN}), 3);
}

TEST(a_held_target_outlasts_angle_and_score_but_not_distance)
{
    fixture r = empty_fixture();
    add(&r, 1, bearing(0, 0, 500));
    assert_int_equal(target_on(&r, (vt_softlock_request){.hold = true}), 1);
    add(&r, 2, bearing(0, 0, 500))->priority = 100;
    r.candidates[0].position = bearing(120, 0, 500);
    assert_int_equal(target_after(&r, 0.1f), 1);
    assert_ok(vt_softlock_settle(&r.settings, &r.result.state, &r.input, NULL, &r.result));
    assert_int_equal(r.result.target, 1);
    assert_int_equal(vt_softlock_judge(&r.settings, &r.result.state, &r.input, NULL, 0).gate,
                     VT_SOFTLOCK_PASSED);
    r.candidates[0].position = bearing(0, 0, 2001);
    assert_int_equal(target_after(&r, 0.1f), 2);
    r.candidates[0].position = bearing(0, 0, 500);
    assert_int_equal(target_after(&r, 0.1f), 2);
    assert_int_equal(target_on(&r, (vt_softlock_request){.hold = true, .target = 1}), 1);
}

TEST(on_request_there_is_a_target_only_while_one_is_held)
{
    fixture r = empty_fixture();
    r.settings.on_request = true;
    add(&r, 1, bearing(20, 0, 500));
    add(&r, 2, bearing(0, 0, 500));
    assert_int_equal(target_after(&r, 0.1f), VT_NO_ID);
    assert_int_equal(target_on(&r, (vt_softlock_request){.hold = true}), 2);
    assert_int_equal(target_on(&r, (vt_softlock_request){.release = true}), VT_NO_ID);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_off_by_default_and_the_input_can_turn_it_off),
        cmocka_unit_test(each_gate_stops_a_candidate_and_says_so),
        cmocka_unit_test(a_solid_blocks_sight_unless_it_is_the_target_or_ignored),
        cmocka_unit_test(the_score_adds_priority_nearness_centring_and_stickiness),
        cmocka_unit_test(centring_is_linear_in_the_angle_all_the_way_round),
        cmocka_unit_test(an_origin_moves_the_distance_but_not_the_angle),
        cmocka_unit_test(ties_go_to_the_lower_id_in_either_order),
        cmocka_unit_test(a_rival_must_win_by_more_than_the_stickiness),
        cmocka_unit_test(invalid_candidates_are_skipped_and_reported),
        cmocka_unit_test(invalid_settings_state_or_input_block_it),
        cmocka_unit_test(it_exports_a_mode_that_a_director_takes),
        cmocka_unit_test(only_the_current_target_is_kept_beyond_the_gates),
        cmocka_unit_test(a_change_of_target_is_timed_unless_the_caller_knows_its_instant),
        cmocka_unit_test(a_change_that_the_caller_names_stands_whatever_the_view_now_shows),
        cmocka_unit_test(sight_is_lost_at_its_instant_and_the_target_after_keep_time),
        cmocka_unit_test(the_score_sight_and_mode_settings_are_taken_as_given),
        cmocka_unit_test(from_the_subject_distance_is_theirs_and_a_target_behind_them_loses),
        cmocka_unit_test(the_frame_rate_does_not_move_a_change_that_the_subjects_turn_causes),
        cmocka_unit_test(a_switch_takes_the_next_target_to_that_side_that_passes_and_holds_it),
        cmocka_unit_test(a_held_target_outlasts_angle_and_score_but_not_distance),
        cmocka_unit_test(on_request_there_is_a_target_only_while_one_is_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
