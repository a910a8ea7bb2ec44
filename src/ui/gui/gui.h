/* The core of the immediate-mode interface. A pass describes the whole interface from nothing:
 *
 *     gui_begin(gui, window, 1, clock, &input);
 *     if (gui_button(gui, "Save", bounds, BUTTON_PLAIN))
 *         save();
 *     gui_end(gui);
 *
 * Each press, release and key gets a pass of its own, so none is lost or reordered however slow
 * the frame is; a pass with no input makes the picture. A widget is known by its name within the
 * open scopes, and the pointer is tested against the widgets of the pass before.
 *
 * Positions are points, which the window's size scales to pixels. */
#ifndef VANTAGE_UI_GUI_GUI_H
#define VANTAGE_UI_GUI_GUI_H

#include "ui/gui/format.h"
#include "ui/gui/rect.h"
#include "ui/gui/text_edit.h"
#include "ui/gui/theme.h"

typedef uint64_t gui_id; /* a hash of the widget's full name; 0 for none */

/* What happens in one pass. Zeroed, nothing does. */
typedef struct gui_input {
    bool pressed, released, moved; /* the pointer */
    float wheel;                   /* notches, positive away from the user */
    gui_key key;
    bool shift;
    const char *text; /* typed; or NULL */
} gui_input;

typedef enum gui_role {
    GUI_CARD,    /* a backing that only keeps the pointer from the scene */
    GUI_MARKER,  /* part of the scene: takes a plain click, and leaves it all else */
    GUI_SURFACE, /* takes the pointer */
    GUI_CONTROL  /* takes the pointer, and within a focus group the focus */
} gui_role;

typedef struct gui_widget {
    gui_id id;
    gui_role role;
    size_t name;           /* an offset into the layout's names */
    ui_rect bounds, shown; /* the whole, and what the clip leaves */
    size_t focus_group;    /* 0 if keys cannot reach it */
} gui_widget;

/* The widgets of one pass, from back to front. */
typedef struct gui_layout {
    gui_widget *widgets;
    size_t count, capacity;
    size_t first_reachable; /* the focus stays among the widgets from here on */
    vt_buffer names;
} gui_layout;

/* Zero it and set `measure` to start. */
typedef struct gui {
    ui_measure_fn *measure;
    void *measure_context;

    float scale;        /* pixels a point */
    float screen_pixel; /* what edges and baselines are rounded to; 1 unless a replay is fitted */
    ui_rect window;
    double clock;
    gui_input input;
    vt_vec2 pointer;
    bool has_pointer;

    draw_list list;
    ui_rect clip;
    float opacity; /* of all that is painted */
    gui_text scope;
    gui_layout layout, last_layout;

    gui_id hot;  /* under the pointer */
    gui_id held; /* pressed, until the release */
    double hot_since;
    vt_vec2 grip;       /* where the held widget was pressed, from its corner */
    gui_id focus;       /* chosen by keys or a gamepad */
    size_t focus_group; /* that widgets now join; or 0 */
    size_t group_scope; /* to restore at the end of that group */
    bool focus_moved;   /* in the pass before, so it may need scrolling to */
    bool unsettled;     /* a list changed its height, so another pass would look different */
    gui_text tooltip;

    gui_id editing; /* the text field that has the keyboard */
    text_edit edit;
    float edit_scroll;
    ui_rect edit_area; /* that field, from where the next text will go to its right edge */
} gui;

/* What the user is doing to a widget. */
typedef struct gui_response {
    gui_id id;
    bool hovered, focused;
    bool pressed, held;
    bool dragged; /* pressed, or moved while held, in this pass */
    bool clicked; /* released over it, or accepted while it has the focus */
} gui_response;

void gui_free(gui *g);

/* The window's size is in the draw list's pixels, of which `screen_pixel` go to one of the
 * screen's. */
void gui_begin(gui *g, vt_vec2 window_size, float screen_pixel, double clock,
               const gui_input *input);

/* Moves the focus by an arrow key that no widget used. */
void gui_end(gui *g);

/* Puts "NAME/" before the names of the widgets up to the matching gui_leave. */
size_t gui_enter(gui *g, const char *name);
void gui_leave(gui *g, size_t outer);

/* Opens a scope whose controls arrow keys and a gamepad can reach. The focus starts in the
 * frontmost group, and leaves a group only when nothing in it lies that way. Groups do not nest. */
void gui_begin_group(gui *g, const char *name);
void gui_end_group(gui *g);

/* Keeps the focus from the widgets declared so far. */
void gui_confine_focus(gui *g);

/* For gui_end: drops a focus that can no longer be reached, and moves it by an unused arrow key. */
void gui_settle_focus(gui *g);

gui_id gui_id_of(const gui *g, const char *name);

/* Declares a widget, above all declared so far. */
gui_response gui_claim(gui *g, const char *name, ui_rect bounds, gui_role role);

/* Whether this pass's key is `key`; if so, nothing else gets it. */
bool gui_take_key(gui *g, gui_key key);

/* Narrows the clip and returns the one to restore. */
ui_rect gui_push_clip(gui *g, ui_rect clip);
void gui_restore_clip(gui *g, ui_rect clip);

/* The top widget at a point, or the one with an id, in the last finished pass; NULL for none. */
const gui_widget *gui_widget_at(const gui *g, vt_vec2 point);
const gui_widget *gui_widget_with(const gui *g, gui_id id);

/* The space between a rectangle and the nearest widget of this pass; negative if they overlap. */
float gui_clearance(const gui *g, ui_rect bounds);

/* Moves a rectangle up until it is clear of this pass's widgets. */
ui_rect gui_rise_clear(const gui *g, ui_rect bounds);

#endif
