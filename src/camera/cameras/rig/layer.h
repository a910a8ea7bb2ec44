/* One running rig. It follows the subject and runs its shifts as if it were the only rig, and
 * leaves the result in `framing`. */
#ifndef VANTAGE_RIG_LAYER_H
#define VANTAGE_RIG_LAYER_H

#include "camera/cameras/rig/drivers.h"
#include "camera/cameras/rig/follower.h"
#include "camera/core/numbers.h"

/* A shift that can act. The others cost nothing. */
typedef struct vt_live_shift {
    size_t index; /* in the setup */
    float number; /* the gameplay driver's, looked up when it is set */
    vt_pacing pacing;
} vt_live_shift;

typedef struct vt_layer {
    vt_rig_framing framing;
    vt_follower follower;
    vt_vec2 travel;   /* the lead's last direction in the world, kept while a speed shift leaves */
    bool is_fresh;    /* its shifts start settled, so that only the blend moves the spot */
    bool is_capped;   /* by `max_shift` */
    float weight;     /* in the blend, 0 to 1 */
    float old_weight; /* when the blend began */
    unsigned watched; /* VT_DRIVER_BITs */
    size_t live_count;
    vt_live_shift live[VT_MAX_SHIFTS];
    vt_rig_setup setup;
} vt_layer;

/* What every layer is given for one step. */
typedef struct vt_layer_input {
    vt_follow_input follow;
    const vt_basis *basis;
    vt_readings readings;
    const vt_shift_sum *pushed;
} vt_layer_input;

/* Takes a valid setup. Shifts that keep their name keep their motion. */
void vt_layer_configure(vt_layer *layer, const vt_rig_setup *setup, const vt_numbers *numbers);

void vt_layer_read_numbers(vt_layer *layer, const vt_numbers *numbers);
void vt_layer_step(vt_layer *layer, const vt_layer_input *input);

#endif
