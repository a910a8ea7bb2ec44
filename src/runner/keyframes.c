#include "runner/keyframes.h"

#include "game/report.h"

#include <string.h>

bool keyframes_offer(keyframe_list *list, size_t frame, const game *sim, vt_error *error)
{
    if (!game_at_checkpoint(sim))
        return true;
    int64_t second = game_get_report(sim).ticks / GAME_TICKS_PER_SECOND;
    if (list->count > 0 &&
        second < list->items[list->count - 1].second + ((int64_t)1 << list->halvings))
        return true;
    if (list->count == MAX_KEYFRAMES) {
        list->count /= 2;
        list->halvings++;
        for (size_t i = 0; i < list->count; i++) {
            game_destroy(list->items[2 * i + 1].sim);
            list->items[i] = list->items[2 * i];
        }
    }
    game *copy = game_clone(sim);
    if (!copy)
        return vt_fail(error, "out of memory");
    list->items[list->count++] = (keyframe){frame, second, copy};
    return true;
}

const keyframe *keyframes_before(const keyframe_list *list, size_t frame)
{
    size_t index = list->count - 1;
    while (index > 0 && list->items[index].frame > frame)
        index--;
    return &list->items[index];
}

void keyframes_forget_before(keyframe_list *list, size_t frame)
{
    size_t dropped = (size_t)(keyframes_before(list, frame) - list->items);
    for (size_t i = 0; i < dropped; i++)
        game_destroy(list->items[i].sim);
    list->count -= dropped;
    memmove(list->items, list->items + dropped, list->count * sizeof *list->items);
}

void keyframes_free(keyframe_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        game_destroy(list->items[i].sim);
    list->count = 0;
    list->halvings = 0;
}
