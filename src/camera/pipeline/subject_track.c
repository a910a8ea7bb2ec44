#include "camera/pipeline/subject_track.h"

#include "camera/core/footing.h"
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

static bool has_moved(const vt_subject *now, const vt_subject *before)
{
    return !v3_equal(now->position, before->position) || now->heading != before->heading;
}

static vt_subject within_step(vt_subject from, vt_subject to, float age, float step)
{
    vt_subject smooth = between(from, to, fminf(age / step, 1.0f));
    smooth.velocity = v3_scale(v3_sub(to.position, from.position), 1 / step);
    return smooth;
}

/* A step shows as a changed subject. Without the game's own `step_age`, the age is held within what
 * the frames have shown to be possible, which locks it to the game's steps within a few of them. */
static void interpolate_steps(vt_subject_track *track, const vt_subject *subject,
                              const vt_frame *frame)
{
    float step = frame->step_time;
    bool knows_age = frame->step_age != VT_AUTO;
    vt_footing *footing = &track->end_footing;
    vt_subject platform = footing->platform;
    bool changed = has_moved(subject, &track->last_step);
    if (platform.id == track->last_platform.id) {
        changed |= has_moved(&platform, &track->last_platform);
    } else {
        track->last_platform = changed ? vt_footing_rewound(*footing, step).platform : platform;
        track->earlier_platform = vt_footing_rewound(*footing, step).platform;
    }
    float age = track->age + frame->dt;
    float steps = knows_age ? roundf((age - frame->step_age) / step) : floorf(age / step);
    if (changed) {
        steps = fmaxf(steps, 1.0f);
        track->earlier_step = between(track->last_step, *subject, (steps - 1.0f) / steps);
        track->last_step = *subject;
        track->earlier_platform = between(track->last_platform, platform, (steps - 1.0f) / steps);
        track->last_platform = platform;
        age = glm_clamp(age - steps * step, 0.0f, frame->dt);
    } else if (knows_age ? steps > 0.0f : age > step + frame->dt) {
        track->earlier_step = track->last_step; /* a whole step has passed with no motion */
        track->earlier_platform = track->last_platform;
        age = step;
    }
    track->age = knows_age ? frame->step_age : age;

    track->end = within_step(track->earlier_step, *subject, track->age, step);
    footing->platform = within_step(track->earlier_platform, platform, track->age, step);
    footing->turn_rate = wrap_degrees(platform.heading - track->earlier_platform.heading) / step;
}

/* Returns whether the subject goes on from the last frame. */
static bool smooth(vt_subject_track *track, const vt_subject *subject, const vt_footing *footing,
                   const vt_frame *frame)
{
    bool continues = track->present && subject->id == track->end.id;
    track->start_footing = track->end_footing;
    track->end_footing = *footing;
    if (!continues || subject->teleported) {
        track->end = *subject;
        if (!frame->has_velocity)
            track->end.velocity = (vt_vec3){0};
        track->start = track->end;
        track->start_footing = *footing;
        vt_rewind(&track->start, &track->start_footing, frame->dt);
        track->start.teleported = false;
        track->earlier_step = track->last_step = *subject;
        track->age = frame->step_age == VT_AUTO ? 0.0f : frame->step_age;
        track->earlier_platform = track->last_platform = footing->platform;
        return false;
    }

    track->start = track->end;
    track->start.teleported = false;
    bool is_stepped = frame->step_time > 0.0f;
    track->end = *subject;
    if (is_stepped)
        interpolate_steps(track, subject, frame);
    if (frame->dt < shortest_frame) {
        if (!is_stepped && !frame->has_velocity)
            track->end.velocity = track->start.velocity;
        return true;
    }
    vt_vec3 moved = v3_scale(v3_sub(track->end.position, track->start.position), 1 / frame->dt);
    float error = 0.0f;
    if (!is_stepped && frame->has_velocity)
        error = v3_distance(moved, v3_lerp(track->start.velocity, subject->velocity, 0.5f));
    else if (!is_stepped)
        track->end.velocity = moved;
    track->velocity_error =
        glm_lerp(error, track->velocity_error, gap_left(error_smoothing, frame->dt));
    return true;
}

void vt_subject_track_update(vt_subject_track *track, const vt_subject *subject,
                             const vt_footing *footing, const vt_frame *frame)
{
    bool continues = subject && smooth(track, subject, footing, frame);
    track->present = subject != NULL;
    if (!subject)
        return;
    vt_carry carry = vt_carry_between(&track->start_footing, &track->end_footing, frame->dt);
    vt_vec3 own =
        vt_has_platform(footing) ? vt_own_velocity(&carry, &track->end) : track->end.velocity;
    track->own_start = continues ? track->own_end : own;
    track->own_end = own;
    float speed = v2_length(v3_planar(own));
    track->start_speed = continues ? track->end_speed : speed;
    track->end_speed = speed;
    if (!track->measures_motion)
        return;
    track->start_motion = track->end_motion = continues ? track->end_motion : (vt_motion){0};
    float turn = wrap_degrees(track->end.heading - track->start.heading - carry.turn);
    vt_motion_step(&track->end_motion, own,
                   continues && frame->dt >= shortest_frame ? turn / frame->dt : 0.0f, frame->dt);
}

float vt_subject_track_read(vt_subject_track *track, vt_driver driver, float share)
{
    if (!track->present)
        return 0.0f;
    if (driver == VT_DRIVER_SPEED)
        return glm_lerp(track->start_speed, track->end_speed, share);
    track->measures_motion = true;
    float start[VT_DRIVER_COUNT];
    float end[VT_DRIVER_COUNT];
    vt_motion_read(&track->start_motion, track->own_start, track->start.heading, start);
    vt_motion_read(&track->end_motion, track->own_end, track->end.heading, end);
    return glm_lerp(start[driver], end[driver], share);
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
    v3_move(&track->start_footing.platform.position, offset);
    v3_move(&track->end_footing.platform.position, offset);
    v3_move(&track->earlier_platform.position, offset);
    v3_move(&track->last_platform.position, offset);
}
