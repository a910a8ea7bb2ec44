/* Live play: the game, its recent past, and its recording. Each command is formatted and parsed
 * again before it acts, so that live play sees exactly the values that a replay will. */
#ifndef VANTAGE_RUNNER_LIVE_H
#define VANTAGE_RUNNER_LIVE_H

#include "capture/path_list.h"
#include "runner/command_log.h"
#include "runner/keyframes.h"
#include "runner/recorder.h"

/* Callers may read the fields; only the functions below change them. */
typedef struct live {
    char *map_name;
    path_list map_files; /* its own and those that it names; none for a shipped map */
    map *level;
    vt_settings *base; /* the map's settings */
    uint32_t seed;
    path_list presets;
    screenshot_source screenshots;

    game *sim;
    command_log past; /* the last RUNNER_REVIEW_SECONDS, back to a keyframe */
    keyframe_list keyframes;
    int64_t owed_ticks; /* elapsed, but fewer than SCRIPT_TICKS_PER_GRAIN */
    vt_buffer lines;    /* scratch space for formatting commands */

    recorder recording;
    char *recording_path; /* of the current or latest recording; else NULL */
    bool wants_shot;
} live;

live *live_open(const live_setup *setup, vt_buffer *notices, vt_error *error);

/* Accepts NULL. */
void live_close(live *play);

bool live_apply(live *play, const command *cmd, vt_error *error);
bool live_advance(live *play, int64_t ticks, vt_error *error);

/* "runner/runner.h" describes the runner_ functions of the same names. */
bool live_start_recording(live *play, const char *path, const path_list *presets, vt_error *error);
bool live_stop_recording(live *play, vt_error *error);
bool live_mark_shot(live *play, vt_error *error);
bool live_reload_map(live *play, vt_buffer *notices, vt_error *error);

#endif
