/* A player's selected units, and the clicks, boxes and taps that choose and send them. Positions
 * are in window pixels. */
#ifndef VANTAGE_GAME_SELECTION_H
#define VANTAGE_GAME_SELECTION_H

#include "game/state.h"

/* False when out of memory. */
bool selection_add(player_state *player, vt_id unit);
void selection_remove(player_state *player, vt_id unit);
bool selection_has(const player_state *player, vt_id unit);

/* These four are controls: they issue world-space commands. */
void selection_click(game *sim, const player_state *player, vt_vec2 position, bool adding);
void selection_box(game *sim, const player_state *player, vt_vec2 corner, vt_vec2 other,
                   bool adding);
void selection_send(game *sim, const player_state *player, vt_vec2 position);

/* Selects the unit there; with none there, sends the selection. */
void selection_tap(game *sim, const player_state *player, vt_vec2 position);

/* The box round the selected units; false if there are none. */
bool selection_bounds(const game *sim, const player_state *player, vt_bounds *bounds);

#endif
