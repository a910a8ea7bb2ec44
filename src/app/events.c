#include "app/events.h"

#include <math.h>
#include <string.h>

void events_open(event_reader *reader, int player_count, command_sink sink)
{
    *reader = (event_reader){sink, player_count, .keyboard_player = player_count > 1 ? 1 : 0};
    pads_open(&reader->pads, player_count, sink);
}

static void emit(const event_reader *reader, command cmd)
{
    reader->sink.take(reader->sink.context, &cmd);
}

static void emit_touch(const event_reader *reader, touch_slot *slot, int phase)
{
    float id = (float)(slot - reader->touches);
    slot->moved = false;
    emit(reader, (command){COMMAND_TOUCH, slot->player, phase,
                           .numbers = {id, slot->position.x, slot->position.y}});
}

static void flush_motion(event_reader *reader)
{
    int player = reader->keyboard_player;
    vt_vec2 at = reader->pointer;
    vt_vec2 travel = reader->travel;
    if (reader->pointer_moved)
        emit(reader, (command){COMMAND_POINTER, player, .numbers = {at.x, at.y}});
    if (travel.x != 0 || travel.y != 0)
        emit(reader, (command){COMMAND_MOUSE, player, .numbers = {travel.x, travel.y}});
    reader->pointer_moved = false;
    reader->travel = (vt_vec2){0};
    for (touch_slot *slot = reader->touches; slot < reader->touches + MAX_FINGERS; slot++)
        if (slot->moved)
            emit_touch(reader, slot, TOUCH_MOVE);
}

void events_flush(event_reader *reader)
{
    flush_motion(reader);
    pads_flush(&reader->pads);
}

/* Sends pending motion first, so that a click acts where the pointer was. */
static void emit_in_order(event_reader *reader, command cmd)
{
    flush_motion(reader);
    emit(reader, cmd);
}

static int player_at(const event_reader *reader, const input_surface *surface, float x)
{
    if (reader->player_count == 1)
        return 0;
    return x < surface->box.picture.width / 2 ? 1 : 2;
}

/* ---- Keyboard and mouse ---- */

static void press_key(event_reader *reader, int key, bool down)
{
    if (key >= KEY_COUNT || !input_name(key))
        return;
    reader->held_keys[key] = down;
    emit_in_order(reader, (command){COMMAND_KEY, reader->keyboard_player, key, down});
}

static vt_vec2 mouse_position(const input_surface *surface, int x, int y)
{
    return letterbox_to_picture(&surface->box, (vt_vec2){(float)x, (float)y});
}

static void place_pointer(event_reader *reader, vt_vec2 at)
{
    if (!reader->pointer_known || at.x != reader->pointer.x || at.y != reader->pointer.y)
        reader->pointer_moved = true;
    reader->pointer = at;
    reader->pointer_known = true;
}

static void lose_pointer(event_reader *reader)
{
    emit_in_order(reader, (command){COMMAND_POINTER_OUT, reader->keyboard_player});
    reader->pointer_known = false;
}

/* In split screen a click takes the keyboard and mouse to that half, unless it is played by a pad
 * and the other is not. */
static void follow_click(event_reader *reader, int player)
{
    if (player == reader->keyboard_player || reader->held_buttons != 0 ||
        pads_count_for(&reader->pads, player) >
            pads_count_for(&reader->pads, reader->keyboard_player))
        return;
    for (int key = 0; key < KEY_COUNT; key++)
        if (reader->held_keys[key])
            press_key(reader, key, false);
    lose_pointer(reader);
    reader->keyboard_player = player;
}

static void read_button(event_reader *reader, const input_surface *surface,
                        const SDL_MouseButtonEvent *event)
{
    int button = event->button - SDL_BUTTON_LEFT; /* SDL has them in the same order */
    bool down = event->state == SDL_PRESSED;
    if (button < 0 || button >= MOUSE_BUTTON_COUNT)
        return;
    if (down && !surface->mouse_captured) {
        vt_vec2 at = mouse_position(surface, event->x, event->y);
        if (!surface->covered)
            follow_click(reader, player_at(reader, surface, at.x));
        place_pointer(reader, at);
    }
    reader->held_buttons &= ~(1U << button);
    reader->held_buttons |= (unsigned)down << button;
    emit_in_order(reader, (command){COMMAND_BUTTON, reader->keyboard_player, button, down});
}

