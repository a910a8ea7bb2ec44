/* Between the caller's axes and unit and the library's, in either direction. */
#ifndef VANTAGE_PIPELINE_MAPPING_H
#define VANTAGE_PIPELINE_MAPPING_H

#include <vantage/component.h>

typedef struct vt_mapping {
    vt_axes axes;
    float unit;  /* cm in one of the caller's */
    bool inward; /* from the caller's to the library's */
} vt_mapping;

/* The caller's scene, and what is needed to ask it in the library's terms. */
typedef struct vt_mapped_scene {
    vt_scene scene;
    vt_mapping inward, outward;
} vt_mapped_scene;

static inline bool vt_mapping_is_identity(vt_mapping mapping)
{
    return mapping.axes == VT_LIBRARY_AXES && mapping.unit == 1.0f;
}

/* The identity changes no bit of any value. */

static inline float vt_map_length(vt_mapping mapping, float length)
{
    return mapping.inward ? length * mapping.unit : length / mapping.unit;
}

static inline float vt_map_heading(vt_mapping mapping, float heading)
{
    if (mapping.axes == VT_LIBRARY_AXES)
        return heading;
    return mapping.inward ? vt_heading_in(mapping.axes, heading)
                          : vt_heading_out(mapping.axes, heading);
}

static inline vt_vec3 vt_map_point(vt_mapping mapping, vt_vec3 point)
{
    if (vt_mapping_is_identity(mapping))
        return point;
    vt_vec3 turned = mapping.inward ? vt_direction_in(mapping.axes, point)
                                    : vt_direction_out(mapping.axes, point);
    return (vt_vec3){vt_map_length(mapping, turned.x), vt_map_length(mapping, turned.y),
                     vt_map_length(mapping, turned.z)};
}

static inline vt_view vt_map_view(vt_mapping mapping, vt_view view)
{
    view.position = vt_map_point(mapping, view.position);
    view.yaw = vt_map_heading(mapping, view.yaw);
    view.ortho_width = vt_map_length(mapping, view.ortho_width);
    return view;
}

static inline vt_subject vt_map_subject(vt_mapping mapping, vt_subject subject)
{
    subject.position = vt_map_point(mapping, subject.position);
    subject.velocity = vt_map_point(mapping, subject.velocity);
    subject.heading = vt_map_heading(mapping, subject.heading);
    return subject;
}

vt_bounds vt_map_bounds(vt_mapping mapping, vt_bounds bounds);
vt_footing vt_map_footing(vt_mapping mapping, vt_footing footing);
vt_softlock_candidate vt_map_target(vt_mapping mapping, vt_softlock_candidate target);
void vt_map_output(vt_mapping mapping, vt_component_output *output);

/* A scene in the library's terms, which lasts as long as `mapped`. */
vt_scene vt_map_scene(vt_mapped_scene *mapped);

#endif
