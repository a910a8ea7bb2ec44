/* Plays a script to its end, calls back for each frame, trace row and `shot` line, and checks the
 * `expect` lines and the limits. */
#ifndef VANTAGE_RUNNER_SCRIPT_RUN_H
#define VANTAGE_RUNNER_SCRIPT_RUN_H

#include "capture/trace.h"
#include "runner/playback.h"

enum {
    SCRIPT_MAX_FAILURE_MESSAGES = 100 /* failed expects that get a message; the rest are counted */
};

/* Any function may be NULL. Returning false ends the run with that error. */
typedef struct script_callbacks {
    bool (*on_frame)(void *context, const playback *run, vt_error *error); /* at time 0 too */
    bool (*on_row)(void *context, const trace_row *row, vt_error *error);
    bool (*on_shot)(void *context, const playback *run, const char *name, vt_error *error);
    void *context;
    progress_callback progress;
    trace_tolerances tolerances; /* for an `expect` that gives none */
    feel_limits limits;          /* besides the script's own */
    bool wants_figures;          /* even with no limits */
} script_callbacks;

/* Zero it before the run. */
typedef struct script_result {
    size_t expects, limits, failures;
    run_figures figures;        /* if they were wanted, or there are limits */
    vt_buffer failure_messages; /* "FILE:LINE: ..." lines */
    vt_buffer warnings;         /* settings that were not in force, and limits left untested */
    vt_buffer drift;            /* a line if the bodies strayed from their recorded places */
} script_result;

bool script_run(playback *run, const script_callbacks *callbacks, script_result *result,
                vt_error *error);

void script_result_free(script_result *result);

#endif
