/* The game's settings, and changing them. */
#ifndef VANTAGE_GAME_TUNING_H
#define VANTAGE_GAME_TUNING_H

#include "game/state.h"

/* The world takes its settings from the first player's. */
void tuning_apply_world(game *sim);

/* The command `set`: whether every player that it reaches can take it, and then the change. */
bool tuning_check_set(const game *sim, const command *cmd, vt_error *error);
bool tuning_set(game *sim, const command *cmd, vt_error *error);

#endif
