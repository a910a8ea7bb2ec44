/* A point that trails a moving subject. Each law is solved exactly along the subject's path. */
#ifndef VANTAGE_CORE_TRAIL_H
#define VANTAGE_CORE_TRAIL_H

#include "camera/core/path.h"
#include "math/vector.h"

/* For gap' = velocity(t) - rate gap: what the gap at the end owes to each of these at the start. */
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

/* The gap that a path opens from none, given the response for its duration. */
static inline vt_vec3 vt_gap_opened(const vt_path *path, vt_response r)
{
    vt_vec3 opened = v3_scale(path->start_velocity, r.velocity);
    opened = v3_add_scaled(opened, path->acceleration, r.acceleration);
    return v3_add_scaled(opened, path->jerk, r.jerk);
}

/* The gap at the path's end, with the path scaled by `gain`. */
static inline vt_vec3 vt_trail_gap(vt_vec3 gap, const vt_path *path, float rate, float gain)
{
    vt_response r = vt_response_of(rate, path->duration);
    return v3_add_scaled(v3_scale(gap, r.gap), vt_gap_opened(path, r), gain);
}

typedef struct vt_trail {
    vt_vec3 gap;      /* cm from the point to the subject */
    vt_vec3 velocity; /* of the point, cm/s; kept only by a spring */
} vt_trail;

/* The same for a critically damped spring that trails as far at a steady speed. That is two stages
 * of the first law at twice the rate, and the second stage's gap gives the velocity. */
static inline vt_trail vt_trail_spring(vt_trail trail, const vt_path *path, float rate, float gain)
{
    float t = path->duration;
    if (rate == 0.0f)
        return (vt_trail){.velocity = v3_scale(vt_path_velocity(path, t), gain)};
    rate = glm_max(2.0f * rate, 1e-3f);
    vt_vec3 second = v3_scale(trail.velocity, 1.0f / rate);
    vt_vec3 first = v3_sub(trail.gap, second);

    vt_response r = vt_response_of(rate, t);
    float x = rate * t;
    vt_vec3 passed = v3_scale(path->start_velocity, (x + 1.0f) * r.velocity - t);
    passed = v3_add_scaled(passed, path->acceleration, (x + 2.0f) * r.acceleration - t * t);
    passed = v3_add_scaled(passed, path->jerk, (x + 3.0f) * r.jerk - 0.5f * t * t * t);
    second = v3_add_scaled(v3_scale(v3_add_scaled(second, first, x), r.gap), passed, gain);
    return (vt_trail){v3_add(vt_trail_gap(first, path, rate, gain), second),
                      v3_scale(vt_tidy_gap(second), rate)};
}

/* Holds a gap that ran from `before` to `gap` in `dt` seconds within `limit`. The limit acts all
 * through the step, so it pulls along the gap's mean direction. A gap that was already beyond it
 * eases in at `rate`. */
static inline vt_vec3 vt_limit_gap(vt_vec3 before, vt_vec3 gap, float limit, float rate, float dt)
{
    const float rounding = 0.01f; /* cm */
    float length = v3_length(gap);
    if (length <= limit)
        return gap;
    float was_beyond = v3_length(before) - limit;
    if (was_beyond > rounding)
        limit += was_beyond * gap_left(rate, dt);
    if (length <= limit)
        return gap;
    vt_vec3 pulled = v3_add_scaled(gap, v3_normalize(v3_add(before, gap)), limit - length);
    return v3_limit(pulled, limit);
}

#endif
