/* One frame of the pipeline: choose, run the cameras, blend, modify. Snaps are the same steps with
 * no time passing. */
#include "camera/pipeline/pass.h"

#include "camera/core/checks.h"
#include "camera/pipeline/library_types.h"
#include "camera/record/recorder.h"
#include "math/vector.h"
#include "text/text.h"

#include <vantage/pipeline_parts.h>

/* s of game time in a paused frame: enough that every part runs, too little for any to move. */
static const float paused_dt = 1e-9f;

/* The driver is set only when its value changes, so that the game can also set it by name. Returns
 * whether it did. */
static bool read_target_driver(const vt_pass *pass)
{
    struct vt_pipeline_values *now = &pass->pipeline->now;
    if (!pass->frame.target_driver)
        return false;
    size_t index = vt_pass_target_index(pass);
    float value = index < pass->frame.target_count ? pass->frame.target_values[index] : 0.0f;
    bool changes = value != now->target_value && isfinite(value);
    if (changes)
        vt_numbers_set(&now->drivers, pass->frame.target_driver, value);
    now->target_value = value;
    return changes;
}

/* Brings the rules to an instant of the frame, and chooses the rig. A `dt` of 0 settles them. */
static void decide(const vt_pass *pass, float dt, float seconds)
{
    vt_pipeline *pipeline = pass->pipeline;
    vt_rule_facts facts = {pipeline, dt, pass->target};
    read_target_driver(pass);
    if (dt > 0.0f)
        vt_rules_advance(&pipeline->rules, vt_facts_reader(&facts), pipeline->now.clock, seconds);
    else
        vt_rules_settle(&pipeline->rules, vt_facts_reader(&facts), pipeline->now.clock);
    vt_choose_rig(pipeline);
}

static inline void give_decision(const vt_pass *pass, vt_component *component)
{
    const char *driver = pass->frame.target_driver;
    if (component->type.select)
        vt_give_rig(pass->pipeline, component);
    if (driver && component->type.set_driver)
        component->type.set_driver(component->state, driver,
                                   vt_numbers_get(&pass->pipeline->now.drivers, driver));
}

static void decide_for_all(const vt_pass *pass, float dt)
{
    decide(pass, dt, 0.0f);
    for (size_t i = 0; i < pass->pipeline->count; i++)
        give_decision(pass, pass->pipeline->components[i]);
}

static void find_cameras(vt_pass *pass)
{
    pass->shown = vt_shown_camera(pass->pipeline);
    pass->steered = vt_steered_camera(pass->pipeline);
}

static void choose_camera(vt_pass *pass)
{
    vt_choose_camera(pass->pipeline);
    vt_start_requested_cameras(pass);
    find_cameras(pass);
}

static const vt_subject *zones_subject(const vt_pass *pass)
{
    const vt_subject_track *track = &pass->pipeline->now.subject;
    if (!track->present)
        return NULL;
    return pass->at_start ? &track->start : &track->end;
}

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
    decide_for_all(pass, 0.0f);
    choose_camera(pass);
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

static void settle_choice(vt_pass *pass)
{
    vt_start_requested_cameras(pass);
    vt_zones_settle(&pass->pipeline->zones, zones_subject(pass));
    decide_for_all(pass, 0.0f);
    choose_camera(pass);
}