/* ---- Fingers ---- */

/* A laptop's touchpad also reports fingers, but is already handled as a mouse. */
static bool is_on_the_screen(SDL_TouchID device)
{
    return device != SDL_MOUSE_TOUCHID && SDL_GetTouchDeviceType(device) <= SDL_TOUCH_DEVICE_DIRECT;
}

static float to_quarter_pixel(float value)
{
    return roundf(value * 4) / 4;
}

static void read_finger(event_reader *reader, const input_surface *surface,
                        const SDL_TouchFingerEvent *event)
{
    /* SDL gives the position as shares of the window's sides. */
    const letterbox *box = &surface->box;
    vt_vec2 at = {to_quarter_pixel(event->x * box->window.x - box->picture.x),
                  to_quarter_pixel(event->y * box->window.y - box->picture.y)};
    touch_slot *free_slot = NULL;
    for (touch_slot *slot = reader->touches; slot < reader->touches + MAX_FINGERS; slot++) {
        if (!slot->down && !free_slot)
            free_slot = slot;
        if (!slot->down || slot->device != event->touchId || slot->finger != event->fingerId)
            continue;
        slot->moved |= at.x != slot->position.x || at.y != slot->position.y;
        slot->position = at;
        if (event->type == SDL_FINGERUP) {
            flush_motion(reader);
            emit_touch(reader, slot, TOUCH_UP);
            slot->down = false;
        }
        return;
    }
    if (free_slot && event->type == SDL_FINGERDOWN && is_on_the_screen(event->touchId)) {
        flush_motion(reader);
        *free_slot = (touch_slot){
            true, false, event->touchId, event->fingerId, player_at(reader, surface, at.x), at};
        emit_touch(reader, free_slot, TOUCH_DOWN);
    }
}

/* ---- The window ---- */

static void read_window_event(event_reader *reader, const SDL_WindowEvent *event)
{
    if (event->event == SDL_WINDOWEVENT_LEAVE) {
        lose_pointer(reader);
    } else if (event->event == SDL_WINDOWEVENT_FOCUS_LOST) {
        emit_in_order(reader, (command){COMMAND_BLUR});
        memset(reader->held_keys, 0, sizeof reader->held_keys);
        memset(reader->touches, 0, sizeof reader->touches);
        pads_set_focus(&reader->pads, false);
        reader->held_buttons = 0;
        reader->pointer_known = false;
    } else if (event->event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        emit_in_order(reader, (command){COMMAND_REFOCUS});
        pads_set_focus(&reader->pads, true);
    }
}

void events_read(event_reader *reader, const input_surface *surface, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        press_key(reader, (int)event->key.keysym.scancode, event->type == SDL_KEYDOWN);
        break;
    case SDL_MOUSEMOTION:
        if (event->motion.which == SDL_TOUCH_MOUSEID)
            break;
        if (surface->mouse_captured) {
            reader->travel.x += (float)event->motion.xrel;
            reader->travel.y += (float)event->motion.yrel;
            reader->pointer_known = false;
        } else {
            place_pointer(reader, mouse_position(surface, event->motion.x, event->motion.y));
        }
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.which != SDL_TOUCH_MOUSEID)
            read_button(reader, surface, &event->button);
        break;
    case SDL_MOUSEWHEEL: {
        float notches = event->wheel.preciseY != 0 ? event->wheel.preciseY : (float)event->wheel.y;
        if (notches != 0)
            emit_in_order(reader,
                          (command){COMMAND_WHEEL, reader->keyboard_player, .numbers = {notches}});
        break;
    }
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        read_finger(reader, surface, &event->tfinger);
        break;
    case SDL_WINDOWEVENT:
        read_window_event(reader, &event->window);
        break;
    default:
        pads_read(&reader->pads, event);
    }
}

const char *events_key_label(void *unused, int key)
{
    (void)unused;
    /* Every layout prints digits on the top row, even where they need Shift. */
    if (key >= KEY_COUNT || (key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_0))
        return NULL;
    SDL_Keycode symbol = SDL_GetKeyFromScancode((SDL_Scancode)key);
    bool printable = symbol > SDLK_SPACE && symbol != SDLK_DELETE && !(symbol & SDLK_SCANCODE_MASK);
    return printable ? SDL_GetKeyName(symbol) : NULL;
}
