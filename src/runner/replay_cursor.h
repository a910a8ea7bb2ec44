/* A game that can be moved to any frame of a command log. */
#ifndef VANTAGE_RUNNER_REPLAY_CURSOR_H
#define VANTAGE_RUNNER_REPLAY_CURSOR_H

#include "runner/command_log.h"
#include "runner/keyframes.h"
#include "runner/trial_settings.h"

/* Fill in the first three and leave the rest zero. */
typedef struct replay_cursor {
    const command_log *log;
    keyframe_list *keyframes;    /* not empty; seeking past the last one adds more */
    const trial_settings *trial; /* or NULL */
    game *sim;                   /* NULL before the first seek */
    size_t frame;
} replay_cursor;

/* `frame` lies between the first keyframe and the log's end. Fails only when out of memory. */
bool replay_cursor_seek(replay_cursor *cursor, size_t frame, vt_error *error);

void replay_cursor_free(replay_cursor *cursor);

/* Runs the frame after `frame` on a game whose controls are off. Commands that this game refuses,
 * such as one naming a rig that its settings lack, are skipped. */
void replay_frame(const command_log *log, size_t frame, const trial_settings *trial, game *sim);

#endif
