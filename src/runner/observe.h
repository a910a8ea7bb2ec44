/* What a game shows, as a trace's rows and as samples for the feel figures. */
#ifndef VANTAGE_RUNNER_OBSERVE_H
#define VANTAGE_RUNNER_OBSERVE_H

#include "capture/feel.h"
#include "capture/trace.h"
#include "game/game.h"

/* Where a row's texts live. Zeroed, it is ready. */
typedef struct row_texts {
    vt_buffer hidden, selected, events;
} row_texts;

void row_texts_free(row_texts *texts);

/* The row lasts until the game changes or the texts are used again. */
trace_row observe_row(const game *scene, int player, row_texts *texts);

/* Adds every player's row. */
void observe_csv(const game *scene, row_texts *texts, vt_buffer *csv);

/* `cameras` has the MODE_BITs of those to measure; 0 measures all. */
void observe_feel(const game *scene, int player, unsigned cameras, feel_meter *meter);

#endif
