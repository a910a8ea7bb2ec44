#include "app/pads.h"

#include <math.h>
#include <string.h>

void pads_open(pad_set *set, int player_count, command_sink sink)
{
    *set = (pad_set){sink, player_count};
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); /* without it there are simply no pads */
}

void pads_close(pad_set *set)
{
    for (pad *each = set->pads; each < set->pads + MAX_PADS; each++)
        if (each->controller)
            SDL_GameControllerClose(each->controller);
}

int pads_count_for(const pad_set *set, int player)
{
    int count = 0;
    for (const pad *each = set->pads; each < set->pads + MAX_PADS; each++)
        count += each->controller && each->player == player;
    return count;
}

static pad *find_pad(pad_set *set, SDL_JoystickID id)
{
    for (pad *each = set->pads; each < set->pads + MAX_PADS; each++)
        if (each->controller && each->id == id)
            return each;
    return NULL;
}

static void plug_in(pad_set *set, int device_index)
{
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
    if (find_pad(set, id))
        return;
    /* On a tie the second player gets the pad, because the first has the keyboard. */
    int player = pads_count_for(set, 2) <= pads_count_for(set, 1) ? 2 : 1;
    for (pad *slot = set->pads; slot < set->pads + MAX_PADS; slot++) {
        if (!slot->controller) {
            *slot = (pad){.id = id, .player = set->player_count > 1 ? player : 0};
            slot->controller = SDL_GameControllerOpen(device_index);
            return;
        }
    }
}

static void send_button(const pad_set *set, pad *source, unsigned button, bool down)
{
    if (button >= PAD_BUTTON_COUNT)
        return;
    source->held_buttons &= ~(1U << button);
    source->held_buttons |= (unsigned)down << button;
    set->sink.take(set->sink.context, &(command){COMMAND_PAD, source->player, (int)button, down});
}

/* A stick is two axes in a row, and a trigger is one. */
static void send_axes(const pad_set *set, pad *source, command_kind kind, int side, int first_axis)
{
    command cmd = {kind, source->player, side};
    bool moved = false;
    for (int i = 0; i < (kind == COMMAND_STICK ? 2 : 1); i++) {
        int axis = first_axis + i;
        moved |= source->axes[axis] != source->sent_axes[axis];
        cmd.numbers[i] = source->sent_axes[axis] = source->axes[axis];
    }
    if (moved)
        set->sink.take(set->sink.context, &cmd);
}

static void flush_pad(const pad_set *set, pad *source)
{
    send_axes(set, source, COMMAND_STICK, SIDE_LEFT, SDL_CONTROLLER_AXIS_LEFTX);
    send_axes(set, source, COMMAND_STICK, SIDE_RIGHT, SDL_CONTROLLER_AXIS_RIGHTX);
    send_axes(set, source, COMMAND_TRIGGER, SIDE_LEFT, SDL_CONTROLLER_AXIS_TRIGGERLEFT);
    send_axes(set, source, COMMAND_TRIGGER, SIDE_RIGHT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT);
}

/* Rounded to a thousandth, which keeps recordings short and a resting stick's noise out of them. */
static void move_axis(pad *source, unsigned axis, int raw)
{
    if (axis >= SDL_CONTROLLER_AXIS_MAX)
        return;
    bool down_is_positive = axis == SDL_CONTROLLER_AXIS_LEFTY || axis == SDL_CONTROLLER_AXIS_RIGHTY;
    long thousandths = lround((down_is_positive ? -raw : raw) * 1000.0 / SDL_JOYSTICK_AXIS_MAX);
    source->axes[axis] = (float)thousandths / 1000.0f;
}

static void unplug(const pad_set *set, pad *source)
{
    for (unsigned button = 0; button < PAD_BUTTON_COUNT; button++)
        if (source->held_buttons & (1U << button))
            send_button(set, source, button, false);
    memset(source->axes, 0, sizeof source->axes);
    flush_pad(set, source);
    SDL_GameControllerClose(source->controller);
    *source = (pad){0};
}

void pads_read(pad_set *set, const SDL_Event *event)
{
    if (event->type < SDL_CONTROLLERAXISMOTION || event->type > SDL_CONTROLLERDEVICEREMOVED)
        return;
    /* Each of these events starts with `which`: an index for a new pad, and otherwise its id. */
    pad *source = find_pad(set, event->cdevice.which);
    if (event->type == SDL_CONTROLLERDEVICEADDED)
        plug_in(set, event->cdevice.which);
    else if (source && event->type == SDL_CONTROLLERDEVICEREMOVED)
        unplug(set, source);
    else if (source && event->type == SDL_CONTROLLERAXISMOTION)
        move_axis(source, event->caxis.axis, event->caxis.value);
    else if (source)
        send_button(set, source, event->cbutton.button, event->cbutton.state == SDL_PRESSED);
}

void pads_flush(pad_set *set)
{
    if (set->unfocused)
        return;
    for (pad *each = set->pads; each < set->pads + MAX_PADS; each++)
        flush_pad(set, each);
}

void pads_set_focus(pad_set *set, bool focused)
{
    set->unfocused = !focused;
    if (focused)
        return;
    for (pad *each = set->pads; each < set->pads + MAX_PADS; each++)
        memset(each->sent_axes, 0, sizeof each->sent_axes);
}
