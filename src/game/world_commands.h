/* The commands that reach the world: those that edit it, and those in world space. */
#ifndef VANTAGE_GAME_WORLD_COMMANDS_H
#define VANTAGE_GAME_WORLD_COMMANDS_H

#include "game/state.h"

bool world_edit_command(game *sim, const command *cmd, vt_error *error);
bool world_space_command(game *sim, player_state *player, const command *cmd, vt_error *error);

#endif
