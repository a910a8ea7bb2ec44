#include "ui/interface.h"

#include "ui/labels.h"

#define FIRM_PUSH 0.55f

typedef struct meaning {
    const char *name;
    int value;
} meaning;

static const meaning plain_keys[] = {
    {"Left", GUI_KEY_LEFT},     {"PadLeft", GUI_KEY_LEFT},
    {"Right", GUI_KEY_RIGHT},   {"PadRight", GUI_KEY_RIGHT},
    {"Up", GUI_KEY_UP},         {"PadUp", GUI_KEY_UP},
    {"Down", GUI_KEY_DOWN},     {"PadDown", GUI_KEY_DOWN},
    {"Return", GUI_KEY_ACCEPT}, {"PadA", GUI_KEY_ACCEPT},
    {"Escape", GUI_KEY_CANCEL}, {"PadB", GUI_KEY_CANCEL},
    {"Home", GUI_KEY_HOME},     {"KeypadEnter", GUI_KEY_ACCEPT},
    {"End", GUI_KEY_END},       {"Backspace", GUI_KEY_BACKSPACE},
    {"Delete", GUI_KEY_DELETE}, {"Tab", GUI_KEY_LEAVE},
    {NULL, GUI_KEY_NONE},
};

static const meaning chords[] = {
    {"A", GUI_KEY_SELECT_ALL}, {"C", GUI_KEY_COPY}, {"X", GUI_KEY_CUT},  {"V", GUI_KEY_PASTE},
    {"Z", GUI_KEY_UNDO},       {"Y", GUI_KEY_REDO}, {"F", GUI_KEY_FIND}, {NULL, GUI_KEY_NONE},
};

static const meaning timeline_keys[] = {
    {"Space", TIMELINE_PLAY_OR_PAUSE},
    {"PadA", TIMELINE_PLAY_OR_PAUSE},
    {"Left", TIMELINE_BACK},
    {"PadLeft", TIMELINE_BACK},
    {"Right", TIMELINE_FORWARD},
    {"PadRight", TIMELINE_FORWARD},
    {"Down", TIMELINE_SLOWER},
    {"PadDown", TIMELINE_SLOWER},
    {"Up", TIMELINE_FASTER},
    {"PadUp", TIMELINE_FASTER},
    {"Home", TIMELINE_TO_START},
    {"End", TIMELINE_TO_END},
    {"I", TIMELINE_LOOP_FROM_HERE},
    {"O", TIMELINE_LOOP_TO_HERE},
    {"L", TIMELINE_TOGGLE_LOOP},
    {"PadX", TIMELINE_TOGGLE_LOOP},
    {NULL, -1},
};

/* The value of `name`, or else that of the list's closing entry. */
static int look_up(const meaning *list, const char *name)
{
    while (list->name && !vt_text_is(name, list->name))
        list++;
    return list->value;
}

/* A layout without Latin letters keeps the physical keys. */
static gui_text name_of(const ui_host *host, int input)
{
    gui_text printed = input_label(host, input);
    bool is_letter = printed.text[0] >= 'A' && printed.text[0] <= 'Z' && !printed.text[1];
    const char *name = input_name(input);
    return is_letter && input < KEY_COUNT ? printed : gui_format("%s", name ? name : "");
}

gui_key key_meaning(const ui_host *host, const devices *held, int input)
{
    /* Ctrl with Alt is how AltGr arrives on Windows, and that types a character. */
    bool chord = (devices_level(held, INPUT_CTRL) > 0 && devices_level(held, INPUT_ALT) == 0) ||
                 devices_level(held, KEY_LEFT_GUI) > 0 || devices_level(held, KEY_RIGHT_GUI) > 0;
    gui_key key = (gui_key)look_up(chord ? chords : plain_keys, name_of(host, input).text);
    return key == GUI_KEY_UNDO && devices_level(held, INPUT_SHIFT) > 0 ? GUI_KEY_REDO : key;
}

gui_key stick_meaning(const devices *held)
{
    float right = devices_level(held, INPUT_LEFT_STICK_X);
    float forward = devices_level(held, INPUT_LEFT_STICK_Y);
    if (fmaxf(fabsf(right), fabsf(forward)) < FIRM_PUSH)
        return GUI_KEY_NONE;
    if (fabsf(right) > fabsf(forward))
        return right > 0 ? GUI_KEY_RIGHT : GUI_KEY_LEFT;
    return forward > 0 ? GUI_KEY_UP : GUI_KEY_DOWN;
}

bool key_tour_action(const ui_host *host, const guided_tour *guide, int input, tour_action *result)
{
    gui_text name = name_of(host, input);
    /* The d-pad skips as the arrow keys do. */
    gui_key key = (gui_key)look_up(plain_keys, name.text);
    if (key == GUI_KEY_LEFT || key == GUI_KEY_RIGHT)
        name = gui_format("%s", key == GUI_KEY_LEFT ? "Left" : "Right");
    return tour_action_of(guide, name.text, result);
}

bool key_timeline_action(const ui_host *host, int input, timeline_action *result)
{
    int found = look_up(timeline_keys, name_of(host, input).text);
    if (found >= 0)
        *result = (timeline_action)found;
    return found >= 0;
}
