/* Motion in closed form: a glide, and a trip there and back. Where a thing is depends only on the
 * time, so it never drifts and is the same at any frame rate. */
#ifndef VANTAGE_WORLD_TRAJECTORY_H
#define VANTAGE_WORLD_TRAJECTORY_H

#include <vantage/types.h>

/* The glide and the trip add up. Zeroed, it stands still. */
typedef struct trajectory {
    vt_vec3 velocity; /* cm/s at time 0 */
    float turn;       /* degrees a second, clockwise, of the heading and that velocity */

    vt_vec3 travel;    /* cm from one end of the trip to the other */
    float travel_time; /* s each way */
    float wait;        /* s at each end */
    float phase;       /* the share of the round trip that has passed at time 0 */
} trajectory;

/* Relative to the start. In doubles, so that two points a step apart give an exact velocity. */
typedef struct trajectory_point {
    double x, y, z;
    double degrees;
    vt_vec3 velocity; /* cm/s */
} trajectory_point;

bool trajectory_moves(const trajectory *path);
trajectory_point trajectory_at(const trajectory *path, double seconds);

#endif
