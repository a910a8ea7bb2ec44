#include "ui/stack/stack.h"

#include "math/vector.h"

#include <string.h>

#define LONGEST_FRAME 0.5 /* seconds */

/* Scrolls by some samples. The latest keeps its peak, so that a one-frame jolt still shows. */
static void record(float series[MOTION_SAMPLES], size_t scroll, float value)
{
    memmove(series, series + scroll, (MOTION_SAMPLES - scroll) * sizeof *series);
    for (size_t i = MOTION_SAMPLES - scroll; i < MOTION_SAMPLES; i++)
        series[i] = value;
    series[MOTION_SAMPLES - 1] = fmaxf(series[MOTION_SAMPLES - 1], value);
}

void motion_log_add(motion_log *log, double time, const vt_view *view, bool cut)
{
    if (log->frames_seen == 0 || time < log->time || time > log->time + LONGEST_FRAME) {
        *log = (motion_log){.frames_seen = 1};
        for (size_t i = 0; i < MOTION_SAMPLES; i++)
            log->speed[i] = log->acceleration[i] = log->turn_rate[i] = NAN;
    } else if (cut) {
        log->frames_seen = 1;
    } else if (time > log->time) {
        double step = time - log->time;
        size_t scroll = (size_t)(floor(time * MOTION_SAMPLES_PER_SECOND) -
                                 floor(log->time * MOTION_SAMPLES_PER_SECOND));
        vt_vec3 velocity = v3_scale(v3_sub(view->position, log->view.position), (float)(1 / step));
        vt_vec2 turn = {wrap_degrees(view->yaw - log->view.yaw), view->pitch - log->view.pitch};
        float change = log->frames_seen > 1 ? v3_distance(velocity, log->velocity) : 0;
        record(log->speed, scroll, v3_length(velocity));
        record(log->acceleration, scroll, change / (float)((step + log->step) / 2));
        record(log->turn_rate, scroll, v2_length(turn) / (float)step);
        log->velocity = velocity;
        log->step = step;
        log->frames_seen = 2;
    }
    log->time = time;
    log->view = *view;
}
