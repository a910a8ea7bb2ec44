#include "camera/pipeline/pass.h"

#include "camera/core/checks.h"
#include "camera/core/footing.h"
#include "text/text.h"

static vt_frame frame_defaults(void)
{
    return (vt_frame){.size = sizeof(vt_frame),
                      .look_dt = VT_AUTO,
                      .viewport = vt_viewport_defaults(),
                      .has_subject = true,
                      .has_velocity = true,
                      .step_age = VT_AUTO,
                      .pan.pointer.cursor_visible = true};
}

void vt_frame_init(vt_frame *frame, size_t size)
{
    vt_frame defaults = frame_defaults();
    vt_init_sized(frame, size, &defaults);
}

static float sum_of(vt_vec2 v)
{
    return fabsf(v.x) + fabsf(v.y);
}

static bool is_usable(const vt_frame *frame)
{
    const vt_look_input *look = &frame->look;
    const vt_pan_input *pan = &frame->pan;
    const vt_viewport *area = &frame->viewport;
    float total = sum_of(look->degrees) + sum_of(look->rate) + sum_of(look->mouse) +
                  sum_of(look->stick) + fabsf(pan->right) + fabsf(pan->forward) + fabsf(pan->up) +
                  fabsf(pan->zoom) + fabsf(pan->zoom_rate) + fabsf(area->x) + fabsf(area->y) +
                  fabsf(area->width) + fabsf(area->height) + sum_of(frame->move);
    return isfinite(total) && vt_is_duration(frame->dt) && vt_is_duration(frame->look_dt) &&
           (frame->step_time == 0.0f ||
            (frame->step_time >= 1e-5f && isfinite(frame->step_time))) &&
           (frame->step_age == VT_AUTO || vt_is_duration(frame->step_age)) &&
           (frame->camera_subjects || frame->camera_subject_count == 0) &&
           (pan->touches || pan->touch_count == 0) &&
           (frame->targets || frame->target_count == 0) &&
           (!frame->target_driver || (vt_is_name(frame->target_driver) &&
                                      (frame->target_values || frame->target_count == 0)));
}

vt_status vt_pass_begin(vt_pass *pass, vt_pipeline *pipeline, const vt_frame *frame)
{
    if (!pipeline || !frame || frame->size < offsetof(vt_frame, target_values))
        return VT_INVALID_ARGUMENT;
    memset(pass, 0, offsetof(vt_pass, frame));
    pass->pipeline = pipeline;
    pass->given_targets = frame->targets;
    pass->target = pipeline->now.output.target;
    pass->frame.size = sizeof pass->frame;
    if (frame->size < sizeof pass->frame)
        pass->frame = frame_defaults();
    vt_copy_sized(&pass->frame, frame);
    if (frame->look_dt == VT_AUTO)
        pass->frame.look_dt = frame->dt;
    if (!is_usable(&pass->frame))
        return VT_INVALID_ARGUMENT;
    pass->frame.dt = vt_limit_duration(pass->frame.dt);
    pass->frame.look_dt = vt_limit_duration(pass->frame.look_dt);
    if (!pipeline->targets)
        return VT_OK;
    if (frame->target_count > pipeline->max_targets)
        return VT_FULL;
    for (size_t i = 0; i < frame->target_count; i++)
        pipeline->targets[i] = vt_map_target(pipeline->mapped.inward, frame->targets[i]);
    pass->frame.targets = pipeline->targets;
    return VT_OK;
}

/* False for a subject that is there but not usable. */
static bool track(const vt_pass *pass, vt_subject_track *track, bool present,
                  const vt_subject *subject, const vt_footing *footing)
{
    vt_mapping inward = pass->pipeline->mapped.inward;
    vt_subject own_subject;
    vt_footing own_footing = {footing->airborne};
    if (vt_has_platform(footing))
        own_footing = vt_map_footing(inward, *footing);
    if (!vt_mapping_is_identity(inward) || !pass->frame.has_velocity) {
        own_subject = vt_map_subject(inward, *subject);
        subject = &own_subject;
    }
    if (!pass->frame.has_velocity) {
        own_subject.velocity = own_footing.platform.velocity = (vt_vec3){0};
        own_footing.turn_rate = 0.0f;
    }
    bool usable = present && vt_subject_is_valid(subject) && vt_footing_is_valid(&own_footing);
    vt_subject_track_update(track, usable ? subject : NULL, &own_footing, &pass->frame);
    return usable == present;
}

