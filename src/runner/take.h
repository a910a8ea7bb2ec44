/* A stretch of action in memory: each frame's end, and the commands that acted at its start, those
 * of the controls included. Any tuning can film it again. Frames are counted from the game's start,
 * and "at frame n" means after n of them. */
#ifndef VANTAGE_RUNNER_TAKE_H
#define VANTAGE_RUNNER_TAKE_H

#include "game/game.h"

typedef struct take_frame {
    int64_t end;     /* ticks */
    size_t text_end; /* of its commands, within `text` */
} take_frame;

/* Zeroed, it is empty and starts at time 0. */
typedef struct take {
    size_t first; /* frames before this one are forgotten */
    int64_t start;
    take_frame *frames;
    size_t count, capacity;
    vt_buffer text; /* a line for each command; those after the last frame's await theirs */
} take;

void take_free(take *footage);

/* Parses the line, applies it, and keeps it unless the game refuses it. */
bool take_apply(take *footage, game *scene, vt_span line, vt_error *error);

/* Keeps what the game's controls issue from now on. */
void take_listen(take *footage, game *scene);

/* False when memory has run out, here or since the last frame. */
bool take_end_frame(take *footage, int64_t end, vt_error *error);

void take_forget_before(take *footage, size_t frame);

/* The frame that it has reached. */
size_t take_last(const take *footage);

int64_t take_time_at(const take *footage, size_t frame);

/* The latest frame that it is at by this time; the first for an earlier time. */
size_t take_frame_at(const take *footage, int64_t time);

/* The lines that act at this frame, before the next one runs. */
vt_span take_commands_at(const take *footage, size_t frame);

/* A sink that adds each command's line to a buffer. */
command_sink take_line_sink(vt_buffer *lines);

#endif
