/* Copies of a game at points in a command log, from which a seek starts. A full list drops every
 * other copy, so a log of any length costs at most MAX_KEYFRAMES. */
#ifndef VANTAGE_RUNNER_KEYFRAMES_H
#define VANTAGE_RUNNER_KEYFRAMES_H

#include "game/game.h"

enum {
    MAX_KEYFRAMES = 128
};

typedef struct keyframe {
    size_t frame;
    int64_t second; /* whole seconds on the game's clock */
    game *sim;
} keyframe;

/* A zeroed list is empty and keeps one keyframe a second. */
typedef struct keyframe_list {
    keyframe items[MAX_KEYFRAMES];
    size_t count;
    unsigned halvings; /* keyframes lie 2^halvings seconds apart */
} keyframe_list;

/* Keeps a copy if the game is at a checkpoint and one is due. False when out of memory. */
bool keyframes_offer(keyframe_list *list, size_t frame, const game *sim, vt_error *error);

/* The latest keyframe at or before `frame`, or else the first. The list must not be empty. */
const keyframe *keyframes_before(const keyframe_list *list, size_t frame);

/* Drops the keyframes that no seek to `frame` or later would start from. */
void keyframes_forget_before(keyframe_list *list, size_t frame);

void keyframes_free(keyframe_list *list);

#endif
