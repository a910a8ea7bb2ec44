/* A game's pipeline refuses a preset, or every view that it then gives can be drawn. */
#include "fuzz/target.h"
#include "text/text.h"

#include <vantage/pipeline.h>

#include <math.h>

static const char name[] = "input.ini";

enum {
    FRAMES_PER_CAMERA = 4
};

/* The scene is a wall, 2 m south of the origin and facing it. */
static size_t sweep_wall(void *context, const vt_sweep *ball, vt_hit *hits, size_t capacity)
{
    (void)context;
    float gap = ball->from.y - ball->radius + 200;
    float approach = ball->from.y - ball->to.y;
    if (capacity == 0 || !(gap >= 0 && approach > gap))
        return 0;
    hits[0] = (vt_hit){.id = 9, .fraction = gap / approach, .normal = {0, 1, 0}};
    return 1;
}

/* The subject runs, turns the view, aims, lands and meets a target, under each camera in turn. */
static void play(vt_pipeline *pipeline)
{
    static const char *const cameras[] = {"hero", "chase", "topdown"};
    vt_softlock_candidate target = {.id = 2, .position = {100, 900, 150}, .eligible = true};
    vt_frame frame;
    vt_result result;
    vt_frame_init(&frame, sizeof frame);
    vt_result_init(&result, sizeof result);
    frame.subject.velocity = (vt_vec3){300, 400, 0};
    frame.look.stick = (vt_vec2){0.5f, -0.3f};
    frame.targets = &target;
    frame.target_count = 1;
    for (size_t camera = 0; camera < VT_COUNT_OF(cameras); camera++) {
        vt_pipeline_request(pipeline, VT_PLAYER, cameras[camera], NULL);
        vt_pipeline_shake(pipeline, &frame.subject.position, 1, 0);
        for (int i = 0; i < FRAMES_PER_CAMERA; i++) {
            frame.dt = i == 1 ? 0.2f : 1.0f / 60;
            frame.aiming = i == 2;
            frame.subject.position.x += frame.subject.velocity.x * frame.dt;
            frame.subject.position.y += frame.subject.velocity.y * frame.dt;
            require(vt_pipeline_update(pipeline, &frame, &result) == VT_OK, "a good frame runs");
            require(vt_view_is_valid(&result.view) && vt_view_is_valid(&result.aim) &&
                        isfinite(result.steer_yaw),
                    result.camera);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    vt_error error = {0};
    vt_pipeline_desc desc;
    vt_pipeline_desc_init(&desc, sizeof desc);
    desc.scene.sweep = sweep_wall;
    vt_pipeline *pipeline = vt_pipeline_create(&desc, &error);
    require(pipeline, error.message);

    vt_preset *preset = vt_preset_parse(bytes, size, name, &error);
    const vt_preset *presets[] = {preset};
    if (preset && vt_pipeline_load_presets(pipeline, presets, 1, &error) == VT_OK)
        play(pipeline);
    else
        require_good_refusal(&error, name);
    vt_preset_destroy(preset);
    vt_pipeline_destroy(pipeline);
    return 0;
}
