/* A subject's motion within one frame. Cameras integrate against this path rather than a point that
 * stands still for the frame, which is what keeps the frame rate out of the view. */
#ifndef VANTAGE_CORE_PATH_H
#define VANTAGE_CORE_PATH_H

#include "math/vector.h"

/* A cubic in time that meets both ends' positions: velocity(t) = start_velocity + acceleration t +
 * jerk t^2 / 2. It meets their velocities too, unless they contradict the positions. */
typedef struct vt_path {
    float duration; /* s */
    vt_vec3 jump;   /* cm moved at the frame's start by a teleport; zero otherwise */
    vt_vec3 start_velocity, acceleration, jerk;
    vt_vec3 end_velocity; /* the subject's own, or the mean if that contradicts the positions */
    float start_heading;  /* degrees */
    float turn_rate;      /* degrees a second */
} vt_path;

/* Whether every number is finite and small enough for float maths to stay so. */
static inline bool vt_subject_is_valid(const vt_subject *subject)
{
    /* cm and cm/s. Squares of this, and its products with any setting, still fit a float. */
    const float largest = 1e9f;
    return subject && v3_is_within(subject->position, largest) &&
           v3_is_within(subject->velocity, largest) && fabsf(subject->heading) <= largest;
}

/* The path between two frames' subjects; `dt` is above 0. */
vt_path vt_path_between(const vt_subject *before, const vt_subject *after, float dt);

/* Where a subject that has only just been seen stood `dt` seconds ago, had it kept its velocity. */
vt_subject vt_subject_rewound(vt_subject subject, float dt);

/* Each takes seconds from the frame's start. The offset is from where the jump ends. */
static inline vt_vec3 vt_path_offset(const vt_path *path, float t)
{
    vt_vec3 change = v3_add_scaled(path->acceleration, path->jerk, t / 3.0f);
    return v3_scale(v3_add_scaled(path->start_velocity, change, t / 2.0f), t);
}

static inline vt_vec3 vt_path_velocity(const vt_path *path, float t)
{
    vt_vec3 change = v3_add_scaled(path->acceleration, path->jerk, t / 2.0f);
    return v3_add_scaled(path->start_velocity, change, t);
}

vt_vec3 vt_path_remaining(const vt_path *path, float t); /* from there to the end */
float vt_path_heading(const vt_path *path, float t);

/* The cubic between two times, without the jump, the heading or `end_velocity`. */
static inline vt_path vt_path_slice(const vt_path *path, float from, float to)
{
    return (vt_path){.duration = to - from,
                     .start_velocity = vt_path_velocity(path, from),
                     .acceleration = v3_add_scaled(path->acceleration, path->jerk, from),
                     .jerk = path->jerk};
}

/* How many equal steps of at most 1/120 s cover `dt`. Frames beyond 10 s get longer steps. */
static inline int vt_substep_count(float dt)
{
    /* The allowance keeps 1/60 s at two steps however it was rounded. */
    return 1 + (int)glm_clamp(dt * 120.0f - 1e-3f, 0.0f, 1199.0f);
}

#endif
