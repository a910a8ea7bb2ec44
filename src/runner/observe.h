/* Reads a game's cameras as trace rows and as samples for the feel figures. */
#ifndef VANTAGE_RUNNER_OBSERVE_H
#define VANTAGE_RUNNER_OBSERVE_H

#include "capture/feel.h"
#include "capture/trace.h"
#include "game/game.h"

/* Storage for a row's text cells. Zero it before use. */
typedef struct row_texts {
    vt_buffer hidden, selected, events;
} row_texts;

void row_texts_free(row_texts *texts);

/* The row is valid until the game changes or `texts` is used again. */
trace_row observe_row(const game *sim, int player, row_texts *texts);

/* Adds every player's row. */
void observe_csv(const game *sim, row_texts *texts, vt_buffer *csv);

/* `cameras` has a MODE_BIT for each camera to measure; 0 measures all. The sample is valid
 * until the game changes. */
vt_feel_sample observe_feel(const game *sim, int player, unsigned cameras);

#endif
