/* Keeps a rail's eye at the point nearest a moving subject, eased. */
#ifndef VANTAGE_RAIL_NEAREST_H
#define VANTAGE_RAIL_NEAREST_H

#include "camera/cameras/rail/spline.h"

/* The cm along the rail at which the eye belongs for a subject standing here. */
float vt_rail_goal(const vt_spline *spline, const vt_rail_settings *settings, vt_vec3 feet);

/* Where an eye at `distance` gets to while the subject moves from `before` to `after`. It eases
 * toward `goal`, which follows vt_rail_goal at a limited speed and is kept between frames. */
float vt_rail_follow(const vt_spline *spline, const vt_rail_settings *settings, float distance,
                     float *goal, const vt_subject *before, const vt_subject *after, float dt);

#endif
