#include "camera/core/velocity_ramp.h"

/* cm/s by which a physics engine's velocity may differ from the motion of its positions. A larger
 * difference is a change of velocity at the frame's start. */
static const float physics_slop = 60.0f;

static const float at_rest = 0.1f; /* cm/s */

vt_velocity_ramp vt_velocity_ramp_after(const vt_velocity_ramp *last, const vt_path *path)
{
    vt_velocity_ramp velocity = {path->start_velocity, vt_path_velocity(path, path->duration),
                                 path->duration};
    if (v3_distance_squared(velocity.start, last->end) > physics_slop * physics_slop)
        return velocity;
    velocity.start = last->end;
    if (v3_dot(velocity.end, velocity.end) > at_rest * at_rest)
        return velocity;

    /* A subject that has come to rest did so at the rate at which it was already braking. */
    float speed = v3_length(last->end);
    float slowed_by = v3_length(last->start) - speed;
    if (speed > at_rest && slowed_by > 0.0f)
        velocity.time = glm_min(last->time * speed / slowed_by, path->duration);
    return velocity;
}
