/* One player's part of the window, and where things in their world show in it. */
#ifndef VANTAGE_UI_HUD_VIEW_H
#define VANTAGE_UI_HUD_VIEW_H

#include "ui/frame.h"

#define NARROW_AREA 700.0f   /* narrower than this, cards shrink or give way */
#define CONTROLS_ROOM 124.0f /* at the foot of the area, margins included */

typedef struct hud_view {
    const ui_frame *frame;
    gui *g;
    int index;
    player_report player;
    /* The camera to describe. `player.output` is of the latest frame, and a command since then may
     * have ended its rail, so parts that read a camera's report go by this. */
    play_mode camera;
    const world *world;
    ui_rect picture; /* that the view fills */
    ui_rect area;    /* the part of the viewport that is free for the HUD */
} hud_view;

/* `room` is the part of the window that the panel and the timeline leave. */
hud_view hud_view_of(const ui_frame *frame, int index, ui_rect room);

/* False for a point behind the eye, or so far to the side that it cannot be drawn. */
bool hud_project(const hud_view *view, vt_vec3 point, vt_vec2 *place);

/* Draws as much of a line in the world as lies before the eye. */
void hud_world_line(const hud_view *view, vt_vec3 from, vt_vec3 to, float width, ui_color color);

/* How tall a card of this width may be at the top left. It ends above the controls, and above the
 * car or the hero if it reaches over them. */
float hud_corner_height(const hud_view *view, float width);

void hud_send(const hud_view *view, command cmd);

typedef struct status_note {
    const char *words;
    ui_color color;
} status_note;

/* What a rule is doing now, for the camera stack and the panel. */
status_note rule_status(const vt_rule_report *rule);

#endif
