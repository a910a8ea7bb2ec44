/* The parts of the HUD that are pinned to the scene. */
#ifndef VANTAGE_UI_HUD_MARKERS_H
#define VANTAGE_UI_HUD_MARKERS_H

#include "ui/hud/view.h"

#define PING_SECONDS 6.0f

/* The selection box, the sight, the lock marker and the ping of a shared focus. */
void scene_markers(const hud_view *view);

/* Call it after the cards: a sign fades as it nears one, or a nearer sign. */
void exhibit_signs(const hud_view *view);

/* Where the latest shared focus is; false once its ping is over. */
bool ping_point(const hud_view *view, vt_vec3 *point);
void paint_ping(const hud_view *view, vt_vec2 center, float radius);

#endif
