/* When in a pass the rules, the zones and the lock are asked, and the instant at which their answer
 * changes. choice.c has what the answer is. */
#include "camera/pipeline/pass.h"

#include "camera/pipeline/library_types.h"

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

void vt_give_decision(const vt_pass *pass, vt_component *component)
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
        vt_give_decision(pass, pass->pipeline->components[i]);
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

void vt_decide_at_once(vt_pass *pass)
{
    decide_for_all(pass, 0.0f);
    choose_camera(pass);
}

void vt_settle_choice(vt_pass *pass)
{
    vt_start_requested_cameras(pass);
    vt_zones_settle(&pass->pipeline->zones, zones_subject(pass));
    vt_decide_at_once(pass);
}

/* Runs the rules at the frame's start and the zones through it. In most frames nothing that the
 * last choice went by has changed, and only the zones need to run. */
static void decide_at_start(vt_pass *pass)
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

bool vt_decide_frame(vt_pass *pass, vt_pass *before)
{
    decide_at_start(pass);
    vt_id target = pass->target;
    if (!find_change(pass, &target))
        return false;
    *before = *pass;
    pass->target_changed = target != pass->target;
    pass->target = target;
    decide(pass, pass->frame.dt, pass->changed_at);
    choose_camera(pass);
    before->steered = pass->steered;
    return true;
}
