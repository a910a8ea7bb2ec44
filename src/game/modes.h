/* Which camera a player has. Each is a mode of their director: the top-down cameras, "chase",
 * "hero" and, above them all, "rail". Cameras start and stop on the director's events. */
#ifndef VANTAGE_GAME_MODES_H
#define VANTAGE_GAME_MODES_H

#include "game/state.h"

#define EXPLORE_RIG "explore"

enum {
    NO_STOP = -1
};

/* Gives a new player the modes that always exist, and then the camera that starts active. */
void modes_create(player *who);
void modes_start(game *self, player *who);

/* For settling: a player whom no camera has claimed plays the hero or the car, if there is one. */
bool modes_confirm_start(game *self, player *who, vt_error *error);

bool modes_add_topdown(player *who, const char *name, const char *section, size_t *slot,
                       vt_error *error);
void modes_update_topdown(player *who, size_t slot, const vt_topdown_settings *settings);
void modes_remove_topdown(game *self, player *who, size_t slot);

/* The commands `mode` and `camera`. Each may act only once its check has passed. */
bool modes_check_play(const game *self, play_mode mode, vt_error *error);
void modes_play(game *self, player *who, play_mode mode);
bool modes_check_camera(const game *self, const command *cmd, vt_error *error);
void modes_choose_camera(game *self, const command *cmd);

/* `stop` counts from 0, or is NO_STOP for the rail's start. Starting fails as the check does. */
bool modes_check_rail(const game *self, const player *who, const char *name, int stop,
                      vt_error *error);
bool modes_start_rail(game *self, player *who, const char *name, int stop, vt_error *error);
void modes_end_rail(game *self, player *who);

/* The mode after the player's own that has something to follow. */
play_mode modes_next(const game *self, const player *who);

/* Raises and lowers what the player's zones ask for. */
void modes_follow_zones(game *self, player *who);

/* The kind of camera that has the view or is gaining it. */
play_mode modes_on_screen(const player *who);

/* Works out the binding contexts in force, and what is held under them. */
void modes_refresh_bindings(const game *self, player *who);

bool modes_has_rig(const player *who, const char *name);

/* The rig that the hero starts with. */
const char *modes_usual_rig(const game *self, const player *who);

#endif
