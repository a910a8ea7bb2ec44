/* Choosing among fixed cameras by sight, and steering through their cuts. */
#include "driven.h"

#include "support/obstacles.h"

#include <stdio.h>

/* The subject walks along the X axis, between a camera far to the south and one far to the north.
 */
#define CAMERAS                                                                                    \
    "[blend.any.any]\nblend_curve = cut\n"                                                         \
    "[rail.south]\npoints = 0 -100000 100\n[rail.north]\npoints = 0 100000 100\n"                  \
    "[rule.north]\nmode = north\nneeds_sight = on\n[rule.south]\nmode = south\nneeds_sight = on\n"

/* Each hides a stretch of the axis from one camera. The list ends with a `side` of 0. */
typedef struct screen {
    float side; /* -1 is south */
    float from, to;
} screen;

static size_t sweep_screens(void *context, const vt_sweep *sweep, vt_hit *hits, size_t capacity)
{
    sweep_answer answer = {sweep, hits, capacity};
    vt_id id = 1;
    for (const screen *each = context; each->side != 0; each++)
        offer_box(&answer, id++,
                  (vt_bounds){{each->from, 30 * each->side - 5, 0},
                              {each->to, 30 * each->side + 5, 300}});
    return sweep->channel == VT_CHANNEL_VISIBILITY ? answer.count : 0;
}

static driven walk_past(screen *screens, const char *preset, int fps)
{
    vt_pipeline_desc desc = default_desc();
    desc.scene = (vt_scene){screens, sweep_screens};
    driven test = open_with(desc, preset);
    test.frame.dt = 1.0f / (float)fps;
    test.frame.subject.velocity.x = 100;
    step(&test);
    return test;
}

/* Walks until the shot changes, for a minute at most, and returns the subject's X by then. */
static float next_cut(driven *test, const char *expected)
{
    char shot[VT_NAME_SIZE];
    snprintf(shot, sizeof shot, "%s", report_of(test).script);
    while (strcmp(report_of(test).script, shot) == 0 && test->frame.subject.position.x < 6000)
        step(test);
    assert_string_equal(report_of(test).script, expected);
    return test->frame.subject.position.x;
}

TEST(a_shot_outlasts_a_pillar_gives_way_at_a_wall_and_is_not_taken_back)
{
    screen screens[] = {{-1, 100, 130}, {-1, 300, 500}, {0}};
    for (int fps = 30; fps <= 240; fps *= 2) {
        driven test = walk_past(screens, CAMERAS, fps);
        assert_string_equal(report_of(&test).script, "south");
        assert_near(next_cut(&test, "north"), 340, 101.0 / fps);
        assert_true(test.result.cut);
        vt_rule_report south = {sizeof south};
        assert_true(vt_pipeline_rule_at(test.pipeline, 1, &south) && south.out_of_sight);
        run(&test, 5);
        assert_string_equal(report_of(&test).script, "north");
        vt_pipeline_destroy(test.pipeline);
    }
}

static size_t sweep_screens_on_any_channel(void *context, const vt_sweep *sweep, vt_hit *hits,
                                           size_t capacity)
{
    vt_sweep sight = *sweep;
    sight.channel = VT_CHANNEL_VISIBILITY;
    return sweep_screens(context, &sight, hits, capacity);
}

TEST(a_pillar_before_the_subject_fades_only_on_request)
{
    const char *presets[] = {CAMERAS "[avoid]\nenabled = on\n",
                             CAMERAS "[avoid]\nenabled = on\nfade_for_rails = on\n"};
    for (size_t fades = 0; fades < 2; fades++) {
        screen screens[] = {{-1, 100, 130}, {0}};
        vt_pipeline_desc desc = default_desc();
        desc.scene = (vt_scene){screens, sweep_screens_on_any_channel};
        driven test = open_with(desc, presets[fades]);
        test.frame.subject.velocity.x = 100;
        run(&test, 0.9f);
        assert_int_equal(test.result.occluder_count, 0);
        run(&test, 0.25f);
        assert_string_equal(report_of(&test).script, "south");
        assert_int_equal(test.result.occluder_count, fades);
        vt_pipeline_destroy(test.pipeline);
    }
}

TEST(a_higher_priority_takes_the_view_back_and_with_no_sight_the_player_has_it)
{
    screen screens[] = {{-1, 100, 500}, {1, 250, 900}, {0}};
    driven test = walk_past(screens, CAMERAS "priority = 1\n", 60);
    assert_near(next_cut(&test, "north"), 140, 2);
    assert_near(next_cut(&test, ""), 290, 2);
    assert_string_equal(test.result.camera, "hero");
    assert_near(next_cut(&test, "south"), 540, 2);
    vt_pipeline_destroy(test.pipeline);
}

