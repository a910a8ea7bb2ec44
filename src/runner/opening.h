/* The start of a recording as text: its header, with copies of the map and the presets, then every
 * setting in force and the present scene as lines of time 0. */
#ifndef VANTAGE_RUNNER_OPENING_H
#define VANTAGE_RUNNER_OPENING_H

#include "game/game.h"

typedef struct opening_setup {
    const game *scene;
    const vt_settings *base; /* the map's settings */
    const char *map_name;
    uint32_t seed;
    const char *path;           /* of the recording, to which preset paths are made relative */
    const char *const *presets; /* those that are not files are left out */
    size_t preset_count;
} opening_setup;

bool opening_write(const opening_setup *setup, vt_buffer *text, vt_error *error);

/* Adds each of the lines with this time before it. */
void opening_add_lines(vt_buffer *text, int64_t time, vt_span lines);

#endif
