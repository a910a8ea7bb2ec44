/* Runs a player's cameras: gives each its input, and its view to the director. */
#ifndef VANTAGE_GAME_CAMERAS_H
#define VANTAGE_GAME_CAMERAS_H

#include "game/state.h"

/* Updates every camera that is part of the picture. */
void cameras_update(game *self, player *who, float dt);

/* The same with no time passing and nothing left to ease. */
void cameras_settle(game *self, player *who);

/* Hands the top-down camera the looks, notches and drags that have come in so far. */
void cameras_catch_up(const game *self, player *who);

/* One camera drops its smoothing; chase and hero go behind their subject. */
void cameras_snap(game *self, player *who, play_mode mode);

/* The hero's rig settles again, for a lock target that its own view has just found. */
void cameras_reframe(game *self, player *who);

vt_rail_input cameras_rail_input(const game *self, const player *who);

#endif
