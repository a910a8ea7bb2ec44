#include "ui/gui/widgets.h"

#include "math/vector.h"

#define KNOB_RADIUS 6.0f
#define SCROLLBAR_WIDTH 12.0f
#define WHEEL_STEP 64.0f  /* points a notch */
#define TOOLTIP_DELAY 0.5 /* seconds */
#define TOOLTIP_WIDTH 280.0f

ui_rect gui_card(gui *g, const char *name, ui_rect bounds, ui_color color)
{
    gui_claim(g, name, bounds, GUI_CARD);
    paint_fill(g, bounds, CARD_RADIUS, color);
    paint_outline(g, bounds, CARD_RADIUS, 1, COLOR_EDGE);
    return rect_inset(bounds, PADDING, PADDING);
}

static void mark_focus(gui *g, gui_response response, ui_rect bounds)
{
    if (response.focused)
        paint_outline(g, rect_inset(bounds, -2, -2), WIDGET_RADIUS + 2, 2, COLOR_COOL);
}

gui_response gui_button_face(gui *g, const char *name, ui_rect bounds, button_look look)
{
    gui_response response = gui_claim(g, name, bounds, GUI_CONTROL);
    if (look == BUTTON_DISABLED)
        response.hovered = response.clicked = false;
    if (look == BUTTON_CHOSEN)
        paint_fill(g, bounds, WIDGET_RADIUS, COLOR_ACCENT);
    if (response.hovered)
        paint_fill(g, bounds, WIDGET_RADIUS, response.held ? COLOR_EDGE : COLOR_HOVER);
    else if (look == BUTTON_PLAIN)
        paint_fill(g, bounds, WIDGET_RADIUS, COLOR_RAISED);
    else if (look == BUTTON_DISABLED)
        paint_fill(g, bounds, WIDGET_RADIUS, faded(COLOR_RAISED, 0.35f));
    mark_focus(g, response, bounds);
    return response;
}

static ui_color text_color_of(button_look look)
{
    if (look == BUTTON_CHOSEN)
        return COLOR_ON_ACCENT;
    return look == BUTTON_DISABLED ? COLOR_FAINT : COLOR_TEXT;
}

bool gui_labelled_button(gui *g, const char *name, const char *label, ui_rect bounds,
                         button_look look)
{
    bool clicked = gui_button_face(g, name, bounds, look).clicked;
    text_style style = tinted(look == BUTTON_CHOSEN ? TEXT_STRONG : TEXT_BODY, text_color_of(look));
    paint_text(g, rect_inset(bounds, 3, 0), aligned(style, ALIGN_CENTER), label);
    return clicked;
}

bool gui_button(gui *g, const char *name, ui_rect bounds, button_look look)
{
    return gui_labelled_button(g, name, name, bounds, look);
}

bool gui_icon_button(gui *g, const char *name, gui_icon icon, ui_rect bounds, button_look look)
{
    bool clicked = gui_button_face(g, name, bounds, look).clicked;
    paint_icon(g, icon, rect_center(bounds), text_color_of(look));
    return clicked;
}

float gui_button_width(const gui *g, const char *label)
{
    return ceilf(text_width(g, TEXT_STRONG, label)) + 18;
}

bool gui_toggle(gui *g, const char *name, ui_rect bounds, bool on)
{
    gui_response response = gui_claim(g, name, bounds, GUI_CONTROL);
    ui_rect track = rect_around(rect_center(bounds), 32, 18);
    paint_fill(g, track, 9, on ? COLOR_ACCENT : COLOR_HOVER);
    if (response.hovered)
        paint_fill(g, track, 9, COLOR_RAISED);
    paint_disc(g, rect_at(track, on ? 0.72f : 0.28f, 0.5f), 6.5f,
               on ? COLOR_ON_ACCENT : COLOR_MUTED);
    mark_focus(g, response, track);
    return response.clicked;
}

