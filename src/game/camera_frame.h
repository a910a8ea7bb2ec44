/* Between the game and a player's camera pipeline: fills a vt_frame and reads the result. */
#ifndef VANTAGE_GAME_CAMERA_FRAME_H
#define VANTAGE_GAME_CAMERA_FRAME_H

#include "game/state.h"

/* Once a frame, after the world has moved. */
void camera_update(game *sim, player_state *player, float dt);

/* Makes the opening picture. */
void camera_open(game *sim, player_state *player);

/* The command `snap`: the camera being played, its blend and its lock-on all arrive now. */
void camera_snap(game *sim, player_state *player);

/* For a respawn: only the camera being played goes behind its subject. */
void camera_restart(game *sim, player_state *player);

/* Starts the cameras that commands have asked for, and hands the top-down camera the looks, notches
 * and drags that have come in so far. */
void camera_nudge(const game *sim, player_state *player);

/* Degrees by which the player will have turned the view `seconds` into the coming frame. */
float camera_coming_turn(const game *sim, const player_state *player, float seconds);

/* Call it before a solid or body is removed, while its events can still be given its name. */
void camera_forget(const game *sim, player_state *player, vt_id id);

/* Makes a frame's result, and the pipeline's events, the player's output. */
void camera_take_result(const game *sim, player_state *player, const vt_result *result);

#endif
