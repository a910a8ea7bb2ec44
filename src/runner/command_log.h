/* Play kept in memory for replay under any settings: each frame's end time, and the commands that
 * acted at its start, those that the controls issued included. Frames are counted from the game's
 * start, and "at frame n" means after n of them. */
#ifndef VANTAGE_RUNNER_COMMAND_LOG_H
#define VANTAGE_RUNNER_COMMAND_LOG_H

#include "game/game.h"

typedef struct logged_frame {
    int64_t end;     /* ticks */
    size_t text_end; /* of its commands, within `text` */
} logged_frame;

/* A zeroed log is empty and starts at time 0. */
typedef struct command_log {
    size_t first; /* frames before this one are forgotten */
    int64_t start;
    logged_frame *frames;
    size_t count, capacity;
    vt_buffer text; /* a line for each command, up to those of the frame in progress */
} command_log;

void command_log_free(command_log *log);

/* Fills an empty log. False when out of memory. */
bool command_log_copy(command_log *to, const command_log *from);

/* Parses the line, applies it, and logs it unless the game refuses it. `log` may be NULL. */
bool command_log_apply(command_log *log, game *sim, vt_span line, vt_error *error);

/* Logs the commands that the game's controls issue from now on. */
void command_log_listen(command_log *log, game *sim);

/* False when memory has run out, here or since the last frame. */
bool command_log_end_frame(command_log *log, int64_t end, vt_error *error);

void command_log_forget_before(command_log *log, size_t frame);

/* The frame at the end of the log. */
size_t command_log_last(const command_log *log);

int64_t command_log_time_at(const command_log *log, size_t frame);

/* The latest frame reached by this time; the first frame for an earlier time. */
size_t command_log_frame_at(const command_log *log, int64_t time);

/* The lines that act at this frame, before the next one runs. */
vt_span command_log_lines_at(const command_log *log, size_t frame);

/* A sink that adds each command's line to a buffer. */
command_sink command_line_sink(vt_buffer *lines);

#endif
