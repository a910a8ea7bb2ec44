/* The play modes. One row of `play_modes` describes each to the game, the HUD and the tools. */
#ifndef VANTAGE_GAME_PLAY_MODES_H
#define VANTAGE_GAME_PLAY_MODES_H

#include "game/feature.h"
#include "input/bindings.h"

/* An index into `play_modes`. */
typedef enum play_mode {
    MODE_TOPDOWN,
    MODE_CHASE,
    MODE_HERO,
    MODE_RAIL /* follows the modes that can be played, so it is also their count */
} play_mode;

#define MODE_BIT(mode) (1U << (mode))

typedef struct play_mode_info {
    const char *name;  /* in commands and traces, and of its camera's type in the pipeline */
    const char *label; /* on its button */
    const char *topic; /* for a sentence, such as "the car's camera" */

    bool follows_body; /* the first of kind `body`; a mode with none has a free pointer */
    body_kind body;

    unsigned contexts;       /* the CONTEXT_BITs of its bindings */
    unsigned extra_contexts; /* and of those that the help lists as alternatives */
    action look_x, look_y;   /* the actions that turn its camera by mouse */
    action stick_x, stick_y; /* and by stick */

    const char *sections[5];          /* the first words of its camera's keys, ending in NULL */
    const char *title, *introduction; /* shown on entering it */
    const char *help;                 /* at the top of its help page */
    const struct feature_rule *features[FEATURE_COUNT];
} play_mode_info;

/* The row of MODE_RAIL has only a name and a label. */
extern const play_mode_info play_modes[MODE_RAIL + 1];

/* The mode of this name, in any letter case; -1 if there is none. */
int play_mode_find(const char *name);

/* The MODE_BIT of the one camera that a full key is for; 0 for a general setting. */
unsigned game_camera_of_key(const char *key);

#endif
