/* Writes a recording and its reference as play goes on. The two files gain each frame together or
 * not at all, so whatever a kill or a full disk leaves plays, and matches its reference. */
#ifndef VANTAGE_RUNNER_RECORDER_H
#define VANTAGE_RUNNER_RECORDER_H

#include "capture/journal.h"
#include "runner/observe.h"
#include "runner/runner.h"

/* Zeroed, it is idle. */
typedef struct recorder {
    journal capture, trace;
    vt_buffer entry, rows; /* on their way to each file */
    row_texts texts;
    int64_t now;
    int shot_count;
} recorder;

bool recorder_is_open(const recorder *self);

/* `opening` is the capture so far, and `scene` the game that it gives. */
bool recorder_open(recorder *self, const char *path, const vt_buffer *opening, const game *scene,
                   vt_error *error);

/* Adds the frame that has just run, and the lines that acted at its start. */
bool recorder_add_frame(recorder *self, vt_span commands, const game *scene, vt_error *error);

/* Keeps a picture of the latest frame as a reference. */
bool recorder_add_shot(recorder *self, const painter *artist, const game *scene, vt_error *error);

/* Writes `end` and closes the files, whatever the result. Safe on an idle one. */
bool recorder_close(recorder *self, vt_error *error);

#endif
