/* The extra slide that offsets lag, once it has pushed the subject out of the dead zone. */
#ifndef VANTAGE_RIG_CORRECTION_H
#define VANTAGE_RIG_CORRECTION_H

#include "camera/cameras/shifts/framing.h"

#include <vantage/view.h>

/* How far lag has pushed the subject, in cm along the view's right and up. */
typedef struct vt_drift {
    vt_vec2 offset;       /* from the spot, were there no correction */
    vt_vec2 dead_zone;    /* at the subject's depth */
    vt_vec2 cm_a_percent; /* of the screen, at that depth */
} vt_drift;

/* Zeroed, the subject is on the spot. */
typedef struct vt_correction {
    vt_vec2 slide; /* cm along the view's right and up */
    vt_drift drift;
} vt_correction;

/* For a subject `gap` from the pivot, in a framing whose slide is meant for `slope`. */
static inline vt_drift vt_drift_of(const vt_rig_framing *framing, vt_vec3 gap,
                                   const vt_basis *basis, vt_vec2 lens, vt_vec2 slope)
{
    float depth = framing->perspective * v3_dot(gap, basis->forward);
    vt_vec2 across = {v3_dot(gap, basis->right), v3_dot(gap, basis->up)};
    vt_vec2 cm_a_percent = v2_scale(lens, 0.02f * glm_max(framing->distance + depth, 0.0f));
    return (vt_drift){v2_add_scaled(across, slope, framing->framed_depth - depth),
                      v2_multiply(vt_framing_dead_zone(framing), cm_a_percent), cm_a_percent};
}

static inline bool vt_drift_needs_correction(const vt_drift *drift, const vt_rig_framing *framing)
{
    bool is_outside =
        fabsf(drift->offset.x) > drift->dead_zone.x || fabsf(drift->offset.y) > drift->dead_zone.y;
    return is_outside && framing->recovery > 0.0f;
}

static inline bool vt_correction_is_idle(const vt_correction *correction)
{
    return correction->slide.x == 0.0f && correction->slide.y == 0.0f;
}

/* The part of vt_correction_step that is needed only outside the dead zone. */
void vt_correction_pull(vt_correction *correction, const vt_rig_framing *framing,
                        const vt_drift *drift, float dt, int steps);

/* Moves on by `dt` seconds, 0 or more, in 1 or 2 steps, while the drift runs evenly from the last
 * to this. */
static inline void vt_correction_step(vt_correction *correction, const vt_rig_framing *framing,
                                      vt_drift drift, float dt, int steps)
{
    if (!vt_correction_is_idle(correction) || vt_drift_needs_correction(&drift, framing))
        vt_correction_pull(correction, framing, &drift, dt, steps);
    correction->drift = drift;
}

#endif
