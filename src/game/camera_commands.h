/* The commands that steer one player's cameras, such as `look`, `travel` and `rig`. */
#ifndef VANTAGE_GAME_CAMERA_COMMANDS_H
#define VANTAGE_GAME_CAMERA_COMMANDS_H

#include "game/state.h"

bool camera_command(game *self, player *who, const command *order, vt_error *error);

/* Travels the top-down camera to some bounds, for `travel_time` if the seconds are VT_AUTO. */
void focus_on_bounds(game *self, player *who, vt_bounds bounds, bool fit, float seconds);

#endif