static void open_picture(vt_pass *pass)
{
    vt_pipeline *pipeline = pass->pipeline;
    settle_choice(pass);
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

/* A camera may frame the target, and the target is chosen from that camera's view. Returns the
 * modifier that chooses if that is so now; else NULL. */
static vt_component *picker_to_try(const vt_pass *pass)
{
    const vt_pipeline *pipeline = pass->pipeline;
    const vt_component *camera = pass->shown;
    if (!vt_component_is(camera, VT_FRAMES_TARGET) || camera->type.copy ||
        pipeline->now.director.stack.count > 1 ||
        memcmp(camera->mode.id, pipeline->now.shown, VT_NAME_SIZE) != 0)
        return NULL;
    for (size_t i = pipeline->camera_count; i < pipeline->count; i++) {
        vt_component *picker = pipeline->components[i];
        if (picker->type.picks_target && !picker->type.copy &&
            picker->type.picks_target(picker->state))
            return picker;
    }
    return NULL;
}

/* Whether the picker is sure to keep the pass's target in the view that `call` has just given the
 * camera. The library's own can tell at no cost, since its update takes that choice over. */
static bool keeps_target(const vt_pass *pass, vt_component *picker, const vt_component *camera,
                         vt_call *call)
{
    if (picker->is_users)
        return false;
    if (camera->is_users || camera->has_own_subject) /* otherwise the same call suits both */
        vt_call_init(call, pass, picker);
    return vt_softlock_type_next_target(picker->state, &call->input, &camera->output) ==
           pass->target;
}

/* The one instant of the frame at which the choice changes, if any: that of a new target, else of a
 * zone, else of a rule. Splitting the frame there keeps the frame rate out of the picture.
 *
 * To find a new target, the camera that has the view is updated and the choice is tried on that
 * view. If nothing changes, as in most frames, the update stands and the camera is the pass's
 * `updated`. Otherwise it is undone. */
static bool find_change(vt_pass *pass, vt_id *target)
{
    vt_pipeline *pipeline = pass->pipeline;
    pass->changed_at = pipeline->zones.changed_at;
    vt_rule_facts facts = {pipeline, pass->frame.dt, pass->target};
    bool changes = pipeline->zones.changed ||
                   (!pipeline->now.choice.stands &&
                    vt_rules_next_change(&pipeline->rules, vt_facts_reader(&facts),
                                         pipeline->now.clock, pass->frame.dt, &pass->changed_at));
    vt_component *picker = picker_to_try(pass);
    if (!picker)
        return changes;

    vt_component *camera = vt_shown_camera(pipeline);
    vt_component_output output;
    vt_copy_output(&output, &camera->output);
    vt_vec2 asked_turn = camera->asked_turn;
    vt_copy_for_undo(&camera->type, pipeline->undo_state, camera->state);
    vt_call call;
    vt_call_init(&call, pass, camera);
    vt_run_camera(pass, camera, &call, VT_RUN_UPDATE);
    if (!keeps_target(pass, picker, camera, &call)) {
        vt_component_output coming = camera->output;
        vt_try_update(pass, picker, &coming);
        if (coming.target != pass->target) {
            *target = coming.target;
            pass->changed_at = coming.target_changed_at;
            changes = true;
        }
    }
    if (!changes) {
        pass->updated = camera;
        return false;
    }
    vt_copy_for_undo(&camera->type, camera->state, pipeline->undo_state);
    vt_copy_output(&camera->output, &output);
    camera->asked_turn = asked_turn;
    return true;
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
            give_decision(pass, camera);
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

/* Runs the rules at the frame's start and the zones through it. In most frames nothing that the
 * last choice went by has changed, and only the zones need to run. */
static void choose(vt_pass *pass)
{
    vt_pipeline *pipeline = pass->pipeline;
    struct vt_pipeline_values *now = &pipeline->now;
    vt_standing_choice *choice = &now->choice;
    bool locked = pass->target != VT_NO_ID;
    choice->stands &= !read_target_driver(pass) && choice->locked == locked &&
                      choice->aiming == now->aiming && choice->crouching == now->crouching;
    if (!choice->stands) {
        vt_rule_facts facts = {pipeline, pass->frame.dt, pass->target};
        vt_rules_watch(&pipeline->rules, vt_facts_reader(&facts), now->clock);
        decide_for_all(pass, pass->frame.dt);
    }
    vt_zones_update(&pipeline->zones, zones_subject(pass), pass->frame.dt);
    if (choice->stands && !pipeline->zones.changed) {
        find_cameras(pass);
        return;
    }
    choose_camera(pass);
    *choice = (vt_standing_choice){!pipeline->zones.changed && vt_choice_would_stand(pipeline),
                                   locked, now->aiming, now->crouching};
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

    choose(pass);
    vt_id target = pass->target;
    bool changes = find_change(pass, &target);
    vt_pass before;
    if (changes) {
        before = *pass;
        pass->target_changed = target != pass->target;
        pass->target = target;
        decide(pass, dt, pass->changed_at);
        choose_camera(pass);
        before.steered = pass->steered;
    }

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
    settle_choice(pass);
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
