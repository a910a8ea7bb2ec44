/* Avoid among the pipeline's other parts, and the near plane. */
#include "walk.h"

#include <stdio.h>

static walk *start_by_a_wall(const char *preset)
{
    walk *at = walk_start(preset);
    add_box(at, (vt_vec3){0, -215, 0}, (vt_vec3){4000, 30, 600});
    return at;
}

TEST(it_is_off_by_default_and_each_camera_then_has_its_own_arm)
{
    assert_false(vt_avoid_settings_defaults().enabled);
    walk *at = start_by_a_wall("");
    set(at, "avoid.enabled", "off");
    step(at);
    assert_vec3_near(eye(at), 0, -200 + 12, 150, 1e-3);
    assert_int_equal(report(at).phase, VT_AVOID_OFF);

    set(at, "avoid.enabled", "on");
    wait_for(at, 2);
    assert_near(vt_rig_get_report(vt_pipeline_rig(at->pipeline)).arm, 400, 0.01);
    assert_near(at->result.arm, 200 - 12, 3);
    assert_smooth(at);
    walk_finish(at);
}

TEST(the_report_shows_what_is_foreseen)
{
    walk *at = walk_start("[avoid]\nmax_swing = 0");
    add_box(at, (vt_vec3){1100, -215, 0}, (vt_vec3){800, 30, 400});
    move_for(at, (vt_vec3){400, 0, 0}, 1.4f);
    vt_avoid_report seen = report(at);
    assert_int_equal(seen.prediction_count, VT_AVOID_MOMENTS);
    assert_false(seen.predictions[0].blocked);
    const vt_avoid_prediction *last = &seen.predictions[VT_AVOID_MOMENTS - 1];
    assert_near(last->time, 0.5, 1e-6);
    assert_vec3_near(last->from, 400 * 1.9, 0, 150, 0.1);
    assert_true(last->blocked);
    assert_near(last->eye.y, -200 + 12, 3);
    assert_string_equal(vt_avoid_phase_name(seen.phase), "dodging");
    assert_string_equal(vt_avoid_phase_name((vt_avoid_phase)99), "unknown");
    assert_int_equal(vt_pipeline_avoid(at->pipeline, NULL), VT_INVALID_ARGUMENT);
    walk_finish(at);
}

TEST(a_copy_runs_on_exactly_and_a_shifted_origin_moves_the_eye_by_just_that)
{
    walk *walks[] = {start_by_a_wall(""), start_by_a_wall(""), start_by_a_wall("")};
    const vt_vec3 offset = {1024, -2048, 512};
    for (size_t i = 0; i < 3; i++)
        move_for(walks[i], (vt_vec3){300, i == 1 ? 0 : -150, 0}, 0.75f);
    assert_int_equal(vt_pipeline_copy(walks[1]->pipeline, walks[0]->pipeline), VT_OK);
    walks[1]->frame = walks[0]->frame;

    walk *shifted = walks[2];
    vt_pipeline_shift_origin(shifted->pipeline, &offset);
    vt_pipeline_shift_origin(shifted->free_pipeline, &offset);
    v3_move(&shifted->frame.subject.position, offset);
    v3_move(&shifted->boxes[0].min, offset);
    v3_move(&shifted->boxes[0].max, offset);
    shifted->ground_point = offset;
    shifted->may_jump = true;

    for (int frame = 0; frame < 90; frame++) {
        for (size_t i = 0; i < 3; i++)
            move_for(walks[i], (vt_vec3){300, 100, 0}, 1 / 60.0f);
        assert_true(v3_equal(eye(walks[0]), eye(walks[1])));
        assert_near(v3_distance(v3_sub(eye(shifted), offset), eye(walks[0])), 0, 0.1);
    }
    for (size_t i = 0; i < 3; i++)
        walk_finish(walks[i]);
}

TEST(looking_round_while_paused_is_avoided_too)
{
    walk *at = start_by_a_wall("");
    step(at);
    vt_frame paused = at->frame;
    paused.dt = 0;
    paused.look_dt = 1 / 60.0f;
    paused.look.rate.x = 90;
    for (int i = 0; i < 240; i++) {
        vt_vec3 last = eye(at);
        vt_pipeline_update(at->pipeline, &paused, &at->result);
        assert_between(clearance(at, eye(at)), 11.9, 150.1);
        assert_near(v3_distance(eye(at), last), 0, 20 + 10.5); /* the free eye's own 10.5 cm */
        if (i == 140)
            assert_near(distance(at), 400, 5);
    }
    walk_finish(at);
}

