/* The pipeline as a whole: axes, memory, reloading, the origin, the clocks and subjects. */
#include "driven.h"

#include "support/obstacles.h"

#include <stdlib.h>

static const char busy_preset[] = "[softlock]\nenabled = on\n[shake]\nnoise = 0.3\n"
                                  "[rig.default]\ntarget = 40 55\n[rig.near]\ndistance = 200\n"
                                  "[region.hall]\nshape = box\nposition = 0 600 0\nsize = 800 400\n"
                                  "[zone.hall]\nrig = near\n"
                                  "[rail.pass]\npoints = 500 0 300, 500 900 300\nspeed = 900\n"
                                  "[rule.pass]\nwhen = scared\nmode = pass\n[topdown.high]\n";

/* The same level and action in any axes and unit. */
typedef struct level {
    vt_axes axes;
    float unit;
} level;

static vt_vec3 in_level(const level *world, vt_vec3 cm)
{
    vt_vec3 point = vt_direction_out(world->axes, cm);
    return (vt_vec3){point.x / world->unit, point.y / world->unit, point.z / world->unit};
}

/* The ground, and a wall that faces east 150 cm west of the origin. */
static size_t sweep_level(void *context, const vt_sweep *sweep, vt_hit *hits, size_t capacity)
{
    const level *world = context;
    sweep_answer answer = {sweep, hits, capacity};
    offer_half_space(&answer, VT_GROUND_ID, (vt_vec3){0}, in_level(world, (vt_vec3){0, 0, 1}));
    offer_half_space(&answer, 7, in_level(world, (vt_vec3){-150, 0, 0}),
                     in_level(world, (vt_vec3){1, 0, 0}));
    return answer.count;
}

static driven open_level(level *world, vt_allocator allocator)
{
    vt_pipeline_desc desc = default_desc();
    desc.axes = world->axes;
    desc.unit = world->unit;
    desc.scene = (vt_scene){world, sweep_level};
    desc.allocator = allocator;
    driven test = open_with(desc, busy_preset);
    test.frame.subject.velocity = in_level(world, (vt_vec3){0, 400, 0});
    test.frame.subject.heading = vt_heading_out(world->axes, 20);
    test.frame.look.stick.x = 0.15f;
    return test;
}

/* Passes through a lock, a zone, a knock, a rail and a blend to top-down in 300 frames. */
static void play_frame(driven *test, const level *world, int frame)
{
    vt_softlock_candidate target = vt_softlock_candidate_defaults();
    target.id = 3;
    target.position = in_level(world, (vt_vec3){500, 900, 150});
    test->frame.targets = &target;
    test->frame.target_count = 1;
    if (frame == 30)
        vt_pipeline_shake(test->pipeline, &test->frame.subject.position, 1, 0);
    vt_pipeline_set_driver(test->pipeline, "scared", frame >= 150 && frame < 200 ? 1 : 0);
    if (frame == 240)
        assert_int_equal(vt_pipeline_request(test->pipeline, VT_PLAYER, "high", NULL), VT_OK);
    step(test);
    test->frame.targets = NULL;
    test->frame.target_count = 0;
}

static vt_vec3 to_clip(const driven *test, vt_clip_space space, float unit, vt_vec3 point)
{
    vt_matrix view;
    vt_matrix lens;
    assert_int_equal(
        vt_pipeline_matrices(test->pipeline, space, 10 / unit, 1e4f / unit, &view, &lens), VT_OK);
    float eye[4];
    float clip[4];
    for (int i = 0; i < 4; i++)
        eye[i] = view.m[i] * point.x + view.m[i + 4] * point.y + view.m[i + 8] * point.z +
                 view.m[i + 12];
    for (int i = 0; i < 4; i++)
        clip[i] = lens.m[i] * eye[0] + lens.m[i + 4] * eye[1] + lens.m[i + 8] * eye[2] +
                  lens.m[i + 12] * eye[3];
    return (vt_vec3){clip[0] / clip[3], clip[1] / clip[3], clip[2] / clip[3]};
}

