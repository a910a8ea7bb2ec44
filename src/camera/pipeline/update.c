/* One frame of the pipeline: choose, run the cameras, blend, modify. Snaps are the same steps with
 * no time passing. */
#include "camera/pipeline/pass.h"

#include "camera/core/checks.h"
#include "camera/record/recorder.h"
#include "math/vector.h"

#include <vantage/pipeline_parts.h>

/* s of game time in a paused frame: enough that every part runs, too little for any to move. */
static const float paused_dt = 1e-9f;

/* The lock settles on the camera's view, the camera on the lock's target, and the lock again. */
static void settle_picture(vt_pass *pass, vt_snap_reason reason)
{
    vt_pipeline *pipeline = pass->pipeline;
    pass->jumped = true;
    pipeline->now.ease = (vt_reload_ease){0};
    pipeline->now.steering.held = false;
    vt_director_cut(&pipeline->now.director);
    vt_modify(pass, (int)reason);
    pass->target = pipeline->now.output.target;
    vt_decide_at_once(pass);
    for (size_t i = 0; i < pipeline->camera_count; i++) {
        vt_component *camera = pipeline->components[i];
        if (camera->running && vt_component_is(camera, VT_FRAMES_TARGET))
            vt_snap_camera(pass, camera, VT_SNAP_REFRAME);
    }
    vt_director_cut(&pipeline->now.director);
    vt_modify(pass, VT_SNAP_REFRAME);
    pass->target = pipeline->now.output.target;
    pipeline->now.cut = true;
}

static void open_picture(vt_pass *pass)
{
    vt_pipeline *pipeline = pass->pipeline;
    vt_settle_choice(pass);
    for (size_t i = 0; i < pipeline->camera_count; i++) {
        vt_component *camera = pipeline->components[i];
        camera->running = vt_is_live(pipeline, camera);
        if (camera->running)
            vt_snap_camera(pass, camera, VT_SNAP_OPEN);
    }
    settle_picture(pass, VT_SNAP_OPEN);
    if (!pipeline->now.started)
        pipeline->now.director.events.count = 0;
    pipeline->now.started = true;
    pipeline->now.cut_waits = pipeline->now.look_waits = false;
}

/* `before` is the pass up to the instant of the change; NULL if nothing changes. */
static void update_cameras(const vt_pass *pass, const vt_pass *before)
{
    vt_pipeline *pipeline = pass->pipeline;
    for (size_t i = 0; i < pipeline->camera_count; i++) {
        vt_component *camera = pipeline->components[i];
        camera->running = vt_is_live(pipeline, camera);
        if (!camera->running || camera == pass->updated)
            continue;
        vt_call call;
        vt_call_init(&call, pass, camera);
        if (before && camera->type.update_part) {
            vt_call first;
            vt_call_init(&first, before, camera);
            camera->type.update_part(camera->state, &first.input, pass->changed_at,
                                     vt_call_own_frame(&call));
        }
        if (before)
            vt_give_decision(pass, camera);
        vt_run_camera(pass, camera, &call, VT_RUN_UPDATE);
    }
    vt_director_update(&pipeline->now.director, pass->frame.viewport, pass->frame.dt);
}

/* Finds how far the new settings move the picture, by a frame in which nothing else does. */
static void measure_reload(vt_pass still)
{
    struct vt_pipeline_values *now = &still.pipeline->now;
    vt_view before = now->aim;
    still.frame.dt = still.frame.look_dt = paused_dt;
    still.measuring = true;
    now->ease.left = 0.0f;
    update_cameras(&still, NULL);
    vt_modify(&still, VT_RUN_UPDATE);
    now->ease = (vt_reload_ease){.offset = vt_add_views(before, &now->aim, -1.0f), .left = 1.0f};
}

static uint64_t top_source(const vt_blend_stack *stack)
{
    return stack->count > 0 ? stack->layers[stack->count - 1].source : VT_HELD_SOURCE;
}

/* Keeps the heading that the player was steering by through a change of camera, until they let go,
 * push another way or turn the new camera. During a sequence they steer by their own camera. */
