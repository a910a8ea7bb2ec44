/* The short cut for a rig that only follows: no lag, shift, blend, swap or correction at work. */
#ifndef VANTAGE_RIG_PLAIN_H
#define VANTAGE_RIG_PLAIN_H

#include <vantage/rig.h>

/* Moves the look and the pivot on by `dt` seconds, and aims. Returns false, having changed nothing,
 * if the frame needs more than that. */
bool vt_rig_run_plain_frame(vt_rig *camera, const vt_rig_input *input, float dt);

#endif