int gui_choice(gui *g, ui_rect *column, const char *const *choices, int chosen)
{
    int clicked = -1;
    ui_rect row = {0};
    for (int i = 0; choices[i]; i++) {
        float width = fminf(gui_button_width(g, choices[i]), column->width);
        if (row.width < width) {
            row = cut_top(column, ROW_HEIGHT);
            cut_bottom(&row, 4);
        }
        if (gui_button(g, choices[i], cut_left(&row, width),
                       i == chosen ? BUTTON_CHOSEN : BUTTON_PLAIN))
            clicked = i;
        cut_left(&row, 4);
    }
    return clicked;
}

static double step_of(gui_range range)
{
    double step = pow(10, ceil(log10((double)(range.high - range.low) / 400)));
    return range.whole ? fmax(step, 1) : step;
}

float gui_round(gui_range range, float value)
{
    if (!(range.high > range.low))
        return range.low;
    double step = step_of(range);
    /* Adding zero turns a rounded -0 into 0. */
    return glm_clamp((float)(round((double)value / step) * step) + 0.0f, range.low, range.high);
}

bool gui_slider(gui *g, const char *name, ui_rect bounds, gui_range range, float *value)
{
    gui_response response = gui_claim(g, name, bounds, GUI_CONTROL);
    ui_rect track = rect_around(rect_center(bounds), bounds.width - 2 * KNOB_RADIUS, 4);
    float before = *value;
    float nudge = fmaxf((range.high - range.low) / 50, (float)step_of(range));
    if (response.dragged)
        *value = gui_round(
            range, glm_lerp(range.low, range.high, ramp(g->pointer.x, track.x, rect_right(track))));
    else if (response.focused && gui_take_key(g, GUI_KEY_LEFT))
        *value = gui_round(range, *value - nudge);
    else if (response.focused && gui_take_key(g, GUI_KEY_RIGHT))
        *value = gui_round(range, *value + nudge);

    /* The fill grows from zero, so that a signed value reads as one. */
    vt_vec2 knob = rect_at(track, ramp(*value, range.low, range.high), 0.5f);
    bool lit = response.hovered || response.held;
    paint_fill(g, track, 2, COLOR_HOVER);
    paint_fill(g,
               rect_between(rect_at(track, ramp(0, range.low, range.high), 0),
                            (vt_vec2){knob.x, rect_bottom(track)}),
               2, faded(COLOR_ACCENT, 0.85f));
    paint_disc(g, knob, lit ? KNOB_RADIUS : KNOB_RADIUS - 1, lit ? COLOR_ACCENT : COLOR_TEXT);
    mark_focus(g, response, bounds);
    return *value != before;
}

static float scroll_limit(const gui_scroll *scroll)
{
    float hidden = scroll->content_height - scroll->bounds.height;
    return hidden > 1 ? hidden : 0;
}

/* Draws the scrollbar, and returns the offset after any drag of it. */
static float scrollbar(gui *g, const char *name, const gui_scroll *scroll)
{
    ui_rect lane = scroll->bounds;
    lane = cut_right(&lane, SCROLLBAR_WIDTH);
    float height = fmaxf(lane.height * lane.height / scroll->content_height, 28);
    float minimap_input = lane.height - height;
    ui_rect thumb = {lane.x, lane.y + minimap_input * scroll->offset / scroll_limit(scroll),
                     lane.width, height};

    gui_response response = gui_claim(g, gui_format("%s bar", name).text, thumb, GUI_SURFACE);
    paint_fill(g, rect_inset(thumb, 4, 2), 2,
               response.hovered || response.held ? COLOR_MUTED : COLOR_HOVER);
    if (!response.dragged)
        return scroll->offset;
    return scroll_limit(scroll) * ramp(g->pointer.y - g->grip.y, lane.y, lane.y + minimap_input);
}

ui_rect gui_begin_scroll(gui *g, const char *name, ui_rect bounds, gui_scroll *scroll)
{
    scroll->bounds = bounds;
    /* A finger has no wheel: it drags the space between the widgets. */
    if (gui_claim(g, name, bounds, GUI_CARD).dragged) {
        scroll->offset -= g->pointer.y - bounds.y - g->grip.y;
        g->grip.y = g->pointer.y - bounds.y;
    }
    if (g->has_pointer && rect_contains(bounds, g->pointer))
        scroll->offset -= g->input.wheel * WHEEL_STEP;
    scroll->offset = glm_clamp(scroll->offset, 0, scroll_limit(scroll));
    if (scroll_limit(scroll) > 0)
        scroll->offset = scrollbar(g, name, scroll);

    scroll->outer_clip = gui_push_clip(g, bounds);
    scroll->first_widget = g->layout.count;
    ui_rect column = rect_inset(bounds, SCROLLBAR_WIDTH, 0);
    column.y -= scroll->offset;
    return column;
}

