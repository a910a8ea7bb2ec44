/* The explanation that slides in after a change, and its sounds. Nothing is explained while the
 * stage is being set. */
#ifndef VANTAGE_GAME_EXPLAIN_H
#define VANTAGE_GAME_EXPLAIN_H

#include "game/state.h"

void explain(game *self, player *who, const char *title, const char *text);

/* Each tells of the state that the player is now in. */
void explain_mode(game *self, player *who);
void explain_tracking(game *self, player *who, vt_tracking tracking);

/* Lets time pass for it. */
void explain_update(game *self, player *who, float dt);

#endif
