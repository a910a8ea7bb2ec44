/* What must hold of a game after any frame, whatever was done to it. */
#ifndef VANTAGE_TESTS_FUZZ_SOUNDNESS_H
#define VANTAGE_TESTS_FUZZ_SOUNDNESS_H

#include "game/game.h"

/* Aborts unless every body is finite. */
void require_sound_world(const world *scene);

/* Also unless every view can be drawn, and every figure of a trace is finite. */
void require_sound_game(const game *scene);

#endif
