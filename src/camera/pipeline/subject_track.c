#include "camera/pipeline/subject_track.h"

#include "camera/core/path.h"
#include "math/vector.h"

static const float error_smoothing = 4.0f;  /* 1/s */
static const float tolerated_error = 30.0f; /* cm/s, and a quarter of the speed on top */

/* s. Dividing by a shorter frame would turn rounding into speed. */
static const float shortest_frame = 1e-5f;

static vt_subject between(vt_subject from, vt_subject to, float share)
{
    to.position = v3_lerp(from.position, to.position, share);
    to.heading = lerp_degrees(from.heading, to.heading, share);
    return to;
}

/* A step shows as a changed subject. Without the game's own `step_age`, the age is held within what
 * the frames have shown to be possible, which locks it to the game's steps within a few of them. */
static vt_subject interpolate_steps(vt_subject_track *track, const vt_subject *subject,
                                    const vt_frame *frame)
{
    float step = frame->step_time;
    bool knows_age = frame->step_age != VT_AUTO;
    bool changed = !v3_equal(subject->position, track->last_step.position) ||
                   subject->heading != track->last_step.heading;
    float age = track->age + frame->dt;
    float steps = knows_age ? roundf((age - frame->step_age) / step) : floorf(age / step);
    if (changed) {
        steps = fmaxf(steps, 1.0f);
        track->earlier_step = between(track->last_step, *subject, (steps - 1.0f) / steps);
        track->last_step = *subject;
        age = glm_clamp(age - steps * step, 0.0f, frame->dt);
    } else if (knows_age ? steps > 0.0f : age > step + frame->dt) {
        track->earlier_step = track->last_step; /* a whole step has passed with no motion */
        age = step;
    }
    track->age = knows_age ? frame->step_age : age;

    vt_subject smooth = between(track->earlier_step, *subject, fminf(track->age / step, 1.0f));
    smooth.velocity = v3_scale(v3_sub(subject->position, track->earlier_step.position), 1 / step);
    return smooth;
}

void vt_subject_track_update(vt_subject_track *track, const vt_subject *subject,
                             const vt_frame *frame)
{
    bool continues = subject && track->present && subject->id == track->end.id;
    track->present = subject != NULL;
    if (!subject)
        return;
    if (!continues || subject->teleported) {
        track->end = *subject;
        if (!frame->has_velocity)
            track->end.velocity = (vt_vec3){0};
        track->start = vt_subject_rewound(track->end, frame->dt);
        track->start.teleported = false;
        track->earlier_step = track->last_step = *subject;
        track->age = frame->step_age == VT_AUTO ? 0.0f : frame->step_age;
        return;
    }

    track->start = track->end;
    track->start.teleported = false;
    bool is_stepped = frame->step_time > 0.0f;
    track->end = is_stepped ? interpolate_steps(track, subject, frame) : *subject;
    if (frame->dt < shortest_frame) {
        if (!is_stepped && !frame->has_velocity)
            track->end.velocity = track->start.velocity;
        return;
    }
    vt_vec3 moved = v3_scale(v3_sub(track->end.position, track->start.position), 1 / frame->dt);
    float error = 0.0f;
    if (!is_stepped && frame->has_velocity)
        error = v3_distance(moved, v3_lerp(track->start.velocity, subject->velocity, 0.5f));
    else if (!is_stepped)
        track->end.velocity = moved;
    track->velocity_error =
        glm_lerp(error, track->velocity_error, gap_left(error_smoothing, frame->dt));
}

bool vt_subject_track_disagrees(const vt_subject_track *track)
{
    return track->present &&
           track->velocity_error > tolerated_error + 0.25f * v3_length(track->end.velocity);
}

void vt_subject_track_shift(vt_subject_track *track, vt_vec3 offset)
{
    v3_move(&track->start.position, offset);
    v3_move(&track->end.position, offset);
    v3_move(&track->earlier_step.position, offset);
    v3_move(&track->last_step.position, offset);
}