TEST(every_axes_and_unit_gives_the_same_picture)
{
    level others[] = {{VT_Y_UP_RIGHT_HANDED, 100},
                      {VT_Y_UP_LEFT_HANDED, 100},
                      {VT_Z_UP_LEFT_HANDED, 1},
                      {VT_LIBRARY_AXES, 2.54f}};
    for (size_t i = 0; i < 4; i++) {
        level ours = {VT_LIBRARY_AXES, 1};
        level *theirs = &others[i];
        driven a = open_level(&ours, (vt_allocator){0});
        driven b = open_level(theirs, (vt_allocator){0});
        bool collided = false;
        bool locked = false;
        for (int frame = 0; frame < 300; frame++) {
            play_frame(&a, &ours, frame);
            play_frame(&b, theirs, frame);
            collided |= a.result.arm < a.result.zoom - 50;
            locked |= b.result.target == 3;
            vt_vec3 expected = in_level(theirs, a.result.view.position);
            assert_near(distance_between(b.result.pose.position, expected) * theirs->unit, 0, 0.5);
            assert_near(b.result.view.yaw, vt_heading_out(theirs->axes, a.result.view.yaw), 0.05);
            assert_near(vt_view_in(theirs->axes, &b.result.pose).pitch, a.result.view.pitch, 0.05);
            assert_near(vt_view_in(theirs->axes, &b.result.pose).yaw, a.result.view.yaw, 0.05);
            assert_near(b.result.arm * theirs->unit, a.result.arm, 0.5);
            if (!b.result.has_screen)
                continue;
            vt_vec3 clip = to_clip(&b, VT_CLIP_OPENGL, theirs->unit, b.result.focus);
            assert_near(50 + 50 * clip.x, a.result.screen.x, 0.2);
            assert_near(50 - 50 * clip.y, a.result.screen.y, 0.2);
        }
        assert_true(collided && locked);
        vt_pipeline_destroy(a.pipeline);
        vt_pipeline_destroy(b.pipeline);
    }
}

TEST(each_clip_space_has_its_depths)
{
    vt_pipeline_desc desc = default_desc();
    desc.axes = VT_Y_UP_LEFT_HANDED;
    driven test = open_with(desc, "");
    step(&test);
    const float depths[][2] = {{-1, 1}, {0, 1}, {1, 0}};
    for (vt_clip_space space = VT_CLIP_OPENGL; space <= VT_CLIP_REVERSED_Z; space++) {
        vt_vec3 eye = test.result.pose.position;
        assert_near(to_clip(&test, space, 100, (vt_vec3){eye.x, eye.y, eye.z + 0.1f}).z,
                    depths[space][0], 1e-3);
        assert_near(to_clip(&test, space, 100, (vt_vec3){eye.x, eye.y, eye.z + 100}).z,
                    depths[space][1], 1e-3);
    }
    vt_pipeline_destroy(test.pipeline);
}

typedef struct heap {
    long calls, blocks;
    long fail_at; /* the call that finds no memory; 0 for none */
} heap;

static void *reallocate(void *context, void *memory, size_t size)
{
    heap *counts = context;
    if (size == 0) {
        counts->blocks--;
        free(memory);
        return NULL;
    }
    if (++counts->calls == counts->fail_at)
        return NULL;
    counts->blocks += memory == NULL;
    return realloc(memory, size);
}

TEST(it_allocates_nothing_while_running_and_a_copy_runs_on_alike)
{
    heap counts = {0};
    level world = {VT_Y_UP_RIGHT_HANDED, 100};
    driven test = open_level(&world, (vt_allocator){&counts, reallocate});
    driven copy = open_level(&world, (vt_allocator){0});
    assert_int_equal(load_text(&copy, "", NULL), VT_OK);
    long calls = counts.calls;
    assert_true(calls > 0);
    for (int frame = 0; frame < 300; frame++) {
        if (frame % 70 == 0) {
            assert_int_equal(vt_pipeline_copy(copy.pipeline, test.pipeline), VT_OK);
            copy.frame = test.frame;
        }
        play_frame(&test, &world, frame);
        play_frame(&copy, &world, frame);
        assert_memory_equal(&copy.result.view, &test.result.view, sizeof(vt_view));
    }
    assert_int_equal(vt_pipeline_snap(test.pipeline, &test.frame, NULL), VT_OK);
    assert_int_equal(counts.calls, calls);
    vt_pipeline_destroy(test.pipeline);
    vt_pipeline_destroy(copy.pipeline);
    assert_int_equal(counts.blocks, 0);
}

