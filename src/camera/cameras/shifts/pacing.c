#include "camera/cameras/shifts/pacing.h"

#include "camera/cameras/shifts/framing.h"

#include <float.h>

/* The part of a step, in shares of it, during which a goal moves. */
typedef struct span {
    float start, end;
} span;

bool vt_shift_can_act(const vt_shift_settings *shift)
{
    return shift->amount.x != 0.0f || shift->amount.y != 0.0f || shift->slack > 0.0f ||
           vt_shift_moves_view(shift);
}

/* What a negative reading mirrors. */
typedef enum mirroring {
    MIRRORS_NOTHING,
    MIRRORS_SIDEWAYS, /* X, yaw and roll */
    MIRRORS_ALL
} mirroring;

static const mirroring mirrored_by[VT_DRIVER_COUNT] = {
    [VT_DRIVER_TURNING] = MIRRORS_SIDEWAYS,   [VT_DRIVER_LOOK_AWAY] = MIRRORS_SIDEWAYS,
    [VT_DRIVER_GAP_ROOM] = MIRRORS_SIDEWAYS,  [VT_DRIVER_FRAMING_SUBJECT] = MIRRORS_SIDEWAYS,
    [VT_DRIVER_SLIP] = MIRRORS_SIDEWAYS,      [VT_DRIVER_TURN_RATE] = MIRRORS_SIDEWAYS,
    [VT_DRIVER_SLOPE] = MIRRORS_ALL,          [VT_DRIVER_ACCELERATION] = MIRRORS_ALL,
    [VT_DRIVER_VERTICAL_SPEED] = MIRRORS_ALL,
};

static float side_of(const vt_shift_settings *shift, float reading)
{
    bool mirrors = shift->sign == VT_SIGN_ANY && mirrored_by[shift->driver] != MIRRORS_NOTHING;
    return reading < 0.0f && mirrors ? -1.0f : 1.0f;
}

vt_view_shift vt_pacing_view(const vt_pacing *pacing, const vt_shift_settings *shift)
{
    float sideways = pacing->signed_strength;
    float share = mirrored_by[shift->driver] == MIRRORS_ALL ? sideways : pacing->strength;
    return (vt_view_shift){shift->fov * share,   shift->distance * share, shift->height * share,
                           shift->pitch * share, shift->yaw * sideways,   shift->roll * sideways};
}

static vt_vec2 aim_of(const vt_shift_settings *shift, vt_reading reading)
{
    vt_vec2 amount = shift->amount;
    if (shift->driver == VT_DRIVER_SPEED)
        return v2_add_scaled((vt_vec2){0.0f, amount.y}, reading.direction, amount.x);
    if (shift->driver == VT_DRIVER_FRAMING_SUBJECT)
        return v2_multiply(amount, reading.direction);
    float side = side_of(shift, reading.value);
    return (vt_vec2){amount.x * side,
                     amount.y * (mirrored_by[shift->driver] == MIRRORS_ALL ? side : 1.0f)};
}

/* A shift leaves on the side that it was on, whatever the sign of a reading too small to count.
 * Speed's side is a direction in the world, though, and has to turn with the view. */
static void observe(vt_pacing *pacing, const vt_shift_settings *shift, vt_reading reading)
{
    pacing->reading = reading.value;
    pacing->goal = vt_shift_strength(shift, reading.value);
    pacing->signed_goal = pacing->goal * side_of(shift, reading.value);
    if (pacing->goal > 0.0f || shift->driver == VT_DRIVER_SPEED)
        pacing->aim = aim_of(shift, reading);
}

static void arrive(vt_pacing *pacing)
{
    pacing->strength = pacing->goal;
    pacing->signed_strength = pacing->signed_goal;
    pacing->offset = v2_scale(pacing->aim, pacing->goal);
}

void vt_pacing_settle(vt_pacing *pacing, const vt_shift_settings *shift, vt_reading reading)
{
    observe(pacing, shift, reading);
    arrive(pacing);
    pacing->has_arrived = false;
}

/* An eased offset moves at a pace set by the amount, so it could take for ever to come back from
 * beyond a smaller one. */
vt_pacing vt_pacing_after_edit(vt_pacing pacing, const vt_shift_settings *was,
                               const vt_shift_settings *now)
{
    float length = v2_length(now->amount);
    if (length < v2_length(was->amount))
        pacing.offset = v2_limit(pacing.offset, length);
    pacing.has_arrived = false;
    return pacing;
}

static vt_vec2 approach(vt_vec2 at, vt_vec2 goal, float budget)
{
    vt_vec2 gap = v2_sub(goal, at);
    float length = v2_length(gap);
    return length > budget ? v2_add_scaled(at, gap, budget / length) : goal;
}

/* Covers at most `budget` after a goal that moves evenly. The two may meet and part again within
 * the step, which heading for the goal's last place would miss. */
