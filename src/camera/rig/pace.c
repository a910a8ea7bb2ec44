#include "camera/rig/pace.h"

/* cm/s by which a physics engine's velocity may differ from the motion of its positions. A larger
 * difference is a change of velocity at the frame's start. */
static const float physics_slop = 60.0f;

/* cm/s */
static const float at_rest = 0.1f;

/* A subject that has come to rest did so at the rate at which it was already braking. */
static float time_to_rest(const vt_pace *last, float duration)
{
    float speed = v3_length(last->end);
    float slowed_by = v3_length(last->start) - speed;
    if (speed <= at_rest || slowed_by <= 0.0f)
        return duration;
    return glm_min(last->time * speed / slowed_by, duration);
}

vt_pace vt_pace_after(const vt_pace *last, const vt_path *path)
{
    vt_pace pace = {path->start_velocity, vt_path_velocity(path, path->duration), path->duration};
    if (v3_distance(pace.start, last->end) > physics_slop)
        return pace;
    pace.start = last->end;
    if (v3_length(pace.end) <= at_rest)
        pace.time = time_to_rest(last, path->duration);
    return pace;
}
