/* The commands for a player's composition rig: `rig`, `shoulder`, `driver` and `shift`. */
#ifndef VANTAGE_GAME_RIG_COMMANDS_H
#define VANTAGE_GAME_RIG_COMMANDS_H

#include "game/state.h"

bool is_rig_command(const command *cmd);

/* A refusal changes nothing. */
bool rig_command(player_state *player, const command *cmd, vt_error *error);

#endif
