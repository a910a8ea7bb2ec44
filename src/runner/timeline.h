/* Play, pause, step, seek, speed and loop over a command log, and the comparison that a changed
 * setting starts. */
#ifndef VANTAGE_RUNNER_TIMELINE_H
#define VANTAGE_RUNNER_TIMELINE_H

#include "runner/trial_replay.h"

/* Callers may read the fields; only the functions below change them. */
typedef struct timeline {
    replay_cursor cursor;
    const game *present; /* live play, in a review; else NULL */
    trial_replay *trial; /* or NULL */
    int64_t position;    /* ticks; between two frames' ends, the earlier one shows */
    bool paused;
    double speed;
    int64_t loop_start, loop_end; /* equal while there is no loop */
} timeline;

/* The timeline starts at the beginning, playing. The log, the keyframes and `present` must outlive
 * it, and the log may change only by growing. It starts with a comparison if the log was played
 * with other settings than `present` has. */
timeline *timeline_create(const command_log *log, keyframe_list *keyframes, const game *present,
                          vt_error *error);

/* Accepts NULL. */
void timeline_destroy(timeline *self);

/* Takes the requests from RUNNER_TOGGLE_PAUSE to RUNNER_END_COMPARISON. */
bool timeline_handle(timeline *self, runner_request request, vt_error *error);

/* Starts a comparison if there is none, and makes its figures this player's. */
bool timeline_compare(timeline *self, int player, vt_error *error);

/* Starts a comparison if there is none, and measures neither side, which is quicker. */
bool timeline_compare_unmeasured(timeline *self, vt_error *error);

bool timeline_set(timeline *self, const command *cmd, vt_error *error);
bool timeline_advance(timeline *self, int64_t ticks, vt_error *error);

/* Fills in `time` and the timeline's fields, except `title`. */
void timeline_report(const timeline *self, runner_status *status);

#endif