static void hold_steering(const vt_pass *pass, bool changed_camera)
{
    const float least_move = 0.2f;
    struct vt_pipeline_values *now = &pass->pipeline->now;
    vt_steering *steering = &now->steering;
    float tolerance = now->director.settings.steer_hold;
    if (!now->sequence.name[0] && !steering->held && !changed_camera)
        return;
    float push = heading_of(pass->frame.move);
    bool turns_view =
        pass->steered == vt_shown_camera(pass->pipeline) && vt_has_look(&pass->frame.look);
    const vt_component_output *own = &pass->steered->output;
    if (now->sequence.name[0])
        *steering = (vt_steering){own->has_steer_yaw ? own->steer_yaw : own->view.yaw, push, true};
    else if (tolerance == 0.0f || v2_length(pass->frame.move) < least_move || turns_view)
        steering->held = false;
    else if (steering->held)
        steering->held = fabsf(wrap_degrees(push - steering->push)) <= tolerance;
    else if (changed_camera)
        *steering = (vt_steering){vt_steer_yaw(now), push, .held = true};
}

static void run_frame(vt_pass *pass)
{
    vt_pipeline *pipeline = pass->pipeline;
    struct vt_pipeline_values *now = &pipeline->now;
    float dt = pass->frame.dt;
    bool cut = pass->frame.cut || now->cut_waits;
    pass->jumped = cut || now->look_waits || vt_has_sudden_look(&pass->frame.look);
    now->cut_waits = now->look_waits = false;
    for (size_t i = 0; i < pipeline->camera_count; i++) {
        const vt_component *camera = pipeline->components[i];
        if (!vt_component_is(camera, VT_SCRIPTED) || !camera->output.finished)
            continue;
        for (int requester = 0; requester < VT_MAX_REQUESTERS; requester++)
            if ((camera->requesters & vt_requester_bit(requester)) &&
                !vt_plays_sequence(pipeline, requester))
                vt_hold(pipeline, requester, NULL);
    }
    vt_advance_sequence(pipeline);

    vt_pass before;
    bool changes = vt_decide_frame(pass, &before);
    uint64_t source = top_source(&now->director.stack);
    update_cameras(pass, changes ? &before : NULL);
    float ease_time = now->director.settings.blend_time;
    now->ease.left = ease_time > 0.0f ? now->ease.left - pass->frame.look_dt / ease_time : 0.0f;
    const vt_subject_track *followed = vt_subject_of(pipeline, vt_shown_camera(pipeline));
    bool changed_camera = top_source(&now->director.stack) != source;
    pass->cut = cut || vt_shown_camera(pipeline)->output.cut ||
                (followed->present && followed->end.teleported) ||
                (changed_camera && now->director.stack.count == 1);
    hold_steering(pass, changed_camera);
    vt_modify(pass, VT_RUN_UPDATE);
    now->cut = pass->cut || now->output.cut;
    if (now->output.cut && now->director.stack.count > 1) {
        vt_director_cut(&now->director);
        pass->frame.dt = pass->frame.look_dt = paused_dt;
        pass->jumped = pass->cut = true;
        pass->target_changed = false;
        vt_modify(pass, VT_RUN_UPDATE);
    }
    now->clock += (double)dt;
    if (now->sequence.name[0])
        now->sequence.time += (double)dt;
}

/* Runs `step` on a frame in which no time passes. */
static vt_status at_once(vt_pipeline *pipeline, const vt_frame *frame, vt_entry_kind kind,
                         void (*step)(vt_pass *), vt_result *result)
{
    vt_pass pass;
    vt_status status = vt_pass_begin(&pass, pipeline, frame);
    if (status == VT_OK) {
        pass.frame.dt = pass.frame.look_dt = 0.0f;
        vt_record_begin_frame(pipeline->recorder, &pass);
        status = vt_pass_take_subjects(&pass);
        step(&pass);
        vt_record_end_frame(pipeline->recorder, kind);
    }
    if (pipeline)
        vt_write_result(pipeline, result);
    return status;
}

static bool has_waiting_start(const vt_pipeline *pipeline)
{
    bool waits = !pipeline->now.started || pipeline->now.ease.waiting;
    for (size_t i = 0; i < pipeline->camera_count; i++)
        waits |= pipeline->components[i]->starting || pipeline->components[i]->reframing;
    return waits;
}

