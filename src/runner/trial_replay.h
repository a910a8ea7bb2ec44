/* The new side of a comparison: the same command log replayed with trial settings, and the feel
 * figures of both sides over a span round the current frame. The replay starts from the old side's
 * state at the span's start, so a change costs the same in a log of any length. */
#ifndef VANTAGE_RUNNER_TRIAL_REPLAY_H
#define VANTAGE_RUNNER_TRIAL_REPLAY_H

#include "runner/replay_cursor.h"

typedef struct trial_replay trial_replay;

/* `old_side` must outlive the result. The new side takes the settings of `present`, unless that is
 * NULL. NULL when out of memory. */
trial_replay *trial_replay_create(const replay_cursor *old_side, const game *present,
                                  vt_error *error);
void trial_replay_destroy(trial_replay *self);

/* Adds a `set` to the trial settings. The figures wait for trial_replay_follow, so that loading a
 * whole preset costs one replay. */
bool trial_replay_set(trial_replay *self, const command *cmd, vt_error *error);

/* Brings the new side, and the figures, to where the old side is. */
bool trial_replay_follow(trial_replay *self, vt_error *error);

/* Makes the figures those of this player's camera, from the next trial_replay_follow. */
void trial_replay_watch(trial_replay *self, int player);

/* From now on only the new side's game follows, and the figures stay as they are. */
void trial_replay_skip_figures(trial_replay *self);

/* Gives the first and last frames of the measured span, and returns the trial settings. */
const trial_settings *trial_replay_span(const trial_replay *self, size_t *first, size_t *last);

const game *trial_replay_game(const trial_replay *self);
const runner_comparison *trial_replay_figures(const trial_replay *self);

#endif
