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
float vt_map_length(vt_mapping mapping, float length);
float vt_map_heading(vt_mapping mapping, float heading);
vt_vec3 vt_map_point(vt_mapping mapping, vt_vec3 point);
vt_bounds vt_map_bounds(vt_mapping mapping, vt_bounds bounds);
vt_view vt_map_view(vt_mapping mapping, vt_view view);
vt_subject vt_map_subject(vt_mapping mapping, vt_subject subject);
vt_footing vt_map_footing(vt_mapping mapping, vt_footing footing);
vt_softlock_candidate vt_map_target(vt_mapping mapping, vt_softlock_candidate target);
void vt_map_output(vt_mapping mapping, vt_component_output *output);

/* A scene in the library's terms, which lasts as long as `mapped`. */
vt_scene vt_map_scene(vt_mapped_scene *mapped);

#endif
