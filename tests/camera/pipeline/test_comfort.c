/* The comfort modifier: less motion, and a limit on turning that the player did not ask for. */
#include "driven.h"

#include "support/obstacles.h"

#include <stdio.h>

#define LIMITED "[comfort]\nmax_turn_rate = 60\n"

static driven open_on(const char *camera, const char *preset, int fps)
{
    vt_pipeline_desc desc = default_desc();
    desc.camera = camera;
    driven test = open_with(desc, preset);
    test.frame.dt = 1.0f / (float)fps;
    step(&test);
    return test;
}

static void tilted(void *state, const vt_component_input *input, vt_component_output *output)
{
    (void)state;
    output->view = (vt_view){.roll = 8, .fov = 60 + 20 * input->motion};
}

static vt_result shaken_with(float motion)
{
    vt_component_type type;
    vt_component_type_init(&type, sizeof type);
    type.name = "tilted";
    type.update = tilted;
    vt_pipeline_desc desc = default_desc();
    desc.types = &(const vt_component_type *){&type};
    desc.type_count = 1;
    desc.camera = "tilted";
    char preset[64];
    snprintf(preset, sizeof preset, "[shake]\nnoise = 1\n[comfort]\nmotion = %g\n", (double)motion);
    driven test = open_with(desc, preset);
    run(&test, 0.4f);
    vt_pipeline_destroy(test.pipeline);
    return test.result;
}

TEST(motion_scales_shake_roll_and_the_driven_lens)
{
    vt_view full = shaken_with(1).view;
    assert_true(fabsf(full.position.z) > 1 && fabsf(full.roll - 8) > 0.05f);
    for (int quarters = 0; quarters < 4; quarters++) {
        float motion = (float)quarters / 4;
        vt_result result = shaken_with(motion);
        assert_vec3_near(result.view.position, motion * full.position.x, motion * full.position.y,
                         motion * full.position.z, 1e-4);
        assert_near(result.view.roll, motion * full.roll, 1e-4);
        assert_near(result.aim.roll, motion * 8, 1e-4);
        assert_near(result.view.fov, 60 + 20 * motion, 1e-4);
    }
}

/* The car swings to the east at once, and the chase camera would follow far faster than the limit.
 */
static void swerve(driven *test)
{
    test->frame.subject.heading = 90;
    test->frame.subject.velocity = (vt_vec3){2000, 0, 0};
}

#define TIGHT_CHASE "[chase]\nmin_follow_rate = 100\nmax_follow_rate = 100\n"

TEST(a_turn_that_nobody_asked_for_runs_at_the_limit_round_the_subject)
{
    for (int fps = 30; fps <= 240; fps *= 2) {
        driven free = open_on("chase", TIGHT_CHASE, fps);
        driven test = open_on("chase", TIGHT_CHASE LIMITED, fps);
        swerve(&free);
        swerve(&test);
        run(&free, 1);
        run(&test, 1);
        assert_near(free.result.view.yaw, 90, 0.1);
        assert_near(test.result.view.yaw, 60, 1);
        assert_near(test.result.aim.yaw, test.result.view.yaw, 0);
        assert_near(vt_pipeline_comfort(test.pipeline)->lag.x, 30, 1);
        assert_near(test.result.screen.x, free.result.screen.x, 0.01);
        assert_near(test.result.screen.y, free.result.screen.y, 0.01);
        run(&free, 1);
        run(&test, 1);
        assert_memory_equal(&test.result.view, &free.result.view, sizeof(vt_view));
        vt_pipeline_destroy(free.pipeline);
        vt_pipeline_destroy(test.pipeline);
    }
}

TEST(the_players_own_turning_is_never_limited)
{
    static const char *const cameras[] = {"hero", "chase", "topdown"};
    for (size_t i = 0; i < 3; i++) {
        driven free = open_on(cameras[i], "", 60);
        driven test = open_on(cameras[i], LIMITED, 60);
        for (int frame = 0; frame < 40; frame++) {
            vt_look_input look = {.stick = {frame < 20 ? 1 : 0, frame < 20 ? -1 : 0},
                                  .degrees.x = frame == 30 ? -170 : 0};
            free.frame.look = test.frame.look = look;
            step(&free);
            step(&test);
            assert_memory_equal(&test.result.view, &free.result.view, sizeof(vt_view));
        }
        assert_true(fabsf(test.result.view.yaw) > 20);
        vt_pipeline_destroy(free.pipeline);
        vt_pipeline_destroy(test.pipeline);
    }
}

#define REVERSE "[rail.front]\npoints = 400 0 150\nlook_points = 0 0 150\n"

TEST(a_blend_is_limited_and_a_cut_is_not)
{
    driven test = open_on("hero", LIMITED REVERSE "[director]\nblend_curve = linear\n", 60);
    assert_int_equal(vt_pipeline_request(test.pipeline, 1, "front", NULL), VT_OK);
    run(&test, 1);
    assert_near(test.result.view.yaw, -60, 0.01);
    assert_int_equal(vt_pipeline_set(test.pipeline, "director.blend_time", "0", NULL), VT_OK);
    assert_int_equal(vt_pipeline_release(test.pipeline, 1), VT_OK);
    step(&test);
    assert_near(test.result.view.yaw, 0, 0);
    vt_pipeline_destroy(test.pipeline);
}

static size_t wall_to_the_south(void *context, const vt_sweep *sweep, vt_hit *hits, size_t capacity)
{
    (void)context;
    sweep_answer answer = {sweep, hits, capacity};
    offer_half_space(&answer, 7, (vt_vec3){0, -200, 0}, (vt_vec3){0, 1, 0});
    return answer.count;
}

TEST(an_eye_that_is_held_back_stops_at_a_wall)
{
    vt_pipeline_desc desc = default_desc();
    desc.camera = "chase";
    desc.scene.sweep = wall_to_the_south;
    driven test = open_with(desc, TIGHT_CHASE LIMITED);
    step(&test);
    swerve(&test);
    for (int frame = 0; frame < 120; frame++) {
        step(&test);
        assert_true(test.result.view.position.y > -191);
    }
    vt_pipeline_destroy(test.pipeline);
}

TEST(a_program_may_take_the_section_for_its_own)
{
    typedef struct seats {
        float motion;
    } seats;
    static const vt_setting rows[] = {{VT_NUMBER(seats, motion), "0", VT_RANGE(0, 9), .help = "."}};
    static const vt_table table = {"comfort", "Seats", VT_ROWS(seats, rows)};
    vt_settings *settings = vt_settings_create();
    assert_int_equal(vt_settings_register(settings, &table), VT_OK);
    vt_pipeline_desc desc = default_desc();
    desc.settings = settings;
    vt_pipeline *pipeline = vt_pipeline_create(&desc, NULL);
    assert_near(vt_pipeline_comfort(pipeline)->settings.motion, 1, 0);
    vt_pipeline_destroy(pipeline);
    vt_settings_destroy(settings);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(motion_scales_shake_roll_and_the_driven_lens),
        cmocka_unit_test(a_turn_that_nobody_asked_for_runs_at_the_limit_round_the_subject),
        cmocka_unit_test(the_players_own_turning_is_never_limited),
        cmocka_unit_test(a_blend_is_limited_and_a_cut_is_not),
        cmocka_unit_test(an_eye_that_is_held_back_stops_at_a_wall),
        cmocka_unit_test(a_program_may_take_the_section_for_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
