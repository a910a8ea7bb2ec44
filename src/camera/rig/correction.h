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

/* Moves on by `dt` seconds, 0 or more, to a shot whose slide is meant for `slope`. */
void vt_correction_step(vt_correction *correction, const vt_shot *shot, const vt_basis *basis,
                        vt_vec2 lens, vt_vec2 slope, float dt);

static inline bool vt_correction_is_idle(const vt_correction *correction)
{
    return correction->slide.x == 0.0f && correction->slide.y == 0.0f;
}

#endif
