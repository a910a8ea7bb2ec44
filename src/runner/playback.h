/* A script played a frame at a time, with no window:
 *
 *     playback *run = playback_open(&setup, &error);
 *     while (playback_step(run, &error) == READ_ITEM) ... look at run->sim ...
 *
 * Memory use does not grow with the script's length. */
#ifndef VANTAGE_RUNNER_PLAYBACK_H
#define VANTAGE_RUNNER_PLAYBACK_H

#include "runner/command_log.h"
#include "runner/script_setup.h"

typedef struct playback_setup {
    const char *path;
    tuning overrides;
    int fps;                    /* in place of the script's own frames; or 0 */
    bool keep_listed_frames;    /* `fps` does not replace a script's `frame` lines */
    edits_wanted edits;         /* made since to a recording's map and presets, to apply to it */
    const vt_settings *physics; /* take the keys that move bodies from these; or NULL */
    command_log *log;           /* receives each frame; or NULL */
    /* An open playback of a script with the same map, which this one shares; or NULL. It saves
     * loading time, gives no notices, and takes no `edits`. */
    const struct playback *like;
    const char *text; /* the script itself, which `path` then only names; or NULL */
} playback_setup;

/* Callers may read the fields; only the functions below change them. */
typedef struct playback {
    script *source;
    map *level;
    vt_settings *base; /* the map's settings */
    game *sim;
    int64_t now;
    int fps;
    int settings_line; /* the latest line that changed a setting, or else the setup's last */
    vt_buffer notices; /* a line for each warning about the files */
    file_edits edits;
    vt_buffer accepted; /* with edits, what script_rewrite needs to make them the recording's own */

    bool shares_level;
    external_level external;
    command_log *log;
    script_cursor commands, frames;
} playback;

/* Called after each frame with the share of the script played, 0 to 1. Returning false, with an
 * error, stops the run. `report` may be NULL. */
typedef struct progress_callback {
    bool (*report)(void *context, const playback *run, double progress, vt_error *error);
    void *context;
} progress_callback;

bool progress_report(const progress_callback *callback, const playback *run, vt_error *error);

/* Leaves the game at time 0, set up and settled. NULL, with the reason, on any bad file. */
playback *playback_open(const playback_setup *setup, vt_error *error);

/* Accepts NULL. */
void playback_close(playback *run);

/* Applies the lines that are due and runs one frame. READ_END once the script is over. */
read_result playback_step(playback *run, vt_error *error);

/* Plays a whole script to find any error. Warnings go to `notices`, if not NULL. */
bool playback_verify(const playback_setup *setup, vt_buffer *notices, vt_error *error);

#endif
