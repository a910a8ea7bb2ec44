/* A pipeline's latest frame as a sample for the feel figures. */
#include <vantage/feel.h>

#include "camera/pipeline/state.h"
#include "math/vector.h"
#include "text/hash.h"

/* The view before avoid moved it, or else with the camera's own arm at full length again. */
static vt_view free_view_of(const struct vt_pipeline_values *now, vt_vec3 anchor)
{
    const vt_component_output *output = &now->output;
    vt_view view = output->view;
    view.position = v3_sub(view.position, now->avoided.position);
    view.yaw = wrap_degrees(view.yaw - now->avoided.yaw);
    view.pitch -= now->avoided.pitch;
    view.fov -= now->avoided.fov;
    if (!output->has_arm || !v3_equal(view.position, output->view.position))
        return view;
    vt_vec3 arm = v3_sub(view.position, anchor);
    vt_vec3 outward =
        v3_length(arm) > 1.0f ? v3_normalize(arm) : v3_scale(vt_view_basis(&view).forward, -1.0f);
    view.position = v3_add_scaled(view.position, outward, output->zoom - output->arm);
    return view;
}

/* Only a camera with a spot has rigs. A rail is a variant of its camera. */
static uint64_t choice_of(const vt_component *camera, const struct vt_pipeline_values *now)
{
    const char *rig = now->output.has_spot ? now->rig : camera->variant;
    return hash_bytes(hash_name(camera->mode.id), rig, strlen(rig));
}

vt_status vt_feel_sample_pipeline(vt_feel_sample *sample, const vt_pipeline *pipeline)
{
    if (!pipeline || !sample || sample->size <= sizeof sample->size)
        return VT_INVALID_ARGUMENT;
    const struct vt_pipeline_values *now = &pipeline->now;
    const vt_component_output *output = &now->output;
    const vt_component *camera = vt_shown_camera(pipeline);
    bool is_close = output->has_focus && !vt_component_is(camera, VT_DISTANT);
    bool blending = vt_director_get_report(&now->director).blending;
    /* In a blend the output's focus may pass from one subject to another, which is no motion. */
    vt_vec3 focus = blending ? camera->output.focus : output->focus;
    vt_vec3 anchor = is_close ? focus : output->pivot;
    /* A blend to a camera that frames nobody, such as a rail, can still pass through the subject.
     * One that a rule or a zone has raised is there to show them, unless it is a shot. */
    bool is_automatic = camera == vt_held_by(pipeline, VT_AUTOMATIC) && !now->sequence.name[0];
    vt_vec3 subject = output->focus;
    bool has_subject = output->has_focus ||
                       ((blending || is_automatic) && vt_sighted_point(pipeline, camera, &subject));
    vt_copy_sized(sample, &(vt_feel_sample){
                              .size = sizeof *sample,
                              .time = now->clock,
                              .view = output->view,
                              .viewport = now->viewport,
                              .cut = now->cut,
                              .blending = blending,
                              .driven = output->moving,
                              .has_subject = has_subject,
                              .has_spot = output->has_spot,
                              .subject = subject,
                              .spot = output->spot,
                              .has_free_view = true,
                              .free_view = free_view_of(now, anchor),
                              .anchor = anchor,
                              .scene = &pipeline->scene,
                              .subject_id = vt_subject_of(pipeline, camera)->end.id,
                              .occluders = output->occluders,
                              .occluder_count = output->occluder_count,
                              .choice = choice_of(camera, now),
                          });
    return VT_OK;
}
