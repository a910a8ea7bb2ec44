/* Plays a script to its end, calls back for each frame, trace row and `shot` line, and checks the
 * `expect` lines. */
#ifndef VANTAGE_RUNNER_SCRIPT_RUN_H
#define VANTAGE_RUNNER_SCRIPT_RUN_H

#include "capture/trace.h"
#include "runner/playback.h"

enum {
    SCRIPT_MAX_FAILURE_MESSAGES = 100 /* failed expects that get a message; the rest are counted */
};

/* Called after each frame with the share of the script played, 0 to 1. Returning false, with an
 * error, stops the run. `report` may be NULL. */
typedef struct progress_callback {
    bool (*report)(void *context, const char *script_name, double progress, vt_error *error);
    void *context;
} progress_callback;

bool progress_report(const progress_callback *callback, const playback *run, vt_error *error);

/* Any function may be NULL. Returning false ends the run with that error. */
typedef struct script_callbacks {
    bool (*on_frame)(void *context, const playback *run, vt_error *error); /* at time 0 too */
    bool (*on_row)(void *context, const trace_row *row, vt_error *error);
    bool (*on_shot)(void *context, const playback *run, const char *name, vt_error *error);
    void *context;
    progress_callback progress;
    trace_tolerances tolerances; /* for an `expect` that gives none */
} script_callbacks;

/* Zero it before the run. */
typedef struct script_result {
    size_t expects, failures;
    vt_buffer failure_messages; /* "FILE:LINE: ..." lines */
    vt_buffer warnings;         /* settings that were not in force for a while, and why */
    vt_buffer drift;            /* a line if the bodies strayed from their recorded places */
} script_result;

bool script_run(playback *run, const script_callbacks *callbacks, script_result *result,
                vt_error *error);

void script_result_free(script_result *result);

#endif
