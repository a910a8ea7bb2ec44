/* Eases what one player alone sees: the boundary's outline, and solids that fade out of the way. */
#ifndef VANTAGE_GAME_SCENERY_H
#define VANTAGE_GAME_SCENERY_H

#include "game/player.h"

/* Sends the outline towards the boundary that is now in force. */
void scenery_follow_boundary(player_state *player);

/* Each is called once the frame's camera result is known. */
void scenery_update(player_state *player, const vt_result *result, float dt);
void scenery_settle(player_state *player, const vt_result *result);

#endif
