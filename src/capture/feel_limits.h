/* Limits on the feel figures, from a script's `limit` lines and from --limit, and the figures as
 * JSON. */
#ifndef VANTAGE_CAPTURE_FEEL_LIMITS_H
#define VANTAGE_CAPTURE_FEEL_LIMITS_H

#include "capture/trace.h"

#include <vantage/feel.h>

typedef struct feel_limit {
    bool given;
    float max;
    int line; /* in the script; 0 for one from the command line */
} feel_limit;

/* Zeroed, there are none. */
typedef struct feel_limits {
    feel_limit of[VT_FEEL_FIGURE_COUNT];
} feel_limits;

/* Each figure of one run, for the player whose camera has the higher value. */
typedef struct run_figures {
    vt_feel_reading of[VT_FEEL_FIGURE_COUNT];
    int player[VT_FEEL_FIGURE_COUNT]; /* from 1; 0 if the run has only one */
} run_figures;

/* Fails with the bare cause. */
bool feel_figure_parse(vt_span text, vt_feel_figure *figure, vt_error *error);

/* Fails with the bare cause, also on a second line for one figure. */
bool limits_add(feel_limits *limits, vt_span figure, vt_span max, int line, vt_error *error);

size_t limits_count(const feel_limits *limits);

/* `meters` has one for each player. */
run_figures run_figures_read(vt_feel *const *meters, int players);

/* Adds a line to `failures` for each limit that is exceeded, and returns how many are. A limit on a
 * figure that the run could not measure gets a line in `notes`. */
size_t limits_judge(const feel_limits *limits, const run_figures *figures, const char *script_name,
                    vt_buffer *failures, vt_buffer *notes);

/* One object, with null for a figure that was not measured. A value given back as a limit holds.
 * `more` has any further members, each after a comma. */
void run_figures_add_json(const run_figures *figures, const char *more, vt_buffer *out);

#endif
