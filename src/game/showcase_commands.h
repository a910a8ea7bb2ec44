/* The commands of the showcase itself: signs, the autopilot, sound and shared focus. */
#ifndef VANTAGE_GAME_SHOWCASE_COMMANDS_H
#define VANTAGE_GAME_SHOWCASE_COMMANDS_H

#include "game/state.h"

/* Of these, only `sign` can be refused. */
bool showcase_check_sign(const game *sim, const char *name, vt_error *error);
void showcase_command(game *sim, player_state *player, const command *cmd);

#endif
