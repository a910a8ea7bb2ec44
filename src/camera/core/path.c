#include "camera/core/path.h"

#include "math/vector.h"

/* The velocity at the frame's start. Last frame's holds unless it was changed in one go there, as
 * a script or a game without inertia does. Then the frame's mean velocity is the new one rather
 * than lying between the two, and a steady change from there explains the motion. */
static vt_vec3 start_velocity(vt_vec3 before, vt_vec3 mean, vt_vec3 after)
{
    vt_vec3 steady_start = v3_sub(v3_scale(mean, 2.0f), after);
    float contradiction = v3_distance_squared(before, steady_start);
    return contradiction > 0.25f * v3_distance_squared(before, after) ? steady_start : before;
}

/* Whether the velocity at the frame's end is missing or stale. The first test settles it for most
 * frames, with no square root. */
static bool contradicts_motion(vt_vec3 before, vt_vec3 mean, vt_vec3 after)
{
    float miss = v3_distance_squared(mean, after);
    float change = v3_distance_squared(before, after);
    return miss > change && sqrtf(miss) > sqrtf(change) + 0.5f * v3_length(mean);
}

vt_path vt_path_between(const vt_subject *before, const vt_subject *after, float dt)
{
    vt_vec3 moved = v3_sub(after->position, before->position);
    /* Dividing by a frame this short would turn rounding into speed. */
    if (after->teleported || dt < 1e-6f)
        return (vt_path){.duration = dt,
                         .jump = v3_add_scaled(moved, after->velocity, -dt),
                         .start_velocity = after->velocity,
                         .end_velocity = after->velocity,
                         .start_heading = after->heading};

    float per_second = 1.0f / dt;
    vt_vec3 mean = v3_scale(moved, per_second);
    vt_vec3 end = after->velocity;
    /* A caller that gives no velocity, or a stale one, still gets the straight line. */
    if (contradicts_motion(before->velocity, mean, end))
        end = mean;
    vt_vec3 start = start_velocity(before->velocity, mean, end);
    vt_vec3 bend = v3_sub(v3_add(start, end), v3_scale(mean, 2.0f));

    return (vt_path){
        .duration = dt,
        .start_velocity = start,
        .acceleration = v3_scale(v3_add_scaled(v3_sub(end, start), bend, -3.0f), per_second),
        .jerk = v3_scale(bend, 6.0f * per_second * per_second),
        .end_velocity = end,
        .start_heading = before->heading,
        .turn_rate = wrap_degrees(after->heading - before->heading) * per_second,
    };
}

vt_subject vt_subject_rewound(vt_subject subject, float dt)
{
    subject.position = v3_add_scaled(subject.position, subject.velocity, -dt);
    return subject;
}

vt_vec3 vt_path_remaining(const vt_path *path, float t)
{
    return v3_sub(vt_path_offset(path, path->duration), vt_path_offset(path, t));
}

float vt_path_heading(const vt_path *path, float t)
{
    return wrap_degrees(path->start_heading + path->turn_rate * t);
}
