#include "runner/take.h"

#include <stdlib.h>
#include <string.h>

void take_free(take *footage)
{
    free(footage->frames);
    vt_buffer_free(&footage->text);
    *footage = (take){0};
}

static void cut_text(vt_buffer *text, size_t length)
{
    text->length = length;
    if (text->text)
        text->text[length] = '\0';
}

bool take_apply(take *footage, game *scene, vt_span line, vt_error *error)
{
    command cmd;
    command_storage storage;
    if (!command_parse(line, &cmd, &storage, error))
        return false;
    /* Before it acts, so that what the controls make of it comes after it. */
    size_t length = footage->text.length;
    vt_buffer_add_span(&footage->text, line);
    vt_buffer_add(&footage->text, "\n");
    if (game_apply(scene, &cmd, error))
        return true;
    cut_text(&footage->text, length);
    return false;
}

static void add_line(void *lines, const command *cmd)
{
    command_format(cmd, lines);
    vt_buffer_add(lines, "\n");
}

command_sink take_line_sink(vt_buffer *lines)
{
    return (command_sink){add_line, lines};
}

void take_listen(take *footage, game *scene)
{
    game_set_recorder(scene, take_line_sink(&footage->text));
}

bool take_end_frame(take *footage, int64_t end, vt_error *error)
{
    take_frame *frames =
        vt_grow(footage->frames, &footage->capacity, footage->count + 1, sizeof *frames);
    if (frames)
        footage->frames = frames;
    if (!frames || footage->text.failed)
        return vt_fail(error, "out of memory");
    frames[footage->count++] = (take_frame){end, footage->text.length};
    return true;
}

static size_t text_start_at(const take *footage, size_t frame)
{
    return frame > footage->first ? footage->frames[frame - footage->first - 1].text_end : 0;
}

void take_forget_before(take *footage, size_t frame)
{
    if (frame <= footage->first)
        return;
    size_t dropped = frame - footage->first;
    size_t dropped_text = text_start_at(footage, frame);
    footage->start = take_time_at(footage, frame);
    footage->first = frame;
    footage->count -= dropped;
    for (size_t i = 0; i < footage->count; i++) {
        footage->frames[i] = footage->frames[i + dropped];
        footage->frames[i].text_end -= dropped_text;
    }
    size_t kept_text = footage->text.length - dropped_text;
    if (kept_text > 0)
        memmove(footage->text.text, footage->text.text + dropped_text, kept_text);
    cut_text(&footage->text, kept_text);
}

size_t take_last(const take *footage)
{
    return footage->first + footage->count;
}

int64_t take_time_at(const take *footage, size_t frame)
{
    return frame > footage->first ? footage->frames[frame - footage->first - 1].end
                                  : footage->start;
}

size_t take_frame_at(const take *footage, int64_t time)
{
    size_t low = 0;
    size_t high = footage->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (footage->frames[middle].end <= time)
            low = middle + 1;
        else
            high = middle;
    }
    return footage->first + low;
}

vt_span take_commands_at(const take *footage, size_t frame)
{
    size_t start = text_start_at(footage, frame);
    return (vt_span){vt_buffer_text(&footage->text) + start,
                     text_start_at(footage, frame + 1) - start};
}
