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
    bool has_arrived;      /* at its goal, so only a new reading can move it */
} vt_pacing;

/* A reading of the sign that the shift does not answer counts as 0. */
static inline float vt_reading_size(const vt_shift_settings *shift, float reading)
{
    bool ignored = shift->sign == (reading < 0.0f ? VT_SIGN_POSITIVE : VT_SIGN_NEGATIVE);
    return ignored ? 0.0f : fabsf(reading);
}

/* The strength for a reading of this size. `full` is as in vt_pacing_law. */
static inline float vt_strength_of_size(const vt_shift_settings *shift, float full, float size)
{
    if (!(size >= shift->start))
        return 0.0f;
    /* For these a reading of 0 means that there is nothing to read. */
    if (size == 0.0f &&
        (shift->driver == VT_DRIVER_LOCK_DISTANCE || shift->driver == VT_DRIVER_FRAMING_SUBJECT ||
         shift->driver == VT_DRIVER_GAP_ROOM))
        return 0.0f;
    float share = size > 0.0f ? 1.0f : 0.0f;
    if (size < full)
        share = (size - shift->start) / (full - shift->start);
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

static inline void vt_pacing_arrive(vt_pacing *pacing, const vt_pacing_goal *goal)
{
    pacing->goal = *goal;
    pacing->strength = goal->strength;
    pacing->signed_strength = goal->signed_strength;
    pacing->offset = vt_pacing_offset(goal);
    pacing->has_arrived = !pacing->law.has_direction || goal->strength == 0.0f;
}

/* Moves toward a goal by `dt` seconds, 0 or more, in which the reading runs evenly from the last.
 */
void vt_pacing_pursue(vt_pacing *pacing, const vt_shift_settings *shift, const vt_pacing_goal *goal,
                      float flipped_at, float dt);

/* Goes straight to where the reading leads. */
static inline void vt_pacing_settle(vt_pacing *pacing, const vt_shift_settings *shift,
                                    const vt_reading *reading)
{
    vt_pacing_goal goal = vt_pacing_goal_of(pacing, shift, reading);
    vt_pacing_arrive(pacing, &goal);
}

#endif
