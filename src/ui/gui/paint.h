/* Shapes, icons and text, in points. Edges and baselines land on whole pixels. */
#ifndef VANTAGE_UI_GUI_PAINT_H
#define VANTAGE_UI_GUI_PAINT_H

#include "ui/gui/gui.h"

typedef enum gui_icon {
    ICON_CLOSE,
    ICON_MENU,
    ICON_UNDO,
    ICON_REDO,
    ICON_LEFT,
    ICON_RIGHT,
    ICON_DOWN,
    ICON_MINUS,
    ICON_PLUS,
    ICON_PLAY,
    ICON_PAUSE,
    ICON_STEP_BACK,
    ICON_STEP_FORWARD
} gui_icon;

void paint_fill(gui *g, ui_rect bounds, float radius, ui_color color);
void paint_outline(gui *g, ui_rect bounds, float radius, float width, ui_color color);
void paint_disc(gui *g, vt_vec2 center, float radius, ui_color color);
void paint_ring(gui *g, vt_vec2 center, float radius, float width, ui_color color);
void paint_line(gui *g, vt_vec2 from, vt_vec2 to, float width, ui_color color);
void paint_arrow(gui *g, vt_vec2 from, vt_vec2 to, float width, ui_color color);
void paint_triangle(gui *g, vt_vec2 a, vt_vec2 b, vt_vec2 c, ui_color color);

/* Four ticks that point at the centre, from `inner` to `outer` away. */
void paint_cross(gui *g, vt_vec2 center, float inner, float outer, float width, ui_color color);

/* The lines between this many cells each way. */
void paint_grid(gui *g, ui_rect area, int cells, ui_color color);

void paint_icon(gui *g, gui_icon icon, vt_vec2 center, ui_color color);

float span_width(const gui *g, text_style style, vt_span text);
float text_width(const gui *g, text_style style, const char *text);

/* One line, whole, from `left` on and centred on the height `middle`. */
void paint_span(gui *g, float left, float middle, text_style style, vt_span text);

/* One line, aligned in the rectangle and ended with an ellipsis if it is too long. */
void paint_text(gui *g, ui_rect bounds, text_style style, const char *text);

/* Paints one line at the left of `row` and cuts it off, with a gap. */
void paint_word(gui *g, ui_rect *row, text_style style, const char *text);

/* One line on a dark pill, to be read over the scene. */
void paint_tag(gui *g, vt_vec2 center, text_style style, const char *text);

/* Wraps text at spaces and line breaks, and cuts the height it takes off the top of `column`. */
void paint_paragraph(gui *g, ui_rect *column, text_style style, const char *text);
float paragraph_height(const gui *g, float width, text_style style, const char *text);

#endif
