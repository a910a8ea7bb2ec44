/* The pivot, as a gap that trails behind the subject: plain following, the three-phase lag, and
 * a height with its own speed and jump window. */
#ifndef VANTAGE_RIG_FOLLOWER_H
#define VANTAGE_RIG_FOLLOWER_H

#include "camera/cameras/rig/leash.h"
#include "camera/core/footing.h"
#include "camera/core/trail.h"

#include <vantage/rig.h>

typedef struct vt_follower {
    vt_trail trail; /* the whole gap, unless the height is followed apart */
    vt_lag_phase phase;
    /* The planar velocity that drives speed shifts, cm/s: the subject's, except that it eases
     * out for the return and back in after it. */
    vt_vec2 lead;
    vt_vec2 lead_excess; /* what is left of that ease */
    vt_leash leash;

    /* The three parts of a height that is followed apart. */
    vt_trail climb;
    float held;       /* cm risen in this jump, within the window */
    vt_trail landing; /* what earlier jumps held, easing out */
} vt_follower;

/* A stretch of the subject's path, with its velocity and the view's direction at both ends. With no
 * duration it takes in whatever changed at once: a teleport, a look, a new velocity. */
typedef struct vt_follow_input {
    vt_path motion; /* what opens the gap; its jump counts only with no duration */
    vt_vec3 velocity_before, velocity; /* cm/s, as reported: they set the phase */
    vt_vec3 forward_before, forward;
    bool airborne;
} vt_follow_input;

void vt_follower_step(vt_follower *follower, const vt_rig_settings *rig,
                      const vt_follow_input *input);

/* A frame in which the subject's velocity changes steadily, and by little. */
typedef struct vt_glide {
    float dt;
    vt_vec3 velocity;     /* cm a frame, at its start */
    vt_vec3 gained;       /* cm that the acceleration adds to that */
    vt_vec2 mean, change; /* of the planar velocity as reported, cm/s */
    float speed;          /* the length of `mean` */
} vt_glide;

/* Moves a gap through such a frame in one step, for a follower with no spring, leash or height of
 * its own. False if the lag comes near a threshold on the way, which takes steps to find. */
bool vt_follower_glide(vt_vec3 *gap, const vt_follower *follower, const vt_rig_settings *rig,
                       const vt_glide *glide, const vt_vec3 *forward_before,
                       const vt_vec3 *forward);

/* Eases the lead through that frame, to this velocity. Returns what it was half-way. */
vt_vec2 vt_follower_glide_lead(vt_follower *follower, const vt_glide *glide, vt_vec3 velocity);

/* Puts the pivot on a subject that has this velocity. */
void vt_follower_settle(vt_follower *follower, const vt_rig_settings *rig, vt_vec3 velocity);

/* Goes on from where it is, under new settings. */
void vt_follower_retune(vt_follower *follower, const vt_rig_settings *was,
                        const vt_rig_settings *rig);

/* Adds to the gap at once. */
void vt_follower_push(vt_follower *follower, const vt_rig_settings *rig, vt_vec3 by);

void vt_follower_carry(vt_follower *follower, const vt_carry *carry);

/* cm of the gap that the jump window accounts for. */
static inline float vt_follower_held(const vt_follower *follower)
{
    return follower->held + follower->landing.gap.z;
}

/* cm from the pivot to the subject. */
static inline vt_vec3 vt_follower_gap(const vt_follower *follower)
{
    vt_vec3 gap = follower->trail.gap;
    gap.z += follower->climb.gap.z + vt_follower_held(follower);
    return gap;
}

/* cm by which a gap brings the subject nearer to the eye than half of `distance`, if above 0. */
static inline float vt_too_near(vt_vec3 gap, float distance, vt_vec3 forward)
{
    return -0.5f * distance - v3_dot(gap, forward);
}

static inline bool vt_follows_height_apart(const vt_rig_settings *rig)
{
    return rig->vertical_follow_speed != VT_AUTO || rig->jump_window > 0.0f;
}

static inline bool vt_lags_in_depth(const vt_rig_settings *rig)
{
    return rig->lag && rig->lag_depth_only;
}

#endif
