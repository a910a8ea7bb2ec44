/* The widgets. Each draws itself and returns what the user did to it in this pass. */
#ifndef VANTAGE_UI_GUI_WIDGETS_H
#define VANTAGE_UI_GUI_WIDGETS_H

#include "ui/gui/paint.h"

typedef enum button_look {
    BUTTON_PLAIN,
    BUTTON_QUIET, /* no backing until the pointer is over it */
    BUTTON_CHOSEN,
    BUTTON_DISABLED /* never reports a click */
} button_look;

/* A backing that keeps the pointer from the scene. Returns the space inside its padding. */
ui_rect gui_card(gui *g, const char *name, ui_rect bounds, ui_color color);

/* A button's backing alone, for one with content of its own. */
gui_response gui_button_face(gui *g, const char *name, ui_rect bounds, button_look look);

/* Its label is its name. */
bool gui_button(gui *g, const char *name, ui_rect bounds, button_look look);
bool gui_labelled_button(gui *g, const char *name, const char *label, ui_rect bounds,
                         button_look look);
bool gui_icon_button(gui *g, const char *name, gui_icon icon, ui_rect bounds, button_look look);
float gui_button_width(const gui *g, const char *label);

/* A switch. Returns whether it was flipped. */
bool gui_toggle(gui *g, const char *name, ui_rect bounds, bool on);

/* A chip for each of a list that ends in NULL, on as many rows off the top of `column` as they
 * need. Returns the index clicked, or -1. */
int gui_choice(gui *g, ui_rect *column, const char *const *choices, int chosen);

typedef struct gui_range {
    float low, high;
    bool whole; /* only whole numbers */
} gui_range;

/* The round number nearest to `value`, at about a two-hundredth of the range. */
float gui_round(gui_range range, float value);

/* Returns whether it changed the value. A value outside the range is left alone until dragged. */
bool gui_slider(gui *g, const char *name, ui_rect bounds, gui_range range, float *value);

typedef enum field_event {
    FIELD_IDLE,
    FIELD_CHANGED, /* for these two, the text is in g->edit.text */
    FIELD_ACCEPTED,
    FIELD_CANCELLED
} field_event;

/* Shows `text`, or else the placeholder, until it is clicked; then it edits a copy. */
field_event gui_text_field(gui *g, const char *name, ui_rect bounds, const char *text,
                           const char *placeholder);

/* Gives a field the keyboard, with `text` selected. */
void gui_begin_edit(gui *g, const char *name, const char *text);

/* After FIELD_ACCEPTED: goes on editing, so that a refused text can be corrected. */
void gui_resume_edit(gui *g, const char *name);

/* A scrolled list. Zeroed, it is at the top. */
typedef struct gui_scroll {
    float offset, content_height;
    ui_rect bounds, outer_clip;
    size_t first_widget;
} gui_scroll;

/* Returns a column to cut rows from; give what is left of it to gui_end_scroll. */
ui_rect gui_begin_scroll(gui *g, const char *name, ui_rect bounds, gui_scroll *scroll);
void gui_end_scroll(gui *g, gui_scroll *scroll, ui_rect column);

/* Explains the widget just declared once the pointer has rested on it. */
void gui_tooltip(gui *g, const char *text);

/* Call last in a pass, so that it lies over everything. */
void gui_show_tooltip(gui *g);

/* A small title over a rule, off the top of `column`. */
void gui_heading(gui *g, ui_rect *column, const char *title);

/* A wrapped message with a coloured edge, off the top of `column`. */
void gui_callout(gui *g, ui_rect *column, ui_color color, const char *text);
float gui_callout_height(const gui *g, float width, const char *text);

/* A line with a name at its left and a value at its right, off the top of `column`. */
void gui_readout(gui *g, ui_rect *column, const char *name, const char *value, ui_color color);

/* Evenly spaced in time, from the plot's left edge to its right. NaN leaves a gap. */
typedef struct plot_series {
    const float *values;
    size_t count;
    ui_color color;
} plot_series;

/* Draws the series on one scale, from 0 to a round number that holds them all. It paints no
 * backing, and returns the area that the lines lie in. */
ui_rect gui_plot(gui *g, ui_rect bounds, const char *title, const char *unit,
                 const plot_series *series, size_t series_count);

#endif
