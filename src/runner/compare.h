/* Runs one script with two presets. The first side's controls move the bodies on both sides, so
 * that the action is the same even where steering depends on the view. */
#ifndef VANTAGE_RUNNER_COMPARE_H
#define VANTAGE_RUNNER_COMPARE_H

#include "capture/feel_comparison.h"
#include "runner/script_run.h"

typedef struct compare_setup {
    const char *script;
    const char *presets[COMPARED_SIDES]; /* each comes after the overrides' presets */
    tuning overrides;
    int fps; /* or 0 */
    progress_callback progress;
} compare_setup;

/* Zero `result` first, and free its `changed_keys` afterwards. Warnings go to `notices`. */
bool compare_tunings(const compare_setup *setup, feel_comparison *result, vt_buffer *notices,
                     vt_error *error);

#endif