TEST(running_out_of_memory_at_any_point_leaks_nothing)
{
    for (heap counts = {.fail_at = 1};; counts = (heap){.fail_at = counts.fail_at + 1}) {
        vt_pipeline_desc desc = default_desc();
        desc.allocator = (vt_allocator){&counts, reallocate};
        driven test = {vt_pipeline_create(&desc, NULL)};
        bool loaded = test.pipeline && load_text(&test, busy_preset, NULL) == VT_OK;
        if (loaded)
            assert_true(vt_pipeline_topdown(test.pipeline, "high") ||
                        report_of(&test).problem_is_error);
        vt_pipeline_destroy(test.pipeline);
        assert_int_equal(counts.blocks, 0);
        if (counts.calls < counts.fail_at) {
            assert_true(loaded);
            break;
        }
    }
}

TEST(a_reload_replaces_and_the_picture_does_not_jump)
{
    static const char *const cases[][2] = {
        {"hero", "[rig.default]\ndistance = 900\nfov = 80\ntarget = 30 60\n"},
        {"chase", "[chase]\narm = 1500\npivot_height = 300\n"},
        {"topdown", "[topdown]\nyaw = 40\npitch = -40\n"},
        {"hero", "[region.all]\nshape = box\nsize = 9000 9000\n[zone.all]\nrig = far\n"
                 "[rig.far]\ndistance = 900\n"}};
    for (size_t i = 0; i < 4; i++) {
        vt_pipeline_desc desc = default_desc();
        desc.camera = cases[i][0];
        driven test = open_with(desc, cases[i][1]);
        driven plain = open_with(desc, "");
        test.frame.dt = 1.0f / 240;
        run(&test, 0.5f);
        step(&plain);
        float gap = distance_between(test.result.view.position, plain.result.view.position);
        assert_true(gap > 300);

        assert_int_equal(load_text(&test, "", NULL), VT_OK);
        assert_int_equal(vt_zones_get_report(vt_pipeline_zones(test.pipeline)).zone_count, 0);
        for (int frame = 0; frame < 720; frame++) {
            vt_view before = test.result.view;
            step(&test);
            assert_near(distance_between(test.result.view.position, before.position), 0, gap / 30);
            assert_near(test.result.view.fov, before.fov, 0.5);
        }
        assert_near(distance_between(test.result.view.position, plain.result.view.position), 0, 1);
        vt_pipeline_destroy(test.pipeline);
        vt_pipeline_destroy(plain.pipeline);
    }
}

TEST(a_bad_preset_names_its_line_and_changes_nothing)
{
    driven test = open_with(default_desc(), "[chase]\narm = 900\n");
    vt_error error;
    assert_int_not_equal(load_text(&test, "[chase]\narm = far\n", &error), VT_OK);
    assert_contains(error.message, "test.ini:2: ");
    assert_int_equal(load_text(&test, "\n[chase]\nmin_pitch = 50\nmax_pitch = 10\n", &error),
                     VT_INVALID_SETTINGS);
    assert_in_range(error.line, 3, 4);
    assert_int_not_equal(load_text(&test, "[topdown.hero]\n", &error), VT_OK);
    assert_contains(error.message, "test.ini:1: [topdown.hero]");
    const vt_chase_settings *chase =
        vt_settings_values(vt_pipeline_settings(test.pipeline), "chase");
    assert_near(chase->arm, 900, 0);

    assert_int_equal(load_text(&test, "[rule.a]\nwhn = aim\n", &error), VT_OK);
    assert_contains(report_of(&test).problem, "test.ini:2: ");
    assert_int_equal(load_text(&test, "[boundary]\npoints = 1,5 2,5\n", &error), VT_OK);
    assert_contains(report_of(&test).problem, "test.ini:2: boundary.points: these could be");
    assert_false(report_of(&test).problem_is_error);
    vt_pipeline_destroy(test.pipeline);
}

