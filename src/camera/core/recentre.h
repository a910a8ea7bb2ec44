/* Easing the view to a goal once the player has stopped looking: the chase camera's following and
 * a rig's recentring. In each pair of angles, X is yaw and Y is pitch. */
#ifndef VANTAGE_CORE_RECENTRE_H
#define VANTAGE_CORE_RECENTRE_H

#include "camera/core/look_window.h"

/* What is asked for at one instant. A change of either flag is placed at its own instant. */
typedef struct vt_pull {
    bool eases;
    bool is_travelling; /* the travel sets the goal or the rate */
    vt_vec2 goal;       /* degrees */
    float rate;         /* 1/s */
} vt_pull;

typedef struct vt_recentre_law {
    float delay;                /* s from a look until easing starts */
    float threshold;            /* degrees within a quarter second that make a look */
    float min_pitch, max_pitch; /* degrees */
    vt_vec2 asked_rate;         /* degrees a second of look input */
    vt_vec2 look_rate;          /* degrees a second that this input turns the view */
    /* `t` is s from the frame's start. Without `with_goal`, only the flags are read. */
    vt_pull (*pull_at)(const void *context, float t, bool with_goal);
    const void *context;
} vt_recentre_law;

/* Zeroed, no delay is running. */
typedef struct vt_recentring {
    double delay_left; /* s; a float would gather error over a long delay's many steps */
    vt_look_window looks;
} vt_recentring;

/* Forgets all looks, and waits so many seconds. */
static inline void vt_recentring_restart(vt_recentring *state, float delay)
{
    state->delay_left = (double)delay;
    state->looks.count = 0;
}

/* Float frame times that add up to the delay may fall just short of it. */
static inline bool vt_recentring_waits(const vt_recentring *state)
{
    return state->delay_left > 1e-6;
}

/* Notes a turn that the player made at once. */
static inline void vt_recentring_jump(vt_recentring *state, vt_vec2 degrees, float threshold,
                                      float delay)
{
    if (vt_look_window_add(&state->looks, degrees, threshold))
        state->delay_left = (double)delay;
}

/* Turns the angles, by look input and by easing, between two times at most a step apart. */
void vt_recentring_step(vt_recentring *state, const vt_recentre_law *law, vt_vec2 *angles,
                        float from, float to);

#endif
