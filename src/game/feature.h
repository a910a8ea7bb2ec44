/* The HUD's controls: seven at the foot of the screen, then Walls and one more in the corner. Each
 * steps through a few values, and the game explains a change whichever command made it. */
#ifndef VANTAGE_GAME_FEATURE_H
#define VANTAGE_GAME_FEATURE_H

#include "game/game.h"

enum {
    MODE_FEATURE_COUNT = 7,
    FEATURE_WALLS = MODE_FEATURE_COUNT, /* the slot of the switch between Snap and Avoid */
    FEATURE_CORNER,                     /* under it, and different in each mode */
    FEATURE_COUNT
};

/* What the interface adds to an explanation, where the change alone would be hard to see. */
typedef enum demonstration {
    DEMONSTRATE_NOTHING,
    DEMONSTRATE_FRAMING, /* draws the rig's spot and zones */
    DEMONSTRATE_KNOCK    /* shakes the view once, as a hard crash does */
} demonstration;

typedef struct feature {
    const char *label;        /* such as "Movement" */
    char value[VT_NAME_SIZE]; /* such as "Smooth" */
    bool on;                  /* false for a value such as "Off" or "None" */
    const char *explanation;  /* of that value */
    command next;             /* what a click sends */
    demonstration demonstration;
} feature;

/* One of the controls for the mode that the player is in. */
feature game_feature(const game *sim, int index, size_t slot);

#endif
