#include "ui/hud/shortcuts.h"

#include "ui/labels.h"

#include <string.h>

#define CAP_HEIGHT 17.0f
#define CAP_GAP 3.0f

/* NULL when the list is full. */
static shortcut *shortcut_for(shortcut_list *list, binding bound)
{
    const char *label = bindings_label((binding_context)bound.context, (action)bound.action);
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i].context == bound.context && strcmp(list->items[i].label, label) == 0)
            return &list->items[i];
    if (list->count == MAX_SHORTCUTS)
        return NULL;
    list->items[list->count] =
        (shortcut){label, (binding_context)bound.context, (action)bound.action};
    return &list->items[list->count++];
}

/* Two axes come as forward, back, right, left; players know them as W A S D. */
static void order_as_wasd(shortcut *item)
{
    binding *keys = item->keys;
    if (item->key_count != 4 || keys[0].action != ACTION_FORWARD || keys[2].action != ACTION_RIGHT)
        return;
    binding left = keys[3];
    memmove(keys + 2, keys + 1, 2 * sizeof *keys);
    keys[1] = left;
}

/* A turn comes as right and then left, which reads backward. */
static void order_left_to_right(shortcut *item)
{
    for (binding *key = item->keys; key + 1 < item->keys + item->key_count; key++) {
        bool turns = key->action == ACTION_YAW_RATE || key->action == ACTION_LOOK_RATE_X;
        if (turns && !key[0].negative && key[1].negative && key[1].action == key->action) {
            binding right = key[0];
            key[0] = key[1];
            *++key = right;
        }
    }
}

void shortcuts_gather(shortcut_list *list, const binding_set *set, unsigned contexts, bool for_pad)
{
    list->count = 0;
    for (size_t i = 0; i < set->count; i++) {
        binding bound = set->items[i];
        bool wanted =
            (contexts & CONTEXT_BIT(bound.context)) && input_is_pad(bound.input) == for_pad;
        shortcut *item = wanted ? shortcut_for(list, bound) : NULL;
        if (item && item->key_count < MAX_SHORTCUT_KEYS)
            item->keys[item->key_count++] = bound;
    }
    for (size_t i = 0; i < list->count; i++) {
        order_as_wasd(&list->items[i]);
        order_left_to_right(&list->items[i]);
    }
}

/* Such as F5 to F8: neighbouring keys for neighbouring actions. */
static bool is_run(const shortcut *item)
{
    for (size_t i = 1; i < item->key_count; i++) {
        binding before = item->keys[i - 1];
        binding key = item->keys[i];
        if (key.input != before.input + 1 || key.action != before.action + 1 ||
            key.modifier != before.modifier || key.input >= KEY_COUNT)
            return false;
    }
    return item->key_count > 2;
}

/* Returns how many: no two are the same. */
static size_t cap_labels(const ui_host *host, const shortcut *item,
                         gui_text caps[MAX_SHORTCUT_KEYS])
{
    if (is_run(item)) {
        caps[0] = gui_format("%s\xE2\x80\x93%s", binding_label(host, item->keys[0]).text,
                             input_label(host, item->keys[item->key_count - 1].input).text);
        return 1;
    }
    size_t count = 0;
    for (size_t i = 0; i < item->key_count; i++) {
        caps[count] = binding_label(host, item->keys[i]);
        size_t twin = 0;
        while (strcmp(caps[twin].text, caps[count].text) != 0)
            twin++;
        count += twin == count;
    }
    return count;
}

static float cap_width(const gui *g, const gui_text *cap)
{
    return fmaxf(ceilf(text_width(g, TEXT_SMALL, cap->text)) + 9, CAP_HEIGHT);
}

void shortcut_paint(const ui_frame *frame, ui_rect line, const shortcut *item)
{
    gui *g = frame->g;
    gui_text caps[MAX_SHORTCUT_KEYS];
    size_t count = cap_labels(frame->host, item, caps);
    float room = line.width - text_width(g, TEXT_SMALL, item->label) - GAP;
    size_t fitting = 0;
    for (; fitting < count && (fitting == 0 || room >= cap_width(g, &caps[fitting])); fitting++)
        room -= cap_width(g, &caps[fitting]) + CAP_GAP;
    while (fitting-- > 0) {
        ui_rect cap = cut_right(&line, cap_width(g, &caps[fitting]));
        cap = rect_around(rect_center(cap), cap.width, CAP_HEIGHT);
        cut_right(&line, CAP_GAP);
        paint_fill(g, cap, 4, COLOR_EDGE);
        paint_text(g, cap, aligned(tinted(TEXT_SMALL, COLOR_TEXT), ALIGN_CENTER),
                   caps[fitting].text);
    }
    paint_text(g, line, TEXT_SMALL, item->label);
}
