/* Writes a recording and its reference trace during play. Each frame goes into both files or
 * neither, so after a kill or a full disk the recording still plays and matches its reference. */
#ifndef VANTAGE_RUNNER_RECORDER_H
#define VANTAGE_RUNNER_RECORDER_H

#include "capture/journal.h"
#include "capture/script_header.h"
#include "game/game.h"
#include "runner/observe.h"
#include "runner/runner.h"

/* A zeroed recorder is closed. */
typedef struct recorder {
    journal capture, trace;
    vt_buffer entry, rows; /* scratch space for the next write to each file */
    row_texts texts;
    int64_t now;
    int shot_count;
} recorder;

typedef struct preamble_setup {
    const game *sim;
    const vt_settings *base; /* the map's settings */
    const char *map_name;
    uint32_t seed;
    const char *path;           /* of the recording, to which other paths are made relative */
    const char *const *presets; /* names that are not files are left out */
    size_t preset_count;
    const script_header *extras; /* gives the limits and the mark; or NULL */
} preamble_setup;

/* Writes the start of a recording: its header, with copies of the map and the presets, then every
 * setting and the game's state as lines of time 0. */
bool recorder_write_preamble(const preamble_setup *setup, vt_buffer *text, vt_error *error);

/* The game that a replay of such a preamble starts with. */
game *recorder_start_game(const preamble_setup *setup, const vt_buffer *preamble, vt_error *error);

bool recorder_is_open(const recorder *self);

/* `preamble` is from recorder_write_preamble, and `sim` is the game that replaying it gives. */
bool recorder_open(recorder *self, const char *path, const vt_buffer *preamble, const game *sim,
                   vt_error *error);

/* Adds the frame that has just run, and the commands that acted at its start. */
bool recorder_add_frame(recorder *self, vt_span commands, const game *sim, vt_error *error);

/* Saves a reference screenshot of the latest frame, and adds its `shot` line. */
bool recorder_add_shot(recorder *self, const screenshot_source *screenshots, const game *sim,
                       vt_error *error);

/* Makes the recording at `path`, this recorder's present or latest, name the preset file `new_file`
 * in place of `old_file`. */
bool recorder_move_preset(recorder *self, const char *path, const char *old_file,
                          const char *new_file, vt_error *error);

/* Writes `end` and closes the files, even on failure. Does nothing to a closed recorder. */
bool recorder_close(recorder *self, vt_error *error);

#endif
