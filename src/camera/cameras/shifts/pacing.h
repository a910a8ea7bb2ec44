/* One running shift: it turns its driver's readings into its part of the shot, at its own pace. */
#ifndef VANTAGE_SHIFTS_PACING_H
#define VANTAGE_SHIFTS_PACING_H

#include "camera/core/curve.h"

/* Degrees. The look-away reading runs on past 180 to this before it changes sign, so that a
 * character who backs toward the camera does not flicker between the two sides. */
#define VT_LOOK_AWAY_SEAM 185.0f

typedef struct vt_reading {
    float value; /* signed, in the driver's unit */
    /* For speed and the framing subject: the way on screen, Y down, that the spot should go. */
    vt_vec2 direction;
} vt_reading;

/* What follows from a shift's settings, worked out when they are set. */
typedef struct vt_pacing_law {
    float full;              /* never VT_AUTO, nor below `start` */
    float negative_side;     /* -1 if a negative reading mirrors the shift; else 1 */
    vt_vec2 negative_amount; /* percent: the amount for such a reading */
    float length, time;      /* percent and s of the whole move */
    float easy_pace;         /* strength a second that it is sure to keep up with */
    bool is_paced;           /* it takes time to arrive */
    bool has_direction;      /* its driver's reading has one, which turns with the view */
    bool moves_view;
} vt_pacing_law;

/* What a reading asks of a shift. */
typedef struct vt_pacing_goal {
    float reading; /* its value */
    float strength, signed_strength;
    vt_vec2 aim; /* percent: the offset at full strength, on the side that it last asked for */
} vt_pacing_goal;

typedef struct vt_pacing {
    vt_pacing_law law;
    vt_pacing_goal goal;
    float strength;        /* 0 to 1 */
    float signed_strength; /* negative on the mirrored side; for the view alone */
    vt_vec2 offset;        /* percent */
    bool is_on_goal;       /* as of the last step */
    bool has_arrived;      /* on a goal that only a new reading can move */
} vt_pacing;

/* A reading of the sign that the shift does not answer counts as 0. */
static inline float vt_reading_size(const vt_shift_settings *shift, float reading)
{
    if (shift->sign == VT_SIGN_ANY)
        return fabsf(reading);
    return glm_max(shift->sign == VT_SIGN_POSITIVE ? reading : -reading, 0.0f);
}

/* The strength for a reading of this size. `full` is as in vt_pacing_law. */
static inline float vt_strength_of_size(const vt_shift_settings *shift, float full, float size)
{
    float share = 1.0f;
    if (size > shift->start && size < full) {
        share = (size - shift->start) / (full - shift->start);
    } else if (!(size >= shift->start)) {
        return 0.0f;
    } else if (size < full || size == 0.0f) {
        /* For these a reading of 0 means that there is nothing to read. */
        if (size == 0.0f &&
            (shift->driver == VT_DRIVER_LOCK_DISTANCE ||
             shift->driver == VT_DRIVER_FRAMING_SUBJECT || shift->driver == VT_DRIVER_GAP_ROOM))
            return 0.0f;
        share = 0.0f;
    }
    return shift->curve.count > 0 ? vt_curve_at(&shift->curve, share) : share;
}

static inline bool vt_shift_moves_view(const vt_shift_settings *shift)
{
    return fabsf(shift->fov) + fabsf(shift->distance) + fabsf(shift->height) + fabsf(shift->pitch) +
               fabsf(shift->yaw) + fabsf(shift->roll) >
           0.0f;
}

/* Whether the shift has any effect at full strength. */
bool vt_shift_can_act(const vt_shift_settings *shift);

/* What the shift adds to the view now. */
vt_view_shift vt_pacing_view(const vt_pacing *pacing, const vt_shift_settings *shift);

/* Whether a step to this reading would change nothing, given that the shift has not been edited. */
static inline bool vt_pacing_is_at_rest(const vt_pacing *pacing, float reading)
{
    return pacing->has_arrived && pacing->goal.reading == reading;
}

/* A shift that has not begun to arrive. */
vt_pacing vt_pacing_of(const vt_shift_settings *shift);

