/* The guided tour (docs/tour.md). Each stop is a replay of its script with a feature off, compared
 * with the same action refilmed with that feature on.
 *
 * The tour plays in games of its own, and so does a visitor who takes the controls. Their own game
 * waits meanwhile: the tour reads its bindings and comfort options, and changes none of its
 * settings. */
#ifndef VANTAGE_RUNNER_TOUR_H
#define VANTAGE_RUNNER_TOUR_H

#include "game/game.h"
#include "runner/runner.h"
#include "runner/tour_stops.h"

enum {
    TOUR_MAX_CAPTIONS = 4, /* of one stop */
    TOUR_TITLE_SIZE = 64
};

typedef enum tour_request_kind {
    TOUR_GO_TO, /* `stop`; past the last, it leaves. Only this one starts a tour */
    TOUR_LEAVE,
    TOUR_TOGGLE_PAUSE,
    TOUR_TOGGLE_CONTROLS, /* play on from what the On side shows, or go back to watching */
    TOUR_TOGGLE_FEATURE,  /* while the visitor has the controls */
    TOUR_TOGGLE_MUTE
} tour_request_kind;

typedef struct tour_request {
    tour_request_kind kind;
    size_t stop;
} tour_request;

/* A `say` line of a stop's script. It shows until the next. */
typedef struct tour_caption {
    double time; /* seconds into the stop */
    char title[TOUR_TITLE_SIZE];
    char text[MAP_TEXT_SIZE];
} tour_caption;

/* Zeroed, it is not running. Callers may read the fields; only the functions below change them. */
typedef struct guided_tour {
    runner *own;    /* the visitor's live play, which must outlive the tour; NULL in a film */
    runner *replay; /* of the present stop */
    struct playback *map_owner; /* never played: it holds the map that all the stops share */
    size_t stop;
    tour_caption captions[TOUR_MAX_CAPTIONS];
    size_t caption_count;
    bool paused;
    bool just_opened; /* the time that the stop took to open must not count as play */

    game *played; /* NULL unless the visitor has the controls */
    tour_side played_side;
} guided_tour;

static inline bool tour_is_open(const guided_tour *self)
{
    return self->replay != NULL;
}

/* A failure changes nothing. */
bool tour_handle(guided_tour *self, runner *own, tour_request request, vt_error *error);

void tour_close(guided_tour *self);

/* The functions below need an open tour. */

/* Acts on the game that the visitor plays. While they watch only `set` acts, on the On side, and it
 * lasts until the stop is left. */
bool tour_apply(guided_tour *self, const command *cmd, vt_error *error);

/* Is given the On side after each of its frames, for their sounds. Zeroed, nobody listens. */
typedef struct tour_listener {
    void (*hear)(void *context, const game *sim);
    void *context;
} tour_listener;

/* At the end of a stop it goes on to the next, unless it `repeats`, and after the last it closes.
 */
bool tour_advance(guided_tour *self, double seconds, bool repeats, tour_listener listener,
                  vt_error *error);

/* While the visitor has the controls, both sides are the game that they play. */
const game *tour_game(const guided_tour *self, tour_side side);

const tour_caption *tour_caption_now(const guided_tour *self);

#endif
