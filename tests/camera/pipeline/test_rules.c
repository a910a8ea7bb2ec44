/* Choosing: rules, zones and requests. */
#include "driven.h"

#include <stdio.h>

#define RIGS "[rig.a]\ndistance = 200\n[rig.b]\ndistance = 600\n"
#define ZONE "[region.z]\nshape = box\nsize = 600 600\n[zone.z]\n"

#define assert_rig(test, name) assert_string_equal(report_of(test).rig, name)

static driven open_text(const char *preset)
{
    return open_with(default_desc(), preset);
}

TEST(each_kind_of_condition_holds_when_it_should)
{
    /* The subject aims, in zone z, at 500 cm/s and looking 20 degrees up, with tension 0.25. */
    static const struct {
        const char *when;
        bool holds;
    } cases[] = {
        {"", true},
        {"aim", true},
        {"NOT Aim", false},
        {"crouch", false},
        {"aim, not crouch", true},
        {"aim, crouch", false},
        {"speed > 499", true},
        {"speed>500", false},
        {"speed >= 500", true},
        {"speed <= 499.5", false},
        {"not speed < 500", true},
        {"tension", true},
        {"tension < 0.2", false},
        {"tension = 0.25", true},
        {"tension != 0.25", false},
        {"never_set", false},
        {"look_up > 19, look_up < 21", true},
        {"slip > 36.8, slip < 36.9", true},
        {"acceleration", false},
        {"lock", false},
        {"zone z", true},
        {"zone absent", false},
        {"not zone absent", true},
        {"start_rig b", true},
        {"start_rig a", false},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        char preset[512];
        snprintf(preset, sizeof preset,
                 RIGS ZONE "[director]\nstart_rig = b\n[rule.r]\nrig = a\nwhen = %s\n",
                 cases[i].when);
        driven test = open_text(preset);
        test.frame.aiming = true;
        test.frame.subject.velocity = (vt_vec3){300, 400, 0};
        test.frame.look.degrees.y = 20;
        vt_pipeline_set_driver(test.pipeline, "tension", 0.25f);
        step(&test);
        test.frame.look.degrees.y = 0;
        step(&test);
        if (strcmp(vt_rig_name(vt_pipeline_rig(test.pipeline)), cases[i].holds ? "a" : "b") != 0)
            fail_msg("when = %s", cases[i].when);
        vt_pipeline_destroy(test.pipeline);
    }
}

TEST(a_condition_that_cannot_be_read_names_its_line_and_cause)
{
    static const char *const cases[][2] = {{"aim crouch", "put a comma"},
                                           {"aim,", "needs a driver"},
                                           {"not", "needs a driver"},
                                           {"zone", "needs a name"},
                                           {"speed >", "speed >"},
                                           {"speed => 3", "only a driver can be compared"},
                                           {"lock > 1", "only a driver can be compared"},
                                           {"tension < 0,2", "not a comma"},
                                           {"a,b,c,d,e,f,g,h,i", "at most 8"}};
    driven test = open_text("");
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        char preset[128];
        snprintf(preset, sizeof preset, "[rule.r]\nwhen = %s\n", cases[i][0]);
        vt_error error;
        assert_int_equal(load_text(&test, preset, &error), VT_INVALID_SETTINGS);
        assert_contains(error.message, "test.ini:2: ");
        assert_contains(error.message, cases[i][1]);
    }
    vt_pipeline_destroy(test.pipeline);
}

