#include "runner/take.h"

#include <stdlib.h>
#include <string.h>

void take_free(take *action)
{
    free(action->frames);
    vt_buffer_free(&action->text);
    *action = (take){0};
}

static void cut_text(vt_buffer *text, size_t length)
{
    text->length = length;
    if (text->text)
        text->text[length] = '\0';
}

bool take_apply(take *action, game *scene, vt_span line, vt_error *error)
{
    command order;
    command_storage storage;
    if (!command_parse(line, &order, &storage, error))
        return false;
    /* Before it acts, so that what the controls make of it comes after it. */
    size_t length = action->text.length;
    vt_buffer_add_span(&action->text, line);
    vt_buffer_add(&action->text, "\n");
    if (game_apply(scene, &order, error))
        return true;
    cut_text(&action->text, length);
    return false;
}

static void add_line(void *lines, const command *order)
{
    command_format(order, lines);
    vt_buffer_add(lines, "\n");
}

command_sink take_line_sink(vt_buffer *lines)
{
    return (command_sink){add_line, lines};
}

void take_listen(take *action, game *scene)
{
    game_set_recorder(scene, take_line_sink(&action->text));
}

bool take_end_frame(take *action, int64_t end, vt_error *error)
{
    take_frame *frames =
        vt_grow(action->frames, &action->capacity, action->count + 1, sizeof *frames);
    if (frames)
        action->frames = frames;
    if (!frames || action->text.failed)
        return vt_fail(error, "out of memory");
    frames[action->count++] = (take_frame){end, action->text.length};
    return true;
}

static size_t text_start_at(const take *action, size_t frame)
{
    return frame > action->first ? action->frames[frame - action->first - 1].text_end : 0;
}

void take_forget_before(take *action, size_t frame)
{
    if (frame <= action->first)
        return;
    size_t dropped = frame - action->first;
    size_t dropped_text = text_start_at(action, frame);
    action->start = take_time_at(action, frame);
    action->first = frame;
    action->count -= dropped;
    for (size_t i = 0; i < action->count; i++) {
        action->frames[i] = action->frames[i + dropped];
        action->frames[i].text_end -= dropped_text;
    }
    size_t kept_text = action->text.length - dropped_text;
    if (kept_text > 0)
        memmove(action->text.text, action->text.text + dropped_text, kept_text);
    cut_text(&action->text, kept_text);
}

size_t take_last(const take *action)
{
    return action->first + action->count;
}

int64_t take_time_at(const take *action, size_t frame)
{
    return frame > action->first ? action->frames[frame - action->first - 1].end : action->start;
}

size_t take_frame_at(const take *action, int64_t time)
{
    size_t low = 0;
    size_t high = action->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (action->frames[middle].end <= time)
            low = middle + 1;
        else
            high = middle;
    }
    return action->first + low;
}

vt_span take_commands_at(const take *action, size_t frame)
{
    size_t start = text_start_at(action, frame);
    return (vt_span){vt_buffer_text(&action->text) + start,
                     text_start_at(action, frame + 1) - start};
}
