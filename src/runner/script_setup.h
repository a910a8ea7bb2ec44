/* Builds the game that a script starts with, from its header and its setup lines: those of time 0,
 * up to any `start`. */
#ifndef VANTAGE_RUNNER_SCRIPT_SETUP_H
#define VANTAGE_RUNNER_SCRIPT_SETUP_H

#include "capture/script.h"
#include "game/game.h"
#include "runner/tuning.h"

typedef struct script_setup {
    const script *source;
    const map *level;
    const vt_settings *base; /* the map's settings */
    tuning overrides;
    const vt_settings *physics; /* take the keys that move bodies from these; or NULL */
    vt_buffer *notices;         /* or NULL */
    /* If not NULL, later edits to a recording's preset files are applied too, and this receives a
     * line for each key that they change. */
    vt_buffer *changed_keys;
} script_setup;

/* Opens the script's embedded copy of its map, or else the map that it names. */
map *script_open_map(const script *source, vt_error *error);

/* Returns the settled game, and leaves `commands` at the first command after the setup lines. */
game *script_start_game(const script_setup *setup, script_cursor *commands, vt_error *error);

#endif
