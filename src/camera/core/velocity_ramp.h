/* The subject's velocity through a frame as the caller reports it, which is what lag phases and
 * drivers go by. The path's own velocity has to explain the positions too, and with a physics body
 * that makes it ripple at the frame rate. */
#ifndef VANTAGE_CORE_VELOCITY_RAMP_H
#define VANTAGE_CORE_VELOCITY_RAMP_H

#include "camera/core/footing.h"
#include "math/vector.h"

/* A straight line from `start` to `end`, and level after that. */
typedef struct vt_velocity_ramp {
    vt_vec3 start, end; /* cm/s */
    float time;         /* s from the frame's start until `end` is reached; above 0 */
} vt_velocity_ramp;

/* The ramp for this frame's path, given the last frame's. */
vt_velocity_ramp vt_velocity_ramp_after(const vt_velocity_ramp *last, const vt_path *path);

static inline vt_velocity_ramp vt_steady_velocity(vt_vec3 velocity)
{
    return (vt_velocity_ramp){velocity, velocity, 1.0f};
}

static inline vt_vec3 vt_velocity_at(const vt_velocity_ramp *velocity, float t)
{
    return t < velocity->time ? v3_lerp(velocity->start, velocity->end, t / velocity->time)
                              : velocity->end;
}

static inline void vt_velocity_ramp_carry(vt_velocity_ramp *velocity, const vt_carry *carry)
{
    velocity->start = vt_carry_direction(carry, velocity->start);
    velocity->end = vt_carry_direction(carry, velocity->end);
}

#endif
