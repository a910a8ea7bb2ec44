/* Runs a player's cameras: gives each its input, and its view to the director. */
#ifndef VANTAGE_GAME_CAMERAS_H
#define VANTAGE_GAME_CAMERAS_H

#include "game/state.h"

/* A change of zone or of lock target within a frame, which the hero's rig answers at its instant.
 */
typedef struct rig_cue {
    bool is_due;
    float instant; /* s into the frame */
    vt_id target;  /* the lock target from then on */
} rig_cue;

#define NO_CUE ((rig_cue){.is_due = false})

/* Updates every camera that is part of the picture. */
void cameras_update(game *self, player *who, float dt, rig_cue cue);

/* The view that the hero's rig will end this frame with, if no cue comes. */
vt_view cameras_foresee_rig(const game *self, const player *who, float dt);

/* Degrees by which the player will have turned the rig `seconds` into the coming frame. */
float cameras_coming_turn(const game *self, const player *who, float seconds);

/* The same with no time passing and nothing left to ease. */
void cameras_settle(game *self, player *who);

/* Hands the top-down camera the looks, notches and drags that have come in so far. */
void cameras_catch_up(const game *self, player *who);

/* One camera drops its smoothing; chase and hero go behind their subject. */
void cameras_snap(game *self, player *who, play_mode mode);

/* The hero's rig settles again, for a lock target that its own view has just found. */
void cameras_reframe(game *self, player *who);

vt_rail_input cameras_rail_input(const game *self, const player *who);

#endif
