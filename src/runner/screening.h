/* Plays a script to its end in front of an audience: hands over each row and each shot as it falls
 * due, and judges the `expect` lines. */
#ifndef VANTAGE_RUNNER_SCREENING_H
#define VANTAGE_RUNNER_SCREENING_H

#include "capture/trace.h"
#include "runner/playback.h"

enum {
    SCREENING_MAX_COMPLAINTS = 100 /* failed expects that are worded; the rest are counted */
};

/* Is told after each frame how far a script has got, from 0 to 1, and may call the work off by
 * returning false with an error. Zeroed, it is nobody. */
typedef struct onlooker {
    bool (*tell)(void *context, const char *script_name, double progress, vt_error *error);
    void *context;
} onlooker;

bool onlooker_tell(const onlooker *who, const playback *run, vt_error *error);

/* Any function may be NULL. One that returns false ends the screening with its error. */
typedef struct audience {
    bool (*see_frame)(void *context, const playback *run, vt_error *error); /* at time 0 too */
    bool (*see_row)(void *context, const trace_row *row, vt_error *error);
    bool (*see_shot)(void *context, const playback *run, const char *name, vt_error *error);
    void *context;
    onlooker progress;
    trace_tolerances tolerances; /* for an `expect` that gives none */
} audience;

/* Zeroed, it is ready. */
typedef struct screening_result {
    size_t expects, failures;
    vt_buffer complaints;     /* "FILE:LINE: ..." lines */
    vt_buffer warnings;       /* settings that were not in force for a while, and why */
    double drift, drift_time; /* cm at worst, and the second by which it first showed */
} screening_result;

bool screening_run(playback *run, const audience *watching, screening_result *result,
                   vt_error *error);

void screening_result_free(screening_result *result);

/* Adds a line on the drift, if there was any. */
void screening_describe_drift(const screening_result *result, vt_buffer *out);

#endif
