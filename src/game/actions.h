/* From a player's devices, through their bindings, to actions. */
#ifndef VANTAGE_GAME_ACTIONS_H
#define VANTAGE_GAME_ACTIONS_H

#include "game/state.h"

/* Takes a device command other than the window's. */
void actions_take(game *sim, player_state *player, const command *cmd);

/* Lets go of everything, without finishing a click. */
void actions_release(game *sim, player_state *player);

/* Whether pressing the input does something once, rather than for as long as it is held. */
bool actions_fire_once(const player_state *player, int input);

#endif
