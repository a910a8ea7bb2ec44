/* The exact solution of gap' = velocity(t) - rate gap, for a velocity that is quadratic in time. */
#ifndef VANTAGE_RIG_RESPONSE_H
#define VANTAGE_RIG_RESPONSE_H

#include "math/vector.h"

/* What the gap at the end owes to each of these at the start. */
typedef struct vt_response {
    float gap, velocity, acceleration, jerk;
} vt_response;

/* After `t` seconds. Each term follows from its neighbour. Short steps go from a series for the
 * last, since going from the exponential would lose every digit to cancellation. */
static inline vt_response vt_response_of(float rate, float t)
{
    vt_response r = {0};
    if (rate == 0.0f)
        return r;
    float x = rate * t;
    if (x < 0.5f) {
        /* In two halves, which the processor works out side by side. */
        float head = 1.0f / 6 - x * (1.0f / 24);
        float tail = 1.0f / 120 - x * (1.0f / 720) + x * x * (1.0f / 5040);
        r.jerk = t * t * t * (head + x * x * tail);
        r.acceleration = 0.5f * t * t - rate * r.jerk;
        r.velocity = t - rate * r.acceleration;
        r.gap = 1.0f - rate * r.velocity;
    } else {
        r.gap = expf(-x);
        r.velocity = (1.0f - r.gap) / rate;
        r.acceleration = (t - r.velocity) / rate;
        r.jerk = (0.5f * t * t - r.acceleration) / rate;
    }
    return r;
}

/* Ends an ease that is all but done, before its numbers turn denormal and slow. */
static inline vt_vec3 vt_tidy_gap(vt_vec3 gap)
{
    return v3_dot(gap, gap) < 1e-10f ? (vt_vec3){0} : gap;
}

/* cm by which a gap brings the subject nearer to the eye than half of `distance`, if above 0. */
static inline float vt_too_near(vt_vec3 gap, float distance, vt_vec3 forward)
{
    return -0.5f * distance - v3_dot(gap, forward);
}

#endif
