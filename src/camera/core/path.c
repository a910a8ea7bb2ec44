#include "camera/core/path.h"

#include "math/vector.h"

/* cm and cm/s. Squares of this, and its products with any setting, still fit a float. */
static const float largest_value = 1e9f;

static const float longest_substep = 1.0f / 120.0f;
static const float most_substeps = 1200.0f;

bool vt_subject_is_valid(const vt_subject *subject)
{
    return subject && v3_is_within(subject->position, largest_value) &&
           v3_is_within(subject->velocity, largest_value) &&
           fabsf(subject->heading) <= largest_value;
}

/* The velocity at the frame's start. Last frame's holds unless it was changed in one go there, as
 * a script or a game without inertia does. Then the frame's mean velocity is the new one rather
 * than lying between the two, and a steady change from there explains the motion. */
static vt_vec3 start_velocity(vt_vec3 before, vt_vec3 mean, vt_vec3 after)
{
    vt_vec3 steady_start = v3_sub(v3_scale(mean, 2.0f), after);
    float contradiction = v3_distance(before, steady_start);
    return contradiction > 0.5f * v3_distance(before, after) ? steady_start : before;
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
    if (v3_distance(mean, end) > v3_distance(before->velocity, end) + 0.5f * v3_length(mean))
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

vt_vec3 vt_path_offset(const vt_path *path, float t)
{
    vt_vec3 change = v3_add_scaled(path->acceleration, path->jerk, t / 3.0f);
    return v3_scale(v3_add_scaled(path->start_velocity, change, t / 2.0f), t);
}

vt_vec3 vt_path_remaining(const vt_path *path, float t)
{
    return v3_sub(vt_path_offset(path, path->duration), vt_path_offset(path, t));
}

vt_vec3 vt_path_velocity(const vt_path *path, float t)
{
    vt_vec3 change = v3_add_scaled(path->acceleration, path->jerk, t / 2.0f);
    return v3_add_scaled(path->start_velocity, change, t);
}

float vt_path_heading(const vt_path *path, float t)
{
    return wrap_degrees(path->start_heading + path->turn_rate * t);
}

vt_path vt_path_slice(const vt_path *path, float from, float to)
{
    return (vt_path){.duration = to - from,
                     .start_velocity = vt_path_velocity(path, from),
                     .acceleration = v3_add_scaled(path->acceleration, path->jerk, from),
                     .jerk = path->jerk};
}

int vt_substep_count(float dt)
{
    /* The allowance keeps 1/60 s at two steps however it was rounded. */
    return (int)glm_clamp(ceilf(dt / longest_substep - 1e-3f), 1.0f, most_substeps);
}
