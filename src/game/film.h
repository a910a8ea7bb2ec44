/* One player's frame, from zones and rules through cameras, director, lock-on and shake to the
 * final shot. */
#ifndef VANTAGE_GAME_FILM_H
#define VANTAGE_GAME_FILM_H

#include "game/state.h"

void film_frame(game *self, player *who, float dt);

/* The opening shot. */
void film_settle(game *self, player *who);

/* The command `snap`: the camera being played, its blend and its lock-on all arrive now. */
void film_snap(game *self, player *who);

/* What soft lock-on is given, as of the director's latest view. `ignored` is the caller's room for
 * the body that never blocks sight. */
vt_softlock_input film_lock_input(const game *self, const player *who, vt_id *ignored);

/* For a solid about to be removed: the event that says it has left still needs its name. */
void film_forget(const game *self, player *who, vt_id id);

#endif
