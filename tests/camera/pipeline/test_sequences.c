/* Sequences, and the lenses and checks of the rails that film them. */
#include "driven.h"

#include <stdio.h>

/* `fly` takes 2 s. `left` and `right` are fixed cameras. */
#define CAMERAS                                                                                    \
    "[rail.fly]\npoints = 0 -1000 500, 1000 -1000 500\nspeed = 500\n"                              \
    "[rail.left]\npoints = -800 0 300\n[rail.right]\npoints = 800 0 300\n"                         \
    "[rig.far]\ndistance = 900\n"
#define THREE_SHOTS                                                                                \
    CAMERAS "[sequence.s.shot.a]\ncamera = fly\n"                                                  \
            "[sequence.s.shot.b]\ncamera = far\nhold = 1\n"                                        \
            "[sequence.s.shot.c]\ncamera = topdown\n"
#define LEFT_RIGHT                                                                                 \
    CAMERAS "[sequence.s.shot.a]\ncamera = left\nhold = 1\n"                                       \
            "[sequence.s.shot.b]\ncamera = right\nhold = 1\n"
#define ZONE "[region.z]\nposition = 5000 0 0\n[zone.z]\nmode = s\n"

enum {
    CUTSCENE = 1
};

static driven open_text(const char *preset)
{
    driven test = open_with(default_desc(), preset);
    run(&test, 1);
    return test;
}

static driven play(const char *preset)
{
    driven test = open_text(preset);
    assert_int_equal(vt_pipeline_request(test.pipeline, CUTSCENE, "S", NULL), VT_OK);
    return test;
}

static void go_to(driven *test, float x)
{
    test->frame.subject.position.x = x;
    test->frame.subject.teleported = true;
    step(test);
    test->frame.subject.teleported = false;
}

TEST(a_rail_a_rig_and_a_mode_each_have_the_view_for_their_hold)
{
    driven test = play(THREE_SHOTS);
    run(&test, 1);
    assert_string_equal(vt_pipeline_requested(test.pipeline, CUTSCENE), "s");
    assert_int_equal(report_of(&test).shot_count, 3);
    assert_float_equal(test.result.view.position.x, 500, 0.1);
    run(&test, 1);
    assert_int_equal(report_of(&test).shot, 0);
    step(&test);
    assert_string_equal(test.result.camera, "hero");
    assert_true(test.result.cut);
    assert_float_equal(test.result.zoom, 900, 0.1);
    run(&test, 1);
    assert_string_equal(test.result.camera, "topdown");
    assert_string_equal(report_of(&test).rig, "default");
    run(&test, 2.9f);
    assert_string_equal(test.result.camera, "topdown");
    run(&test, 0.2f);
    assert_string_equal(test.result.camera, "hero");
    assert_string_equal(report_of(&test).sequence, "");
    assert_string_equal(vt_pipeline_requested(test.pipeline, CUTSCENE), "");
    vt_pipeline_destroy(test.pipeline);
}

TEST(a_shot_blends_by_its_own_time_and_curve_rather_than_the_pairs)
{
    driven test = play(LEFT_RIGHT "blend_time = 0.8\nblend_curve = linear\n"
                                  "[blend.rail.rail]\nblend_curve = cut\n");
    run(&test, 1.2f);
    assert_float_equal(test.result.view.position.x, -400, 0.1);
    vt_pipeline_destroy(test.pipeline);
}

TEST(the_view_returns_to_the_players_camera_with_no_pop)
{
    static const char *const last_shots[] = {"fly", "left", "far", "topdown"};
    for (size_t i = 0; i < sizeof last_shots / sizeof last_shots[0]; i++) {
        char preset[512];
        snprintf(preset, sizeof preset, CAMERAS "[sequence.s.shot.a]\ncamera = %s\nhold = 2\n",
                 last_shots[i]);
        driven unbroken = open_text(preset);
        driven test = play(preset);
        run(&test, 2);
        /* An eased blend of 1 s peaks at 1.5 times its mean speed. */
        float gap = distance_between(test.result.view.position, unbroken.result.view.position);
        assert_true(gap > 100);
        for (int frame = 0; frame < 60; frame++) {
            vt_vec3 before = test.result.view.position;
            step(&test);
            assert_false(test.result.cut);
            assert_true(distance_between(before, test.result.view.position) <= 1.51f * gap / 60);
        }
        assert_true(distance_between(test.result.view.position, unbroken.result.view.position) <
                    0.01f);
        vt_pipeline_destroy(test.pipeline);
        vt_pipeline_destroy(unbroken.pipeline);
    }
}