TEST(the_highest_priority_wins_then_the_latest_and_zones_rank_below_0)
{
    driven test = open_text(RIGS ZONE "rig = zoned\n[rig.zoned]\n[rig.low]\n"
                                      "[rule.low]\nrig = low\npriority = -1\n"
                                      "[rule.a]\nwhen = a\nrig = a\n[rule.b]\nwhen = b\nrig = b\n"
                                      "[rule.absent]\nrig = nothing\npriority = 9\n");
    step(&test);
    assert_rig(&test, "zoned");
    vt_pipeline_set_driver(test.pipeline, "b", 1);
    step(&test);
    assert_rig(&test, "b");
    vt_pipeline_set_driver(test.pipeline, "a", 1);
    step(&test);
    assert_rig(&test, "a");
    vt_rule_report rule = {sizeof rule};
    for (size_t i = 0; vt_pipeline_rule_at(test.pipeline, i, &rule); i++)
        assert_true(rule.holds && rule.wins == (strcmp(rule.name, "a") == 0));

    vt_pipeline_set_driver(test.pipeline, "a", 0);
    vt_pipeline_set_driver(test.pipeline, "b", 0);
    test.frame.subject.position.x = 1000;
    step(&test);
    assert_rig(&test, "low");
    vt_pipeline_destroy(test.pipeline);
}

TEST(delay_and_min_time_are_kept)
{
    driven test = open_text(RIGS "[rule.r]\nwhen = aim\nrig = a\ndelay = 0.5\nmin_time = 1\n");
    test.frame.dt = 0.04f;
    step(&test);
    const struct {
        bool aiming;
        float seconds;
        const char *rig;
    } spans[] = {{true, 0.48f, "default"}, {false, 0.04f, "default"}, {true, 0.48f, "default"},
                 {true, 0.04f, "a"},       {false, 0.96f, "a"},       {false, 0.04f, "default"}};
    for (size_t i = 0; i < 6; i++) {
        test.frame.aiming = spans[i].aiming;
        run(&test, spans[i].seconds);
        assert_rig(&test, spans[i].rig);
    }
    vt_pipeline_destroy(test.pipeline);
}

/* The speed passes 250 at 0.41666 s, so the blend is half done at 1.01666 s at any frame rate. */
TEST(a_rule_begins_at_its_own_instant_within_the_frame)
{
    const int rates[] = {20, 30, 240};
    for (size_t i = 0; i < 3; i++) {
        driven test = open_text("[rig.default]\ndistance = 400\n[rig.b]\ndistance = 600\n"
                                "blend_time = 1\n[rule.r]\nwhen = speed > 250\nrig = b\n"
                                "delay = 0.0833333\n");
        for (int frame = 0; frame <= rates[i]; frame++) {
            float time = (float)frame / (float)rates[i];
            test.frame.dt = frame > 0 ? 1.0f / (float)rates[i] : 0;
            test.frame.subject =
                (vt_subject){{0, 300 * time * time, 0}, .velocity = {0, 600 * time}};
            vt_pipeline_update(test.pipeline, &test.frame, &test.result);
        }
        assert_near(test.result.zoom, 500, 0.1);
        vt_pipeline_destroy(test.pipeline);
    }
}

static size_t empty_sweep(void *context, const vt_sweep *sweep, vt_hit *hits, size_t capacity)
{
    (void)context, (void)sweep, (void)hits, (void)capacity;
    return 0;
}

TEST(a_rule_can_read_a_driver_that_no_shift_watches)
{
    vt_pipeline_desc desc = default_desc();
    desc.scene.sweep = empty_sweep;
    driven test = open_with(desc, RIGS "[rule.r]\nwhen = falling\nrig = a\n");
    test.frame.subject.velocity.z = -900;
    run(&test, 0.1f);
    assert_rig(&test, "a");
    vt_pipeline_destroy(test.pipeline);
}