/* How a shift goes on once its settings have changed from `was` to `now`. */
vt_pacing vt_pacing_after_edit(vt_pacing pacing, const vt_shift_settings *was,
                               const vt_shift_settings *now);

/* A shift leaves on the side that it was on, whatever the sign of a reading too small to count.
 * Speed's side is a direction in the world, though, and has to turn with the view. */
static inline vt_pacing_goal vt_pacing_goal_of(const vt_pacing *pacing,
                                               const vt_shift_settings *shift,
                                               const vt_reading *reading)
{
    const vt_pacing_law *law = &pacing->law;
    float strength = vt_strength_of_size(shift, law->full, vt_reading_size(shift, reading->value));
    vt_pacing_goal goal = {reading->value, strength, strength, pacing->goal.aim};
    if (reading->value < 0.0f)
        goal.signed_strength *= law->negative_side;
    if (shift->driver == VT_DRIVER_SPEED)
        goal.aim =
            v2_add_scaled((vt_vec2){0.0f, shift->amount.y}, reading->direction, shift->amount.x);
    else if (strength > 0.0f && law->has_direction)
        goal.aim = v2_multiply(shift->amount, reading->direction);
    else if (strength > 0.0f)
        goal.aim = reading->value < 0.0f ? law->negative_amount : shift->amount;
    return goal;
}

static inline vt_vec2 vt_pacing_offset(const vt_pacing_goal *goal)
{
    return v2_scale(goal->aim, goal->strength);
}

/* Whether a shift stays on its goal all through `dt` seconds, as that runs smoothly to this one. */
static inline bool vt_pacing_keeps_up(const vt_pacing *pacing, const vt_pacing_goal *goal, float dt)
{
    const vt_pacing_goal *was = &pacing->goal;
    float most = pacing->law.easy_pace * dt;
    if (!pacing->is_on_goal || fabsf(goal->signed_strength - was->signed_strength) > most)
        return false;
    /* A goal that leaves or reaches an end of its ramp moves for only a part of the step. */
    if (goal->strength != was->strength && (glm_min(goal->strength, was->strength) == 0.0f ||
                                            glm_max(goal->strength, was->strength) == 1.0f))
        return false;
    return !pacing->law.has_direction ||
           v2_distance(vt_pacing_offset(goal), pacing->offset) <= most * pacing->law.length;
}

/* Whether a goal is where the last one was. The way to it is then straight and at an even pace. */
static inline bool vt_pacing_goal_stands(const vt_pacing *pacing, const vt_shift_settings *shift,
                                         const vt_pacing_goal *goal)
{
    return goal->signed_strength == pacing->goal.signed_strength &&
           (!pacing->law.has_direction || (goal->strength == 0.0f && shift->max_speed == 0.0f));
}

static inline void vt_pacing_arrive(vt_pacing *pacing, const vt_pacing_goal *goal)
{
    pacing->goal = *goal;
    pacing->strength = goal->strength;
    pacing->signed_strength = goal->signed_strength;
    pacing->offset = vt_pacing_offset(goal);
    pacing->is_on_goal = true;
    pacing->has_arrived = !pacing->law.has_direction || goal->strength == 0.0f;
}

/* Moves toward a goal by `dt` seconds, 0 or more, in which the reading runs evenly from the last.
 */
void vt_pacing_pursue(vt_pacing *pacing, const vt_shift_settings *shift, const vt_pacing_goal *goal,
                      float flipped_at, float dt);

/* The same for a `dt` above 0, in two equal steps, by way of a reading. Where a shift meets or
 * loses its goal depends on the length of its steps, so one that may do either has to take both
 * halves of a double step. */
void vt_pacing_pursue_twice(vt_pacing *pacing, const vt_shift_settings *shift, vt_reading half_way,
                            vt_pacing_goal *goal, float dt);

/* Goes straight to where the reading leads. */
static inline void vt_pacing_settle(vt_pacing *pacing, const vt_shift_settings *shift,
                                    const vt_reading *reading)
{
    vt_pacing_goal goal = vt_pacing_goal_of(pacing, shift, reading);
    vt_pacing_arrive(pacing, &goal);
}

#endif