static vt_vec2 pursue(vt_vec2 at, vt_vec2 from, vt_vec2 to, float budget)
{
    vt_vec2 gap = v2_sub(from, at);
    float length = v2_length(gap);
    if (length < 1e-6f)
        return approach(at, to, budget);
    vt_vec2 heading = v2_scale(gap, 1.0f / length);
    vt_vec2 drift = v2_sub(to, from);
    float closing = budget - v2_dot(drift, heading);
    if (closing < length) {
        vt_vec2 half_way = v2_add_scaled(gap, v2_add_scaled(drift, heading, -budget), 0.5f);
        return v2_add_scaled(at, v2_normalize(half_way), budget);
    }
    float meeting = length / closing;
    at = approach(at, v2_add_scaled(from, drift, meeting), budget * meeting);
    return approach(at, to, budget * (1.0f - meeting));
}

/* The same for a goal that moves only during part of the step. */
static vt_vec2 pursue_within(vt_vec2 at, vt_vec2 from, vt_vec2 to, float budget, span moving)
{
    if (moving.start > 0.0f)
        at = approach(at, from, budget * moving.start);
    at = pursue(at, from, to, budget * (moving.end - moving.start));
    return moving.end < 1.0f ? approach(at, to, budget * (1.0f - moving.end)) : at;
}

/* The goal moves only while the reading is between `start` and `full`, or as it wraps round. */
static span moving_span(const vt_shift_settings *shift, const vt_pacing *was, const vt_pacing *now)
{
    float before = vt_reading_size(shift, was->reading);
    float after = vt_reading_size(shift, now->reading);
    if (shift->driver == VT_DRIVER_LOOK_AWAY && fabsf(now->reading - was->reading) > 180.0f) {
        float flip = ramp(VT_LOOK_AWAY_SEAM, before, 360.0f - after);
        return (span){flip, flip};
    }
    if (was->goal == now->goal || before == after)
        return (span){0.0f, 1.0f};
    float full = glm_max(vt_shift_full(shift), shift->start);
    float at_start = glm_clamp_zo((shift->start - before) / (after - before));
    float at_full = glm_clamp_zo((full - before) / (after - before));
    return (span){glm_min(at_start, at_full), glm_max(at_start, at_full)};
}

/* Seconds that the shift takes over a move of this length, at its slower limit. */
static float time_for(const vt_shift_settings *shift, float length)
{
    return shift->max_speed > 0.0f ? glm_max(shift->blend_time, length / shift->max_speed)
                                   : shift->blend_time;
}

/* Moves a strength, at most `budget`, after a goal that runs from `was` to `now`. */
static float paced(float strength, float was, float now, float budget, span moving)
{
    if (strength == was && was == now)
        return now;
    return pursue_within((vt_vec2){strength}, (vt_vec2){was}, (vt_vec2){now}, budget, moving).x;
}

static void pace_strengths(const vt_shift_settings *shift, const vt_pacing *was, vt_pacing *now,
                           span moving, float dt)
{
    float time = time_for(shift, v2_length(now->aim));
    now->strength = now->goal;
    now->signed_strength = now->signed_goal;
    if (time < FLT_EPSILON)
        return;
    now->strength = glm_clamp_zo(paced(was->strength, was->goal, now->goal, dt / time, moving));
    if (mirrored_by[shift->driver] == MIRRORS_NOTHING)
        now->signed_strength = now->strength;
    else if (vt_shift_moves_view(shift))
        now->signed_strength =
            paced(was->signed_strength, was->signed_goal, now->signed_goal, dt / time, moving);
}

static vt_vec2 eased_offset(const vt_shift_settings *shift, const vt_pacing *was,
                            const vt_pacing *now, span moving, float dt)
{
    vt_vec2 goal = v2_scale(now->aim, now->goal);
    float length = v2_length(shift->amount);
    float time = time_for(shift, length);
    if (time < FLT_EPSILON)
        return goal;
    return pursue_within(was->offset, v2_scale(was->aim, was->goal), goal, length * dt / time,
                         moving);
}

static bool has_arrived(const vt_pacing *pacing, const vt_shift_settings *shift)
{
    bool has_direction =
        shift->driver == VT_DRIVER_SPEED || shift->driver == VT_DRIVER_FRAMING_SUBJECT;
    vt_vec2 goal = v2_scale(pacing->aim, pacing->goal);
    return pacing->strength == pacing->goal && pacing->signed_strength == pacing->signed_goal &&
           pacing->offset.x == goal.x && pacing->offset.y == goal.y &&
           (!has_direction || pacing->goal == 0.0f);
}

void vt_pacing_step(vt_pacing *pacing, const vt_shift_settings *shift, vt_reading reading, float dt)
{
    vt_pacing was = *pacing;
    observe(pacing, shift, reading);
    if (shift->blend_time == 0.0f && shift->max_speed == 0.0f) {
        arrive(pacing);
    } else if (dt > 0.0f) {
        span moving = moving_span(shift, &was, pacing);
        pace_strengths(shift, &was, pacing, moving, dt);
        if (reading.flipped_at > 0.0f)
            moving = (span){reading.flipped_at, reading.flipped_at};
        if (shift->ease_direction)
            pacing->offset = eased_offset(shift, &was, pacing, moving, dt);
    }
    if (!shift->ease_direction)
        pacing->offset = v2_scale(pacing->aim, pacing->strength);
    pacing->has_arrived = has_arrived(pacing, shift);
}
