/* One running shift: it turns its driver's readings into an offset of the spot, at its own pace. */
#ifndef VANTAGE_RIG_PACING_H
#define VANTAGE_RIG_PACING_H

#include <vantage/shift.h>

/* Degrees. The look-away reading runs on past 180 to this before it changes sign, so that a
 * character who backs toward the camera does not flicker between the two sides. */
#define VT_LOOK_AWAY_SEAM 185.0f

typedef struct vt_reading {
    float value; /* signed, in the driver's unit */
    /* For speed and the framing subject: the way on screen, Y down, that the spot should go. */
    vt_vec2 direction;
} vt_reading;

/* Zeroed, it has not begun to arrive. */
typedef struct vt_pacing {
    float reading;    /* the last one's value */
    float goal;       /* the strength that it asked for */
    vt_vec2 aim;      /* percent: the offset at full strength, on the side that it last asked for */
    float strength;   /* 0 to 1 */
    vt_vec2 offset;   /* percent */
    bool has_arrived; /* at its goal, so only a new reading can move it */
} vt_pacing;

/* Whether the shift has any effect at full strength. */
bool vt_shift_can_act(const vt_shift_settings *shift);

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
