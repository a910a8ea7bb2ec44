/* The settings that the new side of a comparison holds on to, whatever the take sets. */
#ifndef VANTAGE_RUNNER_PINS_H
#define VANTAGE_RUNNER_PINS_H

#include "game/game.h"
#include "runner/runner.h"

/* Zeroed, it is empty. */
typedef struct pins {
    runner_change *items; /* oldest first */
    size_t count, capacity;
} pins;

void pins_free(pins *held);

/* Pins a `set` that has just acted on `new_side`. One that restores the old side's value only
 * removes the key's pin. False when out of memory. */
bool pins_add(pins *held, const command *cmd, const game *old_side, const game *new_side,
              vt_error *error);

/* Sets them all, in order. */
void pins_apply(const pins *held, game *scene);

/* Sets again those that something has changed. */
void pins_restore(const pins *held, game *scene);

/* Whether this command would only set what is pinned. */
bool pins_overrule(const pins *held, const command *cmd);

#endif
