/* From the director's blend to the final view: the modifiers in order, and the ease after a reload.
 */
#include "camera/pipeline/pass.h"

#include "camera/core/near_plane.h"
#include "camera/pipeline/library_types.h"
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
    const vt_pipeline *pipeline = pass->pipeline;
    const vt_director *director = &pipeline->now.director;
    vt_vec2 asked_turn = {0};
    float arm = director->setback;
    for (size_t i = 0; i < pipeline->camera_count; i++) {
        vt_component *camera = pipeline->components[i];
        if (vt_is_in_blend(pipeline, camera)) {
            float share = vt_blend_stack_weight(&director->stack, camera->mode_key);
            asked_turn = v2_add_scaled(asked_turn, camera->asked_turn, share);
            arm += camera->output.has_arm ? share * camera->output.arm : 0.0f;
        }
        camera->asked_turn = (vt_vec2){0};
    }
    pass->asked_turn = asked_turn;
    pass->blended_arm = arm;
}

/* Finds the near plane of the final view, and the focus in its picture. */
static void measure_picture(const vt_pass *pass)
{
    vt_pipeline *pipeline = pass->pipeline;
    struct vt_pipeline_values *now = &pipeline->now;
    const vt_component_output *output = &now->output;
    vt_projector *projector = vt_avoid_type_projector(vt_avoid_state(pipeline));
    now->viewport = pass->frame.viewport;
    vt_projector_aim(projector, &output->view, now->viewport);
    now->near_depth = vt_near_depth(&pipeline->scene, &vt_subject_of(pipeline, pass->shown)->end,
                                    projector, v3_distance(output->view.position, output->pivot));
    now->screen = (vt_vec2){0};
    now->has_screen =
        output->has_focus && vt_projector_place(projector, output->focus, &now->screen);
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
    vt_view unavoided = {0};
    for (size_t i = pipeline->camera_count; i < pipeline->count; i++) {
        vt_component *modifier = pipeline->components[i];
        if (!has_aim && modifier->type.order >= VT_ORDER_SHAKE) {
            ease_after_reload(&now->ease, &now->output.view);
            now->output.aim = now->output.view;
            has_aim = true;
        }
        if (i + 1 == pipeline->count) { /* avoid, which leaves the aim alone */
            now->aim = now->output.aim;
            if (pass->measuring)
                return;
            unavoided = now->output.view;
        }
        /* Modifiers that speak the same axes differ in nothing that they are given but the name. */
        if (i == pipeline->camera_count ||
            modifier->is_users != pipeline->components[i - 1]->is_users) {
            vt_call_init(&call, pass, modifier);
            if (reason != VT_RUN_UPDATE)
                vt_call_stop_time(&call);
        }
        call.input.name = modifier->mode.id;
        vt_run_component(pass, modifier, modifier->state, &call, reason, &now->output);
    }
    now->avoided = vt_add_views(now->output.view, &unavoided, -1.0f);
    measure_picture(pass);
    memcpy(now->shown, pass->shown->mode.id, sizeof now->shown);
    memcpy(now->shown_type, pass->shown->mode.type, sizeof now->shown_type);
}
