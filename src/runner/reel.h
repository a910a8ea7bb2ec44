/* One filming of a take: a game that can be wound to any frame of it. */
#ifndef VANTAGE_RUNNER_REEL_H
#define VANTAGE_RUNNER_REEL_H

#include "runner/keyframes.h"
#include "runner/pins.h"
#include "runner/take.h"

/* Fill in the first three and leave the rest zero. */
typedef struct reel {
    const take *footage;
    keyframes *marks; /* not empty; the reel adds to them as it breaks new ground */
    const pins *held; /* or NULL */
    game *scene;      /* NULL before the first seek */
    size_t frame;
} reel;

/* `frame` lies from the first keyframe to the take's end. Fails only when out of memory. */
bool reel_seek(reel *film, size_t frame, vt_error *error);

void reel_free(reel *film);

/* Runs the frame that follows `frame` on a game whose controls are off. What the game refuses under
 * its own tuning, such as a rig that it lacks, is passed over. */
void reel_play_frame(const take *footage, size_t frame, const pins *held, game *scene);

#endif
