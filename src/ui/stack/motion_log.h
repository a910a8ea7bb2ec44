/* The last few seconds of a view's motion, evenly sampled whatever the frame rate, for plots. */
#ifndef VANTAGE_UI_STACK_MOTION_LOG_H
#define VANTAGE_UI_STACK_MOTION_LOG_H

#include <vantage/view.h>

enum {
    MOTION_SAMPLES_PER_SECOND = 30,
    MOTION_SAMPLES = 4 * MOTION_SAMPLES_PER_SECOND
};

/* Zeroed, it is empty. Each series runs from the oldest to the latest, and is NaN where the log has
 * not seen the view. */
typedef struct motion_log {
    float speed[MOTION_SAMPLES];        /* cm/s */
    float acceleration[MOTION_SAMPLES]; /* cm/s^2 */
    float turn_rate[MOTION_SAMPLES];    /* degrees a second */
    int frames_seen;                    /* up to 2, after which there is an acceleration */
    double time, step;                  /* seconds: of the last frame, and its duration */
    vt_view view;
    vt_vec3 velocity;
} motion_log;

/* Time that runs back or leaps, as in a seek, starts it again. A cut is not motion. */
void motion_log_add(motion_log *log, double time, const vt_view *view, bool cut);

#endif
