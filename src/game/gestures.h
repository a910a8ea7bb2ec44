/* Tells clicks from drags, and taps from swipes. */
#ifndef VANTAGE_GAME_GESTURES_H
#define VANTAGE_GAME_GESTURES_H

#include "game/state.h"

/* The input that pans the map for this player; INPUT_NONE if none does. */
int gestures_drag_input(const player_state *player);

/* ACTION_SELECT or ACTION_ORDER has been pressed. A gamepad acts at the screen's centre. */
void gestures_press(game *sim, player_state *player, action which, int input);

/* Follows the press to its release. Call it after each change to the devices. */
void gestures_follow(game *sim, player_state *player);

/* Takes a touch command before the devices do. */
void gestures_touch(game *sim, player_state *player, const command *cmd);

#endif
