#include "input/binding_tables.h"

#define INPUTS_OFFSET offsetof(context_settings, inputs)

#define PRIORITY(value)                                                                            \
    VT_INTEGER(context_settings, priority), value, VT_RANGE(-1000, 1000), VT_SLIDER(0, 30),        \
        .help = "An input that several contexts bind goes to the highest."

#define BIND(name, which, inputs, words, effect)                                                   \
    {                                                                                              \
        .key = (name), .type = VT_SETTING_TEXT,                                                    \
        .offset = INPUTS_OFFSET + (size_t)(which)*BINDING_TEXT_SIZE, .size = BINDING_TEXT_SIZE,    \
        .default_text = (inputs), .label = (words), .help = (effect), .accepts = bindings_accept   \
    }

#define BOOKMARK(number, key)                                                                      \
    BIND("recall_" #number, ACTION_RECALL_1 + (number)-1, key, "Recall view",                      \
         "Travels to bookmark " #number "."),                                                      \
        BIND("save_" #number, ACTION_SAVE_1 + (number)-1, "Ctrl+" key, "Save view",                \
             "Saves the view as bookmark " #number ".")

#define CONTROL(number)                                                                            \
    BIND("control_" #number, ACTION_CONTROL_1 + (number)-1, #number, "Controls",                   \
         "Steps control " #number " at the foot of the screen.")

/* What the car and the hero have in common. */
#define LOOKING                                                                                    \
    BIND("look_x", ACTION_LOOK_X, "MouseX", "Look", "Turns the view right, by pixels."),           \
        BIND("look_y", ACTION_LOOK_Y, "MouseY", "Look", "Turns the view up, by pixels."),          \
        BIND("look_rate_x", ACTION_LOOK_RATE_X, "RightStickX", "Look",                             \
             "Turns the view right while held."),                                                  \
        BIND("look_rate_y", ACTION_LOOK_RATE_Y, "RightStickY", "Look",                             \
             "Turns the view up while held."),                                                     \
        BIND("recentre", ACTION_RECENTRE, "F, PadRightStick", "Snap behind",                       \
             "Puts the camera behind its subject at once.")

#define LOCKING                                                                                    \
    BIND("soft_lock", ACTION_SOFT_LOCK, "L, PadX", "Soft lock", "Turns soft lock-on on or off."),  \
        BIND("lock_hold", ACTION_LOCK_HOLD, "E, MouseMiddle, PadRightShoulder", "Hold target",     \
             "Holds the lock's target, or lets it go."),                                           \
        BIND("lock_left", ACTION_LOCK_LEFT, "Z, PadLeft", "Switch target",                         \
             "Holds the next target to the left."),                                                \
        BIND("lock_right", ACTION_LOCK_RIGHT, "X, PadRight", "Switch target",                      \
             "Holds the next target to the right.")

static const vt_setting topdown_rows[] = {
    {PRIORITY("0")},
    BIND("forward", ACTION_FORWARD, "W, -S, LeftStickY", "Move", "Pans up the screen."),
    BIND("right", ACTION_RIGHT, "D, -A, LeftStickX", "Move", "Pans to the right."),
    BIND("vertical", ACTION_VERTICAL, "X, -Z, PadRightShoulder, -PadLeftShoulder", "Height",
         "Raises the pivot."),
    BIND("yaw", ACTION_YAW, "MouseMiddle+MouseX", "Orbit", "Turns right, as yaw_mode reads it."),
    BIND("pitch", ACTION_PITCH, "MouseMiddle+MouseY", "Orbit", "Tilts up, as pitch_mode reads it."),
    BIND("zoom", ACTION_ZOOM, "Wheel", "Zoom", "Zooms in, as zoom_mode reads it."),
    BIND("yaw_rate", ACTION_YAW_RATE, "E, -Q, RightStickX", "Turn", "Turns right while held."),
    BIND("pitch_rate", ACTION_PITCH_RATE, "RightStickY", "Tilt", "Tilts up while held."),
    BIND("zoom_rate", ACTION_ZOOM_RATE, "RightTrigger, -LeftTrigger", "Zoom",
         "Zooms in while held."),
    BIND("cycle_tracking", ACTION_CYCLE_TRACKING, "T, PadY", "Tracking",
         "Steps through manual, follow and auto frame."),
};

static const vt_setting unit_rows[] = {
    {PRIORITY("0")},
    BIND("select", ACTION_SELECT, "MouseLeft, PadA", "Select",
         "Selects a unit, or drags a box round several."),
    BIND("add", ACTION_ADD_TO_SELECTION, "Shift, PadLeftStick", "Add to selection",
         "Keeps the selection while selecting more."),
    BIND("order", ACTION_ORDER, "MouseRight, PadB", "Send", "Sends the selected units there."),
    BIND("focus", ACTION_FOCUS, "F, PadX", "Focus selection", "Travels to the selected units."),
    BOOKMARK(1, "F5"),
    BOOKMARK(2, "F6"),
    BOOKMARK(3, "F7"),
    BOOKMARK(4, "F8"),
};

/* Below the others, so that a preset that has another use for one of these keys keeps it. */
static const vt_setting view_rows[] = {
    {PRIORITY("-10")},
    BIND("track", ACTION_TRACK, "R, PadRightStick", "Track selection",
         "Tracks the selected units, or stops tracking them."),
    BIND("lighter", ACTION_LIGHTER, "LeftBracket, PadLeft", "Its weight",
         "Halves the weight of the selected units."),
    BIND("heavier", ACTION_HEAVIER, "RightBracket, PadRight", "Its weight",
         "Doubles the weight of the selected units."),
    BIND("bookmarks", ACTION_BOOKMARKS, "B", "Bookmarks",
         "Lists the bookmarks, to recall, add or remove one."),
    BIND("next_bookmark", ACTION_NEXT_BOOKMARK, "N", "Next bookmark",
         "Travels to each bookmark in turn."),
};

static const vt_setting car_rows[] = {
    {PRIORITY("0")},
    BIND("forward", ACTION_FORWARD, "W, -S, RightTrigger, -LeftTrigger", "Drive",
         "Opens the throttle; negative brakes, then reverses."),
    BIND("right", ACTION_RIGHT, "D, -A, LeftStickX", "Drive", "Steers right."),
    BIND("handbrake", ACTION_HANDBRAKE, "Space, PadA", "Handbrake", "Lets the back wheels slide."),
    LOOKING,
    BIND("look_behind", ACTION_LOOK_BEHIND, "C, PadB", "Look behind",
         "Looks back over the car while held."),
    LOCKING,
    BIND("respawn", ACTION_RESPAWN, "R, PadY", "Respawn", "Puts the car back at its start."),
};

static const vt_setting hero_rows[] = {
    {PRIORITY("0")},
    BIND("forward", ACTION_FORWARD, "W, -S, LeftStickY", "Walk", "Walks away from the camera."),
    BIND("right", ACTION_RIGHT, "D, -A, LeftStickX", "Walk", "Walks to the view's right."),
    BIND("jump", ACTION_JUMP, "Space, PadA", "Jump", "Jumps."),
    BIND("sprint", ACTION_SPRINT, "Shift, RightTrigger", "Sprint", "Sprints while held."),
    BIND("crouch", ACTION_CROUCH, "C, PadB", "Crouch", "Crouches while held."),
    BIND("aim", ACTION_AIM, "MouseRight, LeftTrigger", "Aim", "Aims while held."),
    BIND("shoulder", ACTION_SHOULDER, "Q, PadLeftShoulder", "Shoulder", "Swaps shoulders."),
    LOOKING,
    LOCKING,
    BIND("respawn", ACTION_RESPAWN, "R, PadY", "Respawn", "Puts the hero back at the start."),
};

static const vt_setting touchpad_rows[] = {
    {PRIORITY("10")},
    BIND("zoom_rate", ACTION_ZOOM_RATE, "Equals, -Minus, KeypadPlus, -KeypadMinus", "Zoom",
         "Zooms in while held."),
    BIND("yaw_rate", ACTION_YAW_RATE, "Right, -Left", "Turn", "Turns right while held."),
    BIND("pitch_rate", ACTION_PITCH_RATE, "PageUp, -PageDown, Up, -Down", "Tilt",
         "Tilts up while held."),
    BIND("orbit", ACTION_ORBIT, "Alt+MouseLeft", "Orbit", "The pointer turns the view while held."),
    BIND("pan", ACTION_PAN, "Space+MouseLeft", "Drag map", "The pointer drags the map while held."),
};

static const vt_setting arrow_rows[] = {
    {PRIORITY("10")},
    BIND("look_rate_x", ACTION_LOOK_RATE_X, "Right, -Left", "Look",
         "Turns the view right while held."),
    BIND("look_rate_y", ACTION_LOOK_RATE_Y, "Up, -Down", "Look", "Turns the view up while held."),
    BIND("toggle_aim", ACTION_TOGGLE_AIM, "V", "Hold aim", "The hero starts or stops aiming."),
};

static const vt_setting sharing_rows[] = {
    {PRIORITY("0")},
    BIND("share", ACTION_SHARE, "G, PadUp", "Share focus", "Shows the others where you look."),
    BIND("go_to_shared", ACTION_GO_TO_SHARED, "H, PadDown", "Go to shared",
         "Travels to the latest shared focus."),
};

static const vt_setting global_rows[] = {
    {PRIORITY("20")},
    BIND("next_mode", ACTION_NEXT_MODE, "Tab, PadBack", "Next mode",
         "Steps through top-down, car and hero."),
    CONTROL(1),
    CONTROL(2),
    CONTROL(3),
    CONTROL(4),
    CONTROL(5),
    CONTROL(6),
    CONTROL(7),
    BIND("control_8", ACTION_CONTROL_8, "8", "Walls", "Switches Walls between Snap and Avoid."),
    BIND("control_9", ACTION_CONTROL_9, "9", "Camera, lock or shift",
         "Steps the control under Walls: the camera, soft lock or a pushed shift."),
    BIND("mute", ACTION_MUTE, "M", "Mute", "Silences the game, or restores its sound."),
    BIND("help", ACTION_HELP, "F1", "Help", "Shows every binding."),
    BIND("panel", ACTION_PANEL, "F2", "Tune", "Opens the tuning panel."),
    BIND("stack", ACTION_STACK, "F3", "Camera stack", "Shows what the cameras are doing."),
    BIND("review", ACTION_REVIEW, "F4", "Review", "Replays the last 30 seconds, to tune against."),
    BIND("record", ACTION_RECORD, "F9", "Record", "Starts or ends a recording."),
    BIND("mark_shot", ACTION_MARK_SHOT, "F10", "Mark shot", "Keeps a picture in the recording."),
    BIND("full_screen", ACTION_FULL_SCREEN, "F11", "Full screen",
         "Fills the screen, or leaves it."),
    BIND("screenshot", ACTION_SCREENSHOT, "F12", "Screenshot", "Saves a picture of the window."),
    BIND("menu", ACTION_MENU, "Escape, PadStart", "Menu", "Frees the mouse, or opens the menu."),
};

#define CONTEXT(name, title, array)                                                                \
    "bind." name, "Bindings: " title, VT_ROWS(context_settings, array)

const vt_table binding_tables[CONTEXT_COUNT] = {
    [CONTEXT_TOPDOWN] = {CONTEXT("topdown", "top-down", topdown_rows)},
    [CONTEXT_UNITS] = {CONTEXT("units", "units and views", unit_rows)},
    [CONTEXT_VIEWS] = {CONTEXT("views", "tracked units and bookmarks", view_rows)},
    [CONTEXT_CAR] = {CONTEXT("car", "car", car_rows)},
    [CONTEXT_HERO] = {CONTEXT("hero", "hero", hero_rows)},
    [CONTEXT_TOUCHPAD] = {CONTEXT("touchpad", "touchpad", touchpad_rows)},
    [CONTEXT_ARROWS] = {CONTEXT("arrows", "car and hero without a mouse", arrow_rows)},
    [CONTEXT_SHARING] = {CONTEXT("sharing", "shared focus", sharing_rows)},
    [CONTEXT_GLOBAL] = {CONTEXT("global", "everywhere", global_rows)},
};

action action_of_row(const vt_setting *row)
{
    return (action)((row->offset - INPUTS_OFFSET) / BINDING_TEXT_SIZE);
}
