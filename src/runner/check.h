/* Checks one script against the references beside it, or writes them afresh. */
#ifndef VANTAGE_RUNNER_CHECK_H
#define VANTAGE_RUNNER_CHECK_H

#include "capture/verdict.h"
#include "runner/runner.h"
#include "runner/screening.h"

typedef struct check_setup {
    tuning overrides;
    trace_tolerances tolerances;
    double picture_share; /* percent of the pixels that may change */
    bool update;
    bool keep_pictures; /* in the verdict, for a report */
    painter painter;    /* without its `draw`, shots are passed over */
    onlooker progress;
} check_setup;

/* Every outcome is a verdict, for the caller to free; a bad file gives VERDICT_BROKEN. */
void check_script(const char *path, const check_setup *setup, verdict *found);

#endif
