#include "ui/labels.h"

#include <string.h>

#define CAP_HEIGHT 17.0f
#define CAP_GAP 3.0f

/* Those that are not keys, and keys whose own names are too long for a cap. */
static const char *const short_labels[INPUT_COUNT] = {
    [KEY_RETURN] = "Enter",
    [KEY_ESCAPE] = "Esc",
    [KEY_LEFT_CTRL] = "Ctrl",
    [KEY_LEFT_SHIFT] = "Shift",
    [KEY_LEFT_ALT] = "Alt",
    [INPUT_CTRL] = "Ctrl",
    [INPUT_SHIFT] = "Shift",
    [INPUT_ALT] = "Alt",
    [INPUT_MOUSE_BUTTON + MOUSE_LEFT] = "Click",
    [INPUT_MOUSE_BUTTON + MOUSE_MIDDLE] = "Middle click",
    [INPUT_MOUSE_BUTTON + MOUSE_RIGHT] = "Right click",
    [INPUT_MOUSE_X] = "Mouse",
    [INPUT_MOUSE_Y] = "Mouse",
    [INPUT_WHEEL] = "Wheel",
    [INPUT_PAD_BUTTON + PAD_LEFT_STICK] = "L3",
    [INPUT_PAD_BUTTON + PAD_RIGHT_STICK] = "R3",
    [INPUT_PAD_BUTTON + PAD_LEFT_SHOULDER] = "LB",
    [INPUT_PAD_BUTTON + PAD_RIGHT_SHOULDER] = "RB",
    [INPUT_LEFT_STICK_X] = "Left stick",
    [INPUT_LEFT_STICK_Y] = "Left stick",
    [INPUT_RIGHT_STICK_X] = "Right stick",
    [INPUT_RIGHT_STICK_Y] = "Right stick",
    [INPUT_LEFT_TRIGGER] = "LT",
    [INPUT_RIGHT_TRIGGER] = "RT",
};

static const char *const symbols[][2] = {
    {"Minus", "-"},           {"Equals", "="},         {"LeftBracket", "["},
    {"RightBracket", "]"},    {"PageUp", "PgUp"},      {"PageDown", "PgDn"},
    {"Left", "\xE2\x86\x90"}, {"Up", "\xE2\x86\x91"},  {"Right", "\xE2\x86\x92"},
    {"Down", "\xE2\x86\x93"}, {"KeypadPlus", "Num +"}, {"KeypadMinus", "Num -"},
};

gui_text input_label(const ui_host *host, int input)
{
    const char *name = input_name(input);
    if (!name || short_labels[input])
        return gui_format("%s", name ? short_labels[input] : "");
    if (input_is_pad(input))
        name += strlen("Pad");
    const char *printed =
        input < KEY_COUNT && host->key_label ? host->key_label(host->context, input) : NULL;
    /* A key that prints one character is known by it, whatever it is called. */
    if (printed && *printed && !printed[next_character(printed, 0)])
        return gui_format("%s", printed);
    for (size_t i = 0; i < VT_COUNT_OF(symbols); i++)
        if (strcmp(name, symbols[i][0]) == 0)
            return gui_format("%s", symbols[i][1]);
    return gui_format("%s", printed && *printed ? printed : name);
}

gui_text binding_label(const ui_host *host, binding bound)
{
    static const char *const drags[] = {"Drag", "Middle drag", "Right drag"};
    int button = bound.modifier - INPUT_MOUSE_BUTTON;
    bool is_travel = bound.input == INPUT_MOUSE_X || bound.input == INPUT_MOUSE_Y;
    if (bound.modifier == INPUT_NONE)
        return input_label(host, bound.input);
    if (is_travel && button >= 0 && button < MOUSE_BUTTON_COUNT)
        return gui_format("%s", drags[button]);
    bool is_drag = bound.action == ACTION_ORBIT || bound.action == ACTION_PAN;
    return gui_format("%s+%s", input_label(host, bound.modifier).text,
                      is_drag && bound.input == INPUT_MOUSE_BUTTON + MOUSE_LEFT
                          ? "drag"
                          : input_label(host, bound.input).text);
}

gui_text action_label(const ui_host *host, const player_report *player, action which)
{
    for (size_t i = 0; i < player->bindings->count; i++) {
        binding bound = player->bindings->items[i];
        if (bound.action == which && (player->contexts & CONTEXT_BIT(bound.context)) &&
            input_is_pad(bound.input) == player->devices->using_pad)
            return binding_label(host, bound);
    }
    return (gui_text){""};
}

/* Finds or adds the shortcut that a binding belongs to; NULL when the list is full. */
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

/* Writes the distinct labels of its keys, and returns how many. */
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
