/* Turning an arm about the subject. A swing is a pitch about the view's right, then a yaw about the
 * vertical. Adding the same two angles to the view leaves the subject where they were on screen. */
#ifndef VANTAGE_AVOID_SWING_H
#define VANTAGE_AVOID_SWING_H

#include <vantage/types.h>

/* `arm` runs from the subject to the eye of a view with this `yaw`. `swing` is degrees of yaw and
 * of pitch; a negative pitch raises the eye. */
vt_vec3 vt_swing(vt_vec3 arm, float yaw, vt_vec2 swing);

/* The same for each of several swings, at less cost. */
void vt_swing_each(vt_vec3 arm, float yaw, const vt_vec2 *swings, size_t count, vt_vec3 *swung);

/* The swing that points `arm` along `to`. An arm that is off to one side cannot point straight up
 * or down, and gets as near as it can. */
vt_vec2 vt_swing_toward(vt_vec3 arm, float yaw, vt_vec3 to);

/* Degrees of yaw, the shorter way round, and of pitch. */
vt_vec2 vt_angles_between(vt_vec2 from, vt_vec2 to);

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