TEST(lock_on_sees_from_the_avoided_eye)
{
    walk *at = start_by_a_wall("[softlock]\nenabled = on");
    vt_softlock_candidate target = vt_softlock_candidate_defaults();
    target.id = 2000;
    target.position = (vt_vec3){0, 600, 150};
    at->frame.targets = &target;
    at->frame.target_count = 1;
    wait_for(at, 0.5f);
    assert_int_equal(at->result.target, 2000);
    walk_finish(at);
}

TEST(a_reload_by_a_wall_does_not_move_the_eye)
{
    walk *at = start_by_a_wall("");
    wait_for(at, 0.5f);
    forget_figures(at);
    const char *preset = "[avoid]\nenabled = on\n[rig.default]\ndistance = 600";
    assert_int_equal(vt_pipeline_load(at->pipeline, scratch_file("new.ini", preset).text, NULL),
                     VT_OK);
    wait_for(at, 2);
    assert_near(at->seen.pumping, 0, 5);
    walk_finish(at);
}

static void set_at_random(walk *at, uint64_t *seed)
{
    for (size_t i = 1; i < vt_avoid_table.row_count; i++) {
        const vt_setting *row = &vt_avoid_table.rows[i];
        float pick = random_between(seed, 0, 3);
        char key[VT_KEY_SIZE];
        char end[32];
        snprintf(key, sizeof key, "avoid.%s", row->key);
        snprintf(end, sizeof end, "%g", (double)(pick < 1 ? row->min : row->max));
        set(at, key, pick < 2 ? end : row->default_text);
    }
}

/* Each step also fails if the eye is in a solid. */
TEST(at_the_ends_of_every_range_and_any_frame_rate_the_view_stays_valid)
{
    const char *const cameras[] = {"hero", "chase", "a"};
    uint64_t seed = 3;
    for (int run = 0; run < 150; run++) {
        walk *at = start_by_a_wall("");
        add_box(at, (vt_vec3){300, -100, 0}, (vt_vec3){40, 40, 400});
        aim_orbit(at, "a", (orbit){{0, 0, 150}, 0, run % 2 ? -90 : 0, run % 4 < 2 ? 0 : 5000});
        set_at_random(at, &seed);
        for (int leg = 0; leg < 6; leg++) {
            show(at, cameras[(run + leg / 2) % 3]);
            at->fps = (int)powf(10, random_between(&seed, 0, 3));
            at->frame.look.rate.x = random_between(&seed, -500, 500);
            at->frame.subject.velocity.x = random_between(&seed, -900, 900);
            for (int i = 0; i < 10; i++) {
                at->may_jump = true;
                step(at);
                assert_true(vt_view_is_valid(&at->result.view));
                assert_between(at->result.subject_alpha, 0, 1);
            }
        }
        walk_finish(at);
    }
}

TEST(a_users_table_may_take_the_section_over)
{
    static const vt_setting rows[] = {
        {VT_NUMBER(orbit, yaw), "1", VT_RANGE(0, 9), .help = "Theirs."}};
    static const vt_table theirs = {"avoid", "Theirs", VT_ROWS(orbit, rows)};
    walk *at = start_by_a_wall("");
    vt_settings *settings = vt_settings_create();
    assert_int_equal(vt_settings_register(settings, &theirs), VT_OK);
    assert_int_equal(vt_pipeline_use_settings(at->pipeline, settings, NULL), VT_OK);
    step(at);
    assert_int_equal(report(at).phase, VT_AVOID_OFF);
    assert_near(eye(at).y, -200 + 12, 1e-3);
    walk_finish(at);
    vt_settings_destroy(settings);
}

static void throw_the_eye_aside(void *state, const vt_component_input *input,
                                vt_component_output *output)
{
    (void)state;
    (void)input;
    output->view.position.z += 5;
}

static void look_down_from_behind(void *state, const vt_component_input *input,
                                  vt_component_output *output)
{
    (void)state;
    output->view.position = v3_add(input->frame->subject.position, (vt_vec3){0, 1, 4});
}

/* In metres with Y up, everything beyond z = 2. */
static size_t sweep_to_wall(void *context, const vt_sweep *sweep, vt_hit *hits, size_t capacity)
{
    (void)context;
    float gap = 2 - sweep->radius - sweep->from.z;
    float travel = sweep->to.z - sweep->from.z;
    if (capacity == 0 || (gap >= 0 && travel <= gap))
        return 0;
    hits[0] = (vt_hit){1, gap < 0 ? 0 : gap / travel, {0, 0, -1}, gap < 0};
    return 1;
}