TEST(the_start_rig_follows_its_setting_until_the_game_picks_another)
{
    driven test = open_text(RIGS "[director]\nstart_rig = a\n");
    step(&test);
    assert_near(test.result.zoom, 200, 0);
    vt_error error;
    assert_int_equal(vt_pipeline_set_start_rig(test.pipeline, "bb", &error), VT_NOT_FOUND);
    assert_int_equal(vt_pipeline_set_start_rig(test.pipeline, "B", NULL), VT_OK);
    assert_int_equal(load_text(&test, RIGS "[director]\nstart_rig = a\n", NULL), VT_OK);
    assert_string_equal(report_of(&test).start_rig, "b");
    vt_pipeline_set(test.pipeline, "director.start_rig", "c", NULL);
    vt_pipeline_set(test.pipeline, "rig.c.distance", "300", NULL);
    assert_string_equal(report_of(&test).start_rig, "c");
    step(&test);
    vt_pipeline_set(test.pipeline, "rig.c.removed", "on", NULL);
    assert_string_equal(report_of(&test).start_rig, "default");
    assert_string_equal(report_of(&test).problem, "");
    vt_pipeline_destroy(test.pipeline);
}

TEST(a_zone_that_lets_go_leaves_the_players_request)
{
    driven test = open_text(ZONE "mode = chase\n");
    step(&test);
    assert_string_equal(test.result.camera, "chase");
    vt_pipeline_request(test.pipeline, VT_PLAYER, "chase", NULL);
    test.frame.subject.velocity.y = 800;
    run(&test, 5);
    assert_string_equal(test.result.camera, "chase");
    assert_near(test.result.pivot.y, 4000, 1);
    assert_true(test.result.view.position.y > 3000);
    vt_pipeline_destroy(test.pipeline);
}

TEST(a_zone_does_not_raise_a_camera_that_has_no_subject)
{
    driven test = open_text(ZONE "mode = chase\n");
    vt_camera_subject car = {"chase"};
    test.frame.camera_subjects = &car;
    test.frame.camera_subject_count = 1;
    step(&test);
    assert_string_equal(test.result.camera, "hero");
    car.has_subject = true;
    step(&test);
    assert_string_equal(test.result.camera, "chase");
    vt_pipeline_destroy(test.pipeline);
}

TEST(look_goes_to_a_rules_camera_but_past_a_zones)
{
    for (int by_rule = 0; by_rule < 2; by_rule++) {
        driven test = open_text(by_rule ? "[rule.r]\nmode = chase\n" : ZONE "mode = chase\n");
        test.frame.look.degrees.x = 30;
        step(&test);
        assert_near(test.result.view.yaw, by_rule ? 30 : 0, 1e-3);
        assert_near(vt_rig_get_report(vt_pipeline_rig(test.pipeline)).yaw, by_rule ? 0 : 30, 1e-3);
        vt_pipeline_destroy(test.pipeline);
    }
}

TEST(a_requested_rail_plays_once_and_hands_back)
{
    driven test = open_text("[rail.pass]\npoints = 0 0 300, 900 0 300\nduration = 1\n");
    step(&test);
    vt_error error;
    assert_int_equal(vt_pipeline_request(test.pipeline, 1, "pas", &error), VT_NOT_FOUND);
    assert_contains(error.message, "did you mean 'pass'");
    assert_int_equal(vt_pipeline_request(test.pipeline, VT_PLAYER, "pass", NULL), VT_REFUSED);
    assert_int_equal(vt_pipeline_request(test.pipeline, 1, "pass", NULL), VT_OK);
    run(&test, 0.5f);
    assert_string_equal(report_of(&test).script, "pass");
    run(&test, 3);
    assert_string_equal(test.result.camera, "hero");
    assert_int_equal(vt_pipeline_release(test.pipeline, 1), VT_NOT_FOUND);
    vt_event event;
    for (vt_event_kind kind = VT_EVENT_MODE_ACTIVATED; kind <= VT_EVENT_MODE_DEACTIVATED; kind++)
        assert_true(vt_pipeline_poll_event(test.pipeline, &event) && event.kind == kind);
    assert_false(vt_pipeline_poll_event(test.pipeline, &event));
    vt_pipeline_destroy(test.pipeline);
}

