/* One player's HUD. It keeps no state of its own, so a headless run draws the same picture. */
#ifndef VANTAGE_UI_HUD_HUD_H
#define VANTAGE_UI_HUD_HUD_H

#include "ui/hud/view.h"

enum {
    RELIEF_CELLS = 72 /* along each side */
};

/* A map's heights in a few bands, cached for the minimap. Zero it to start. */
typedef struct relief {
    uint64_t map_hash;
    uint8_t bands[RELIEF_CELLS][RELIEF_CELLS]; /* from the top row down; 0 is beyond the edge */
} relief;

/* The ground, the bodies and the footprint of the view. A click there moves the camera. */
void minimap_show(const hud_view *view, relief *ground, bool clickable);

typedef struct hud_parts {
    bool shortcuts; /* off while something else has the top left */
    bool minimap;
    bool playable; /* off in a replay, where clicks on the game would do nothing */
    bool joining;  /* tell a player who has touched nothing yet how to join */
} hud_parts;

void hud_show(const hud_view *view, relief *ground, hud_parts parts);

/* One of the controls, as a button that shows its value. */
void hud_control(const ui_frame *frame, int player, size_t slot, ui_rect bounds);

/* The selection box, the crosshair, the lock marker and the ping of a shared focus. */
void world_markers(const hud_view *view);

/* While units are selected: each tracked unit's weight, and the buttons that change theirs. */
void weight_tags(const hud_view *view);
void selection_card(const hud_view *view);

/* Call it after drawing the cards: a sign fades as it nears a card or a nearer sign. */
void exhibit_signs(const hud_view *view);

/* Where the latest shared focus is; false once its ping is over. */
bool ping_point(const hud_view *view, vt_vec3 *point);
void paint_ping(const hud_view *view, vt_vec2 center, float radius);

/* What "Guided tour" does: it flies a map's own rail tour, and on the demo map, or where there is
 * none, opens the guided tour of "runner/tour.h". */
bool tour_can_start(const hud_view *view);
void tour_start(const hud_view *view);

bool rail_tour_is_running(const player_report *player);

/* A rail tour's caption, and the buttons that step through it. */
void rail_tour_card(const hud_view *view, bool with_buttons);

#endif
