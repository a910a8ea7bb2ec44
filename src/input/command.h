/* Everything that changes the game is a command. The window, the HUD, the network and scripts all
 * make these, and each has one line of text that reads back exactly (docs/scripts.md).
 *
 * The words of a usage line land in the fields by these rules, in order:
 *
 *     NAME, SOURCE, SETTING      name            down|up, on|off, fit     on
 *     KEY, BUTTON, CHANNEL...    code            any other a|b|c          code, counted from 0
 *     TEXT                       text            every other capital word numbers */
#ifndef VANTAGE_INPUT_COMMAND_H
#define VANTAGE_INPUT_COMMAND_H

#include "input/inputs.h"

#include <vantage/table.h>

/* Each kind with its usage line. Kinds that begin with the same word are tried in this order. */
/* clang-format off */
#define COMMAND_LIST(X)                                                                            \
    /* Devices */                                                                                  \
    X(COMMAND_KEY, "key KEY down|up")                                                              \
    X(COMMAND_BUTTON, "button left|middle|right down|up")                                          \
    X(COMMAND_POINTER_OUT, "pointer out")                                                          \
    X(COMMAND_POINTER_HUD, "pointer hud X Y") /* it is over the HUD, where it moves nothing */     \
    X(COMMAND_POINTER, "pointer X Y")                                                              \
    X(COMMAND_MOUSE, "mouse DX DY")                                                                \
    X(COMMAND_WHEEL, "wheel NOTCHES")                                                              \
    X(COMMAND_STICK, "stick left|right RIGHT FORWARD")                                             \
    X(COMMAND_TRIGGER, "trigger left|right PULL")                                                  \
    X(COMMAND_PAD, "pad BUTTON down|up")                                                           \
    X(COMMAND_TOUCH, "touch ID down|move|up X Y")                                                  \
    X(COMMAND_CURSOR, "cursor on|off") /* while on, the pointer does not turn chase or hero */     \
    X(COMMAND_BLUR, "window blur")                                                                 \
    X(COMMAND_REFOCUS, "window focus")                                                             \
    X(COMMAND_WINDOW, "window WIDTH HEIGHT")                                                       \
                                                                                                   \
    /* Cameras */                                                                                  \
    X(COMMAND_SET, "set SETTING TEXT")                                                             \
    X(COMMAND_MODE, "mode topdown|chase|hero")                                                     \
    X(COMMAND_LOOK, "look YAW PITCH")                                                              \
    X(COMMAND_MOVE, "move X Y")                                                                    \
    X(COMMAND_VIEW, "view X Y YAW PITCH ZOOM [Z]")                                                 \
    X(COMMAND_TRAVEL, "travel X Y YAW PITCH ZOOM SECONDS")                                         \
    X(COMMAND_CANCEL, "cancel")                                                                    \
    X(COMMAND_FOCUS_POINT, "focus X Y [SECONDS]")                                                  \
    X(COMMAND_FOCUS, "focus NAME [fit] [SECONDS]")                                                 \
    X(COMMAND_PROJECTION, "projection perspective|orthographic")                                   \
    X(COMMAND_TRACKING, "tracking manual|follow|auto_frame")                                       \
    X(COMMAND_CAMERA, "camera NAME")                                                               \
    X(COMMAND_BOOKMARK, "bookmark save|recall|remove NAME [SECONDS]")                              \
    X(COMMAND_SNAP, "snap")                                                                        \
    X(COMMAND_RIG, "rig NAME")                                                                     \
    X(COMMAND_SHOULDER, "shoulder")                                                                \
    X(COMMAND_DRIVER, "driver NAME VALUE")                                                         \
    X(COMMAND_SHIFT_PUSH, "shift push SOURCE X Y SECONDS [slide|turn] [SLACK] [DURATION]")         \
    X(COMMAND_SHIFT_CLEAR, "shift clear SOURCE SECONDS")                                           \
    X(COMMAND_LOCK, "lock left|right|hold|release")                                                \
    X(COMMAND_LOCK_TARGET, "lock target NAME") /* holds that one */                                \
    X(COMMAND_SHAKE, "shake X Y Z STRENGTH")                                                       \
    X(COMMAND_RAIL_END, "rail end")                                                                \
    X(COMMAND_RAIL, "rail NAME [STOP]") /* the one named "tour" shows its captions  */             \
    X(COMMAND_SEQUENCE_END, "sequence end")                                                        \
    X(COMMAND_SEQUENCE, "sequence NAME")                                                           \
                                                                                                   \
    /* The showcase */                                                                             \
    X(COMMAND_SIGN, "sign NAME") /* as a click on it */                                            \
    X(COMMAND_SAY, "say NAME TEXT") /* shows a title and an explanation */ \
    X(COMMAND_AUTOPILOT, "autopilot on|off")                                                       \
    X(COMMAND_AIM, "aim on|off") /* the hero keeps aiming with no button held */                   \
    X(COMMAND_WEIGH, "weigh WEIGHT") /* tracks the selected units, or with 0 stops */              \
    X(COMMAND_MUTE, "mute on|off")                                                                 \
    X(COMMAND_SHARE, "share")                                                                      \
    X(COMMAND_SHARED, "shared manual|follow|auto_frame X Y Z ARM SPAN [ID]") /* received */        \
    X(COMMAND_GOTO, "goto") /* travel to the latest shared focus */                                \
    X(COMMAND_COMPANY, "company on|off") /* others are connected */                                \
                                                                                                   \
    /* World edits */                                                                              \
    X(COMMAND_SPAWN, "spawn unit|car|hero|target NAME X Y")                                        \
    X(COMMAND_CROWD, "crowd COUNT")                                                                \
    X(COMMAND_BOX, "box NAME X Y Z W D H [CHANNEL...]") /* code holds 1 << channel, or 0 */        \
    X(COMMAND_PLACE, "place NAME X Y Z HEADING")                                                   \
    X(COMMAND_GLIDE, "glide NAME VX VY VZ [TURN]")                                                 \
    X(COMMAND_RELEASE, "release NAME")                                                             \
    X(COMMAND_REMOVE, "remove NAME")                                                               \
    X(COMMAND_TRACK, "track NAME WEIGHT")                                                          \
    X(COMMAND_PRIORITY, "priority NAME VALUE")                                                     \
                                                                                                   \
    /* World space: what the controls make of devices and the view */                              \
    X(COMMAND_DRIVE, "drive NAME THROTTLE STEER [handbrake]")                                      \
    X(COMMAND_STEER, "steer NAME EAST NORTH FACING [POSTURE...]") /* code holds POSTURE_ bits */   \
    X(COMMAND_SELECT, "select NAME")                                                               \
    X(COMMAND_DESELECT, "deselect")                                                                \
    X(COMMAND_ORDER, "order NAME X Y")                                                             \
    X(COMMAND_RESPAWN, "respawn NAME [X] [Y] [Z] [HEADING]")                                       \
    X(COMMAND_STATE, "state NAME [NUMBER...]")                                                     \
                                                                                                   \
    /* Another game's recording */                                                                 \
    X(COMMAND_CALL, "call TEXT") /* what its pipeline was given: "camera/record/entry.h" */
