/* The commands that choose, tune and steer cameras, such as `mode`, `set` and `travel`. */
#ifndef VANTAGE_GAME_CAMERA_COMMANDS_H
#define VANTAGE_GAME_CAMERA_COMMANDS_H

#include "game/state.h"

/* Once the check has passed, the command fails only when out of memory. */
bool camera_command_check(const game *sim, const player_state *player, const command *cmd,
                          vt_error *error);
bool camera_command(game *sim, player_state *player, const command *cmd, vt_error *error);

/* Travels the top-down camera to some bounds, for `travel_time` if the seconds are VT_AUTO. */
void focus_on_bounds(game *sim, player_state *player, vt_bounds bounds, bool fit, float seconds);

#endif