TEST(a_loop_keeps_time_at_a_frame_rate_that_does_not_divide_its_holds)
{
    driven test = play(LEFT_RIGHT "[sequence.s]\nloop = on\n");
    test.frame.dt = 0.03f;
    run(&test, 100.5f);
    assert_string_equal(report_of(&test).script, "left");
    run(&test, 1);
    assert_string_equal(report_of(&test).script, "right");
    vt_pipeline_destroy(test.pipeline);
}

TEST(only_a_skippable_sequence_is_skipped_but_its_requester_can_always_end_it)
{
    driven test = play(LEFT_RIGHT);
    assert_int_equal(vt_pipeline_skip(test.pipeline), VT_OK);
    assert_int_equal(vt_pipeline_skip(test.pipeline), VT_NOT_FOUND);
    vt_pipeline_set(test.pipeline, "sequence.s.skippable", "off", NULL);
    vt_pipeline_request(test.pipeline, CUTSCENE, "s", NULL);
    assert_int_equal(vt_pipeline_skip(test.pipeline), VT_REFUSED);
    assert_int_equal(vt_pipeline_release(test.pipeline, CUTSCENE), VT_OK);
    step(&test);
    assert_string_equal(test.result.camera, "hero");
    vt_pipeline_destroy(test.pipeline);
}

TEST(a_zone_raises_a_sequence_for_each_visit_and_it_plays_to_its_end)
{
    driven test = open_text(LEFT_RIGHT ZONE);
    go_to(&test, 5000);
    run(&test, 3);
    assert_string_equal(report_of(&test).sequence, "");
    go_to(&test, 0);
    go_to(&test, 5000);
    go_to(&test, 0);
    run(&test, 1.5f);
    assert_string_equal(report_of(&test).script, "right");
    vt_pipeline_destroy(test.pipeline);
}

TEST(once_plays_one_time_and_a_loop_ends_with_its_zone)
{
    driven test = open_text(LEFT_RIGHT ZONE "[sequence.s]\nonce = on\n");
    go_to(&test, 5000);
    run(&test, 1.5f);
    assert_string_equal(report_of(&test).sequence, "s");
    go_to(&test, 0);
    run(&test, 1);
    go_to(&test, 5000);
    assert_string_equal(report_of(&test).sequence, "");
    vt_pipeline_destroy(test.pipeline);

    test = open_text(LEFT_RIGHT ZONE "[sequence.s]\nloop = on\n");
    go_to(&test, 5000);
    run(&test, 5);
    assert_string_equal(report_of(&test).sequence, "s");
    go_to(&test, 0);
    assert_string_equal(report_of(&test).sequence, "");
    vt_pipeline_destroy(test.pipeline);
}

TEST(a_rule_raises_a_sequence_and_the_player_steers_by_their_own_camera)
{
    driven test = open_text(LEFT_RIGHT "[rule.r]\nwhen = alarm\nmode = s\n");
    vt_pipeline_set_driver(test.pipeline, "alarm", 1);
    run(&test, 0.5f);
    assert_float_equal(test.result.view.yaw, 90, 0.01);
    assert_float_equal(test.result.steer_yaw, 0, 0.01);
    vt_pipeline_destroy(test.pipeline);
}

TEST(shots_play_by_order_and_an_absent_camera_is_passed_over)
{
    driven test = play(LEFT_RIGHT "order = -1\n[sequence.s.shot.c]\ncamera = gone\norder = -2\n");
    step(&test);
    assert_string_equal(report_of(&test).script, "right");
    vt_pipeline_destroy(test.pipeline);
}

