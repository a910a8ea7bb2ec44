/* What must hold of a game after any frame, whatever was done to it. */
#ifndef VANTAGE_TESTS_FUZZ_INVARIANTS_H
#define VANTAGE_TESTS_FUZZ_INVARIANTS_H

#include "game/game.h"

/* Aborts unless every body is finite. */
void require_valid_world(const world *sim);

/* Also unless every view can be drawn, and every figure of a trace is finite. */
void require_valid_game(const game *sim);

/* Aborts unless every body is finite after three frames on autopilot. */
void require_playable_map(const map *level);

#endif