TEST(it_comes_after_a_users_last_modifier_and_speaks_their_unit)
{
    const vt_component_type camera = {sizeof camera, "behind", .update = look_down_from_behind};
    const vt_component_type modifier = {sizeof modifier, "aside", VT_ORDER_AVOID,
                                        .update = throw_the_eye_aside};
    vt_pipeline_desc desc;
    vt_pipeline_desc_init(&desc, sizeof desc);
    desc.axes = VT_Y_UP_RIGHT_HANDED;
    desc.scene.sweep = sweep_to_wall;
    desc.camera = "behind";
    desc.types = (const vt_component_type *const[]){&camera, &modifier};
    desc.type_count = 2;
    vt_pipeline *pipeline = vt_pipeline_create(&desc, NULL);
    assert_int_equal(vt_pipeline_set(pipeline, "avoid.enabled", "on", NULL), VT_OK);

    vt_frame frame;
    vt_result result;
    vt_frame_init(&frame, sizeof frame);
    vt_result_init(&result, sizeof result);
    frame.dt = 1 / 60.0f;
    assert_int_equal(vt_pipeline_update(pipeline, &frame, &result), VT_OK);
    assert_vec3_near(result.view.position, 0, 1, 2 - 0.12, 0.03);
    assert_near(result.near_depth, 0.06, 1e-6);
    vt_pipeline_destroy(pipeline);
}

TEST(the_near_planes_corners_are_outside_every_solid_at_any_lens_and_shape)
{
    const vt_viewport shapes[] = {{0, 0, 1280, 720}, {0, 0, 5120, 720}, {0, 0, 400, 1600}};
    for (int fov = 10; fov <= 170; fov += 40) {
        for (size_t i = 0; i < 6; i++) {
            char preset[64];
            snprintf(preset, sizeof preset, "[rig.default]\nfov = %d\ndistance = 3000", fov);
            walk *at = start_by_a_wall(preset);
            set(at, "avoid.enabled", i % 2 ? "on" : "off");
            at->frame.viewport = shapes[i / 2];
            at->frame.look.degrees.x = 80;
            step(at);

            vt_ray corner = vt_view_ray(&at->result.view, at->frame.viewport, (vt_vec2){0, 0});
            float reach = at->result.near_depth /
                          v3_dot(corner.direction, vt_view_basis(&at->result.view).forward);
            float room = clearance(at, eye(at));
            assert_between(reach, 0.49f * fminf(room, 6), room + 0.1f);
            walk_finish(at);
        }
    }
}

TEST(a_distant_eye_in_the_open_gets_a_distant_near_plane)
{
    walk *at = walk_start("[topdown]\nzoom = 5000");
    show(at, "topdown");
    step(at);
    assert_near(at->result.near_depth, 50, 0.01);
    vt_matrix automatic;
    vt_matrix given;
    vt_pipeline_matrices(at->pipeline, VT_CLIP_OPENGL, VT_AUTO, 1e5f, NULL, &automatic);
    vt_pipeline_matrices(at->pipeline, VT_CLIP_OPENGL, at->result.near_depth, 1e5f, NULL, &given);
    assert_memory_equal(&automatic, &given, sizeof given);
    walk_finish(at);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_off_by_default_and_each_camera_then_has_its_own_arm),
        cmocka_unit_test(the_report_shows_what_is_foreseen),
        cmocka_unit_test(a_copy_runs_on_exactly_and_a_shifted_origin_moves_the_eye_by_just_that),
        cmocka_unit_test(looking_round_while_paused_is_avoided_too),
        cmocka_unit_test(lock_on_sees_from_the_avoided_eye),
        cmocka_unit_test(a_reload_by_a_wall_does_not_move_the_eye),
        cmocka_unit_test(at_the_ends_of_every_range_and_any_frame_rate_the_view_stays_valid),
        cmocka_unit_test(a_users_table_may_take_the_section_over),
        cmocka_unit_test(it_comes_after_a_users_last_modifier_and_speaks_their_unit),
        cmocka_unit_test(the_near_planes_corners_are_outside_every_solid_at_any_lens_and_shape),
        cmocka_unit_test(a_distant_eye_in_the_open_gets_a_distant_near_plane),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
