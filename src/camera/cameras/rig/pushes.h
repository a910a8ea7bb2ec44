/* The shifts that game code has pushed, by source. */
#ifndef VANTAGE_RIG_PUSHES_H
#define VANTAGE_RIG_PUSHES_H

#include "camera/cameras/shifts/framing.h"

#include <vantage/rig.h>

typedef struct vt_pushed {
    char source[VT_NAME_SIZE];
    vt_shift_push push; /* its duration counts down */
    bool leaving;
    vt_shift_sum from; /* where its present ease began */
    float progress;    /* 0 to 1 of that ease's time */
} vt_pushed;

/* Zeroed, it is empty. */
typedef struct vt_pushes {
    size_t count;
    vt_shift_sum sum; /* as of the last step */
    vt_pushed items[VT_MAX_PUSHED_SHIFTS];
} vt_pushes;

/* These two fail as vt_rig_push_shift and vt_rig_clear_shift do, given a good name. */
vt_status vt_pushes_add(vt_pushes *pushes, const char *source, const vt_shift_push *push);
vt_status vt_pushes_clear(vt_pushes *pushes, const char *source, float blend_time);

void vt_pushes_step(vt_pushes *pushes, float dt);

/* Ends every ease. Timed pushes keep the time that they have left. */
void vt_pushes_settle(vt_pushes *pushes);

vt_shift_sum vt_pushed_value(const vt_pushed *pushed);

#endif
