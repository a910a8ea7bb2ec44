/* Drives the game in a window, from live input or from a script.
 *
 * Once a frame, give runner_apply the commands and runner_handle the requests, call runner_advance
 * with the time that has passed, and draw runner_game. While there is a timeline (in a replay, or
 * in a review of recent live play) a `set` command starts a comparison: runner_new_game then shows
 * the same action with the changed settings. In a review that side always has live play's present
 * settings, so edits made before it start a comparison too. Game pointers last until the next
 * change. */
#ifndef VANTAGE_RUNNER_RUNNER_H
#define VANTAGE_RUNNER_RUNNER_H

#include "capture/feel.h"
#include "capture/feel_limits.h"
#include "capture/path_list.h"
#include "capture/picture.h"
#include "runner/tuning.h"

struct command;
struct game;
struct playback_setup;
struct progress_callback;

enum {
    RUNNER_MAX_SOLVED_KEYS = 16,
    RUNNER_REVIEW_SECONDS = 30 /* of live play that are kept, and of a replay that are measured */
};

#define RUNNER_LONGEST_FRAME 0.25 /* seconds */

typedef struct runner runner;

/* Draws screenshots. `draw` fills `out` with a picture of the game at its window's size. */
typedef struct screenshot_source {
    bool (*draw)(void *context, const struct game *sim, bool with_hud, picture *out,
                 vt_error *error);
    void *context;
} screenshot_source;

typedef struct live_setup {
    const char *map; /* a built-in name or a path; NULL is the demo map */
    int width, height, players;
    uint32_t seed;
    tuning tuning;
    screenshot_source screenshots; /* for a recording's screenshots */
    const char *mode;              /* that the first player starts in, such as "chase"; or NULL */
} live_setup;

/* The feel that a player wants over the measured span, and the settings that may move to give it.
 * With nothing to minimise, they move as little as they can. */
typedef struct runner_goal {
    int player; /* from 0 */
    feel_limits limits;
    bool minimises;
    vt_feel_figure minimised;
    char keys[RUNNER_MAX_SOLVED_KEYS][VT_KEY_SIZE];
    size_t key_count;
} runner_goal;

typedef enum runner_request_kind {
    RUNNER_NO_REQUEST,
    RUNNER_MARK_SHOT,      /* while recording: take a screenshot of the next frame */
    RUNNER_TOGGLE_REVIEW,  /* in live play: to a timeline of the recent past, and back */
    RUNNER_TOGGLE_PAUSE,   /* this one and the rest need a timeline */
    RUNNER_STEP,           /* by `value` frames, either way; it pauses */
    RUNNER_SEEK,           /* to `value` seconds */
    RUNNER_SET_SPEED,      /* `value` times real time, from 1/16 to 16 */
    RUNNER_SET_LOOP,       /* from `value` to `end` seconds; an empty range ends the loop */
    RUNNER_END_COMPARISON, /* forget the changed settings and show one side again */
    RUNNER_COMPARE,        /* show two sides, with the figures of the player `value`, from 0 */
    /* Search for `goal` in the background. One later runner_advance sets the whole result. Any
     * other `set`, or the end of the comparison, stops the search. */
    RUNNER_SOLVE,
    RUNNER_STOP_SOLVING
} runner_request_kind;

typedef struct runner_request {
    runner_request_kind kind;
    double value, end;
    const runner_goal *goal; /* it is copied when the request is handled */
} runner_request;

/* Times are seconds on the game's clock. */
typedef struct runner_status {
    double time;
    bool live; /* there is live play, which waits during a review */

    bool recording;
    const char *recording_path; /* of the present or latest recording; else NULL */
    double recorded_seconds;
    int marked_shots;

    bool has_timeline;
    const char *title; /* the script's path, or "Recent play" */
    double start, end;
    bool paused, looping;
    double speed, loop_start, loop_end;
    double drift; /* the farthest that a body has strayed from its recorded place, cm */

    bool comparing;
    bool solving;
    float solve_progress;      /* 0 to 1 */
    const char *solve_outcome; /* lines on the latest search, until a setting changes; or NULL */
    bool solve_succeeded;
} runner_status;

/* A setting that is changed on the new side of a comparison. */
typedef struct runner_change {
    char *key, *before, *after;
    int player;  /* from 0, or negative for all */
    bool varied; /* it changed during the old side's play, so no one value matches that side */
} runner_change;

typedef struct runner_comparison {
    double start, end; /* the measured span, which holds the present time */
    int player;        /* whose camera is measured: the one whose setting changed last */
    unsigned cameras;  /* MODE_BITs of the changed cameras; if any, only they are measured */
    feel_result before, after;
    const runner_change *changes;
    size_t change_count;
} runner_comparison;

/* Each gives NULL, with the reason, on a bad map, preset, setting or script. A replay plays its
 * script through as it opens, and tells `progress`, which may be NULL. */
runner *runner_open_live(const live_setup *setup, vt_error *error);
runner *runner_open_replay(const char *script_path, const tuning *overrides,
                           const struct progress_callback *progress, vt_error *error);

/* A replay that opens at once, as a comparison with no figures. Its script is played only a little
 * further than is shown, so a line that the game refuses fails a later call. */
runner *runner_open_side_by_side(struct playback_setup setup, vt_error *error);

/* Finishes a recording in progress; stop it first to learn of a failure. Accepts NULL. */
void runner_destroy(runner *self);

/* In live play the command acts now and is recorded. With a timeline only `set` acts, and a review
 * also passes it to live play; the figures follow at the next runner_advance. A refused command
 * changes nothing. */
bool runner_apply(runner *self, const struct command *cmd, vt_error *error);

bool runner_handle(runner *self, runner_request request, vt_error *error);

/* Advances by this much real time, up to RUNNER_LONGEST_FRAME. On an error, such as a full disk
 * ending a recording, the runner stays usable. */
bool runner_advance(runner *self, double seconds, vt_error *error);

/* The game to draw: the old side while comparing. */
const struct game *runner_game(const runner *self);

/* Live play, even during a review; NULL in a replay. */
const struct game *runner_live_game(const runner *self);

/* The new side and the figures of both; NULL unless comparing. */
const struct game *runner_new_game(const runner *self);
const runner_comparison *runner_compared(const runner *self);

runner_status runner_report(const runner *self);

/* The settings for a tuning panel to show and save: live play's, else the newer side's. */
const vt_settings *runner_settings(const runner *self, int player);

/* The defaults with the map's settings on top: what a preset is applied over. */
const vt_settings *runner_base_settings(const runner *self);

/* Adds the paths of the presets that another game's recording names, if they are all usable today.
 * False when out of memory. */
bool runner_external_presets(const runner *self, path_list *paths, vt_error *error);

/* Warnings about the opened files, a line each; empty if there are none. */
const char *runner_notices(const runner *self);

/* Starts NAME.vcap, with NAME.csv and the screenshots beside it. `presets` are those
 * in use, or NULL for those of the setup. The game's clock starts again from 0. */
bool runner_start_recording(runner *self, const char *path, const path_list *presets,
                            vt_error *error);
bool runner_stop_recording(runner *self, vt_error *error);

/* Makes the present or latest recording name the preset file `to` in place of `from`. */
bool runner_move_recorded_preset(runner *self, const char *from, const char *to, vt_error *error);

/* The files of live play's map, to watch for changes: index 0 and up, then NULL. */
const char *runner_map_file(const runner *self, size_t index);

/* Reads the map again, keeping the mode and the changed settings, and ends any recording or review.
 * A broken map changes nothing. runner_notices then has the new map's warnings. */
bool runner_reload_map(runner *self, vt_error *error);

#endif