vt_status vt_pass_take_subjects(vt_pass *pass)
{
    vt_pipeline *pipeline = pass->pipeline;
    vt_frame *frame = &pass->frame;
    pipeline->now.crouching = frame->crouching;
    pipeline->now.aiming = frame->aiming;
    bool usable =
        track(pass, &pipeline->now.subject, frame->has_subject, &frame->subject, &frame->footing);
    for (size_t i = 0; i < pipeline->camera_count; i++) {
        vt_component *camera = pipeline->components[i];
        const vt_camera_subject *own = NULL;
        for (size_t j = 0; j < frame->camera_subject_count; j++)
            if (frame->camera_subjects[j].camera &&
                vt_text_is(frame->camera_subjects[j].camera, camera->mode.id))
                own = &frame->camera_subjects[j];
        camera->has_own_subject = own != NULL;
        if (own)
            usable &=
                track(pass, &camera->own_subject, own->has_subject, &own->subject, &own->footing);
        else
            camera->own_subject.present = false;
    }
    frame->camera_subjects = NULL;
    frame->camera_subject_count = 0;
    frame->subject = pipeline->now.subject.end;
    frame->footing = pipeline->now.subject.end_footing;
    pass->shares_frame = pipeline->now.subject.present;
    return usable ? VT_OK : VT_INVALID_SUBJECT;
}

size_t vt_pass_target_index(const vt_pass *pass)
{
    size_t i = pass->target == VT_NO_ID ? pass->frame.target_count : 0;
    while (i < pass->frame.target_count && pass->frame.targets[i].id != pass->target)
        i++;
    return i;
}

/* A scripted camera with no subject watches the pivot of the player's camera. */
static void give_subject(vt_frame *frame, const vt_pass *pass, const vt_component *component)
{
    const vt_pipeline *pipeline = pass->pipeline;
    const vt_subject_track *subject = vt_subject_of(pipeline, component);
    frame->has_subject = subject->present;
    if (subject->present)
        frame->subject = pass->at_start ? subject->start : subject->end;
    else if (vt_component_is(component, VT_SCRIPTED))
        frame->subject = (vt_subject){vt_held_by(pipeline, VT_PLAYER)->output.pivot};
    else
        frame->subject = vt_subject_defaults();
    if (subject->present)
        frame->footing = pass->at_start ? subject->start_footing : subject->end_footing;
    else
        frame->footing = (vt_footing){0};
    if (component->is_users) {
        frame->subject = vt_map_subject(pipeline->mapped.outward, frame->subject);
        frame->footing = vt_map_footing(pipeline->mapped.outward, frame->footing);
    }
}

/* The pass's own frame if that suits the component; else one made in `own`. */
static const vt_frame *frame_for(const vt_pass *pass, const vt_component *component, vt_frame *own)
{
    bool has_input = component->type.order != VT_ORDER_CAMERA || component == pass->steered;
    if (pass->shares_frame && !pass->at_start && has_input && !component->is_users &&
        !component->has_own_subject)
        return &pass->frame;
    *own = pass->frame;
    own->camera_subjects = NULL;
    own->camera_subject_count = 0;
    give_subject(own, pass, component);
    if (component->is_users)
        own->targets = pass->given_targets;
    if (!has_input) {
        own->look = (vt_look_input){0};
        own->pan = (vt_pan_input){.pointer.cursor_visible = true};
    }
    return own;
}

void vt_call_init(vt_call *call, const vt_pass *pass, const vt_component *component)
{
    const vt_pipeline *pipeline = pass->pipeline;
    const vt_frame *frame = frame_for(pass, component, &call->own_frame);
    const vt_subject_track *followed =
        vt_subject_of(pipeline, pass->shown ? pass->shown : component);
    size_t target = vt_pass_target_index(pass);
    call->input = (vt_component_input){
        .frame = frame,
        .scene = &pipeline->scene,
        .name = component->mode.id,
        .primary = component->primary,
        .target = target < frame->target_count ? &frame->targets[target] : NULL,
        .avoiding = pipeline->now.avoiding,
        .camera_type = pass->shown ? pass->shown->type.name : "",
        .camera_flags = pass->shown ? pass->shown->type.flags : 0,
        .jumped = pass->jumped,
        .target_changed = pass->target_changed,
        .new_target = pass->target,
        .changed_at = pass->changed_at,
        .cut = pass->cut,
        .asked_turn = pass->asked_turn,
        .blended_arm = pass->blended_arm,
        .motion = pipeline->now.motion,
        .camera_subject = followed->present ? &followed->end : NULL,
        .director = &pipeline->now.director,
        .avoided = pipeline->now.avoided.position,
    };
    if (!component->is_users)
        return;

    vt_component_input *input = &call->input;
    vt_mapping outward = pipeline->mapped.outward;
    input->scene = &pipeline->mapped.scene;
    input->blended_arm = vt_map_length(outward, input->blended_arm);
    input->avoided = vt_map_point(outward, input->avoided);
    if (followed->present) {
        call->camera_subject = vt_map_subject(outward, followed->end);
        input->camera_subject = &call->camera_subject;
    }
}
