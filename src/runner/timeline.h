/* The transport over a take: play, pause, step, seek, speed and loop, and the comparison that a
 * changed setting starts. */
#ifndef VANTAGE_RUNNER_TIMELINE_H
#define VANTAGE_RUNNER_TIMELINE_H

#include "runner/refilm.h"

/* Read it freely; only the functions below change it. */
typedef struct timeline {
    reel film;
    refilm *comparison; /* or NULL */
    int64_t position;   /* ticks; between two frames' ends, the earlier one shows */
    bool paused;
    double speed;
    int64_t loop_start, loop_end; /* equal while there is no loop */
} timeline;

/* It starts at the beginning, playing. Both arguments must outlive it and stay as they are. */
timeline *timeline_create(const take *footage, keyframes *marks, vt_error *error);

/* Accepts NULL. */
void timeline_destroy(timeline *line);

/* Takes the requests from RUNNER_TOGGLE_PAUSE on. */
bool timeline_handle(timeline *line, runner_request request, vt_error *error);

bool timeline_set(timeline *line, const command *cmd, vt_error *error);
bool timeline_advance(timeline *line, int64_t ticks, vt_error *error);

/* Fills in the time and the timeline's own fields, but for the title. */
void timeline_report(const timeline *line, runner_status *status);

#endif
