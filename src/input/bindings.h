/* Bindings are settings: each section [bind.CONTEXT] lists, for each of its actions, the inputs
 * that drive it, as in `forward = W, -S, LeftStickY` or `save_1 = Ctrl+F5`.
 *
 * An input goes to the active context of the highest priority that binds it. There, a binding whose
 * modifier is held wins over one that has none. */
#ifndef VANTAGE_INPUT_BINDINGS_H
#define VANTAGE_INPUT_BINDINGS_H

#include "input/devices.h"

#include <vantage/settings.h>

typedef enum action {
    /* The top-down camera */
    ACTION_FORWARD,
    ACTION_RIGHT,
    ACTION_VERTICAL,
    ACTION_YAW,
    ACTION_PITCH,
    ACTION_ZOOM,
    ACTION_YAW_RATE,
    ACTION_PITCH_RATE,
    ACTION_ZOOM_RATE,
    ACTION_CYCLE_TRACKING,
    ACTION_ORBIT,
    ACTION_PAN,

    /* Units and places */
    ACTION_SELECT,
    ACTION_ADD_TO_SELECTION,
    ACTION_ORDER,
    ACTION_FOCUS,
    ACTION_RECALL_1,
    ACTION_RECALL_4 = ACTION_RECALL_1 + 3,
    ACTION_SAVE_1,
    ACTION_SAVE_4 = ACTION_SAVE_1 + 3,
    ACTION_NEXT_BOOKMARK,
    ACTION_TRACK,
    ACTION_LIGHTER,
    ACTION_HEAVIER,
    ACTION_SHARE,
    ACTION_GO_TO_SHARED,

    /* The car and the hero, who also use `forward` and `right` */
    ACTION_LOOK_X, /* pixels */
    ACTION_LOOK_Y,
    ACTION_LOOK_RATE_X, /* shares of the camera's `look_rate` */
    ACTION_LOOK_RATE_Y,
    ACTION_HANDBRAKE,
    ACTION_JUMP,
    ACTION_SPRINT,
    ACTION_CROUCH,
    ACTION_AIM,
    ACTION_TOGGLE_AIM,
    ACTION_SHOULDER,
    ACTION_SOFT_LOCK,
    ACTION_LOCK_LEFT,
    ACTION_LOCK_RIGHT,
    ACTION_LOCK_HOLD,
    ACTION_RESPAWN,
    ACTION_RECENTRE,
    ACTION_LOOK_BEHIND,

    /* Everywhere */
    ACTION_NEXT_MODE,
    ACTION_MUTE,
    ACTION_CONTROL_1,
    ACTION_CONTROL_8 = ACTION_CONTROL_1 + 7,
    ACTION_CONTROL_9,

    /* The interface handles these, and the game ignores them */
    ACTION_HELP,
    ACTION_PANEL,
    ACTION_STACK,
    ACTION_REVIEW,
    ACTION_RECORD,
    ACTION_MARK_SHOT,
    ACTION_FULL_SCREEN,
    ACTION_SCREENSHOT,
    ACTION_BOOKMARKS,
    ACTION_MENU,
    ACTION_COUNT
} action;

typedef enum binding_context {
    CONTEXT_TOPDOWN,
    CONTEXT_UNITS,
    CONTEXT_VIEWS, /* what the top-down camera tracks, and its list of bookmarks */
    CONTEXT_CAR,
    CONTEXT_HERO,
    CONTEXT_TOUCHPAD, /* top-down's additions for a laptop */
    CONTEXT_ARROWS,   /* the car's and the hero's */
    CONTEXT_SHARING,
    CONTEXT_GLOBAL,
    CONTEXT_COUNT
} binding_context;

#define CONTEXT_BIT(context) (1U << (unsigned)(context))

enum {
    MAX_ACTION_BINDINGS = 8, /* of one action in one context */
    MAX_BINDINGS = 640
};

typedef struct binding {
    uint8_t context, action;
    int16_t input, modifier; /* the modifier must be held; or INPUT_NONE */
    bool negative;
} binding;

/* Every context's bindings, in the order of their tables. Plain data. */
typedef struct binding_set {
    int priorities[CONTEXT_COUNT];
    size_t count;
    binding items[MAX_BINDINGS];
} binding_set;

/* A number for each action. */
typedef struct action_values {
    float of[ACTION_COUNT];
} action_values;

/* Adds the [bind.*] tables to a set. */
vt_status bindings_register(vt_settings *settings);

/* Reads the bindings of a set that has those tables. */
void bindings_gather(binding_set *set, const vt_settings *settings);

/* What a press or an amount of motion adds to each action. `contexts` holds CONTEXT_BITs. */
action_values bindings_fire(const binding_set *set, unsigned contexts, const devices *held,
                            input_change change);

/* Each action's level from all that is held, from -1 to 1. */
action_values bindings_levels(const binding_set *set, unsigned contexts, const devices *held);

/* A few plain words for the action in that context, such as "Handbrake"; NULL if it has no such
 * action. Actions that belong together, such as `forward` and `right`, share their words. */
const char *bindings_label(binding_context context, action which);

#endif
