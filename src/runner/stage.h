/* From a script's header and its lines of time 0 to a settled game. */
#ifndef VANTAGE_RUNNER_STAGE_H
#define VANTAGE_RUNNER_STAGE_H

#include "capture/script.h"
#include "game/game.h"
#include "runner/tuning.h"

typedef struct stage_setup {
    const script *source;
    const map *level;
    const vt_settings *base; /* the map's settings */
    tuning overrides;
    const vt_settings *physics; /* take the keys that move bodies from these; or NULL */
    vt_buffer *notices;         /* or NULL */
    /* If not NULL, a recording also takes on what has changed in its preset files since it was
     * made, and this gains a line for each such key. */
    vt_buffer *changed_keys;
} stage_setup;

/* The script's map: its own copy if it has one. */
map *stage_open_map(const script *source, vt_error *error);

/* Leaves `commands` at the first command after the stage. */
game *stage_build(const stage_setup *setup, script_cursor *commands, vt_error *error);

#endif
