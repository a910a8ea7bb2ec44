/* The extra slide that answers lag once it has pushed the subject out of the dead zone. */
#ifndef VANTAGE_RIG_CORRECTION_H
#define VANTAGE_RIG_CORRECTION_H

#include "camera/rig/shot.h"

#include <vantage/view.h>

/* All in cm along the view's right and up. Zeroed, the subject is on the spot. */
typedef struct vt_correction {
    vt_vec2 slide;
    vt_vec2 drift;     /* of the subject from the spot, were there no correction */
    vt_vec2 dead_zone; /* at the subject's depth */
} vt_correction;

static inline bool vt_correction_is_idle(const vt_correction *correction)
{
    return correction->slide.x == 0.0f && correction->slide.y == 0.0f;
}

/* The part of vt_correction_step that is needed only outside the dead zone. */
void vt_correction_pull(vt_correction *correction, const vt_shot *shot, vt_vec2 drift,
                        vt_vec2 cm_a_percent, float dt);

/* Moves on by `dt` seconds, 0 or more, to a shot whose slide is meant for `slope`. */
static inline void vt_correction_step(vt_correction *correction, const vt_shot *shot,
                                      const vt_basis *basis, vt_vec2 lens, vt_vec2 slope, float dt)
{
    float depth = v3_dot(shot->gap, basis->forward);
    vt_vec2 across = {v3_dot(shot->gap, basis->right), v3_dot(shot->gap, basis->up)};
    vt_vec2 drift = v2_add_scaled(across, slope, shot->framed_depth - depth);
    vt_vec2 cm_a_percent = v2_scale(lens, 0.02f * glm_max(shot->distance + depth, 0.0f));
    vt_vec2 dead = v2_multiply(vt_shot_dead_zone(shot), cm_a_percent);
    if (!vt_correction_is_idle(correction) || fabsf(drift.x) > dead.x || fabsf(drift.y) > dead.y)
        vt_correction_pull(correction, shot, drift, cm_a_percent, dt);
    correction->drift = drift;
    correction->dead_zone = dead;
}

#endif
