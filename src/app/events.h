/* Turns SDL's events into device commands, each addressed to the player who holds that device.
 *
 *     while (SDL_PollEvent(&event))
 *         events_read(&reader, &surface, &event);
 *     events_flush(&reader);
 *
 * Motion is gathered until something else happens, so a fast mouse gives one command a frame. */
#ifndef VANTAGE_APP_EVENTS_H
#define VANTAGE_APP_EVENTS_H

#include "app/letterbox.h"
#include "app/pads.h"
#include "input/devices.h"

/* The state of the window that decides what an event means. */
typedef struct input_surface {
    letterbox box;
    bool mouse_captured;
    bool covered; /* a panel or menu lies over the halves, so a click picks neither */
} input_surface;

/* A finger on the screen. Its slot's index is its id in commands. */
typedef struct touch_slot {
    bool down, moved;
    SDL_TouchID device;
    SDL_FingerID finger;
    int player;
    vt_vec2 position;
} touch_slot;

typedef struct event_reader {
    command_sink sink;
    int player_count;
    int keyboard_player; /* who has the keyboard and the mouse, as commands number them */
    bool held_keys[KEY_COUNT];
    unsigned held_buttons;
    bool pointer_known, pointer_moved;
    vt_vec2 pointer;
    vt_vec2 travel; /* of a captured mouse, not yet sent */
    touch_slot touches[MAX_FINGERS];
    pad_set pads;
} event_reader;

/* Afterwards, close the reader's `pads`. */
void events_open(event_reader *reader, int player_count, command_sink sink);

void events_read(event_reader *reader, const input_surface *surface, const SDL_Event *event);
void events_flush(event_reader *reader);

/* What is printed on a physical key in the present layout; NULL where its own name serves. The
 * text is SDL's, and lasts until the next call. */
const char *events_key_label(void *unused, int key);

#endif
