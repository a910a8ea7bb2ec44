/* Live play: the game, its recent past, and its recording. Each command is put into words and read
 * back before it acts, so that live play consumes exactly what a replay will. */
#ifndef VANTAGE_RUNNER_LIVE_H
#define VANTAGE_RUNNER_LIVE_H

#include "runner/keyframes.h"
#include "runner/recorder.h"
#include "runner/take.h"

/* Read it freely; only the functions below change it. */
typedef struct live {
    char *map_name, *heightmap_path; /* the second is NULL unless there is such a file */
    map *level;
    vt_settings *base; /* the map's settings */
    uint32_t seed;
    char **presets;
    size_t preset_count;
    painter artist;

    game *scene;
    take past; /* its last RUNNER_REVIEW_SECONDS, and a little more */
    keyframes marks;
    int64_t owed_ticks; /* that have passed but are too few for a frame */
    vt_buffer lines;    /* commands on their way to the game */

    recorder recording;
    char *recording_path; /* of the present or latest one; else NULL */
    bool wants_shot;
} live;

live *live_open(const live_setup *setup, vt_buffer *notices, vt_error *error);

/* Accepts NULL. */
void live_close(live *play);

bool live_apply(live *play, const command *cmd, vt_error *error);
bool live_advance(live *play, int64_t ticks, vt_error *error);

/* These follow their namesakes in "runner/runner.h". */
bool live_start_recording(live *play, const char *path, const char *preset_path, vt_error *error);
bool live_stop_recording(live *play, vt_error *error);
bool live_mark_shot(live *play, vt_error *error);
bool live_reload_map(live *play, vt_buffer *notices, vt_error *error);

/* For live_map.c: play goes on in this settled game, with no past. Takes it over, even on failure.
 */
bool live_restart(live *play, game *scene, vt_error *error);

#endif
