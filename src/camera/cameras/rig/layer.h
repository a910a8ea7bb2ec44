/* One running rig. It follows the subject and runs its shifts as if it were the only rig, and
 * leaves the result in `framing`. */
#ifndef VANTAGE_RIG_LAYER_H
#define VANTAGE_RIG_LAYER_H

#include "camera/cameras/rig/follower.h"
#include "camera/cameras/shifts/shift_set.h"

typedef struct vt_layer {
    vt_rig_framing framing;
    vt_follower follower;
    bool is_capped;        /* by `max_shift` */
    float weight;          /* in the blend, 0 to 1 */
    float old_weight;      /* when the blend began */
    bool steers;           /* its view does more than turn by the look input */
    bool is_basic;         /* it uses nothing that a plain frame leaves out */
    bool glides;           /* nor anything that a gentle frame does */
    bool has_shifted_view; /* a shift that moves the view was at work in the last step */
    bool has_extras;       /* a region, a hard zone, occlusion or a special lens */
    vt_shift_set shifts;   /* a new layer's start settled, so that only the blend moves the spot */
    vt_rig_setup setup;
} vt_layer;

/* What every layer is given for one step. */
typedef struct vt_layer_input {
    vt_follow_input follow;
    const vt_basis *basis;
    vt_readings readings;
    const vt_shift_sum *pushed;
    float calm;                  /* the share of the shifts' `fov` to leave out */
    const vt_half_way *half_way; /* NULL unless it is a double step */
} vt_layer_input;

/* Takes a valid setup. Shifts that keep their name keep their motion. */
void vt_layer_configure(vt_layer *layer, const vt_rig_setup *setup, const vt_numbers *numbers);

void vt_layer_step(vt_layer *layer, vt_layer_input *input);

/* The part of that step which runs the shifts. */
void vt_layer_shift(vt_layer *layer, vt_layer_input *input);

/* The part that sets how much of the gap the slide allows for. */
static inline void vt_layer_frame_depth(vt_layer *layer, vt_vec3 forward)
{
    vt_rig_framing *framing = &layer->framing;
    framing->framed_depth = vt_lags_in_depth(&layer->setup.settings)
                                ? framing->perspective * v3_dot(framing->gap, forward)
                                : 0.0f;
}

/* Adds to the gap at once. */
void vt_layer_push(vt_layer *layer, vt_vec3 by);

#endif
