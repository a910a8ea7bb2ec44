/* The user's files during a session: each player's presets and unsaved edits, and the map. The desk
 * answers the panel's requests, and notices edits made outside the game. Players count from 0. */
#ifndef VANTAGE_APP_DESK_H
#define VANTAGE_APP_DESK_H

#include "app/leftovers.h"
#include "app/options.h"
#include "game/game.h"
#include "ui/ui.h"

enum {
    WATCHED_MAP_FILES = 2 /* its text and its heightmap */
};

/* Where the desk's changes and news go. */
typedef struct desk_host {
    runner *runner;
    ui *ui;
    command_sink sink;
} desk_host;

typedef struct desk_seat {
    loadout presets;
    char *title; /* of the preset in use; or NULL */
    unsaved_edits unsaved;
    vt_settings *opening; /* in a replay, the settings before any edit; else NULL */
    bool tuned;           /* the panel has changed something since the last load or save */
    bool needs_keeping;   /* the file of unsaved edits is behind */
    double last_edit;
    vt_error fault; /* of the last load, reload or save; empty if it went well */
} desk_seat;

typedef struct desk {
    shelf shelf;
    const char *map_name;
    desk_host host;
    int player_count;
    desk_seat seats[GAME_MAX_PLAYERS];
    file_watch map_watches[WATCHED_MAP_FILES];
    double now, next_look;
} desk;

/* Opens the user's folder. Call desk_close whatever happens afterwards. */
void desk_open(desk *self, const options *asked);

/* Takes charge of a game that has started with this tuning. */
bool desk_attend(desk *self, desk_host host, const tuning *given, vt_error *error);

/* Keeps any unsaved edits first, so the runner must still be there. */
void desk_close(desk *self);

/* Call it once a frame; it looks at the files four times a second. */
void desk_update(desk *self, double now);

ui_presets desk_presets(const desk *self, int player);

/* Loads, saves, restores or discards, as the request says. */
void desk_handle(desk *self, const ui_request *request);

/* Says which preset the first player has, for one that the user did not ask for just now. */
void desk_announce_preset(const desk *self);

/* Prints the runner's remarks on the files, such as a misspelt section, and shows the first. */
void desk_show_remarks(const desk *self);

/* Notes that the panel has changed a setting of this player's. */
void desk_note_edit(desk *self, int player);

#endif
