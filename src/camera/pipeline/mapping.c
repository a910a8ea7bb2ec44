#include "camera/pipeline/mapping.h"

#include "math/vector.h"

vt_bounds vt_map_bounds(vt_mapping mapping, vt_bounds bounds)
{
    vt_vec3 corner = vt_map_point(mapping, bounds.min);
    vt_vec3 opposite = vt_map_point(mapping, bounds.max);
    return bounds_union((vt_bounds){corner, corner}, (vt_bounds){opposite, opposite});
}

vt_footing vt_map_footing(vt_mapping mapping, vt_footing footing)
{
    if (footing.platform.id == VT_NO_ID)
        return (vt_footing){footing.airborne};
    footing.platform = vt_map_subject(mapping, footing.platform);
    if (wrap_degrees(vt_map_heading(mapping, 90.0f) - vt_map_heading(mapping, 0.0f)) < 0.0f)
        footing.turn_rate = -footing.turn_rate;
    return footing;
}

vt_softlock_candidate vt_map_target(vt_mapping mapping, vt_softlock_candidate target)
{
    target.position = vt_map_point(mapping, target.position);
    target.velocity = vt_map_point(mapping, target.velocity);
    return target;
}

void vt_map_output(vt_mapping mapping, vt_component_output *output)
{
    output->view = vt_map_view(mapping, output->view);
    output->aim = vt_map_view(mapping, output->aim);
    output->steer_yaw = vt_map_heading(mapping, output->steer_yaw);
    output->pivot = vt_map_point(mapping, output->pivot);
    output->zoom = vt_map_length(mapping, output->zoom);
    output->arm = vt_map_length(mapping, output->arm);
    output->focus = vt_map_point(mapping, output->focus);
    output->probe_radius = vt_map_length(mapping, output->probe_radius);
}

static size_t mapped_sweep(void *context, const vt_sweep *sweep, vt_hit *hits, size_t capacity)
{
    const vt_mapped_scene *mapped = context;
    vt_sweep theirs = *sweep;
    theirs.from = vt_map_point(mapped->outward, sweep->from);
    theirs.to = vt_map_point(mapped->outward, sweep->to);
    theirs.radius = vt_map_length(mapped->outward, sweep->radius);
    size_t count = mapped->scene.sweep(mapped->scene.context, &theirs, hits, capacity);
    for (size_t i = 0; i < count && i < capacity; i++)
        hits[i].normal = vt_direction_in(mapped->inward.axes, hits[i].normal);
    return count;
}

static bool mapped_bounds(void *context, vt_id id, vt_bounds *bounds)
{
    const vt_mapped_scene *mapped = context;
    if (!mapped->scene.bounds(mapped->scene.context, id, bounds))
        return false;
    *bounds = vt_map_bounds(mapped->inward, *bounds);
    return true;
}

vt_scene vt_map_scene(vt_mapped_scene *mapped)
{
    if (vt_mapping_is_identity(mapped->inward))
        return mapped->scene;
    return (vt_scene){mapped, mapped->scene.sweep ? mapped_sweep : NULL,
                      mapped->scene.bounds ? mapped_bounds : NULL};
}
