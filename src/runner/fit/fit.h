/* Finds settings for a wanted feel, by filming the same actions again and again on every core. The
 * result does not depend on the number of cores. "runner/fit/scripts.h" takes the actions from
 * scripts, and "runner/fit/solver.h" from a timeline. */
#ifndef VANTAGE_RUNNER_FIT_FIT_H
#define VANTAGE_RUNNER_FIT_FIT_H

#include "capture/feel_limits.h"
#include "runner/fit/variables.h"

typedef struct fit_action {
    feel_limits limits;
    double before[VT_FEEL_FIGURE_COUNT]; /* with the present settings; NaN if not measured */
    size_t gap_count;                    /* of differences from a path to match, in cm; or 0 */
} fit_action;

/* One filming of one action. */
typedef struct fit_filming {
    size_t action;
    const fit_values *values;
    bool needs_figures, needs_sweeps; /* only `inside` and `hidden` need the meter's sweeps */
    double figures[VT_FEEL_FIGURE_COUNT];
    float *gaps;
} fit_filming;

typedef struct fit_problem {
    const fit_variables *variables;
    const fit_action *actions;
    size_t action_count;
    bool minimises; /* and then no action has a path to match */
    vt_feel_figure minimised;
    int jobs; /* threads; 0 is one for each core */

    /* Fills in the figures and the gaps, on any thread. False if the game refuses the values. */
    bool (*film)(void *context, fit_filming *filming);
    void *context;
    /* On the caller's thread. Returning false, with an error, stops the fit. May be NULL. */
    bool (*progress)(void *context, double share, vt_error *error);
    void *progress_context;
} fit_problem;

/* Zero it before use. */
typedef struct fit_result {
    fit_values values; /* that meet the limits, or else come nearest */
    size_t trials;
    vt_buffer conflicts; /* a line for each set of limits that cannot be met; else empty */
    vt_buffer notes;     /* lines on settings that did nothing or ran out of range */
} fit_result;

bool fit_solve(const fit_problem *problem, fit_result *result, vt_error *error);
void fit_result_free(fit_result *result);

/* Adds "KEY: BEFORE -> AFTER" for each variable, or "KEY: BEFORE, unchanged". */
void fit_list_values(const fit_variables *variables, const fit_values *values, vt_buffer *lines);

#endif
