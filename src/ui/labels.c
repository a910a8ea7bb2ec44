#include "ui/labels.h"

#include <string.h>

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
    {"Minus", "-"},
    {"Equals", "="},
    {"PageUp", "PgUp"},
    {"PageDown", "PgDn"},
    {"Left", "\xE2\x86\x90"},
    {"Up", "\xE2\x86\x91"},
    {"Right", "\xE2\x86\x92"},
    {"Down", "\xE2\x86\x93"},
    {"KeypadPlus", "Num +"},
    {"KeypadMinus", "Num -"},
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
