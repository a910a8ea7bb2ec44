/* A plan of the ground, north up, for the minimap and for editing points on the map. */
#ifndef VANTAGE_UI_HUD_CHART_H
#define VANTAGE_UI_HUD_CHART_H

#include "ui/gui/paint.h"
#include "world/map.h"

typedef struct chart {
    ui_rect area;   /* on screen */
    ui_rect extent; /* what it shows, from the south-west corner */
} chart;

vt_vec2 chart_place(const chart *plan, vt_vec2 point);
vt_vec2 chart_point(const chart *plan, vt_vec2 place);

/* A square that holds the map's edge. */
ui_rect chart_extent_of(const map *level);

/* Joins the last point to the first. */
void chart_paint_loop(gui *g, const chart *plan, const vt_vec2 *points, size_t count, float width,
                      ui_color color);

/* Fills four corners that make a convex shape. */
void chart_paint_quad(gui *g, const chart *plan, const vt_vec2 corners[4], ui_color color);

/* The edge, the roads and the solids. */
void chart_paint_map(gui *g, const chart *plan, const map *level);

#endif