TEST(shifting_the_origin_moves_the_view_by_just_that)
{
    const vt_vec3 offset = {1e5f, -1e5f, 0};
    for (int at = 20; at < 300; at += 45) {
        driven tests[2];
        for (int shifted = 0; shifted < 2; shifted++) {
            tests[shifted] = open_with(default_desc(), busy_preset);
            tests[shifted].frame.subject.velocity.y = 480;
        }
        for (int frame = 0; frame < 300; frame++) {
            if (frame == at) {
                assert_int_equal(vt_pipeline_shift_origin(tests[1].pipeline, &offset), VT_OK);
                tests[1].frame.subject.position.x += offset.x;
                tests[1].frame.subject.position.y += offset.y;
            }
            for (driven *test = tests; test < tests + 2; test++) {
                vt_pipeline_set_driver(test->pipeline, "scared",
                                       frame >= 150 && frame < 200 ? 1 : 0);
                if (frame == 240)
                    vt_pipeline_request(test->pipeline, VT_PLAYER, "high", NULL);
                step(test);
            }
            vt_vec3 eye = tests[0].result.view.position;
            if (frame >= at)
                assert_vec3_near(tests[1].result.view.position, eye.x + offset.x, eye.y + offset.y,
                                 eye.z, 0.1);
        }
        vt_pipeline_destroy(tests[0].pipeline);
        vt_pipeline_destroy(tests[1].pipeline);
    }
}

TEST(look_keeps_its_own_clock_while_paused_and_in_slow_motion)
{
    static const char *const cameras[] = {"hero", "chase", "topdown"};
    const float game_speeds[] = {0, 0.1f, 1};
    for (size_t i = 0; i < 9; i++) {
        vt_pipeline_desc desc = default_desc();
        desc.camera = cameras[i / 3];
        driven test = open_with(desc, "[rig.default]\nlook_rate = 80\n[chase]\nlook_rate = 80\n"
                                      "[topdown]\nyaw = 0\nyaw_rate = 80\n");
        step(&test);
        test.frame.look_dt = 1.0f / 60;
        test.frame.dt = game_speeds[i % 3] / 60;
        test.frame.look.stick.x = 1;
        for (int frame = 0; frame < 30; frame++)
            step(&test);
        assert_near(test.result.view.yaw, 40, 0.01);
        vt_pipeline_destroy(test.pipeline);
    }
}

/* At 144 Hz, of a subject at 600 cm/s: the eye's greatest departure from that speed once settled.
 */
static float judder(driven *test, float step_time, bool gives_age)
{
    float worst = 0;
    test->frame.dt = 1.0f / 144;
    for (int frame = 1; frame <= 4 * 144; frame++) {
        double time = frame / 144.0 + 0.007;
        double stepped = step_time > 0 ? floor(time * 50) / 50 : time;
        test->frame.subject.position.y = (float)(600 * stepped);
        if (gives_age)
            test->frame.step_age = (float)(time - stepped);
        float before = test->result.view.position.y;
        assert_int_equal(vt_pipeline_update(test->pipeline, &test->frame, &test->result), VT_OK);
        if (frame > 3 * 144)
            worst = fmaxf(worst, fabsf((test->result.view.position.y - before) * 144 - 600));
    }
    return worst;
}

TEST(a_subject_that_steps_or_has_no_velocity_is_filmed_smoothly_when_the_caller_says_so)
{
    for (int way = 0; way < 3; way++) {
        driven test = open_with(default_desc(), "[rig.default]\nfollow_speed = 0\n");
        test.frame.has_velocity = false;
        test.frame.step_time = way > 0 ? 0.02f : 0;
        assert_near(judder(&test, test.frame.step_time, way == 2), 0, 2);
        vt_rig_report rig = vt_rig_get_report(vt_pipeline_rig(test.pipeline));
        assert_near(rig.drivers[VT_DRIVER_SPEED], 600, 2);
        assert_false(report_of(&test).velocity_disagrees);
        vt_pipeline_destroy(test.pipeline);
    }
}

