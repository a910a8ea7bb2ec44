/* Checks one script against the references beside it, or writes them afresh. A recording is
 * played with today's map and presets, and an update makes those its own. */
#ifndef VANTAGE_RUNNER_CHECK_H
#define VANTAGE_RUNNER_CHECK_H

#include "capture/verdict.h"
#include "runner/runner.h"
#include "runner/script_run.h"

typedef struct check_setup {
    tuning overrides;
    trace_tolerances tolerances;
    double picture_share; /* percent of the pixels that may change */
    feel_limits limits;   /* besides each script's own */
    bool update;
    bool as_recorded;              /* see EDITS_AS_RECORDED */
    bool keep_pictures;            /* in the result, for a report */
    screenshot_source screenshots; /* with a NULL `draw`, screenshots are skipped */
    progress_callback progress;
} check_setup;

/* Always fills in the result, which the caller frees. A bad file gives VERDICT_BROKEN. */
void check_script(const char *path, const check_setup *setup, verdict *result);

#endif
