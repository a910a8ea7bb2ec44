/* Reading a pipeline, in the caller's axes and unit. */
#include "camera/pipeline/state.h"

#include "camera/core/rotation.h"
#include "math/vector.h"

void vt_result_init(vt_result *result, size_t size)
{
    vt_view view = vt_view_defaults();
    vt_init_sized(result, size,
                  &(vt_result){sizeof *result, vt_view_out(VT_LIBRARY_AXES, &view), view, view,
                               .camera = "", .type = "", .phase = "", .subject_alpha = 1.0f});
}

/* All but the pose's rotation. */
static void map_result(vt_mapping outward, vt_result *result)
{
    result->view = vt_map_view(outward, result->view);
    result->pose.position = result->view.position;
    result->pose.ortho_width = result->view.ortho_width;
    result->aim = vt_map_view(outward, result->aim);
    result->steer_yaw = vt_map_heading(outward, result->steer_yaw);
    result->pivot = vt_map_point(outward, result->pivot);
    result->zoom = vt_map_length(outward, result->zoom);
    result->arm = vt_map_length(outward, result->arm);
    result->focus = vt_map_point(outward, result->focus);
    result->subject = vt_map_subject(outward, result->subject);
    result->near_depth = vt_map_length(outward, result->near_depth);
}

void vt_write_result(const vt_pipeline *pipeline, vt_result *result)
{
    if (!result)
        return;
    const struct vt_pipeline_values *now = &pipeline->now;
    const vt_component_output *output = &now->output;
    const vt_view *view = &output->view;
    vt_mapping outward = pipeline->mapped.outward;

    /* Avoid moves the aim with the picture. Of the shake, it kept only the arm's share. */
    vt_view aim = now->aim;
    aim.yaw = wrap_degrees(aim.yaw + now->avoided.yaw);
    aim.pitch += now->avoided.pitch;
    aim.fov += now->avoided.fov;
    if (!v3_equal(now->avoided.position, (vt_vec3){0})) {
        vt_vec3 shake = v3_sub(v3_sub(output->view.position, now->avoided.position), aim.position);
        float share = output->has_arm ? ramp(output->arm, 0.0f, output->zoom) : 1.0f;
        aim.position = v3_add_scaled(output->view.position, shake, -share);
    }

    /* A struct of our own size is written in place. */
    vt_result other;
    vt_result *whole = result->size == sizeof other ? result : &other;
    *whole = (vt_result){
        .size = sizeof other,
        .pose = {.position = view->position,
                 .rotation = vt_rotation_of(outward.axes, view),
                 .fov = view->fov,
                 .ortho_width = view->ortho_width,
                 .aspect = view->aspect},
        .view = *view,
        .aim = aim,
        .steer_yaw = vt_steer_yaw(now),
        .cut = now->cut,
        .camera = now->shown,
        .type = now->shown_type,
        .phase = output->phase ? output->phase : "",
        .moving = output->moving,
        .pivot = output->pivot,
        .has_arm = output->has_arm,
        .zoom = output->zoom,
        .arm = output->arm,
        .has_focus = output->has_focus,
        .focus = output->focus,
        .has_screen = now->has_screen,
        .has_spot = output->has_spot,
        .screen = now->screen,
        .spot = output->spot,
        .subject = now->subject.end,
        .target = output->target,
        .occluders = output->occluders,
        .occluder_count = output->occluder_count,
        .steer_held = now->steering.held,
        .subject_alpha = output->subject_alpha,
        .near_depth = now->near_depth,
    };
    if (!vt_mapping_is_identity(outward))
        map_result(outward, whole);
    if (whole != result)
        vt_copy_sized(result, whole);
}

vt_status vt_pipeline_matrices(const vt_pipeline *pipeline, vt_clip_space clip_space,
                               float near_depth, float far_depth, vt_matrix *view,
                               vt_matrix *projection)
{
    if (pipeline && near_depth == VT_AUTO)
        near_depth = vt_map_length(pipeline->mapped.outward, pipeline->now.near_depth);
    if (!pipeline || !(near_depth > 0.0f && near_depth < far_depth && isfinite(far_depth)))
        return VT_INVALID_ARGUMENT;
    vt_mapping outward = pipeline->mapped.outward;
    vt_view theirs = vt_map_view(outward, pipeline->now.output.view);
    if (projection)
        *projection = vt_view_projection_for(&theirs, pipeline->now.viewport, clip_space,
                                             near_depth, far_depth);
    if (!view)
        return VT_OK;
    vt_basis basis = vt_view_basis(&pipeline->now.output.view);
    const vt_vec3 eye_axes[] = {basis.right, basis.up, v3_scale(basis.forward, -1.0f)};
    *view = (vt_matrix){.m[15] = 1.0f};
    for (size_t row = 0; row < 3; row++) {
        vt_vec3 axis = vt_direction_out(outward.axes, eye_axes[row]);
        view->m[row] = axis.x;
        view->m[row + 4] = axis.y;
        view->m[row + 8] = axis.z;
        view->m[row + 12] = -v3_dot(axis, theirs.position);
    }
    return VT_OK;
}

vt_status vt_pipeline_get_report(const vt_pipeline *pipeline, vt_pipeline_report *report)
{
    if (!pipeline || !report || report->size <= sizeof report->size)
        return VT_INVALID_ARGUMENT;
    const struct vt_pipeline_values *now = &pipeline->now;
    const vt_component *shown = vt_shown_camera(pipeline);
    const vt_problem *problem = vt_worst_problem(pipeline);
    vt_pipeline_report whole = {
        .size = sizeof whole,
        .camera = shown->mode.id,
        .script = shown->variant,
        .start_rig = now->start_rig,
        .rig = now->rig,
        .problem = problem->text,
        .problem_is_error = problem->status != VT_OK,
        .velocity_disagrees = vt_subject_track_disagrees(&now->subject),
        .velocity_error = vt_map_length(pipeline->mapped.outward, now->subject.velocity_error),
        .sequence = now->sequence.name,
        .shot = now->sequence.shot,
        .shot_count = now->sequence.shot_count,
    };
    vt_copy_sized(report, &whole);
    return VT_OK;
}
