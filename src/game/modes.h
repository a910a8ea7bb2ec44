/* Which camera a player asks their pipeline for: that of a play mode and, above it, a rail. */
#ifndef VANTAGE_GAME_MODES_H
#define VANTAGE_GAME_MODES_H

#include "game/state.h"

enum {
    NO_STOP = -1,
    RAIL_REQUESTER = 1, /* for the command `rail` */
    SEQUENCE_REQUESTER = 2
};

/* Gives a new player the top-down camera that their settings start active. */
void modes_start(game *sim, player_state *player);

/* For settling: a player whom no camera has claimed plays the hero or the car, if there is one. */
bool modes_confirm_start(game *sim, player_state *player, vt_error *error);

/* The commands `mode` and `camera`. Each may act only once its check has passed. */
bool modes_check_play(const game *sim, play_mode mode, vt_error *error);
void modes_play(game *sim, player_state *player, play_mode mode);
bool modes_check_camera(const game *sim, const command *cmd, vt_error *error);
void modes_choose_camera(game *sim, const command *cmd);

/* `stop` counts from 0, or is NO_STOP for the rail's start. */
bool modes_check_rail(const player_state *player, const char *name, int stop, vt_error *error);
bool modes_start_rail(game *sim, player_state *player, const char *name, int stop, vt_error *error);

/* Ends a rail, and skips a sequence that allows it. */
void modes_end_rail(player_state *player);

bool modes_check_sequence(const player_state *player, const char *name, vt_error *error);
bool modes_start_sequence(game *sim, player_state *player, const char *name, vt_error *error);

/* A sequence that a zone or a rule raised ends only if it may be skipped. */
void modes_end_sequence(player_state *player);

/* The mode after the player's own that has something to follow. */
play_mode modes_next(const game *sim, const player_state *player);

/* Works out the binding contexts in force, and what is held under them. */
void modes_refresh_bindings(const game *sim, player_state *player);

#endif
