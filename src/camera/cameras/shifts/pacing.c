#include "camera/cameras/shifts/pacing.h"

#include "camera/cameras/shifts/framing.h"

#include <float.h>

/* The part of a step, in shares of it, during which a goal moves. */
typedef struct span {
    float start, end;
} span;

bool vt_shift_can_act(const vt_shift_settings *shift)
{
    return !v2_is_zero(shift->amount) || shift->slack > 0.0f || vt_shift_moves_view(shift);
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

/* Seconds that the shift takes over a move of this length, at its slower limit. */
static float time_for(const vt_shift_settings *shift, vt_vec2 move)
{
    return shift->max_speed > 0.0f ? glm_max(shift->blend_time, v2_length(move) / shift->max_speed)
                                   : shift->blend_time;
}

/* The pace leaves a margin for a goal that does not move quite evenly. A shift with a curve has
 * none, as its goal turns corners. */
static float easy_pace(const vt_shift_settings *shift)
{
    vt_vec2 longest_move = {fabsf(shift->amount.x) + fabsf(shift->amount.y)};
    return shift->curve.count > 0 ? 0.0f
                                  : 0.9f / glm_max(time_for(shift, longest_move), FLT_EPSILON);
}

static vt_pacing_law law_of(const vt_shift_settings *shift)
{
    mirroring mirrors = shift->sign == VT_SIGN_ANY ? mirrored_by[shift->driver] : MIRRORS_NOTHING;
    float side = mirrors == MIRRORS_NOTHING ? 1.0f : -1.0f;
    return (vt_pacing_law){
        .full = glm_max(vt_shift_full(shift), shift->start),
        .negative_side = side,
        .negative_amount =
            v2_multiply(shift->amount, (vt_vec2){side, mirrors == MIRRORS_ALL ? side : 1.0f}),
        .length = v2_length(shift->amount),
        .time = time_for(shift, shift->amount),
        .easy_pace = easy_pace(shift),
        .is_paced = shift->blend_time > 0.0f || shift->max_speed > 0.0f,
        .has_direction =
            shift->driver == VT_DRIVER_SPEED || shift->driver == VT_DRIVER_FRAMING_SUBJECT,
        .moves_view = vt_shift_moves_view(shift),
    };
}

vt_pacing vt_pacing_of(const vt_shift_settings *shift)
{
    return (vt_pacing){law_of(shift)};
}

vt_view_shift vt_pacing_view(const vt_pacing *pacing, const vt_shift_settings *shift)
{
    float sideways = pacing->signed_strength;
    float share = mirrored_by[shift->driver] == MIRRORS_ALL ? sideways : pacing->strength;
    return (vt_view_shift){shift->fov * share,   shift->distance * share, shift->height * share,
                           shift->pitch * share, shift->yaw * sideways,   shift->roll * sideways};
}

/* An eased offset moves at a pace set by the amount, so it could take for ever to come back from
 * beyond a smaller one. */
vt_pacing vt_pacing_after_edit(vt_pacing pacing, const vt_shift_settings *was,
                               const vt_shift_settings *now)
{
    float length = v2_length(now->amount);
    if (length < v2_length(was->amount))
        pacing.offset = v2_limit(pacing.offset, length);
    pacing.law = law_of(now);
    pacing.is_on_goal = pacing.has_arrived = false;
    return pacing;
}

static inline vt_vec2 approach(vt_vec2 at, vt_vec2 goal, float budget)
{
    vt_vec2 gap = v2_sub(goal, at);
    float length = v2_length(gap);
    return length > budget ? v2_add_scaled(at, gap, budget / length) : goal;
}

/* Covers at most `budget` after a goal that moves evenly. The two may meet and part again within
 * the step, which heading for the goal's last place would miss. */
static inline vt_vec2 pursue(vt_vec2 at, vt_vec2 from, vt_vec2 to, float budget)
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

/* The goal moves only while the reading is between `start` and `full`, or as it wraps round.
 * Returns false if it moves all through the step, as it mostly does, or not at all. */
static bool moves_for_part(const vt_pacing *pacing, const vt_shift_settings *shift,
                           const vt_pacing_goal *goal, span *moving)
{
    const vt_pacing_goal *was = &pacing->goal;
    bool wraps =
        shift->driver == VT_DRIVER_LOOK_AWAY && fabsf(goal->reading - was->reading) > 180.0f;
    if (!wraps && was->strength == goal->strength)
        return false;
    float before = vt_reading_size(shift, was->reading);
    float after = vt_reading_size(shift, goal->reading);
    if (wraps) {
        moving->start = moving->end = ramp(VT_LOOK_AWAY_SEAM, before, 360.0f - after);
        return true;
    }
    float full = pacing->law.full;
    if ((glm_min(before, after) >= shift->start && glm_max(before, after) <= full) ||
        before == after)
        return false;
    float at_start = glm_clamp_zo((shift->start - before) / (after - before));
    float at_full = glm_clamp_zo((full - before) / (after - before));
    *moving = (span){glm_min(at_start, at_full), glm_max(at_start, at_full)};
    return true;
}

/* Moves a strength, at most `budget`, after a goal that runs from `was` to `now`. Heading for its
 * last place is enough if the goal is the slower of the two, or only moves away. */
static inline float paced(float strength, float was, float now, float budget, span moving)
{
    if (fabsf(now - was) <= budget * (moving.end - moving.start) ||
        (moving.start == 0.0f && (now - was) * (was - strength) >= 0.0f))
        return move_toward(strength, now, budget);
    return pursue_within((vt_vec2){strength}, (vt_vec2){was}, (vt_vec2){now}, budget, moving).x;
}

static void pace(vt_pacing *pacing, const vt_shift_settings *shift, const vt_pacing_goal *goal,
                 float flipped_at, float dt)
{
    const vt_pacing_goal *was = &pacing->goal;
    span moving = {0.0f, 1.0f};
    bool is_part = moves_for_part(pacing, shift, goal, &moving);
    float time = time_for(shift, goal->aim);
    if (time < FLT_EPSILON) {
        pacing->strength = goal->strength;
        pacing->signed_strength = goal->signed_strength;
    } else {
        pacing->strength =
            glm_clamp_zo(paced(pacing->strength, was->strength, goal->strength, dt / time, moving));
        if (!pacing->law.moves_view)
            pacing->signed_strength = goal->signed_strength;
        else if (mirrored_by[shift->driver] == MIRRORS_NOTHING)
            pacing->signed_strength = pacing->strength;
        else
            pacing->signed_strength = paced(pacing->signed_strength, was->signed_strength,
                                            goal->signed_strength, dt / time, moving);
    }
    if (!shift->ease_direction)
        return;

    if (pacing->law.time < FLT_EPSILON) {
        pacing->offset = vt_pacing_offset(goal);
        return;
    }
    float budget = pacing->law.length * dt / pacing->law.time;
    if (flipped_at > 0.0f)
        moving = (span){flipped_at, flipped_at};
    if (is_part || flipped_at > 0.0f)
        pacing->offset = pursue_within(pacing->offset, vt_pacing_offset(was),
                                       vt_pacing_offset(goal), budget, moving);
    else
        pacing->offset =
            pursue(pacing->offset, vt_pacing_offset(was), vt_pacing_offset(goal), budget);
}

static bool is_on_goal(const vt_pacing *pacing)
{
    const vt_pacing_goal *goal = &pacing->goal;
    return pacing->strength == goal->strength && pacing->signed_strength == goal->signed_strength &&
           pacing->offset.x == vt_pacing_offset(goal).x &&
           pacing->offset.y == vt_pacing_offset(goal).y;
}

void vt_pacing_pursue(vt_pacing *pacing, const vt_shift_settings *shift, const vt_pacing_goal *goal,
                      float flipped_at, float dt)
{
    if (dt > 0.0f)
        pace(pacing, shift, goal, flipped_at, dt);
    pacing->goal = *goal;
    if (!shift->ease_direction)
        pacing->offset = v2_scale(goal->aim, pacing->strength);
    pacing->is_on_goal = is_on_goal(pacing);
    pacing->has_arrived =
        pacing->is_on_goal && (!pacing->law.has_direction || goal->strength == 0.0f);
}

void vt_pacing_pursue_twice(vt_pacing *pacing, const vt_shift_settings *shift, vt_reading half_way,
                            vt_pacing_goal *goal, float dt)
{
    vt_pacing_goal first = vt_pacing_goal_of(pacing, shift, &half_way);
    /* A shift leaves on the side that it was last asked for, which may have been half-way. */
    if (goal->strength == 0.0f && shift->driver != VT_DRIVER_SPEED)
        goal->aim = first.aim;
    pace(pacing, shift, &first, 0.0f, 0.5f * dt);
    pacing->goal = first;
    vt_pacing_pursue(pacing, shift, goal, 0.0f, 0.5f * dt);
}
