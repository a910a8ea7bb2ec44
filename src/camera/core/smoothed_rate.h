/* How fast something changes, smoothed over 0.1 s. It takes two stages: one alone would leave a
 * mouse, whose travel comes in a lump each frame, reading a sixth slower at 30 Hz than at 240. */
#ifndef VANTAGE_CORE_SMOOTHED_RATE_H
#define VANTAGE_CORE_SMOOTHED_RATE_H

#include <math.h>

#define VT_RATE_STAGE_TIME 0.05f /* s */

/* Zeroed, nothing is changing. */
typedef struct vt_smoothed_rate {
    float rough; /* a second, after the first stage */
    float value; /* after both */
} vt_smoothed_rate;

/* Takes a change that came at once. */
static inline void vt_rate_jump(vt_smoothed_rate *rate, float change)
{
    rate->rough += change / VT_RATE_STAGE_TIME;
}

/* Takes `dt` seconds of steady change. */
static inline void vt_rate_step(vt_smoothed_rate *rate, float steady, float dt)
{
    float rough_gap = rate->rough - steady;
    float gap = rate->value - steady;
    if (fabsf(rough_gap) + fabsf(gap) < 1e-3f) {
        *rate = (vt_smoothed_rate){steady, steady};
        return;
    }
    float stages = dt / VT_RATE_STAGE_TIME;
    float left = expf(-stages);
    *rate =
        (vt_smoothed_rate){steady + rough_gap * left, steady + (gap + rough_gap * stages) * left};
}

/* Takes a change that was spread evenly over `dt` seconds, which may be too short to divide by. */
static inline void vt_rate_add(vt_smoothed_rate *rate, float change, float dt)
{
    if (dt < 1e-5f)
        vt_rate_jump(rate, change);
    else
        vt_rate_step(rate, change / dt, dt);
}

#endif
