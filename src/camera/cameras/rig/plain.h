/* The short cut for a rig that only follows: no lag, shift, blend, swap or correction at work. */
#ifndef VANTAGE_RIG_PLAIN_H
#define VANTAGE_RIG_PLAIN_H

#include <vantage/rig.h>

/* Whether the frame just run in full has left nothing else at work. */
bool vt_rig_only_follows(const vt_rig *camera);

/* Moves the look and the pivot on by `dt` seconds, and aims. Returns false, having changed nothing,
 * if the frame needs more than that. */
bool vt_rig_run_plain_frame(vt_rig *camera, const vt_rig_input *input, float dt);

#endif
