/* The drivers that describe how the subject moves: acceleration, slip, turn rate and vertical
 * speed. Shifts and rules both read them here. */
#ifndef VANTAGE_SHIFTS_MOTION_H
#define VANTAGE_SHIFTS_MOTION_H

#include "camera/core/smoothed_rate.h"
#include "math/vector.h"

#include <vantage/shift.h>

/* Zeroed, it starts from rest at its next step. */
typedef struct vt_motion {
    bool started;
    float speed; /* planar, cm/s */
    vt_smoothed_rate acceleration, turn_rate;
} vt_motion;

/* How far travel at this speed has a direction, 0 to 1: a crawl hardly has one. */
static inline float vt_under_way(float speed)
{
    return ramp(speed, 5.0f, 80.0f);
}

/* Moves on by `dt` seconds, 0 or more, to this velocity, with the facing turning steadily. */
void vt_motion_step(vt_motion *motion, vt_vec3 velocity, float turn_rate, float dt);

/* Writes the four readings. */
void vt_motion_read(const vt_motion *motion, vt_vec3 velocity, float heading,
                    float values[VT_DRIVER_COUNT]);

#endif