void gui_end_scroll(gui *g, gui_scroll *scroll, ui_rect column)
{
    float height = scroll->bounds.height - column.height + GAP;
    g->unsettled |= fabsf(height - scroll->content_height) > 0.5f;
    scroll->content_height = height;
    gui_restore_clip(g, scroll->outer_clip);

    /* Brings a newly focused widget into view. */
    for (size_t i = scroll->first_widget; g->focus_moved && i < g->layout.count; i++) {
        ui_rect wanted = rect_inset(g->layout.widgets[i].bounds, 0, -ROW_HEIGHT);
        if (g->layout.widgets[i].id == g->focus)
            scroll->offset += fmaxf(rect_bottom(wanted) - rect_bottom(scroll->bounds), 0) -
                              fmaxf(scroll->bounds.y - wanted.y, 0);
    }
}

void gui_tooltip(gui *g, const char *text)
{
    bool rested = !g->held && g->clock - g->hot_since >= TOOLTIP_DELAY;
    if (rested && g->layout.count > 0 && g->layout.widgets[g->layout.count - 1].id == g->hot)
        vt_text_copy(g->tooltip.text, sizeof g->tooltip.text, text);
}

void gui_show_tooltip(gui *g)
{
    const char *text = g->tooltip.text;
    const gui_widget *owner = gui_widget_with(g, g->hot);
    if (!*text || !owner)
        return;
    float width = fminf(text_width(g, TEXT_BODY, text), TOOLTIP_WIDTH);
    float height = paragraph_height(g, width, TEXT_BODY, text);
    bool above = owner->shown.y > g->window.height / 2;
    ui_rect inside = {glm_clamp(rect_center(owner->shown).x - width / 2, 2 * MARGIN,
                                g->window.width - 2 * MARGIN - width),
                      above ? owner->shown.y - 14 - height : rect_bottom(owner->shown) + 14, width,
                      height};
    ui_rect box = rect_inset(inside, -10, -7);
    paint_fill(g, box, WIDGET_RADIUS, COLOR_SHEET);
    paint_outline(g, box, WIDGET_RADIUS, 1, COLOR_HOVER);
    paint_paragraph(g, &inside, TEXT_BODY, text);
}

void gui_heading(gui *g, ui_rect *column, const char *title)
{
    cut_top(column, GAP);
    ui_rect row = cut_top(column, 20);
    paint_word(g, &row, TEXT_HEADING, title);
    paint_fill(g, rect_around(rect_center(row), row.width, 1), 0, COLOR_EDGE);
}

static const vt_vec2 callout_padding = {10, 6};

float gui_callout_height(const gui *g, float width, const char *text)
{
    return paragraph_height(g, width - 2 * callout_padding.x, TEXT_BODY, text) +
           2 * callout_padding.y;
}

void gui_callout(gui *g, ui_rect *column, ui_color color, const char *text)
{
    ui_rect box = cut_top(column, gui_callout_height(g, column->width, text));
    ui_rect inside = rect_inset(box, callout_padding.x, callout_padding.y);
    paint_fill(g, box, WIDGET_RADIUS, faded(color, 0.13f));
    paint_fill(g, cut_left(&box, 3), 1.5f, color);
    paint_paragraph(g, &inside, TEXT_BODY, text);
    cut_top(column, GAP);
}

void gui_readout(gui *g, ui_rect *column, const char *name, const char *value, ui_color color)
{
    ui_rect row = cut_top(column, line_height(TEXT_SMALL));
    text_style style = aligned(tinted(TEXT_SMALL, color), ALIGN_RIGHT);
    float width = fminf(text_width(g, style, value), row.width * 0.7f);
    paint_text(g, cut_right(&row, width), style, value);
    cut_right(&row, GAP);
    paint_text(g, row, TEXT_SMALL, name);
}
