#include "ui/gui/gui.h"

#include "math/vector.h"
#include "text/hash.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const vt_vec2 designed_window = {1280, 720}; /* pixels, where a point is a pixel */
static const vt_vec2 least_room = {940, 700};       /* points */

void gui_free(gui *g)
{
    draw_list_free(&g->list);
    free(g->layout.widgets);
    free(g->last_layout.widgets);
    vt_buffer_free(&g->layout.names);
    vt_buffer_free(&g->last_layout.names);
}

/* Screen pixels a point. */
static float scale_for(float window_width, float window_height)
{
    /* A large window gets larger text and more room too. */
    float growth = fminf(window_width / designed_window.x, window_height / designed_window.y);
    float comfortable = 1 + fmaxf(growth - 1, 0) * 0.8f;
    float fitting = fminf(window_width / least_room.x, window_height / least_room.y);
    return fmaxf(fminf(comfortable, fitting), 0.05f);
}

const gui_widget *gui_widget_at(const gui *g, vt_vec2 point)
{
    for (size_t i = g->last_layout.count; i-- > 0;)
        if (rect_contains(g->last_layout.widgets[i].shown, point))
            return &g->last_layout.widgets[i];
    return NULL;
}

const gui_widget *gui_widget_with(const gui *g, gui_id id)
{
    for (size_t i = 0; id && i < g->last_layout.count; i++)
        if (g->last_layout.widgets[i].id == id)
            return &g->last_layout.widgets[i];
    return NULL;
}

void gui_begin(gui *g, vt_vec2 window_size, float screen_pixel, double clock,
               const gui_input *input)
{
    g->screen_pixel = screen_pixel;
    g->scale = scale_for(window_size.x / screen_pixel, window_size.y / screen_pixel) * screen_pixel;
    g->window = (ui_rect){0, 0, window_size.x / g->scale, window_size.y / g->scale};
    g->clock = clock;
    g->input = *input;
    g->clip = g->window;
    g->opacity = 1;
    g->unsettled = false;
    g->tooltip.text[0] = '\0';
    g->layout.count = 0;
    g->layout.first_reachable = 0;
    g->focus_group = 0;
    vt_buffer_clear(&g->layout.names);
    draw_list_clear(&g->list);

    const gui_widget *under = g->has_pointer ? gui_widget_at(g, g->pointer) : NULL;
    gui_id hot = under ? under->id : 0;
    if (hot != g->hot)
        g->hot_since = g->clock;
    g->hot = hot;
    if (input->pressed) {
        g->hot_since = DBL_MAX; /* a pressed widget shows no tooltip */
        g->held = hot;
        g->focus = 0;
        if (under)
            g->grip = v2_sub(g->pointer, rect_at(under->bounds, 0, 0));
    }
}

void gui_end(gui *g)
{
    gui_layout finished = g->layout;
    g->layout = g->last_layout;
    g->last_layout = finished;

    if (g->input.released)
        g->held = 0;
    if (!gui_widget_with(g, g->editing))
        g->editing = 0;
    gui_settle_focus(g);
}

size_t gui_enter(gui *g, const char *name)
{
    size_t outer = strlen(g->scope.text);
    snprintf(g->scope.text + outer, sizeof g->scope.text - outer, "%s/", name);
    return outer;
}

void gui_leave(gui *g, size_t outer)
{
    g->scope.text[outer] = '\0';
}

gui_id gui_id_of(const gui *g, const char *name)
{
    gui_id scope = hash_bytes(HASH_START, g->scope.text, strlen(g->scope.text));
    return hash_bytes(scope, name, strlen(name));
}

gui_response gui_claim(gui *g, const char *name, ui_rect bounds, gui_role role)
{
    gui_id id = gui_id_of(g, name);
    gui_layout *layout = &g->layout;
    gui_widget widget = {
        id, role, layout->names.length, bounds, rect_intersect(bounds, g->clip), g->focus_group};
    vt_buffer_add(&layout->names, g->scope.text);
    vt_buffer_add_span(&layout->names, (vt_span){name, strlen(name) + 1});
    gui_widget *widgets =
        vt_grow(layout->widgets, &layout->capacity, layout->count + 1, sizeof *widgets);
    if (widgets)
        layout->widgets = widgets;
    if (widgets && !layout->names.failed)
        widgets[layout->count++] = widget;

    gui_response response = {.id = id, .focused = g->focus == id, .held = g->held == id};
    response.hovered = g->hot == id && (!g->held || response.held);
    response.pressed = response.held && g->input.pressed;
    response.dragged = response.pressed || (response.held && g->input.moved);
    response.clicked = (response.held && response.hovered && g->input.released) ||
                       (response.focused && g->editing != id && gui_take_key(g, GUI_KEY_ACCEPT));
    return response;
}

bool gui_take_key(gui *g, gui_key key)
{
    if (g->input.key != key)
        return false;
    g->input.key = GUI_KEY_NONE;
    return true;
}

ui_rect gui_push_clip(gui *g, ui_rect clip)
{
    ui_rect outer = g->clip;
    gui_restore_clip(g, rect_intersect(outer, clip));
    return outer;
}

void gui_restore_clip(gui *g, ui_rect clip)
{
    g->clip = clip;
    draw_list_add(&g->list, (draw_command){DRAW_CLIP, .clip = rect_scaled(clip, g->scale)});
}

/* The visible widget of this pass that is nearest to `bounds`; NULL if there is none yet. */
static const gui_widget *nearest_widget(const gui *g, ui_rect bounds, float *gap)
{
    const gui_widget *nearest = NULL;
    *gap = FLT_MAX;
    for (size_t i = 0; i < g->layout.count; i++) {
        const gui_widget *widget = &g->layout.widgets[i];
        if (!rect_is_empty(widget->shown) && rect_gap(bounds, widget->shown) < *gap) {
            *gap = rect_gap(bounds, widget->shown);
            nearest = widget;
        }
    }
    return nearest;
}

float gui_clearance(const gui *g, ui_rect bounds)
{
    float gap = 0;
    nearest_widget(g, bounds, &gap);
    return gap;
}

ui_rect gui_rise_clear(const gui *g, ui_rect bounds)
{
    for (;;) {
        float gap = 0;
        const gui_widget *nearest = nearest_widget(g, bounds, &gap);
        if (!nearest || gap >= GAP / 2)
            return bounds;
        bounds.y = nearest->shown.y - GAP - bounds.height;
    }
}