TEST(the_player_falls_back_when_their_camera_is_removed)
{
    driven test = open_text("[topdown.shake]\n");
    assert_int_equal(vt_pipeline_request(test.pipeline, VT_PLAYER, "shake", NULL), VT_OK);
    assert_int_equal(vt_pipeline_shake(test.pipeline, &(vt_vec3){0}, 1, 0), VT_OK);
    step(&test);
    assert_int_equal(load_text(&test, "", NULL), VT_OK);
    step(&test);
    assert_string_equal(vt_pipeline_requested(test.pipeline, VT_PLAYER), "topdown");
    vt_pipeline_destroy(test.pipeline);
}

static size_t count_sweep(void *context, const vt_sweep *sweep, vt_hit *hits, size_t capacity)
{
    (void)sweep;
    (void)hits;
    (void)capacity;
    ++*(int *)context;
    return 0;
}

/* Two for the ceiling, the arm's and the near plane's. Lock-on has nothing to look for. */
TEST(lock_on_does_not_make_the_rig_sweep_twice)
{
    int sweeps = 0;
    vt_pipeline_desc desc = default_desc();
    desc.scene = (vt_scene){&sweeps, count_sweep};
    driven test =
        open_with(desc, "[softlock]\nenabled = on\n[rig.default.shift.ceiling_room]\namount = 0 9");
    step(&test);
    sweeps = 0;
    step(&test);
    assert_int_equal(sweeps, 4);
    vt_pipeline_destroy(test.pipeline);
}

TEST(a_rule_is_passed_over_once_its_rig_is_removed)
{
    driven test = open_text(RIGS "[rule.r]\nrig = a\n");
    run(&test, 0.1f);
    assert_rig(&test, "a");
    assert_int_equal(load_text(&test, "[rule.r]\nrig = a\n", NULL), VT_OK);
    step(&test);
    assert_rig(&test, "default");
    vt_pipeline_destroy(test.pipeline);
}

static void turn_while_aiming(void *state, const vt_component_input *input,
                              vt_component_output *output)
{
    (void)state;
    output->view.yaw += input->frame->aiming ? 90.0f : 0.0f;
}

TEST(the_lock_chooses_again_when_an_earlier_modifier_turns_the_view)
{
    const vt_component_type turner = {sizeof turner, .name = "turner", .order = VT_ORDER_LOCK - 1,
                                      .update = turn_while_aiming};
    vt_pipeline_desc desc = default_desc();
    desc.types = &(const vt_component_type *){&turner};
    desc.type_count = 1;
    driven test = open_with(desc, "[softlock]\nenabled = on\nmax_angle = 30\n");
    vt_softlock_candidate at_the_right = vt_softlock_candidate_defaults();
    at_the_right.id = 7;
    test.frame.targets = &at_the_right;
    step(&test);
    at_the_right.position = test.result.view.position;
    at_the_right.position.x += 500;
    test.frame.target_count = 1;
    step(&test);
    assert_int_equal(test.result.target, VT_NO_ID);

    test.frame.aiming = true;
    step(&test);
    assert_int_equal(test.result.target, 7);
    vt_pipeline_destroy(test.pipeline);
}

/* The pipeline skips its rules while their facts stay the same. The chase camera has the view, so
 * that a new lock does not announce itself by splitting the frame. */
TEST(each_fact_is_noticed_after_frames_in_which_nothing_changed)
{
    static const char *const facts[] = {"aim",         "crouch",  "lock",       "zone z",
                                        "start_rig b", "tension", "speed > 100"};
    for (size_t fact = 0; fact < sizeof facts / sizeof facts[0]; fact++) {
        char preset[512];
        snprintf(preset, sizeof preset,
                 RIGS ZONE "[softlock]\nenabled = on\n[rule.r]\nrig = a\ndelay = 0.1\nwhen = %s\n",
                 facts[fact]);
        driven test = open_text(preset);
        vt_pipeline_request(test.pipeline, VT_PLAYER, "chase", NULL);
        vt_softlock_candidate ahead = vt_softlock_candidate_defaults();
        ahead.id = 7;
        ahead.position = (vt_vec3){1000, 400, 100};
        test.frame.targets = &ahead;
        for (int round = 0; round < 4; round++) {
            bool holds = round % 2 == 1;
            size_t changed = holds ? fact : SIZE_MAX;
            test.frame.aiming = changed == 0;
            test.frame.crouching = changed == 1;
            test.frame.target_count = changed == 2;
            test.frame.subject.position = (vt_vec3){changed == 3 ? 0 : 1000, 0, 0};
            if (fact == 4)
                vt_pipeline_set_start_rig(test.pipeline, holds ? "b" : "default", NULL);
            vt_pipeline_set_driver(test.pipeline, "tension", changed == 5 ? 1 : 0);
            test.frame.subject.velocity.y = changed == 6 ? 200 : 0;
            run(&test, 2);
            assert_rig(&test, holds ? "a" : "default");
        }
        vt_pipeline_destroy(test.pipeline);
    }
}

