/* Gamepads as they come and go, each handed to a player, and their events as commands. */
#ifndef VANTAGE_APP_PADS_H
#define VANTAGE_APP_PADS_H

#include "input/command.h"

#include <SDL.h>

enum {
    MAX_PADS = 8
};

typedef struct pad {
    SDL_GameController *controller; /* NULL in a free slot */
    SDL_JoystickID id;
    int player; /* as commands number them */
    unsigned held_buttons;
    float axes[SDL_CONTROLLER_AXIS_MAX], sent_axes[SDL_CONTROLLER_AXIS_MAX];
} pad;

typedef struct pad_set {
    command_sink sink;
    int player_count;
    bool unfocused;
    pad pads[MAX_PADS];
} pad_set;

/* Pads that are already plugged in arrive as events, like later ones. */
void pads_open(pad_set *set, int player_count, command_sink sink);
void pads_close(pad_set *set);

/* Takes any event, and ignores those that are not a gamepad's. */
void pads_read(pad_set *set, const SDL_Event *event);

/* Sends the sticks and triggers that have moved: once a frame, however often they reported. */
void pads_flush(pad_set *set);

/* While the window lacks the focus no axis is sent: the game has released all input, but SDL still
 * reports a stick that is returning to its centre. Held axes are sent when the focus returns. */
void pads_set_focus(pad_set *set, bool focused);

int pads_count_for(const pad_set *set, int player);

#endif
