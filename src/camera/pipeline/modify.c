/* From the director's blend to the final view: the modifiers in order, and the ease after a reload.
 */
#include "camera/pipeline/pass.h"

#include "camera/core/near_plane.h"
#include "math/vector.h"

vt_view vt_add_views(vt_view a, const vt_view *b, float share)
{
    a.position = v3_add_scaled(a.position, b->position, share);
    a.yaw = wrap_degrees(a.yaw + b->yaw * share);
    a.pitch += b->pitch * share;
    a.roll = wrap_degrees(a.roll + b->roll * share);
    a.fov += b->fov * share;
    a.ortho_width += b->ortho_width * share;
    return a;
}

static void ease_after_reload(const vt_reload_ease *ease, vt_view *view)
{
    if (ease->left <= 0.0f)
        return;
    vt_view eased = vt_add_views(*view, &ease->offset, ease_in_out(ease->left));
    if (vt_view_is_valid(&eased) && vt_is_orthographic(&eased) == vt_is_orthographic(view))
        *view = eased;
}

/* Sums up the cameras in the picture for the modifiers. */
static void weigh_cameras(vt_pass *pass)
{
    const vt_director *director = &pass->pipeline->now.director;
    pass->asked_turn = (vt_vec2){0};
    pass->blended_arm = director->setback;
    for (size_t i = 0; i < director->count; i++) {
        const vt_mode_entry *entry = &director->entries[i];
        vt_component *camera = vt_camera_of(pass->pipeline, entry);
        float share = vt_blend_stack_weight(&director->stack, entry->key);
        pass->asked_turn = v2_add_scaled(pass->asked_turn, camera->asked_turn, share);
        pass->blended_arm += camera->output.has_arm ? share * camera->output.arm : 0.0f;
        camera->asked_turn = (vt_vec2){0};
    }
}

static float near_depth_of(const vt_pass *pass)
{
    const vt_pipeline *pipeline = pass->pipeline;
    const vt_component_output *output = &pipeline->now.output;
    const vt_subject *subject = &vt_subject_of(pipeline, pass->shown)->end;
    return vt_near_depth(&pipeline->scene, subject, &output->view, pass->frame.viewport,
                         v3_distance(output->view.position, output->pivot));
}

void vt_modify(vt_pass *pass, int reason)
{
    vt_pipeline *pipeline = pass->pipeline;
    struct vt_pipeline_values *now = &pipeline->now;
    pass->shown = vt_shown_camera(pipeline);
    vt_copy_output(&now->output, &pass->shown->output);
    now->output.view = now->output.aim = now->director.view;
    now->output.cut = false;
    weigh_cameras(pass);
    vt_call call;
    bool has_aim = false;
    vt_view unavoided = now->output.view;
    for (size_t i = pipeline->camera_count; i < pipeline->count; i++) {
        vt_component *modifier = pipeline->components[i];
        if (!has_aim && modifier->type.order >= VT_ORDER_SHAKE) {
            ease_after_reload(&now->ease, &now->output.view);
            now->output.aim = now->output.view;
            has_aim = true;
        }
        if (i + 1 == pipeline->count && pass->measuring)
            return;
        unavoided = now->output.view;
        /* Modifiers that speak the same axes differ in nothing that they are given but the name. */
        if (i == pipeline->camera_count ||
            modifier->is_users != pipeline->components[i - 1]->is_users)
            vt_call_init(&call, pass, modifier);
        call.input.name = modifier->mode.id;
        if (reason != VT_RUN_UPDATE)
            call.frame.dt = call.frame.look_dt = 0.0f;
        vt_run_component(pass, modifier, modifier->state, &call, reason, &now->output);
        now->aim = now->output.aim;
    }
    now->avoided = vt_add_views(now->output.view, &unavoided, -1.0f);
    now->near_depth = near_depth_of(pass);
    now->viewport = pass->frame.viewport;
    memcpy(now->shown, pass->shown->mode.id, sizeof now->shown);
    memcpy(now->shown_type, pass->shown->mode.type, sizeof now->shown_type);
}
