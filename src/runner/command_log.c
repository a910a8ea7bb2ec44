#include "runner/command_log.h"

#include <stdlib.h>
#include <string.h>

void command_log_free(command_log *log)
{
    free(log->frames);
    vt_buffer_free(&log->text);
    *log = (command_log){0};
}

static void cut_text(vt_buffer *text, size_t length)
{
    text->length = length;
    if (text->text)
        text->text[length] = '\0';
}

bool command_log_copy(command_log *to, const command_log *from)
{
    to->frames = vt_grow(NULL, &to->capacity, from->count + 1, sizeof *to->frames);
    if (!to->frames)
        return false;
    to->first = from->first;
    to->start = from->start;
    for (; to->count < from->count; to->count++)
        to->frames[to->count] = from->frames[to->count];
    vt_buffer_add(&to->text, vt_buffer_text(&from->text));
    return !to->text.failed;
}

bool command_log_apply(command_log *log, game *sim, vt_span line, vt_error *error)
{
    command cmd;
    command_storage storage;
    if (!command_parse(line, &cmd, &storage, error))
        return false;
    if (!log)
        return game_apply(sim, &cmd, error);
    /* Log the line before it acts, so that the commands that it causes come after it. */
    size_t length = log->text.length;
    vt_buffer_add_span(&log->text, line);
    vt_buffer_add(&log->text, "\n");
    if (game_apply(sim, &cmd, error))
        return true;
    cut_text(&log->text, length);
    return false;
}

static void add_line(void *lines, const command *cmd)
{
    command_format(cmd, lines);
    vt_buffer_add(lines, "\n");
}

command_sink command_line_sink(vt_buffer *lines)
{
    return (command_sink){add_line, lines};
}

void command_log_listen(command_log *log, game *sim)
{
    game_set_recorder(sim, command_line_sink(&log->text));
}

bool command_log_end_frame(command_log *log, int64_t end, vt_error *error)
{
    logged_frame *frames = vt_grow(log->frames, &log->capacity, log->count + 1, sizeof *frames);
    if (frames)
        log->frames = frames;
    if (!frames || log->text.failed)
        return vt_fail(error, "out of memory");
    frames[log->count++] = (logged_frame){end, log->text.length};
    return true;
}

static size_t text_start_at(const command_log *log, size_t frame)
{
    return frame > log->first ? log->frames[frame - log->first - 1].text_end : 0;
}

void command_log_forget_before(command_log *log, size_t frame)
{
    if (frame <= log->first)
        return;
    size_t dropped = frame - log->first;
    size_t dropped_text = text_start_at(log, frame);
    log->start = command_log_time_at(log, frame);
    log->first = frame;
    log->count -= dropped;
    for (size_t i = 0; i < log->count; i++) {
        log->frames[i] = log->frames[i + dropped];
        log->frames[i].text_end -= dropped_text;
    }
    size_t kept_text = log->text.length - dropped_text;
    if (kept_text > 0)
        memmove(log->text.text, log->text.text + dropped_text, kept_text);
    cut_text(&log->text, kept_text);
}

size_t command_log_last(const command_log *log)
{
    return log->first + log->count;
}

int64_t command_log_time_at(const command_log *log, size_t frame)
{
    return frame > log->first ? log->frames[frame - log->first - 1].end : log->start;
}

size_t command_log_frame_at(const command_log *log, int64_t time)
{
    size_t low = 0;
    size_t high = log->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (log->frames[middle].end <= time)
            low = middle + 1;
        else
            high = middle;
    }
    return log->first + low;
}

vt_span command_log_lines_at(const command_log *log, size_t frame)
{
    size_t start = text_start_at(log, frame);
    return (vt_span){vt_buffer_text(&log->text) + start, text_start_at(log, frame + 1) - start};
}
