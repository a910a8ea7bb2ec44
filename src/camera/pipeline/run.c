/* Running one component, in its own axes and unit, and giving a camera's view to the director. */
#include "camera/pipeline/pass.h"

#include "camera/core/checks.h"
#include "math/vector.h"
#include "text/text.h"

static void call_type(const vt_component_type *type, void *state, const vt_call *call, int reason,
                      vt_component_output *output)
{
    if (reason == VT_RUN_NUDGE)
        type->nudge(state, &call->input, output);
    else if (reason == VT_RUN_UPDATE || !type->snap)
        type->update(state, &call->input, output);
    else
        type->snap(state, &call->input, (vt_snap_reason)reason, output);
}

void vt_run_component(const vt_pass *pass, const vt_component *component, void *state,
                      const vt_call *call, int reason, vt_component_output *output)
{
    if (!component->is_users) {
        call_type(&component->type, state, call, reason, output);
        return;
    }
    vt_component_output before = *output;
    vt_map_output(pass->pipeline->mapped.outward, output);
    call_type(&component->type, state, call, reason, output);
    vt_map_output(pass->pipeline->mapped.inward, output);
    if (!vt_is_moderate_view(&output->view) || output->occluder_count > VT_MAX_OCCLUDERS)
        *output = before;
    if (!vt_is_moderate_view(&output->aim))
        output->aim = before.aim;
}

void vt_run_turning(const vt_pass *pass, vt_component *camera, const vt_call *call, int reason)
{
    vt_component_output *output = &camera->output;
    vt_view before = output->view;
    output->turn_is_asked = vt_has_look(&call->input.frame->look);
    vt_run_component(pass, camera, camera->state, call, reason, output);
    if (output->turn_is_asked && (reason == VT_RUN_UPDATE || reason == VT_RUN_NUDGE))
        camera->asked_turn =
            v2_add(camera->asked_turn, (vt_vec2){wrap_degrees(output->view.yaw - before.yaw),
                                                 output->view.pitch - before.pitch});
}

bool vt_is_orthographic(const vt_view *view)
{
    return view->ortho_width > 0.0f;
}

void vt_run_camera(const vt_pass *pass, vt_component *camera, const vt_call *call, int reason)
{
    vt_director *director = &pass->pipeline->now.director;
    bool was_orthographic = vt_is_orthographic(&camera->output.view);
    vt_run_turning(pass, camera, call, reason);
    /* No offset leads from one projection to the other, but the director can blend them. */
    if (pass->pipeline->now.ease.waiting &&
        was_orthographic != vt_is_orthographic(&camera->output.view))
        vt_director_restart_mode(director, camera->mode.id);

    /* An arc swings round the point that the closer camera frames, so it is the same whether or not
     * the distant one was given a subject. */
    vt_vec3 subject;
    bool has_subject = vt_subject_point(pass->pipeline, camera, &subject) &&
                       !vt_is_framed_closer(pass->pipeline, camera);
    bool has_view = call->input.frame->has_subject || !vt_component_is(camera, VT_NEEDS_SUBJECT);
    vt_director_feed_picture(director, camera->mode_key, has_view ? &camera->output.view : NULL,
                             has_subject ? &subject : NULL);
}

void vt_snap_camera(const vt_pass *pass, vt_component *camera, vt_snap_reason reason)
{
    vt_call call;
    vt_call_init(&call, pass, camera);
    vt_call_stop_time(&call);
    if (reason != VT_SNAP_OPEN)
        vt_call_own_frame(&call)->look = (vt_look_input){0};
    vt_run_camera(pass, camera, &call, (int)reason);
}

void vt_start_requested_cameras(const vt_pass *pass)
{
    for (size_t i = 0; i < pass->pipeline->camera_count; i++) {
        vt_component *camera = pass->pipeline->components[i];
        if (!camera->starting && !camera->reframing)
            continue;
        if (camera->reframing)
            vt_give_rig(pass->pipeline, camera);
        if (camera->starting)
            vt_snap_camera(pass, camera, VT_SNAP_START);
        if (camera->reframing)
            vt_snap_camera(pass, camera, VT_SNAP_REFRAME);
        camera->starting = camera->reframing = false;
    }
}

void vt_try_update(const vt_pass *pass, const vt_component *component, vt_component_output *output)
{
    void *state = pass->pipeline->trial_state;
    if (component->type.state_size > 0)
        memcpy(state, component->state, component->type.state_size);
    vt_call call;
    vt_call_init(&call, pass, component);
    vt_run_component(pass, component, state, &call, VT_RUN_UPDATE, output);
}

bool vt_camera_preview(vt_pipeline *pipeline, const vt_component *camera, const char *name,
                       vt_view *view)
{
    bool scripted = vt_component_is(camera, VT_SCRIPTED);
    *view = camera->output.view;
    if (camera->type.copy || (camera->running && (!scripted || vt_text_is(camera->variant, name))))
        return true;
    void *state = pipeline->trial_state;
    if (camera->type.state_size > 0)
        memcpy(state, camera->state, camera->type.state_size);
    if (scripted && camera->type.select(state, pipeline->settings, name, NULL) != VT_OK)
        return false;
    vt_pass pass = {pipeline};
    vt_frame_init(&pass.frame, sizeof pass.frame);
    pass.frame.look_dt = 0.0f;
    pass.frame.viewport = pipeline->now.viewport;
    vt_call call;
    vt_call_init(&call, &pass, camera);
    vt_component_output output = camera->output;
    vt_run_component(&pass, camera, state, &call, VT_SNAP_START, &output);
    *view = output.view;
    return true;
}
