/* The pivot, as a gap that trails behind the subject: plain following and the three-phase lag. */
#ifndef VANTAGE_RIG_FOLLOWER_H
#define VANTAGE_RIG_FOLLOWER_H

#include "camera/core/path.h"

#include <vantage/rig.h>

typedef struct vt_follower {
    vt_vec3 gap; /* cm from the pivot to the subject */
    vt_lag_phase phase;
    /* The planar velocity that drives speed shifts, cm/s: the subject's, except that it eases
     * out for the return and back in after it. */
    vt_vec2 lead;
    vt_vec2 lead_excess; /* what is left of that ease */
} vt_follower;

/* A stretch of the subject's path, with its velocity and the view's direction at both ends. With no
 * duration it takes in whatever changed at once: a teleport, a look, a new velocity. */
typedef struct vt_follow_input {
    vt_path motion;                    /* what opens the gap */
    vt_vec3 velocity_before, velocity; /* cm/s, as reported: they set the phase */
    vt_vec3 forward_before, forward;
} vt_follow_input;

void vt_follower_step(vt_follower *follower, const vt_rig_settings *rig,
                      const vt_follow_input *input);

/* Puts the pivot on a subject that has this velocity. */
void vt_follower_settle(vt_follower *follower, const vt_rig_settings *rig, vt_vec3 velocity);

static inline bool vt_lags_in_depth(const vt_rig_settings *rig)
{
    return rig->lag && rig->lag_depth_only;
}

#endif
