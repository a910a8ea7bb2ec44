/* The subject's velocity through a frame as the caller reports it, which is what lag phases and
 * drivers go by. The path's own velocity has to explain the positions too, and with a physics body
 * that makes it ripple at the frame rate. */
#ifndef VANTAGE_RIG_PACE_H
#define VANTAGE_RIG_PACE_H

#include "camera/core/path.h"
#include "camera/core/vector.h"

/* A straight line from `start` to `end`, and level after that. */
typedef struct vt_pace {
    vt_vec3 start, end; /* cm/s */
    float time;         /* s from the frame's start until `end` is reached; above 0 */
} vt_pace;

/* The pace for this frame's path, given the last frame's. */
vt_pace vt_pace_after(const vt_pace *last, const vt_path *path);

static inline vt_pace vt_steady_pace(vt_vec3 velocity)
{
    return (vt_pace){velocity, velocity, 1.0f};
}

static inline vt_vec3 vt_pace_at(const vt_pace *pace, float t)
{
    return t < pace->time ? v3_lerp(pace->start, pace->end, t / pace->time) : pace->end;
}

#endif
