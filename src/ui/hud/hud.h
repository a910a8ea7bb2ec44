/* One player's HUD. It keeps no state of its own, so a headless run draws the same picture. */
#ifndef VANTAGE_UI_HUD_HUD_H
#define VANTAGE_UI_HUD_HUD_H

#include "ui/hud/minimap.h"

typedef struct hud_parts {
    bool shortcuts; /* off while something else has the top left */
    bool minimap;
    bool playable; /* off in a replay, where clicks on the game would do nothing */
} hud_parts;

void hud_show(const hud_view *view, relief *ground, hud_parts parts);

/* One of the seven controls, as a button that shows its value. */
void hud_control(const ui_frame *frame, int player, size_t slot, ui_rect bounds);

#endif
