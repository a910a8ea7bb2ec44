/* Turning an arm about the subject. A swing is a pitch about the view's right, then a yaw about the
 * vertical. Adding the same two angles to the view leaves the subject where they were on screen. */
#ifndef VANTAGE_AVOID_SWING_H
#define VANTAGE_AVOID_SWING_H

#include "math/vector.h"

/* X to the right of a heading, Y level and ahead, Z up. */
static inline vt_vec3 vt_in_heading_axes(vt_vec3 v, float heading)
{
    vt_vec2 ahead = heading_direction(heading);
    return (vt_vec3){v2_dot(v3_planar(v), v2_right(ahead)), v2_dot(v3_planar(v), ahead), v.z};
}

/* vt_swing for an arm that is given in the axes of its `yaw`. */
static inline vt_vec3 vt_swing_local(vt_vec3 local, float yaw, vt_vec2 swing)
{
    if (swing.y != 0.0f) {
        float kept = cosf(glm_rad(swing.y));
        float turned = sinf(glm_rad(swing.y));
        local = (vt_vec3){local.x, local.y * kept - local.z * turned,
                          local.y * turned + local.z * kept};
    }
    return vt_in_heading_axes(local, -(yaw + swing.x));
}

/* `arm` runs from the subject to the eye of a view with this `yaw`. `swing` is degrees of yaw and
 * of pitch; a negative pitch raises the eye. */
static inline vt_vec3 vt_swing(vt_vec3 arm, float yaw, vt_vec2 swing)
{
    return v2_is_zero(swing) ? arm : vt_swing_local(vt_in_heading_axes(arm, yaw), yaw, swing);
}

/* The swing that points `arm` along `to`. An arm that is off to one side cannot point straight up
 * or down, and gets as near as it can. */
vt_vec2 vt_swing_toward(vt_vec3 arm, float yaw, vt_vec3 to);

/* Degrees of yaw, the shorter way round, and of pitch. */
static inline vt_vec2 vt_angles_between(vt_vec2 from, vt_vec2 to)
{
    return (vt_vec2){wrap_degrees(to.x - from.x), to.y - from.y};
}

/* The turn that the view gets. It is the arm's swing exactly, except where a solid jolts the arm:
 * it then lags for a few frames. Plain data; zeroed, it is at rest. */
typedef struct vt_turn {
    vt_vec2 angles; /* degrees of yaw and pitch */
    vt_vec2 rate;   /* degrees a second */
    vt_vec2 swing;  /* the last one followed */
} vt_turn;

/* `max_rate` limits the sum of this turn's rate and `other_rate`; all are in degrees a second. `dt`
 * is above 0. */
void vt_turn_follow(vt_turn *turn, vt_vec2 swing, vt_vec2 other_rate, float max_rate, float dt);

#endif
