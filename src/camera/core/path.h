/* A subject's motion within one frame. Cameras integrate against this path rather than a point that
 * stands still for the frame, which is what keeps the frame rate out of the view. */
#ifndef VANTAGE_CORE_PATH_H
#define VANTAGE_CORE_PATH_H

#include <vantage/types.h>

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
bool vt_subject_is_valid(const vt_subject *subject);

/* The path between two frames' subjects; `dt` is above 0. */
vt_path vt_path_between(const vt_subject *before, const vt_subject *after, float dt);

/* Where a subject that has only just been seen stood `dt` seconds ago, had it kept its velocity. */
vt_subject vt_subject_rewound(vt_subject subject, float dt);

/* Each takes seconds from the frame's start. The offset is from where the jump ends. */
vt_vec3 vt_path_offset(const vt_path *path, float t);
vt_vec3 vt_path_remaining(const vt_path *path, float t); /* from there to the end */
vt_vec3 vt_path_velocity(const vt_path *path, float t);
float vt_path_heading(const vt_path *path, float t);

/* The cubic between two times, without the jump, the heading or `end_velocity`. */
vt_path vt_path_slice(const vt_path *path, float from, float to);

/* How many equal steps of at most 1/120 s cover `dt`. Frames beyond 10 s get longer steps. */
int vt_substep_count(float dt);

#endif
