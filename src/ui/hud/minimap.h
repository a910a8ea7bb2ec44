/* The minimap: the ground, the bodies and the view's footprint. A click there travels. */
#ifndef VANTAGE_UI_HUD_MINIMAP_H
#define VANTAGE_UI_HUD_MINIMAP_H

#include "ui/hud/view.h"

enum {
    RELIEF_CELLS = 72 /* along each side */
};

/* A map's heights in a few bands, worked out once. Zeroed, it is of no map. */
typedef struct relief {
    uint64_t map_hash;
    uint8_t bands[RELIEF_CELLS][RELIEF_CELLS]; /* from the top row down; 0 is beyond the edge */
} relief;

void minimap_show(const hud_view *view, relief *ground, bool clickable);

#endif
