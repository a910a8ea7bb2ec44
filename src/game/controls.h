/* The controls turn devices and views into world-space commands. They are the only way from a
 * camera to the world, so a recording of what they issue replays under any tuning. */
#ifndef VANTAGE_GAME_CONTROLS_H
#define VANTAGE_GAME_CONTROLS_H

#include "game/state.h"

/* Queues a world-space command, unless the controls are off or memory is out. It acts once the
 * input that caused it has had all of its effects, as it will in a replay. `who` may be NULL. */
void controls_issue(game *sim, const player_state *player, command cmd);

/* How the player is pushing their body: right and forward. */
vt_vec2 controls_move(const game *sim, const player_state *player);

/* Drives the car and steers the hero, at a frame's start. Two players in one mode share them. */
void controls_run(game *sim, int64_t ticks);

/* Makes them issue their commands at the next frame, after a script has driven their bodies. */
void controls_mark_stale(game *sim);

/* For a body that is being removed: the next car or hero starts with nothing held. */
void controls_forget(game *sim, vt_id id);

/* Lets the opening picture see a crouch or an aim that is held from the start. */
void controls_settle(game *sim);

#endif
