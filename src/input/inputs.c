#include "input/inputs.h"

/* clang-format off */
static const char *const names[INPUT_COUNT] = {
    [4] = "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    [KEY_RETURN] = "Return", "Escape", "Backspace", "Tab", "Space",
    "Minus", "Equals", "LeftBracket", "RightBracket", "Backslash", "Hash", "Semicolon",
    "Apostrophe", "Grave", "Comma", "Period", "Slash", "CapsLock",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    "PrintScreen", "ScrollLock", "Pause", "Insert", "Home", "PageUp", "Delete", "End", "PageDown",
    "Right", "Left", "Down", "Up", "Numlock",
    "KeypadDivide", "KeypadMultiply", "KeypadMinus", "KeypadPlus", "KeypadEnter",
    "Keypad1", "Keypad2", "Keypad3", "Keypad4", "Keypad5", "Keypad6", "Keypad7", "Keypad8",
    "Keypad9", "Keypad0", "KeypadPeriod", "NonUSBackslash", "Application", "Power", "KeypadEquals",
    "F13", "F14", "F15", "F16", "F17", "F18", "F19", "F20", "F21", "F22", "F23", "F24",
    [KEY_LEFT_CTRL] = "LeftCtrl", "LeftShift", "LeftAlt", "LeftGUI",
    "RightCtrl", "RightShift", "RightAlt", "RightGUI",
    [INPUT_CTRL] = "Ctrl", "Shift", "Alt",
    [INPUT_MOUSE_BUTTON] = "MouseLeft", "MouseMiddle", "MouseRight", "MouseX", "MouseY", "Wheel",
    [INPUT_PAD_BUTTON] = "PadA", "PadB", "PadX", "PadY", "PadBack", "PadGuide", "PadStart",
    "PadLeftStick", "PadRightStick", "PadLeftShoulder", "PadRightShoulder",
    "PadUp", "PadDown", "PadLeft", "PadRight",
    [INPUT_LEFT_STICK_X] = "LeftStickX", "LeftStickY", "RightStickX", "RightStickY",
    "LeftTrigger", "RightTrigger",
};

/* SDL names these keys by their symbols, which files read badly: several start a comment. */
static const char *const symbols[INPUT_COUNT] = {
    [45] = "-", "=", "[", "]", "\\", "#", ";", "'", "`", ",", ".", "/",
    [84] = "Keypad/", "Keypad*", "Keypad-", "Keypad+",
    [99] = "Keypad.",
    [103] = "Keypad=",
};

const char *const pad_button_names[] = {
    "a", "b", "x", "y", "back", "guide", "start", "leftstick", "rightstick",
    "leftshoulder", "rightshoulder", "dpup", "dpdown", "dpleft", "dpright", NULL,
};
/* clang-format on */

const char *input_name(int input)
{
    return input >= 0 && input < INPUT_COUNT ? names[input] : NULL;
}

/* Looks among the first `count` inputs. */
static bool parse(vt_span name, int count, const char *noun, int *input, vt_error *error)
{
    for (*input = 0; *input < count; ++*input)
        if ((names[*input] && vt_span_is(name, names[*input])) ||
            (symbols[*input] && vt_span_is(name, symbols[*input])))
            return true;
    *input = INPUT_NONE;

    char wrong[64];
    vt_span_copy(wrong, sizeof wrong, name);
    vt_suggestion suggestion = {.wrong = wrong};
    for (int i = 0; i < count; i++)
        if (names[i])
            vt_suggestion_offer(&suggestion, names[i]);
    vt_error_set(error, "there is no %s called '%s'", noun, wrong);
    vt_suggestion_append(&suggestion, error);
    return false;
}

bool input_parse(vt_span name, int *input, vt_error *error)
{
    return parse(name, INPUT_COUNT, "key, button or axis", input, error);
}

bool key_parse(vt_span name, int *key, vt_error *error)
{
    return parse(name, KEY_COUNT, "key", key, error);
}

bool input_is_pad(int input)
{
    return input >= INPUT_PAD_BUTTON;
}

bool input_is_motion(int input)
{
    return input >= INPUT_MOUSE_X && input <= INPUT_WHEEL;
}
