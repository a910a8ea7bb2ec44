/* What a finished fit over scripts gives: a preset, a summary and a report. */
#ifndef VANTAGE_RUNNER_FIT_OUTPUT_H
#define VANTAGE_RUNNER_FIT_OUTPUT_H

#include "runner/fit/scripts.h"

/* Fails if saving the preset would replace a script, a trace or a map. Call it before the fit. */
bool fit_check_preset_path(const script_fit_setup *setup, vt_error *error);

/* Saves the fitted values, with the overrides and every other camera setting that all of the
 * scripts started with and their map does not give. A file that is one of the overrides' presets is
 * edited, and any other is replaced. */
bool fit_save_preset(const script_fit *fit, vt_error *error);

void fit_add_summary(const script_fit *fit, vt_buffer *out);
bool fit_save_report(const script_fit *fit, const char *folder, vt_error *error);

#endif
