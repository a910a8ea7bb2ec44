#include "render/cards.h"

#include "math/vector.h"
#include "text/hash.h"

enum {
    FEWEST_COMMANDS = 3,
    STEADY_FRAMES = 12 /* more than a changing figure stays the same for */
};

static const float least_area = 4000.0f; /* pixels */

/* Where a command is, roughly: a clip is nowhere, so it counts as `otherwise`. */
static vt_vec2 anchor_of(const draw_command *command, vt_vec2 otherwise)
{
    switch (command->kind) {
    case DRAW_RECT:
        return (vt_vec2){command->rect.bounds.x, command->rect.bounds.y};
    case DRAW_LINE:
        return command->line.from;
    case DRAW_TRIANGLE:
        return command->triangle[0];
    case DRAW_TEXT:
        return command->text.origin;
    case DRAW_CLIP:
        break;
    }
    return otherwise;
}

static size_t end_of_card(const draw_list *list, size_t first)
{
    const draw_command *base = &list->commands[first];
    if (base->kind != DRAW_RECT || base->rect.bounds.width * base->rect.bounds.height < least_area)
        return first;
    ui_rect area = base->rect.bounds;
    size_t end = first + 1;
    for (; end < list->count; end++) {
        vt_vec2 point = anchor_of(&list->commands[end], (vt_vec2){area.x, area.y});
        if (point.x < area.x || point.x > area.x + area.width || point.y < area.y ||
            point.y > area.y + area.height)
            break;
    }
    return end;
}

static uint64_t hash_command(uint64_t hash, const draw_list *list, const draw_command *command)
{
    hash = hash_bytes(hash, &command->kind, sizeof command->kind);
    hash = hash_bytes(hash, &command->color, sizeof command->color);
    switch (command->kind) {
    case DRAW_CLIP:
        return hash_bytes(hash, &command->clip, sizeof command->clip);
    case DRAW_RECT:
        return hash_bytes(hash, &command->rect, sizeof command->rect);
    case DRAW_LINE:
        return hash_bytes(hash, &command->line, sizeof command->line);
    case DRAW_TRIANGLE:
        return hash_bytes(hash, command->triangle, sizeof command->triangle);
    case DRAW_TEXT:
        break;
    }
    vt_span words = draw_list_text(list, command);
    hash = hash_bytes(hash, &command->text.origin, sizeof command->text.origin);
    hash = hash_bytes(hash, &command->text.font.size, sizeof command->text.font.size);
    hash = hash_bytes(hash, &command->text.font.bold, sizeof command->text.font.bold);
    return hash_bytes(hash, words.start, words.length);
}

/* The card with this hash, or else an empty slot, or else NULL. */
static card *slot_for(cards *self, uint64_t hash)
{
    card *empty = NULL;
    for (card *each = self->items; each < self->items + MAX_CARDS; each++) {
        if (each->frames == 0)
            empty = each;
        else if (each->hash == hash)
            return each;
    }
    return empty;
}

card *cards_find_steady(cards *self, const draw_list *list, size_t first, ui_rect clip,
                        const gpu_target *frame, float scale)
{
    size_t end = end_of_card(list, first);
    if (end - first < FEWEST_COMMANDS)
        return NULL;
    uint64_t hash = hash_bytes(HASH_START, &clip, sizeof clip);
    hash = hash_bytes(hash, &frame->width, sizeof frame->width);
    hash = hash_bytes(hash, &frame->height, sizeof frame->height);
    hash = hash_bytes(hash, &scale, sizeof scale);
    for (size_t i = first; i < end; i++)
        hash = hash_command(hash, list, &list->commands[i]);

    card *slot = slot_for(self, hash);
    if (!slot)
        return NULL;
    slot->hash = hash;
    slot->first = first;
    slot->end = end;
    slot->found = true;
    slot->frames += slot->frames < STEADY_FRAMES;
    return slot->frames == STEADY_FRAMES ? slot : NULL;
}

static vt_bounds grow_to_hold(vt_bounds extent, vt_vec2 point, float reach)
{
    return bounds_union(extent, (vt_bounds){{point.x - reach, point.y - reach, 0},
                                            {point.x + reach, point.y + reach, 0}});
}

static vt_bounds grow_to_hold_command(vt_bounds extent, const draw_list *list,
                                      const draw_command *command, font *face)
{
    if (command->kind == DRAW_CLIP)
        return extent;
    vt_vec2 start = anchor_of(command, (vt_vec2){0});
    vt_vec2 end = start;
    float reach = 0.0f;
    if (command->kind == DRAW_RECT) {
        end = v2_add(start, (vt_vec2){command->rect.bounds.width, command->rect.bounds.height});
    } else if (command->kind == DRAW_LINE) {
        end = command->line.to;
        reach = command->line.width;
    } else if (command->kind == DRAW_TRIANGLE) {
        end = command->triangle[1];
        extent = grow_to_hold(extent, command->triangle[2], 0.0f);
    } else {
        /* Accents reach 1.2 em above the baseline, and tails 0.4 below it. */
        vt_span words = draw_list_text(list, command);
        end.x += font_measure(face, command->text.font, words.start, words.length);
        end.y -= 0.8f * command->text.font.size;
        reach = 0.4f * command->text.font.size;
    }
    return grow_to_hold(grow_to_hold(extent, start, reach), end, reach);
}

vt_viewport card_extent(const card *self, const draw_list *list, font *face)
{
    vt_bounds extent = {{INFINITY, INFINITY, 0}, {-INFINITY, -INFINITY, 0}};
    for (size_t i = self->first; i < self->end; i++)
        extent = grow_to_hold_command(extent, list, &list->commands[i], face);
    vt_vec3 size = v3_sub(extent.max, extent.min);
    return (vt_viewport){extent.min.x, extent.min.y, size.x, size.y};
}

void cards_end_frame(cards *self)
{
    for (card *each = self->items; each < self->items + MAX_CARDS; each++) {
        if (!each->found && each->frames > 0) {
            gpu_target_free(&each->picture);
            *each = (card){0};
        }
        each->found = false;
    }
}

void cards_free(cards *self)
{
    for (size_t i = 0; i < MAX_CARDS; i++)
        gpu_target_free(&self->items[i].picture);
}
