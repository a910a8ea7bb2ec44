/* The one file of the pipeline that knows the library's cameras and modifiers by name. */
#include "camera/pipeline/library_types.h"

#include "camera/cameras/rig/state.h"
#include "camera/pipeline/state.h"
#include "camera/record/recorder.h"

#include <vantage/pipeline_parts.h>
#include <vantage/shake.h>

const vt_component_type *const vt_library_types[] = {
    &vt_chase_type, &vt_rig_type,     &vt_topdown_type, &vt_rail_type, &vt_softlock_type,
    &vt_shake_type, &vt_comfort_type, &vt_avoid_type,   NULL};

void *vt_library_state(const vt_pipeline *pipeline, const vt_component_type *type)
{
    for (size_t i = pipeline ? pipeline->count : 0; i-- > 0;)
        if (pipeline->components[i]->type.name == type->name)
            return pipeline->components[i]->state;
    return NULL;
}

void vt_copy_for_undo(const vt_component_type *type, void *to, const void *from)
{
    if (type->name == vt_rig_type.name)
        vt_rig_copy_running(to, from);
    else if (type->state_size > 0)
        memcpy(to, from, type->state_size);
}

vt_topdown *vt_pipeline_topdown(const vt_pipeline *pipeline, const char *name)
{
    vt_component *camera = pipeline && name ? vt_component_find(pipeline, name) : NULL;
    return camera && camera->type.name == vt_topdown_type.name ? (vt_topdown *)camera->state : NULL;
}

vt_rig *vt_pipeline_rig(const vt_pipeline *pipeline)
{
    return vt_library_state(pipeline, &vt_rig_type);
}

vt_chase *vt_pipeline_chase(const vt_pipeline *pipeline)
{
    return vt_library_state(pipeline, &vt_chase_type);
}

vt_rail *vt_pipeline_rail(const vt_pipeline *pipeline)
{
    return vt_library_state(pipeline, &vt_rail_type);
}

const vt_director *vt_pipeline_director(const vt_pipeline *pipeline)
{
    return pipeline ? &pipeline->now.director : NULL;
}

const vt_zones *vt_pipeline_zones(const vt_pipeline *pipeline)
{
    return pipeline ? &pipeline->zones : NULL;
}

const vt_softlock_result *vt_pipeline_lock(const vt_pipeline *pipeline)
{
    const void *state = vt_library_state(pipeline, &vt_softlock_type);
    return state ? vt_softlock_type_result(state) : NULL;
}

const vt_comfort_report *vt_pipeline_comfort(const vt_pipeline *pipeline)
{
    return vt_library_state(pipeline, &vt_comfort_type);
}

vt_status vt_pipeline_avoid(const vt_pipeline *pipeline, vt_avoid_report *report)
{
    if (!pipeline || !report)
        return VT_INVALID_ARGUMENT;
    vt_avoid_type_report(vt_avoid_state(pipeline), report);
    return VT_OK;
}

vt_status vt_pipeline_judge(const vt_pipeline *pipeline, const vt_softlock_candidate *target,
                            vt_softlock_verdict *verdict)
{
    if (!pipeline || !target || !verdict)
        return VT_INVALID_ARGUMENT;
    vt_softlock_candidate mapped = vt_map_target(pipeline->mapped.inward, *target);
    *verdict = vt_softlock_type_judge(vt_library_state(pipeline, &vt_softlock_type), &mapped,
                                      &pipeline->scene);
    return VT_OK;
}

static vt_status request_of_lock(vt_pipeline *pipeline, vt_softlock_request request)
{
    if (!pipeline)
        return VT_INVALID_ARGUMENT;
    vt_record_call(pipeline->recorder, VT_ENTRY_LOCK, &request);
    vt_softlock_type_request(vt_library_state(pipeline, &vt_softlock_type), &request);
    return VT_OK;
}

vt_status vt_pipeline_hold_target(vt_pipeline *pipeline, vt_id target)
{
    return request_of_lock(pipeline, (vt_softlock_request){.hold = true, .target = target});
}

vt_status vt_pipeline_switch_target(vt_pipeline *pipeline, int steps)
{
    return request_of_lock(pipeline, (vt_softlock_request){.steps = steps});
}

vt_status vt_pipeline_release_target(vt_pipeline *pipeline)
{
    return request_of_lock(pipeline, (vt_softlock_request){.release = true});
}

vt_status vt_pipeline_shake(vt_pipeline *pipeline, const vt_vec3 *position, float strength,
                            float delay)
{
    if (!pipeline || !position)
        return VT_INVALID_ARGUMENT;
    vt_shake_entry knock = {vt_map_point(pipeline->mapped.inward, *position), strength, delay};
    vt_record_call(pipeline->recorder, VT_ENTRY_SHAKE, &knock);
    return vt_shake_add_timed_impulse(vt_library_state(pipeline, &vt_shake_type), knock.position,
                                      strength, delay);
}
