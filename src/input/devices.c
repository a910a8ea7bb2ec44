#include "input/devices.h"

#include <math.h>
#include <string.h>

/* A stick or trigger counts as pressed from here on, for actions that want a button. */
#define PRESS_LEVEL 0.5f

static const vt_setting rows[] = {
    {VT_NUMBER(dead_zones, stick_dead_zone), "0.18", VT_RANGE(0, 0.9f), VT_SLIDER(0, 0.5f),
     .label = "Stick dead zone",
     .help = "The share of a gamepad stick's travel, on each axis, that counts as rest; raise it "
             "if the view drifts."},
    {VT_NUMBER(dead_zones, trigger_dead_zone), "0.12", VT_RANGE(0, 0.9f), VT_SLIDER(0, 0.5f),
     .label = "Trigger dead zone",
     .help = "The share of a gamepad trigger's travel that counts as rest; a further pull keeps "
             "its value."},
};
const vt_table input_table = {"input", "Gamepad", VT_ROWS(dead_zones, rows), .yields = true};

static bool is_stick(int input)
{
    return input >= INPUT_LEFT_STICK_X && input <= INPUT_RIGHT_STICK_Y;
}

/* INPUT_CTRL, INPUT_SHIFT and INPUT_ALT are in the order of the keys on each side. */
static float either_side(const devices *held, int modifier)
{
    int offset = modifier - INPUT_CTRL;
    return fmaxf(held->levels[KEY_LEFT_CTRL + offset], held->levels[KEY_RIGHT_CTRL + offset]);
}

float devices_level(const devices *held, int input)
{
    if (input >= INPUT_CTRL && input <= INPUT_ALT)
        return either_side(held, input);
    float raw = held->levels[input];
    if (input == INPUT_LEFT_TRIGGER || input == INPUT_RIGHT_TRIGGER)
        return raw > held->zones.trigger_dead_zone ? raw : 0;
    if (!is_stick(input))
        return raw;
    float zone = held->zones.stick_dead_zone;
    return copysignf(fmaxf(fabsf(raw) - zone, 0) / (1 - zone), raw);
}

static bool is_pressed(const devices *held, int input)
{
    return fabsf(held->levels[input]) >= PRESS_LEVEL && devices_level(held, input) != 0;
}

static input_change set_level(devices *held, int input, float level)
{
    bool was_pressed = is_pressed(held, input);
    held->levels[input] = level;
    bool pressed = is_pressed(held, input);
    if (devices_level(held, input) != 0)
        held->using_pad = input_is_pad(input);
    if (pressed == was_pressed)
        return (input_change){INPUT_NONE};
    return (input_change){input, pressed ? copysignf(1, level) : 0};
}

static input_changes press(devices *held, int input, bool down)
{
    return (input_changes){{set_level(held, input, down ? 1.0f : 0.0f)}};
}

/* Ctrl, Shift or Alt changes with its first key down and its last key up. */
static input_changes press_key(devices *held, int key, bool down)
{
    int offset = (key - KEY_LEFT_CTRL) % (KEY_RIGHT_CTRL - KEY_LEFT_CTRL);
    int modifier = INPUT_CTRL + offset;
    if (key < KEY_LEFT_CTRL || modifier > INPUT_ALT)
        return press(held, key, down);
    float before = either_side(held, modifier);
    input_changes changes = press(held, key, down);
    if (either_side(held, modifier) != before)
        changes.items[1] = (input_change){modifier, down ? 1.0f : 0.0f};
    return changes;
}

static input_changes motion(devices *held, vt_vec2 travel)
{
    held->using_pad = false;
    return (input_changes){{{INPUT_MOUSE_X, travel.x}, {INPUT_MOUSE_Y, -travel.y}}};
}

/* Coming into the window, or off the HUD, is no motion. */
static input_changes move_pointer(devices *held, vt_vec2 position, bool over_hud)
{
    bool continuous = held->pointer_inside && !held->pointer_over_hud && !over_hud;
    vt_vec2 travel = {position.x - held->pointer.x, position.y - held->pointer.y};
    held->pointer = position;
    held->pointer_inside = true;
    held->pointer_over_hud = over_hud;
    held->pointer_hidden = false;
    return motion(held, continuous ? travel : (vt_vec2){0});
}

const finger *devices_finger(const devices *held, int id)
{
    for (size_t i = 0; i < held->finger_count; i++)
        if (held->fingers[i].id == id)
            return &held->fingers[i];
    return NULL;
}

