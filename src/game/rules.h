/* What the game asks of the cameras unprompted. A zone's rig holds on any map; the rest are the
 * showcase's own rules: the aim and combat rigs, tension, and shake from knocks. */
#ifndef VANTAGE_GAME_RULES_H
#define VANTAGE_GAME_RULES_H

#include "game/state.h"

/* Once a frame, after the world has moved and before the cameras do. */
void rules_apply(const game *self, player *who);

/* Starts the blend to the rig that the hero should now have. */
void rules_choose_rig(const game *self, player *who);

/* The same, for a lock target that the player's lock-on is only about to have. */
void rules_follow_lock(const game *self, player *who, vt_id target);

/* Puts a rig in use at once, or fails offering the nearest name. */
bool rules_switch_rig(player *who, const char *name, vt_error *error);

#endif
