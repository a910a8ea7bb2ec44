/* The commands of the showcase itself: signs, the autopilot, sound and shared focus. */
#ifndef VANTAGE_GAME_SHOWCASE_COMMANDS_H
#define VANTAGE_GAME_SHOWCASE_COMMANDS_H

#include "game/state.h"

bool showcase_command(game *self, player *who, const command *order, vt_error *error);

#endif
