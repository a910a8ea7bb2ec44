/* The settings being tried on the new side of a comparison. They override any value that the
 * command log sets. */
#ifndef VANTAGE_RUNNER_TRIAL_SETTINGS_H
#define VANTAGE_RUNNER_TRIAL_SETTINGS_H

#include "runner/command_log.h"
#include "runner/keyframes.h"
#include "runner/runner.h"

/* A zeroed list is empty. */
typedef struct trial_settings {
    runner_change *items; /* oldest first */
    size_t count, capacity;
} trial_settings;

void trial_settings_free(trial_settings *trial);

/* Fills an empty list. False when out of memory. */
bool trial_settings_copy(trial_settings *to, const trial_settings *from);

/* Fills an empty list with each camera setting that was, at any time in the log, other than it is
 * in `present`. False when out of memory. */
bool trial_settings_catch_up(trial_settings *trial, const command_log *log,
                             const keyframe_list *keyframes, const game *present);

/* Adds a `set` that has just acted on `new_side`. A `set` back to the old side's value removes the
 * key from the list instead, unless it varied on that side. False when out of memory. */
bool trial_settings_add(trial_settings *trial, const command *cmd, const game *old_side,
                        const game *new_side, vt_error *error);

/* Applies every setting in the list, in order. */
void trial_settings_apply(const trial_settings *trial, game *sim);

/* Applies again the settings whose values in the game have changed. */
void trial_settings_restore(const trial_settings *trial, game *sim);

/* Whether the command is a `set` that the list overrides for every player that it addresses. */
bool trial_settings_override(const trial_settings *trial, const command *cmd);

#endif
