/* Copies of a game along a take, to seek from. The list thins itself as it grows, so that a take of
 * any length costs at most MAX_KEYFRAMES copies. */
#ifndef VANTAGE_RUNNER_KEYFRAMES_H
#define VANTAGE_RUNNER_KEYFRAMES_H

#include "game/game.h"

enum {
    MAX_KEYFRAMES = 128
};

typedef struct keyframe {
    size_t frame;
    int64_t second; /* the whole seconds on its clock */
    game *scene;
} keyframe;

/* Zeroed, it is empty and keeps one a second. */
typedef struct keyframes {
    keyframe items[MAX_KEYFRAMES];
    size_t count;
    unsigned halvings; /* they lie 2^halvings seconds apart */
} keyframes;

/* Keeps a copy if the game is at a checkpoint and one is due. False when out of memory. */
bool keyframes_offer(keyframes *list, size_t frame, const game *scene, vt_error *error);

/* The latest at or before this frame, or else the first. The list must not be empty. */
const keyframe *keyframes_before(const keyframes *list, size_t frame);

/* Drops those that keyframes_before would not give for this frame or a later one. */
void keyframes_forget_before(keyframes *list, size_t frame);

void keyframes_free(keyframes *list);

#endif
