/* What one player's devices hold down right now. Plain data: zeroed, nothing is held and the
 * pointer is out of the window. */
#ifndef VANTAGE_INPUT_DEVICES_H
#define VANTAGE_INPUT_DEVICES_H

#include "input/command.h"

#include <vantage/table.h>

enum {
    MAX_FINGERS = 10
};

typedef struct finger {
    int id;
    vt_vec2 position, start; /* window pixels */
} finger;

/* Shares of the full travel that count as rest. */
typedef struct dead_zones {
    float stick_dead_zone;   /* on each axis; the level rises from 0 beyond it */
    float trigger_dead_zone; /* a pull beyond it keeps its value */
} dead_zones;

/* The section [input], whose struct is dead_zones. */
extern const vt_table input_table;

typedef struct devices {
    dead_zones zones;          /* for the owner to set */
    float levels[INPUT_COUNT]; /* raw: 0 or 1, or -1 to 1 for a stick */
    vt_vec2 pointer;           /* window pixels */
    bool pointer_inside, pointer_over_hud;
    bool pointer_hidden; /* the latest motion came from a captured mouse */
    bool cursor_free;    /* see COMMAND_CURSOR */
    bool using_pad;      /* the latest input came from a gamepad */
    size_t finger_count;
    finger fingers[MAX_FINGERS];
} devices;

/* One input's part in a command: a press (1), a release (0), or an amount of motion. */
typedef struct input_change {
    int input; /* INPUT_NONE where there is none */
    float amount;
} input_change;

typedef struct input_changes {
    input_change items[2];
} input_changes;

/* Takes a device command. A key's repeats and a stick's small moves give no change. */
input_changes devices_apply(devices *held, const command *cmd);

/* Lets go of everything, and takes the pointer out. */
void devices_release(devices *held);

/* An input's level, its dead zone removed. */
float devices_level(const devices *held, int input);

/* NULL if no such finger is down. */
const finger *devices_finger(const devices *held, int id);

/* Gives the commands that bring fresh devices to this state. Fingers are left out. */
void devices_describe(const devices *held, int player, command_sink sink);

#endif
