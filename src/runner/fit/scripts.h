/* A fit over scripts. Each trial plays them as `vantage run` would with those settings, so a limit
 * that the fit has met holds there too. */
#ifndef VANTAGE_RUNNER_FIT_SCRIPTS_H
#define VANTAGE_RUNNER_FIT_SCRIPTS_H

#include "capture/feel_comparison.h"
#include "capture/target_path.h"
#include "runner/fit/fit.h"
#include "runner/playback.h"

typedef struct script_fit_setup {
    const char *const *scripts;
    size_t script_count;
    tuning overrides;
    int fps;                   /* or 0 */
    const char *const *varied; /* as fit_variables_add takes them */
    size_t varied_count;
    feel_limits limits; /* for every script, beside its own unless there are traces */
    bool minimises;
    vt_feel_figure minimised;
    const char *const *traces; /* to match, one for each script; or NULL */
    vt_axes axes;              /* these two are as in target_setup */
    double trace_start;
    const char *preset_path; /* that the result will be saved to */

    int jobs; /* these three are as in fit_problem */
    bool (*progress)(void *context, double share, vt_error *error);
    void *progress_context;
} script_fit_setup;

typedef struct fitted_script {
    playback *opening;       /* at time 0, with the present settings; every trial shares its map */
    feel_comparison figures; /* before and after */
    target_path *target;     /* or NULL */
    float *gaps[COMPARED_SIDES];
} fitted_script;

/* Callers may read the fields. */
typedef struct script_fit {
    const script_fit_setup *setup;
    fit_variables variables;
    fitted_script *scripts;
    fit_action *actions; /* one for each */
    fit_result result;
    vt_buffer exceeded; /* a line for each limit that the result does not meet */
    vt_buffer notices;  /* a line for each warning about the files or the result */
} script_fit;

/* Zero `fit` first, and free it afterwards, whatever the result. */
bool script_fit_run(script_fit *fit, const script_fit_setup *setup, vt_error *error);
void script_fit_free(script_fit *fit);

#endif
