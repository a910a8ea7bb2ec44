/* The ranges that the top-down tables share, and the checks that keep float maths finite. */
#ifndef VANTAGE_TOPDOWN_RANGES_H
#define VANTAGE_TOPDOWN_RANGES_H

#include "math/vector.h"

#include <vantage/scene.h>

/* cm, either way. The pivot stays within it, so that any view can be saved as a bookmark. */
#define VT_WORLD_EXTENT 1e8f

/* s. Frame times that add up to a timer's length reach it however they were rounded. */
#define VT_TIME_SLACK 1e-5f

#define VT_COORDINATE_RANGE VT_RANGE(-VT_WORLD_EXTENT, VT_WORLD_EXTENT)
#define VT_ZOOM_RANGE VT_RANGE(1, 1e7f)
#define VT_YAW_RANGE VT_RANGE(-360, 360)
#define VT_PITCH_RANGE VT_RANGE(-90, 90)

/* The choices that a rig's table has too. */
extern const char *const vt_occlusion_mode_names[];
extern const char *const vt_boundary_holds_names[];

/* False for NaN too. */
static inline bool is_in_world(vt_vec3 point)
{
    return v3_is_within(point, VT_WORLD_EXTENT);
}

static inline bool bounds_are_usable(vt_bounds bounds)
{
    return is_in_world(bounds.min) && is_in_world(bounds.max) && bounds.min.x <= bounds.max.x &&
           bounds.min.y <= bounds.max.y && bounds.min.z <= bounds.max.z;
}

/* A solid's bounds, if the scene knows them and they are usable. `scene` may be NULL. */
static inline bool vt_scene_bounds(const vt_scene *scene, vt_id id, vt_bounds *bounds)
{
    return scene && scene->bounds && scene->bounds(scene->context, id, bounds) &&
           bounds_are_usable(*bounds);
}

#endif
