/* The new side of a comparison: the same take filmed with pinned settings, and the feel figures of
 * both sides over a span round the present. It starts from the old side's state at the span's
 * start, so a change costs the same anywhere in a take of any length. */
#ifndef VANTAGE_RUNNER_REFILM_H
#define VANTAGE_RUNNER_REFILM_H

#include "runner/reel.h"

typedef struct refilm refilm;

/* The old side must outlive it. NULL when out of memory. */
refilm *refilm_create(const reel *old_side, vt_error *error);
void refilm_destroy(refilm *self);

/* Pins a `set`. The figures wait for refilm_follow, so that a whole preset costs one filming. */
bool refilm_set(refilm *self, const command *cmd, vt_error *error);

/* Brings the new side, and the figures, to where the old side is. */
bool refilm_follow(refilm *self, vt_error *error);

const game *refilm_game(const refilm *self);
const runner_comparison *refilm_figures(const refilm *self);

#endif
