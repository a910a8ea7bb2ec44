/* One running shift: it turns its driver's readings into its part of the shot, at its own pace. */
#ifndef VANTAGE_SHIFTS_PACING_H
#define VANTAGE_SHIFTS_PACING_H

#include <vantage/shift.h>

#include <math.h>

/* Degrees. The look-away reading runs on past 180 to this before it changes sign, so that a
 * character who backs toward the camera does not flicker between the two sides. */
#define VT_LOOK_AWAY_SEAM 185.0f

typedef struct vt_reading {
    float value; /* signed, in the driver's unit */
    /* For speed and the framing subject: the way on screen, Y down, that the spot should go. */
    vt_vec2 direction;
    float flipped_at; /* the share of the step at which that direction jumped; 0 if it did not */
} vt_reading;

/* Zeroed, it has not begun to arrive. */
typedef struct vt_pacing {
    float reading;  /* the last one's value */
    float goal;     /* the strength that it asked for */
    vt_vec2 aim;    /* percent: the offset at full strength, on the side that it last asked for */
    float strength; /* 0 to 1 */
    vt_vec2 offset; /* percent */
    float signed_goal, signed_strength; /* negative on the mirrored side; for the view alone */
    bool has_arrived;                   /* at its goal, so only a new reading can move it */
} vt_pacing;

/* A reading of the sign that the shift does not answer counts as 0. */
static inline float vt_reading_size(const vt_shift_settings *shift, float reading)
{
    bool ignored = shift->sign == (reading < 0.0f ? VT_SIGN_POSITIVE : VT_SIGN_NEGATIVE);
    return ignored ? 0.0f : fabsf(reading);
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
static inline bool vt_pacing_is_at_rest(const vt_pacing *pacing, vt_reading reading)
{
    return pacing->has_arrived && pacing->reading == reading.value;
}

/* How a shift goes on once its settings have changed from `was` to `now`. */
vt_pacing vt_pacing_after_edit(vt_pacing pacing, const vt_shift_settings *was,
                               const vt_shift_settings *now);

/* Goes straight to where the reading leads. */
void vt_pacing_settle(vt_pacing *pacing, const vt_shift_settings *shift, vt_reading reading);

/* Moves on by `dt` seconds, 0 or more, in which the reading runs evenly from the last to this. */
void vt_pacing_step(vt_pacing *pacing, const vt_shift_settings *shift, vt_reading reading,
                    float dt);

#endif