static void touch(devices *held, int id, int phase, vt_vec2 position)
{
    const finger *known = devices_finger(held, id);
    size_t index = known ? (size_t)(known - held->fingers) : held->finger_count;
    held->using_pad = false;
    if (phase == TOUCH_UP && known) {
        held->finger_count--;
        memmove(&held->fingers[index], known + 1, (held->finger_count - index) * sizeof *known);
    } else if (known) {
        held->fingers[index].position = position;
    } else if (phase == TOUCH_DOWN && index < MAX_FINGERS) {
        held->fingers[held->finger_count++] = (finger){id, position, position};
    }
}

input_changes devices_apply(devices *held, const command *cmd)
{
    const float *numbers = cmd->numbers;
    int stick = cmd->code == SIDE_LEFT ? INPUT_LEFT_STICK_X : INPUT_RIGHT_STICK_X;
    switch (cmd->kind) {
    case COMMAND_KEY:
        return press_key(held, cmd->code, cmd->on);
    case COMMAND_BUTTON:
        return press(held, INPUT_MOUSE_BUTTON + cmd->code, cmd->on);
    case COMMAND_PAD:
        return press(held, INPUT_PAD_BUTTON + cmd->code, cmd->on);
    case COMMAND_STICK: {
        input_change across = set_level(held, stick, numbers[0]);
        return (input_changes){{across, set_level(held, stick + 1, numbers[1])}};
    }
    case COMMAND_TRIGGER:
        return (input_changes){{set_level(held, INPUT_LEFT_TRIGGER + cmd->code, numbers[0])}};
    case COMMAND_WHEEL:
        if (held->pointer_inside && held->pointer_over_hud && !held->pointer_hidden)
            break;
        return (input_changes){{{INPUT_WHEEL, numbers[0]}}};
    case COMMAND_MOUSE:
        held->pointer_hidden = true;
        return motion(held, (vt_vec2){numbers[0], numbers[1]});
    case COMMAND_POINTER:
    case COMMAND_POINTER_HUD:
        return move_pointer(held, (vt_vec2){numbers[0], numbers[1]},
                            cmd->kind == COMMAND_POINTER_HUD);
    case COMMAND_POINTER_OUT:
        held->pointer_inside = false;
        break;
    case COMMAND_TOUCH:
        touch(held, (int)numbers[0], cmd->code, (vt_vec2){numbers[1], numbers[2]});
        break;
    case COMMAND_CURSOR:
        held->cursor_free = cmd->on;
        break;
    case COMMAND_BLUR:
        devices_release(held);
        break;
    default:
        break;
    }
    return (input_changes){{{INPUT_NONE}}};
}

void devices_release(devices *held)
{
    *held = (devices){held->zones, .cursor_free = held->cursor_free, .using_pad = held->using_pad};
}

/* The command that sets an input to its present level. */
static command level_command(const devices *held, int input)
{
    const float *levels = held->levels;
    if (input < KEY_COUNT)
        return (command){COMMAND_KEY, .code = input, .on = true};
    if (input < INPUT_PAD_BUTTON)
        return (command){COMMAND_BUTTON, .code = input - INPUT_MOUSE_BUTTON, .on = true};
    if (input < INPUT_LEFT_STICK_X)
        return (command){COMMAND_PAD, .code = input - INPUT_PAD_BUTTON, .on = true};
    if (!is_stick(input))
        return (command){COMMAND_TRIGGER, .code = input - INPUT_LEFT_TRIGGER,
                         .numbers = {levels[input]}};
    int side = (input - INPUT_LEFT_STICK_X) / 2;
    int across = INPUT_LEFT_STICK_X + 2 * side;
    return (command){COMMAND_STICK, .code = side, .numbers = {levels[across], levels[across + 1]}};
}

static void emit(command_sink sink, int player, command cmd)
{
    cmd.player = player;
    sink.take(sink.context, &cmd);
}

void devices_describe(const devices *held, int player, command_sink sink)
{
    if (held->cursor_free)
        emit(sink, player, (command){COMMAND_CURSOR, .on = true});
    if (held->pointer_inside)
        emit(sink, player,
             (command){held->pointer_over_hud ? COMMAND_POINTER_HUD : COMMAND_POINTER,
                       .numbers = {held->pointer.x, held->pointer.y}});
    for (int input = 0; input < INPUT_COUNT; input++)
        if (held->levels[input] != 0)
            emit(sink, player, level_command(held, input));
}
