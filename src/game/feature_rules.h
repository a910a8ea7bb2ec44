/* The description of one HUD control: where its value is kept, and the values that it steps
 * through. */
#ifndef VANTAGE_GAME_FEATURE_RULES_H
#define VANTAGE_GAME_FEATURE_RULES_H

#include "game/feature.h"

enum {
    MAX_FEATURE_OPTIONS = 5
};

/* Where a control's value is kept. */
typedef enum feature_source {
    FROM_SETTING, /* `key` is a full key */
    FROM_TOPDOWN, /* `key` is in the active top-down camera's section */
    FROM_RIG,     /* `key` is in the section of the player's own rig */
    FROM_PROJECTION,
    FROM_RIG_NAME, /* its options are whichever rigs there are */
    FROM_CAMERA,   /* and these, whichever top-down cameras */
    FROM_SHIFT,    /* `key` is the source that pushes it */
    FROM_SHOULDER,
    FROM_AUTOPILOT,
    FROM_SOUND
} feature_source;

typedef struct feature_option {
    const char *value; /* as a preset writes it */
    const char *label, *explanation;
} feature_option;

typedef struct feature_rule {
    const char *label;
    feature_source source;
    const char *key;
    feature_option options[MAX_FEATURE_OPTIONS + 1]; /* ending in a NULL value */
    demonstration demonstration;
} feature_rule;

#endif
