/* The explanation that slides in after a change, and its sounds. Nothing is explained before
 * the game starts. */
#ifndef VANTAGE_GAME_EXPLAIN_H
#define VANTAGE_GAME_EXPLAIN_H

#include "game/state.h"

void explain(game *sim, player_state *player, const char *title, const char *text);

/* For a text of any length, such as a sign's: it stays for as long as it takes to read. */
void explain_at_length(game *sim, player_state *player, const char *title, const char *text);

/* Each tells of the state that the player is now in. */
void explain_mode(game *sim, player_state *player);
void explain_tracking(game *sim, player_state *player, vt_tracking tracking);
void explain_weight(game *sim, player_state *player, float weight); /* of their selection */

/* Lets time pass for it. */
void explain_update(game *sim, player_state *player, float dt);

#endif
