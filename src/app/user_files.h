/* The user's files during a session: each player's presets and unsaved edits, and the map. It
 * answers the panel's requests, and reloads edited files. Players count from 0. */
#ifndef VANTAGE_APP_USER_FILES_H
#define VANTAGE_APP_USER_FILES_H

#include "app/unsaved_edits.h"
#include "game/game.h"
#include "ui/ui.h"

enum {
    WATCHED_MAP_FILES = 2 + MAP_MAX_MESH_FILES /* its text, its heightmap and its meshes */
};

/* Where changes to settings, and messages for the user, go. */
typedef struct user_files_host {
    runner *runner;
    ui *ui;
    command_sink sink;
    bool hides_paths; /* a browser's mean nothing to its user */
} user_files_host;

typedef struct player_files {
    active_presets presets;
    char *title; /* of the preset in use; or NULL */
    unsaved_edits unsaved;
    vt_settings *at_start; /* in a replay, the settings before any edit; else NULL */
    bool tuned;            /* the panel has changed something since the last load or save */
    bool needs_keeping;    /* the file of unsaved edits is out of date */
    double last_edit;
    vt_error fault; /* of the last load, reload or save; empty if it went well */
} player_files;

typedef struct user_files {
    preset_catalog catalog;
    const char *map_name;
    user_files_host host;
    int player_count;
    player_files players[GAME_MAX_PLAYERS];
    file_watch map_watches[WATCHED_MAP_FILES];
    double now, next_poll;
    bool panel_was_open; /* at the last poll */
} user_files;

/* Opens the user's folder. Call user_files_close whatever happens afterwards. */
void user_files_open(user_files *self, const char *map_name);

/* Starts managing a game that has started with this tuning, and shows the warnings about its files.
 * `recalled` says that the preset is the last session's, which is then announced. */
bool user_files_attach(user_files *self, user_files_host host, const tuning *given, bool recalled,
                       vt_error *error);

/* In a replay, compares the recorded settings with the presets in use, if they differ. A save then
 * keeps the edits that the files have had since. */
void user_files_catch_up(user_files *self);

/* Keeps any unsaved edits first, so the runner must still be there. */
void user_files_close(user_files *self);

/* Call it once a frame; it looks at the files four times a second. */
void user_files_update(user_files *self, double now);

ui_presets user_files_presets(const user_files *self, int player);

/* Loads one of the catalog's presets without announcing it. A failure is shown. */
bool user_files_load(user_files *self, int player, const char *name);

/* Loads, saves, restores or discards, as the request says. */
void user_files_handle(user_files *self, const ui_request *request);

/* Uses the file `to`, a copy of the preset `from`, in its place. Unsaved edits stay. */
void user_files_move_preset(user_files *self, const char *from, const char *to);

/* The rig being played, if a preset must name it as its start rig to play it on any map; or NULL.
 * The default rig is named only once it is tuned, so that a preset for the car leaves a map's own
 * rigs in play. */
const char *user_files_rig_to_name(const user_files *self, int player);

/* Notes that the panel has changed a setting of this player's. */
void user_files_note_edit(user_files *self, int player);

#endif
