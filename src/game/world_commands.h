/* The commands that reach the world: those that set the stage, and those in world space. */
#ifndef VANTAGE_GAME_WORLD_COMMANDS_H
#define VANTAGE_GAME_WORLD_COMMANDS_H

#include "game/state.h"

bool stage_command(game *self, const command *cmd, vt_error *error);
bool world_space_command(game *self, player *who, const command *cmd, vt_error *error);

#endif