TEST(the_view_goes_straight_to_a_camera_that_has_only_just_gained_sight)
{
    screen screens[] = {{-1, 100, 900}, {1, -100, 130}, {0}};
    driven test = walk_past(screens, CAMERAS, 60);
    assert_near(next_cut(&test, "north"), 140, 2);
    vt_pipeline_destroy(test.pipeline);
}

TEST(a_subject_outside_the_picture_is_not_seen)
{
    driven test = walk_past((screen[]){{0}},
                            "[rail.door]\npoints = 0 -900 100\nlook_points = 0 0 100\nfov = 30\n"
                            "[rule.door]\nmode = door\nneeds_sight = on\nsight_time = 0\n",
                            60);
    assert_near(next_cut(&test, ""), 900 * tan(M_PI / 12) * 16 / 9, 2);
    vt_pipeline_destroy(test.pipeline);
}

TEST(with_a_sight_margin_the_cut_comes_before_the_pictures_edge_whatever_the_sight_time)
{
    driven test = walk_past((screen[]){{0}},
                            "[rail.door]\npoints = 0 -900 100\nlook_points = 0 0 100\nfov = 30\n"
                            "[rule.door]\nmode = door\nneeds_sight = on\nsight_time = 2\n"
                            "sight_margin = 10\n",
                            60);
    assert_near(next_cut(&test, ""), 0.8 * 900 * tan(M_PI / 12) * 16 / 9, 2);
    vt_pipeline_destroy(test.pipeline);
}

/* The picture ends 130 cm above their feet, and the rig frames a point at 150. */
TEST(a_rail_need_only_see_the_subject_a_metre_up)
{
    driven test = walk_past((screen[]){{0}},
                            "[blend.any.any]\nblend_curve = cut\n"
                            "[rail.low]\npoints = 0 -900 0\nlook_points = 0 0 0\nfov = 16.4\n"
                            "[rule.low]\nmode = low\nneeds_sight = on\nsight_time = 0\n",
                            60);
    assert_string_equal(report_of(&test).script, "low");
    vt_pipeline_destroy(test.pipeline);
}

TEST(no_clutter_makes_a_shot_shorter_than_the_sight_time)
{
    int cuts = 0;
    for (uint64_t trial = 1; trial <= 20; trial++) {
        uint64_t seed = trial;
        screen screens[41] = {{0}};
        for (int i = 0; i < 40; i++) {
            float from = random_between(&seed, 0, 2000);
            screens[i] = (screen){i % 2 ? 1 : -1, from, from + random_between(&seed, 5, 120)};
        }
        driven test = walk_past(screens, trial % 2 ? CAMERAS : CAMERAS "priority = 1\n", 60);
        for (int frame = 0, began = -100; frame < 1200; frame++) {
            step(&test);
            if (!test.result.cut)
                continue;
            assert_true(frame - began >= 24);
            began = frame;
            cuts++;
        }
        vt_pipeline_destroy(test.pipeline);
    }
    assert_true(cuts > 100);
}

TEST(a_held_direction_lasts_until_the_stick_is_let_go_or_turned)
{
    static const struct {
        const char *hold;
        vt_vec2 then;
        float yaw;
    } cases[] = {{"50", {0, 1}, 0},   {"50", {1, 1}, 0},   {"40", {1, 1}, 180},
                 {"50", {0, 0}, 180}, {"180", {0, -1}, 0}, {"0", {0, 1}, 180}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        driven test = open_with(default_desc(), "[rail.front]\npoints = 0 900 100\n");
        assert_int_equal(vt_pipeline_set(test.pipeline, "director.steer_hold", cases[i].hold, NULL),
                         VT_OK);
        test.frame.move.y = 1;
        run(&test, 1);
        assert_int_equal(vt_pipeline_request(test.pipeline, 1, "front", NULL), VT_OK);
        run(&test, 1);
        test.frame.move = cases[i].then;
        step(&test);
        assert_near(test.result.steer_yaw, cases[i].yaw, 1e-3);
        assert_int_equal(test.result.steer_held, cases[i].yaw == 0);
        vt_pipeline_destroy(test.pipeline);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shot_outlasts_a_pillar_gives_way_at_a_wall_and_is_not_taken_back),
        cmocka_unit_test(a_pillar_before_the_subject_fades_only_on_request),
        cmocka_unit_test(a_higher_priority_takes_the_view_back_and_with_no_sight_the_player_has_it),
        cmocka_unit_test(the_view_goes_straight_to_a_camera_that_has_only_just_gained_sight),
        cmocka_unit_test(a_subject_outside_the_picture_is_not_seen),
        cmocka_unit_test(
            with_a_sight_margin_the_cut_comes_before_the_pictures_edge_whatever_the_sight_time),
        cmocka_unit_test(a_rail_need_only_see_the_subject_a_metre_up),
        cmocka_unit_test(no_clutter_makes_a_shot_shorter_than_the_sight_time),
        cmocka_unit_test(a_held_direction_lasts_until_the_stick_is_let_go_or_turned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
