/* A sign's vista pushes a shift on the hero's camera while he is near it, and clears it as he
 * leaves. The pushed shift is its only state, so a recording can start in the middle of one. */
#ifndef VANTAGE_GAME_VISTAS_H
#define VANTAGE_GAME_VISTAS_H

#include "game/state.h"

/* Call it once a frame, after the bodies have moved and before the cameras do. */
void vistas_update(game *sim, player_state *player);

#endif