TEST(the_report_says_when_positions_and_velocity_disagree)
{
    const struct {
        float step_time, speed;
        bool disagrees;
    } cases[] = {{0, 600, false}, {0, 0, true}, {0.02f, 600, true}, {0, 6, true}};
    for (size_t i = 0; i < 4; i++) {
        driven test = open_with(default_desc(), "");
        test.frame.subject.velocity.y = cases[i].speed;
        judder(&test, cases[i].step_time, false);
        assert_int_equal(report_of(&test).velocity_disagrees, cases[i].disagrees);
        if (cases[i].step_time == 0)
            assert_near(report_of(&test).velocity_error, 600 - cases[i].speed, 1);
        vt_pipeline_destroy(test.pipeline);
    }
}

TEST(settings_without_the_librarys_tables_are_refused)
{
    vt_settings *empty = vt_settings_create_empty();
    driven test = open_with(default_desc(), "");
    assert_int_equal(vt_pipeline_use_settings(test.pipeline, empty, NULL), VT_INVALID_ARGUMENT);
    vt_pipeline_desc desc = default_desc();
    desc.settings = empty;
    assert_null(vt_pipeline_create(&desc, NULL));
    vt_pipeline_destroy(test.pipeline);
    vt_settings_destroy(empty);
}

TEST(bad_frames_keep_the_view)
{
    driven test = open_with(default_desc(), "");
    step(&test);
    vt_view view = test.result.view;
    vt_frame bad[] = {test.frame, test.frame, test.frame, test.frame, test.frame};
    bad[0].size = 0;
    bad[1].dt = -1;
    bad[2].look.mouse.x = NAN;
    bad[3].target_count = 1;
    bad[4].subject.position.x = INFINITY;
    for (size_t i = 0; i < 5; i++) {
        assert_int_equal(vt_pipeline_update(test.pipeline, &bad[i], &test.result),
                         i == 4 ? VT_INVALID_SUBJECT : VT_INVALID_ARGUMENT);
        assert_memory_equal(&test.result.view, &view, sizeof view);
    }
    vt_pipeline_destroy(test.pipeline);
}

TEST(a_smaller_result_of_an_older_program_is_not_overrun)
{
    driven test = open_with(default_desc(), "");
    vt_result_init(&test.result, offsetof(vt_result, view));
    test.result.view.fov = -1;
    step(&test);
    assert_near(test.result.pose.fov, vt_rig_settings_defaults().fov, 0);
    assert_near(test.result.view.fov, -1, 0);
    vt_pipeline_destroy(test.pipeline);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_axes_and_unit_gives_the_same_picture),
        cmocka_unit_test(each_clip_space_has_its_depths),
        cmocka_unit_test(it_allocates_nothing_while_running_and_a_copy_runs_on_alike),
        cmocka_unit_test(running_out_of_memory_at_any_point_leaks_nothing),
        cmocka_unit_test(a_reload_replaces_and_the_picture_does_not_jump),
        cmocka_unit_test(a_bad_preset_names_its_line_and_changes_nothing),
        cmocka_unit_test(shifting_the_origin_moves_the_view_by_just_that),
        cmocka_unit_test(look_keeps_its_own_clock_while_paused_and_in_slow_motion),
        cmocka_unit_test(
            a_subject_that_steps_or_has_no_velocity_is_filmed_smoothly_when_the_caller_says_so),
        cmocka_unit_test(the_report_says_when_positions_and_velocity_disagree),
        cmocka_unit_test(settings_without_the_librarys_tables_are_refused),
        cmocka_unit_test(bad_frames_keep_the_view),
        cmocka_unit_test(a_smaller_result_of_an_older_program_is_not_overrun),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
