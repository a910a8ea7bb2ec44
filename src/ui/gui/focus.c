/* Moving the focus among controls by arrow keys or a gamepad. */
#include "ui/gui/gui.h"

#include "math/vector.h"

#include <float.h>

/* What a point to the side costs, against a point ahead. Up and down go to the next row wherever it
 * lies; left and right keep to their row. */
#define OFF_COLUMN_COST 0.05f
#define OFF_ROW_COST 4.0f
#define TIE_BREAK 0.01f /* of the distance between centres */

void gui_begin_group(gui *g, const char *name)
{
    g->group_scope = gui_enter(g, name);
    g->focus_group = g->layout.count + 1;
}

void gui_end_group(gui *g)
{
    gui_leave(g, g->group_scope);
    g->focus_group = 0;
}

void gui_confine_focus(gui *g)
{
    g->layout.first_reachable = g->layout.count;
}

static bool is_reachable(const gui_layout *layout, const gui_widget *widget)
{
    return widget->role == GUI_CONTROL && widget->focus_group &&
           widget >= layout->widgets + layout->first_reachable;
}

/* The first reachable control of the frontmost group; NULL for none. */
static const gui_widget *first_of_top_group(const gui_layout *layout)
{
    const gui_widget *first = NULL;
    for (size_t i = 0; i < layout->count; i++) {
        const gui_widget *widget = &layout->widgets[i];
        if (is_reachable(layout, widget) && (!first || widget->focus_group != first->focus_group))
            first = widget;
    }
    return first;
}

/* The lower, the better `to` suits a move in `direction`; FLT_MAX if it does not lie that way. */
static float cost_of_move(ui_rect from, ui_rect to, vt_vec2 direction)
{
    vt_vec2 offset = v2_sub(rect_center(to), rect_center(from));
    vt_vec2 space = {fabsf(offset.x) - (from.width + to.width) / 2,
                     fabsf(offset.y) - (from.height + to.height) / 2};
    bool sideways = direction.x != 0;
    float ahead = sideways ? space.x : space.y;
    float aside = fmaxf(sideways ? space.y : space.x, 0);
    if (v2_dot(offset, direction) <= 0 || ahead < -1)
        return FLT_MAX;
    /* All that lies within a gap is the next row, and there the control in line wins. */
    ahead = fmaxf(ahead, GAP);
    return ahead + aside * (sideways ? OFF_ROW_COST : OFF_COLUMN_COST) +
           v2_length(offset) * TIE_BREAK;
}

/* The nearest control that way: in the group of `from`, or else among all that show. */
static const gui_widget *neighbour(const gui_layout *layout, const gui_widget *from,
                                   vt_vec2 direction, bool in_group)
{
    const gui_widget *nearest = NULL;
    float least = FLT_MAX;
    for (const gui_widget *to = layout->widgets; to < layout->widgets + layout->count; to++) {
        bool eligible = in_group ? to->focus_group == from->focus_group : !rect_is_empty(to->shown);
        float cost = cost_of_move(from->bounds, to->bounds, direction);
        if (eligible && is_reachable(layout, to) && cost < least) {
            least = cost;
            nearest = to;
        }
    }
    return nearest;
}

void gui_settle_focus(gui *g)
{
    const gui_widget *focused = gui_widget_with(g, g->focus);
    if (focused && !is_reachable(&g->last_layout, focused))
        focused = NULL;
    gui_key key = g->input.key;
    vt_vec2 direction = {(float)((key == GUI_KEY_RIGHT) - (key == GUI_KEY_LEFT)),
                         (float)((key == GUI_KEY_DOWN) - (key == GUI_KEY_UP))};
    g->focus_moved = v2_length(direction) > 0;
    if (g->focus_moved && !focused) {
        focused = first_of_top_group(&g->last_layout);
    } else if (g->focus_moved) {
        const gui_widget *to = neighbour(&g->last_layout, focused, direction, true);
        to = to ? to : neighbour(&g->last_layout, focused, direction, false);
        focused = to ? to : focused;
    }
    g->focus = focused ? focused->id : 0;
}