TEST(a_refused_request_changes_nothing_and_a_rail_ends_a_sequence)
{
    driven test = play(LEFT_RIGHT "[sequence.empty]\n");
    vt_error error;
    assert_int_equal(vt_pipeline_request(test.pipeline, 2, "empty", &error), VT_INVALID_SETTINGS);
    assert_non_null(strstr(error.message, "no shot"));
    assert_int_equal(vt_pipeline_request(test.pipeline, VT_PLAYER, "s", NULL), VT_REFUSED);
    assert_string_equal(report_of(&test).sequence, "s");
    assert_int_equal(vt_pipeline_request(test.pipeline, 2, "fly", NULL), VT_OK);
    assert_string_equal(vt_pipeline_requested(test.pipeline, CUTSCENE), "");
    vt_pipeline_destroy(test.pipeline);
}

TEST(removing_a_sequence_while_it_plays_hands_the_view_back)
{
    driven test = play(LEFT_RIGHT);
    step(&test);
    assert_int_equal(vt_pipeline_set(test.pipeline, "sequence.s.removed", "on", NULL), VT_OK);
    step(&test);
    assert_string_equal(test.result.camera, "hero");
    vt_pipeline_destroy(test.pipeline);
}

TEST(a_rail_passes_through_the_lens_and_roll_of_each_point)
{
    driven test = open_text("[rail.r]\npoints = 0 0 0, 1000 0 0\nlenses = 30 -10, 70 30\n");
    vt_pipeline_request(test.pipeline, CUTSCENE, "r", NULL);
    run(&test, 1);
    const vt_rail *rail = vt_pipeline_rail(test.pipeline);
    assert_float_equal(vt_rail_view(rail).fov, 50, 0.01);
    assert_float_equal(vt_rail_view(rail).roll, 10, 0.01);
    assert_float_equal(vt_rail_view_from(rail, 1).fov, 70, 0.01);
    assert_float_equal(vt_rail_view_from(rail, 0).roll, -10, 0.01);
    assert_float_equal(vt_rail_view_from(rail, 0).yaw, 90, 0.01);
    vt_pipeline_destroy(test.pipeline);
}

TEST(a_dolly_zoom_keeps_a_moving_subject_the_same_size)
{
    driven test = open_text("[rail.r]\npoints = 0 -2000 100, 0 -300 100\nlook = subject\n"
                            "frame_height = 400\n[director]\nblend_time = 0\n");
    vt_pipeline_request(test.pipeline, CUTSCENE, "r", NULL);
    test.frame.subject.velocity.y = 50;
    for (int i = 0; i < 6; i++) {
        run(&test, 0.5f);
        vt_vec3 head = test.frame.subject.position;
        head.z = 200; /* 100 cm above the middle of a picture 400 cm tall */
        vt_vec2 place;
        assert_true(vt_view_project(&test.result.view, test.frame.viewport, head, &place));
        assert_float_equal(place.y, 25, 0.01);
    }
    vt_pipeline_destroy(test.pipeline);
}

/* Everything east of X = 700 is solid. */
static size_t sweep_wall(void *context, const vt_sweep *sweep, vt_hit *hits, size_t capacity)
{
    (void)context, (void)capacity;
    if (sweep->from.x < 700 && sweep->to.x < 700)
        return 0;
    bool inside = sweep->from.x >= 700;
    hits[0] = (vt_hit){
        1, inside ? 0 : (700 - sweep->from.x) / (sweep->to.x - sweep->from.x), {-1, 0, 0}, inside};
    return 1;
}

static void keep_message(void *context, const vt_finding *finding)
{
    snprintf(context, VT_ERROR_SIZE, "%s", finding->message);
}

TEST(the_checker_names_each_fault_of_a_rail_or_a_sequence)
{
    static const char *const cases[][2] = {
        {"[rail.r]\npoints = 0 0 9, 500 0 9, 1000 0 9\n", "between numbers 2 and 3, at 700 0 9"},
        {"[rail.r]\npoints = 800 0 0\n", "number 1 is inside a solid"},
        {"[rail.r]\nlenses = 50 0, 60 0\n", "lenses: there are 2"},
        {"[rail.r]\nlenses = 0 50\n", "field of view from 1 to 170"},
        {"[rail.r]\nlook = ahead\nframe_height = 300\n", "has no effect"},
        {"[sequence.s]\n", "has no shots"},
        {"[sequence.hero.shot.a]\ncamera = chase\n", "never plays"},
        {"[rail.stairs]\n[sequence.s.shot.a]\ncamera = stair\n", "'stairs'"},
        {"[sequence.s.shot.a]\ncamera = s\n", "that is a sequence"},
        {"[sequence.s.shot.a]\ncamera = hero\nhold = 1\nblend_time = 2\n", "is above hold"},
    };
    vt_check_scope scope = {.scene = &(vt_scene){.sweep = sweep_wall}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        driven test = open_with(default_desc(), cases[i][0]);
        char message[VT_ERROR_SIZE] = "";
        size_t count = vt_settings_check_in(vt_pipeline_settings(test.pipeline), &scope,
                                            keep_message, message);
        if (count != 1 || !strstr(message, cases[i][1]))
            fail_msg("%s gave %zu findings: %s", cases[i][0], count, message);
        vt_pipeline_destroy(test.pipeline);
    }
}

