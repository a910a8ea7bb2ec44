/* Everything that a player can press or move, numbered in one range, with its name in scripts and
 * presets. Keys are physical: their numbers are USB usage ids, which are SDL's scancodes too. */
#ifndef VANTAGE_INPUT_INPUTS_H
#define VANTAGE_INPUT_INPUTS_H

#include "text/text.h"

/* The keys that code refers to; input_name covers the rest. */
enum {
    KEY_RETURN = 40,
    KEY_ESCAPE = 41,
    KEY_LEFT_CTRL = 224,
    KEY_LEFT_SHIFT,
    KEY_LEFT_ALT,
    KEY_LEFT_GUI,
    KEY_RIGHT_CTRL,
    KEY_RIGHT_SHIFT,
    KEY_RIGHT_ALT,
    KEY_RIGHT_GUI,
    KEY_COUNT
};

typedef enum mouse_button {
    MOUSE_LEFT,
    MOUSE_MIDDLE,
    MOUSE_RIGHT,
    MOUSE_BUTTON_COUNT
} mouse_button;

/* In the order of SDL_GameControllerButton. */
typedef enum pad_button {
    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_BACK,
    PAD_GUIDE,
    PAD_START,
    PAD_LEFT_STICK,
    PAD_RIGHT_STICK,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_BUTTON_COUNT
} pad_button;

/* An input is a key's number, or one of these. */
enum {
    INPUT_NONE = 0,
    INPUT_CTRL = KEY_COUNT, /* these three stand for the key on either side */
    INPUT_SHIFT,
    INPUT_ALT,
    INPUT_MOUSE_BUTTON, /* plus a mouse_button */
    INPUT_MOUSE_X = INPUT_MOUSE_BUTTON + MOUSE_BUTTON_COUNT,
    INPUT_MOUSE_Y, /* up is positive */
    INPUT_WHEEL,
    INPUT_PAD_BUTTON, /* plus a pad_button */
    INPUT_LEFT_STICK_X = INPUT_PAD_BUTTON + PAD_BUTTON_COUNT,
    INPUT_LEFT_STICK_Y,
    INPUT_RIGHT_STICK_X,
    INPUT_RIGHT_STICK_Y,
    INPUT_LEFT_TRIGGER,
    INPUT_RIGHT_TRIGGER,
    INPUT_COUNT
};

/* Such as "W", "LeftShift", "MouseX" or "PadA"; NULL for a number that names nothing. */
const char *input_name(int input);

/* A pad button's name in scripts, such as "a" or "leftshoulder"; ending in NULL. */
extern const char *const pad_button_names[];

/* Each reads a name in any letter case, or fails offering the nearest. A key may also be given by
 * its symbol, such as "-" for Minus. */
bool input_parse(vt_span name, int *input, vt_error *error);
bool key_parse(vt_span name, int *key, vt_error *error);

bool input_is_pad(int input);

/* Mouse travel and the wheel come as amounts; every other input has a level that holds. */
bool input_is_motion(int input);

#endif
