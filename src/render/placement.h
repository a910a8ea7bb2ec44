/* Where a part of a model lies in the world. Parts hang from each other by moving and turning
 * their parent's placement, along its own axes. */
#ifndef VANTAGE_RENDER_PLACEMENT_H
#define VANTAGE_RENDER_PLACEMENT_H

#include "math/vector.h"

/* The axes carry the model's scale. */
typedef struct placement {
    vt_vec3 origin, right, forward, up;
} placement;

static inline placement placement_at(vt_vec3 origin, float heading)
{
    vt_vec2 forward = heading_direction(heading);
    return (placement){origin, {forward.y, -forward.x, 0}, {forward.x, forward.y, 0}, {0, 0, 1}};
}

static inline vt_vec3 placement_point(const placement *place, vt_vec3 local)
{
    vt_vec3 point = v3_add_scaled(v3_scale(place->right, local.x), place->forward, local.y);
    return v3_add(place->origin, v3_add_scaled(point, place->up, local.z));
}

static inline placement placement_moved(placement place, float right, float forward, float up)
{
    place.origin = placement_point(&place, (vt_vec3){right, forward, up});
    return place;
}

/* Stretches a model drawn at `model_size` to `size`. */
static inline placement placement_fitted(placement place, vt_vec3 model_size, vt_vec3 size)
{
    return (placement){place.origin, v3_scale(place.right, size.x / model_size.x),
                       v3_scale(place.forward, size.y / model_size.y),
                       v3_scale(place.up, size.z / model_size.z)};
}

static inline void turn_axis_towards(vt_vec3 *axis, vt_vec3 *towards, float degrees)
{
    float kept = cosf(glm_rad(degrees));
    float turned = sinf(glm_rad(degrees));
    vt_vec3 before = *axis;
    *axis = v3_add_scaled(v3_scale(before, kept), *towards, turned);
    *towards = v3_add_scaled(v3_scale(*towards, kept), before, -turned);
}

/* To the right. */
static inline placement placement_turned(placement place, float degrees)
{
    turn_axis_towards(&place.forward, &place.right, degrees);
    return place;
}

/* Nose up; what hangs below swings forward. */
static inline placement placement_pitched(placement place, float degrees)
{
    turn_axis_towards(&place.forward, &place.up, degrees);
    return place;
}

/* Right side down. */
static inline placement placement_rolled(placement place, float degrees)
{
    turn_axis_towards(&place.up, &place.right, degrees);
    return place;
}

#endif