TEST(a_changed_sequence_is_saved_with_the_rails_of_its_shots)
{
    driven test = open_text(LEFT_RIGHT);
    vt_settings *level = vt_settings_clone(vt_pipeline_settings(test.pipeline));
    vt_pipeline_set(test.pipeline, "sequence.s.loop", "on", NULL);
    vt_preset *saved = vt_preset_parse("", 0, "saved.ini", NULL);
    assert_int_equal(
        vt_settings_store_feel(vt_pipeline_settings(test.pipeline), level, saved, NULL), VT_OK);
    assert_string_equal(vt_preset_find(saved, "sequence.s.shot.b", "camera").value, "right");
    assert_string_equal(vt_preset_find(saved, "rail.right", "points").value, "800 0 300");
    assert_null(vt_preset_find(saved, "rail.fly", "points").value);
    vt_preset_destroy(saved);
    vt_settings_destroy(level);
    vt_pipeline_destroy(test.pipeline);
}

TEST(renaming_follows_into_shots_and_zones)
{
    driven test = open_text(THREE_SHOTS ZONE);
    vt_settings *settings = vt_settings_clone(vt_pipeline_settings(test.pipeline));
    assert_int_equal(vt_settings_rename(settings, "rig.far", "rig.wide", NULL), VT_OK);
    assert_int_equal(vt_settings_rename(settings, "sequence.s", "sequence.intro", NULL), VT_OK);
    char value[VT_NAME_SIZE];
    vt_settings_get(settings, "sequence.intro.shot.b.camera", value, sizeof value);
    assert_string_equal(value, "wide");
    vt_settings_get(settings, "zone.z.mode", value, sizeof value);
    assert_string_equal(value, "intro");
    assert_int_equal(vt_settings_check_in(settings, &(vt_check_scope){0}, NULL, NULL), 0);
    vt_settings_destroy(settings);
    vt_pipeline_destroy(test.pipeline);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rail_a_rig_and_a_mode_each_have_the_view_for_their_hold),
        cmocka_unit_test(a_shot_blends_by_its_own_time_and_curve_rather_than_the_pairs),
        cmocka_unit_test(the_view_returns_to_the_players_camera_with_no_pop),
        cmocka_unit_test(a_loop_keeps_time_at_a_frame_rate_that_does_not_divide_its_holds),
        cmocka_unit_test(only_a_skippable_sequence_is_skipped_but_its_requester_can_always_end_it),
        cmocka_unit_test(a_zone_raises_a_sequence_for_each_visit_and_it_plays_to_its_end),
        cmocka_unit_test(once_plays_one_time_and_a_loop_ends_with_its_zone),
        cmocka_unit_test(a_rule_raises_a_sequence_and_the_player_steers_by_their_own_camera),
        cmocka_unit_test(shots_play_by_order_and_an_absent_camera_is_passed_over),
        cmocka_unit_test(a_refused_request_changes_nothing_and_a_rail_ends_a_sequence),
        cmocka_unit_test(removing_a_sequence_while_it_plays_hands_the_view_back),
        cmocka_unit_test(a_rail_passes_through_the_lens_and_roll_of_each_point),
        cmocka_unit_test(a_dolly_zoom_keeps_a_moving_subject_the_same_size),
        cmocka_unit_test(the_checker_names_each_fault_of_a_rail_or_a_sequence),
        cmocka_unit_test(a_changed_sequence_is_saved_with_the_rails_of_its_shots),
        cmocka_unit_test(renaming_follows_into_shots_and_zones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