/* clang-format on */

#define COMMAND_ENUMERATOR(kind, usage) kind,
typedef enum command_kind {
    COMMAND_LIST(COMMAND_ENUMERATOR) COMMAND_KIND_COUNT
} command_kind;

/* The headings above, in order. */
typedef enum command_group {
    GROUP_DEVICES,
    GROUP_CAMERAS,
    GROUP_SHOWCASE,
    GROUP_WORLD_EDITS,
    GROUP_WORLD_SPACE,
    GROUP_EXTERNAL
} command_group;

enum {
    COMMAND_MAX_NUMBERS = 24,
    COMMAND_MAX_PLAYERS = 2
};

/* Values of `code`. */
enum {
    SIDE_LEFT,
    SIDE_RIGHT
};
enum {
    TOUCH_DOWN,
    TOUCH_MOVE,
    TOUCH_UP
};
enum {
    BOOKMARK_SAVE,
    BOOKMARK_RECALL,
    BOOKMARK_REMOVE
};
enum {
    LOCK_LEFT,
    LOCK_RIGHT,
    LOCK_HOLD,
    LOCK_RELEASE
};
enum {
    POSTURE_SPRINT = 1,
    POSTURE_CROUCH = 2,
    POSTURE_JUMP = 4,
    POSTURE_AIM = 8
};

typedef struct command {
    command_kind kind;
    /* 1 for `p1` and 2 for `p2`. 0 is the first player, except that `set` then reaches them all. */
    int player;
    int code;
    bool on;
    size_t count; /* of numbers given; it may be left 0 when no optional one is */
    float numbers[COMMAND_MAX_NUMBERS];
    char name[VT_KEY_SIZE];
    const char *text; /* not owned */
} command;

/* Where a parsed command's `text` lives. */
typedef struct command_storage {
    char text[VT_VALUE_SIZE];
} command_storage;

/* Takes commands as they are made. They last for the call. */
typedef struct command_sink {
    void (*take)(void *context, const command *cmd);
    void *context;
} command_sink;

/* Reads "[p1|p2] COMMAND ...", with the comment already cut off. Fails with the bare cause. */
bool command_parse(vt_span line, command *cmd, command_storage *storage, vt_error *error);

/* Adds the command's line, without a line end. */
void command_format(const command *cmd, vt_buffer *line);

/* Whether a command made in code could have been parsed: its numbers are finite and in range. */
bool command_check(const command *cmd, vt_error *error);

/* Brings each finite number within its range. */
void command_clamp(command *cmd);

/* The kind's text as above, such as "focus NAME [fit] [SECONDS]". */
const char *command_usage(command_kind kind);

/* Offers the first word of every command. */
void command_offer_words(vt_suggestion *suggestion);

/* A command that carries a name, cut short if it is too long. */
command command_named(command_kind kind, const char *name);

/* The number at `index` if it was given, else the fallback. */
float command_number_or(const command *cmd, size_t index, float fallback);

/* The player that it addresses, counted from 0. */
int command_player_index(const command *cmd);

/* For `set` and `shake`, which reach every player unless they name one. */
bool command_reaches(const command *cmd, int player_index);

command_group command_group_of(const command *cmd);
bool command_is_device(const command *cmd);

/* Whether it is for the world, rather than for a player: a world edit, or world space. */
bool command_is_for_world(const command *cmd);

#endif