TEST(a_new_value_of_the_same_target_reaches_the_cameras)
{
    driven test = open_text("[softlock]\nenabled = on\n[rig.default.shift.tension]\n"
                            "driver = gameplay\namount = 0 10\n");
    vt_softlock_candidate ahead = vt_softlock_candidate_defaults();
    ahead.id = 7;
    ahead.position = (vt_vec3){0, 400, 100};
    float tension = 0.2f;
    test.frame.targets = &ahead;
    test.frame.target_count = 1;
    test.frame.target_driver = "tension";
    test.frame.target_values = &tension;
    run(&test, 1);
    assert_near(test.result.spot.y, 52, 1e-4);
    tension = 0.9f;
    step(&test);
    assert_near(test.result.spot.y, 59, 1e-4);
    vt_pipeline_destroy(test.pipeline);
}

/* One ray from each end of the arm for each of the two, the arm's sweep and the near plane's. */
TEST(the_gap_and_the_shoulder_look_to_one_side_only_in_the_open)
{
    int sweeps = 0;
    vt_pipeline_desc desc = default_desc();
    desc.scene = (vt_scene){&sweeps, count_sweep};
    driven test = open_with(desc, "[rig.default]\ntarget = 40 50\nauto_shoulder = on\n"
                                  "[rig.default.shift.gap_room]\namount = 100 0");
    step(&test);
    sweeps = 0;
    step(&test);
    assert_int_equal(sweeps, 6);
    vt_pipeline_destroy(test.pipeline);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_condition_holds_when_it_should),
        cmocka_unit_test(a_condition_that_cannot_be_read_names_its_line_and_cause),
        cmocka_unit_test(the_highest_priority_wins_then_the_latest_and_zones_rank_below_0),
        cmocka_unit_test(delay_and_min_time_are_kept),
        cmocka_unit_test(a_rule_begins_at_its_own_instant_within_the_frame),
        cmocka_unit_test(a_rule_can_read_a_driver_that_no_shift_watches),
        cmocka_unit_test(the_start_rig_follows_its_setting_until_the_game_picks_another),
        cmocka_unit_test(a_zone_that_lets_go_leaves_the_players_request),
        cmocka_unit_test(a_zone_does_not_raise_a_camera_that_has_no_subject),
        cmocka_unit_test(look_goes_to_a_rules_camera_but_past_a_zones),
        cmocka_unit_test(a_requested_rail_plays_once_and_hands_back),
        cmocka_unit_test(the_player_falls_back_when_their_camera_is_removed),
        cmocka_unit_test(lock_on_does_not_make_the_rig_sweep_twice),
        cmocka_unit_test(a_rule_is_passed_over_once_its_rig_is_removed),
        cmocka_unit_test(the_lock_chooses_again_when_an_earlier_modifier_turns_the_view),
        cmocka_unit_test(each_fact_is_noticed_after_frames_in_which_nothing_changed),
        cmocka_unit_test(a_new_value_of_the_same_target_reaches_the_cameras),
        cmocka_unit_test(the_gap_and_the_shoulder_look_to_one_side_only_in_the_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
