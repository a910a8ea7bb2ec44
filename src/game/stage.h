/* The commands that reach the world: those that set the stage, and those in world space. */
#ifndef VANTAGE_GAME_STAGE_H
#define VANTAGE_GAME_STAGE_H

#include "game/state.h"

bool stage_command(game *self, const command *order, vt_error *error);
bool world_space_command(game *self, player *who, const command *order, vt_error *error);

#endif