/* What was asked for since the last frame happens at this one's start, before its input. */
static void start_frame(vt_pass start, bool takes_time)
{
    vt_pipeline *pipeline = start.pipeline;
    start.at_start = true;
    start.frame.look = (vt_look_input){0};
    start.frame.pan = (vt_pan_input){.pointer.cursor_visible = true};
    vt_start_requested_cameras(&start);
    if (!pipeline->now.started) {
        open_picture(&start);
        pipeline->now.cut_waits = takes_time;
    } else if (pipeline->now.ease.waiting) {
        measure_reload(start);
    }
}

vt_status vt_pipeline_update(vt_pipeline *pipeline, const vt_frame *frame, vt_result *result)
{
    vt_pass pass;
    vt_status status = vt_pass_begin(&pass, pipeline, frame);
    bool takes_time = status == VT_OK && pass.frame.dt + pass.frame.look_dt > 0.0f;
    bool runs = takes_time || (status == VT_OK && !pipeline->now.started);
    if (runs) {
        vt_record_begin_frame(pipeline->recorder, &pass);
        status = vt_pass_take_subjects(&pass);
        if (has_waiting_start(pipeline))
            start_frame(pass, takes_time);
    }
    if (takes_time) {
        pass.frame.dt = glm_max(pass.frame.dt, paused_dt);
        pass.target = pipeline->now.output.target;
        run_frame(&pass);
    }
    if (runs)
        vt_record_end_frame(pipeline->recorder, VT_ENTRY_UPDATE);
    if (pipeline)
        vt_write_result(pipeline, result);
    return status;
}

vt_status vt_pipeline_open(vt_pipeline *pipeline, const vt_frame *frame, vt_result *result)
{
    return at_once(pipeline, frame, VT_ENTRY_OPEN, open_picture, result);
}

static void restart(vt_pass *pass)
{
    vt_start_requested_cameras(pass);
    vt_snap_camera(pass, vt_held_by(pass->pipeline, VT_PLAYER), VT_SNAP_RESET);
    pass->pipeline->now.cut_waits = true;
}

vt_status vt_pipeline_restart(vt_pipeline *pipeline, const vt_frame *frame)
{
    return at_once(pipeline, frame, VT_ENTRY_RESTART, restart, NULL);
}

static void snap(vt_pass *pass)
{
    vt_settle_choice(pass);
    restart(pass);
    settle_picture(pass, VT_SNAP_RESET);
}

vt_status vt_pipeline_snap(vt_pipeline *pipeline, const vt_frame *frame, vt_result *result)
{
    return at_once(pipeline, frame, VT_ENTRY_SNAP, snap, result);
}

static void nudge(vt_pass *pass)
{
    vt_start_requested_cameras(pass);
    vt_component *camera = vt_steered_camera(pass->pipeline);
    if (!camera->type.nudge)
        return;
    pass->steered = camera;
    vt_call call;
    vt_call_init(&call, pass, camera);
    vt_run_turning(pass, camera, &call, VT_RUN_NUDGE);
    pass->pipeline->now.look_waits |= vt_has_sudden_look(&pass->frame.look);
}

vt_status vt_pipeline_nudge(vt_pipeline *pipeline, const vt_frame *frame)
{
    vt_status status = at_once(pipeline, frame, VT_ENTRY_NUDGE, nudge, NULL);
    return status == VT_OK && !vt_steered_camera(pipeline)->type.nudge ? VT_NOT_FOUND : status;
}

float vt_pipeline_coming_turn(vt_pipeline *pipeline, const vt_frame *frame, float seconds)
{
    vt_pass pass;
    if (vt_pass_begin(&pass, pipeline, frame) != VT_OK || !vt_is_duration(seconds))
        return 0.0f;
    const vt_component *camera = vt_steered_camera(pipeline);
    if (!camera->type.coming_turn || camera != vt_shown_camera(pipeline) ||
        pipeline->now.steering.held)
        return 0.0f;
    pass.steered = camera;
    vt_call call;
    vt_call_init(&call, &pass, camera);
    if (pass.frame.dt > 0.0f && pass.frame.look_dt != pass.frame.dt)
        seconds *= pass.frame.look_dt / pass.frame.dt;
    float turn = camera->type.coming_turn(camera->state, &call.input, seconds);
    return vt_heading_out(pipeline->mapped.outward.axes, 90.0f) > 0.0f ? turn : -turn;
}
