/* Films one script with two presets. The first side's controls move the bodies on both, so that
 * the action is the same even where steering depends on the view. */
#ifndef VANTAGE_RUNNER_COMPARE_H
#define VANTAGE_RUNNER_COMPARE_H

#include "capture/contrast.h"
#include "runner/screening.h"

typedef struct compare_setup {
    const char *script;
    const char *presets[CONTRAST_SIDES]; /* each comes after the overrides' presets */
    tuning overrides;
    int fps; /* or 0 */
    onlooker progress;
} compare_setup;

/* `result` starts zeroed; free its `changed_keys` afterwards. `notices` gains remarks on the files.
 */
bool compare_tunings(const compare_setup *setup, contrast *result, vt_buffer *notices,
                     vt_error *error);

#endif
