/* The rig in use and those that it is blending from. Their results are mixed, never their
 * settings. */
#ifndef VANTAGE_RIG_BLEND_H
#define VANTAGE_RIG_BLEND_H

#include "camera/cameras/rig/layer.h"

typedef struct vt_rig_blend {
    size_t count;   /* 1 unless blending */
    float progress; /* 0 to 1 of the blend's time */
    vt_rig_framing mix;
    /* The rigs that there was no room to keep running, already weighted as when the blend began. */
    vt_rig_framing frozen;
    float frozen_share;                   /* how much of `frozen` is left, 0 to 1 */
    vt_layer layers[VT_MAX_BLENDED_RIGS]; /* the one in use is first */
} vt_rig_blend;

/* The running rig of this name; NULL if there is none. */
vt_layer *vt_rig_blend_find(vt_rig_blend *blend, const char *name);

/* Starts a blend, from the present weights, to a valid rig other than the one in use. */
void vt_rig_blend_to(vt_rig_blend *blend, const vt_rig_setup *setup, const vt_numbers *numbers);

/* Moves the weights on by `dt` seconds, and mixes. */
void vt_rig_blend_step(vt_rig_blend *blend, float dt);

/* Mixes again, after the layers have changed. */
void vt_rig_blend_mix(vt_rig_blend *blend);

/* Steps every layer, and mixes. */
static inline void vt_rig_blend_run(vt_rig_blend *blend, vt_layer_input *input)
{
    vt_layer_step(blend->layers, input);
    if (blend->count == 1)
        return;
    for (size_t i = 1; i < blend->count; i++)
        vt_layer_step(&blend->layers[i], input);
    vt_rig_blend_mix(blend);
}

void vt_rig_blend_finish(vt_rig_blend *blend);

/* The VT_DRIVER_BITs that any running rig needs. */
static inline unsigned vt_rig_blend_watched(const vt_rig_blend *blend)
{
    unsigned watched = blend->layers[0].shifts.watched;
    for (size_t i = 1; i < blend->count; i++)
        watched |= blend->layers[i].shifts.watched;
    return watched;
}

static inline const vt_rig_framing *vt_rig_blend_framing(const vt_rig_blend *blend)
{
    return blend->count == 1 ? &blend->layers[0].framing : &blend->mix;
}

#endif
