/* A fit over the span that a comparison measures, on threads of its own so that the game runs on.
 * It works on copies; only the map must outlive it. */
#ifndef VANTAGE_RUNNER_FIT_SOLVER_H
#define VANTAGE_RUNNER_FIT_SOLVER_H

#include "runner/timeline.h"

typedef struct solver solver;

/* The timeline must have a comparison. NULL, with the reason, on a goal that cannot be solved for.
 * Where the system has no threads, it returns only when the fit is over. */
solver *solver_start(const timeline *line, const runner_goal *goal, vt_error *error);

/* Stops it first, if need be. Accepts NULL. */
void solver_destroy(solver *self);

/* From 0 to 1. */
float solver_progress(const solver *self);
bool solver_has_finished(const solver *self);

/* Once it has finished: sends a `set` for each setting that changes, adds lines on the result or on
 * what went wrong, and returns whether every limit holds. */
bool solver_deliver(const solver *self, command_sink sink, vt_buffer *outcome);

#endif
