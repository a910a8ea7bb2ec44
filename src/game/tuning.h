/* From a player's settings to their cameras and the world. */
#ifndef VANTAGE_GAME_TUNING_H
#define VANTAGE_GAME_TUNING_H

#include "game/state.h"

/* Hands every section to its camera. What a camera refuses is kept as the player's problem, and the
 * camera keeps its last good values: two limits can then be moved one after the other. */
void tuning_apply_all(game *self, player *who);

/* The command `set`: whether every player that it reaches can take it, and then the change. */
bool tuning_check_set(const game *self, const command *cmd, vt_error *error);
bool tuning_set(game *self, const command *cmd, vt_error *error);

/* The first problem among the parts before `end`; empty if there is none. */
const char *tuning_problem(const player *who, settings_part end);

#endif
