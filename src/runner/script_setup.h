/* Builds the game that a script starts with, from its header and its setup lines: those of time 0,
 * up to any `start`. */
#ifndef VANTAGE_RUNNER_SCRIPT_SETUP_H
#define VANTAGE_RUNNER_SCRIPT_SETUP_H

#include "capture/script.h"
#include "game/game.h"
#include "runner/file_edits.h"
#include "runner/tuning.h"

typedef struct script_setup {
    const script *source;
    const map *level;
    const vt_settings *base; /* the map's settings */
    tuning overrides;
    const vt_settings *physics; /* take the keys that move bodies from these; or NULL */
    vt_buffer *notices;         /* or NULL */
    const file_edits *edits;    /* to apply to a recording; or NULL */
    /* If not NULL, receives the `set` commands that give a recording those edits and the ones that
     * it has accepted already. */
    vt_buffer *accepted;
    external_level external;
} script_setup;

/* Opens the script's embedded copy of its map, or else the map that it names. */
map *script_open_map(const script *source, vt_error *error);

/* Gives a header copies of a map and its heightmap, and the hashes of its mesh files, with copies
 * if they are small. False when out of memory. */
bool script_keep_map(script_header *header, const char *name, const map *level);

/* Applies one of the script's presets, or all: its embedded copy, or else the file that it names.
 * `notices`, if not NULL, receives warnings about a file. */
bool script_apply_preset(const script *source, const script_file *file, vt_settings *settings,
                         vt_buffer *notices, vt_error *error);
bool script_apply_presets(const script *source, vt_settings *settings, vt_buffer *notices,
                          vt_error *error);

/* Returns the settled game, and leaves `commands` at the first command after the setup lines. */
game *script_start_game(const script_setup *setup, script_cursor *commands, vt_error *error);

#endif
