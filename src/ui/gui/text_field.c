#include "ui/gui/widgets.h"

#include "math/vector.h"

#include <string.h>

#define TEXT_INSET 7.0f

static float width_up_to(const gui *g, size_t offset)
{
    return span_width(g, TEXT_BODY, (vt_span){g->edit.text, offset});
}

/* The gap between characters that is nearest to `x`, measured from the text's start. */
static size_t offset_at(const gui *g, float x)
{
    const char *text = g->edit.text;
    size_t offset = 0;
    while (text[offset]) {
        size_t next = next_character(text, offset);
        float width = span_width(g, TEXT_BODY, (vt_span){text + offset, next - offset});
        if (x < width / 2)
            break;
        x -= width;
        offset = next;
    }
    return offset;
}

void gui_begin_edit(gui *g, const char *name, const char *text)
{
    g->editing = gui_id_of(g, name);
    g->edit_scroll = 0;
    text_edit_begin(&g->edit, text);
}

void gui_resume_edit(gui *g, const char *name)
{
    if (g->input.key != GUI_KEY_LEAVE)
        g->editing = gui_id_of(g, name);
}

static field_event edit_with_keys(gui *g)
{
    bool cancelled = gui_take_key(g, GUI_KEY_CANCEL);
    if (cancelled || gui_take_key(g, GUI_KEY_ACCEPT) || g->input.key == GUI_KEY_LEAVE) {
        g->editing = 0;
        return cancelled ? FIELD_CANCELLED : FIELD_ACCEPTED;
    }
    size_t length = strlen(g->edit.text);
    text_edit_key(&g->edit, g->input.key, g->input.shift);
    g->input.key = GUI_KEY_NONE;
    if (g->input.text)
        text_edit_insert(&g->edit, g->input.text);
    return g->input.text || strlen(g->edit.text) != length ? FIELD_CHANGED : FIELD_IDLE;
}

field_event gui_text_field(gui *g, const char *name, ui_rect bounds, const char *text,
                           const char *placeholder)
{
    gui_response response = gui_claim(g, name, bounds, GUI_CONTROL);
    ui_rect inside = rect_around(rect_center(bounds), bounds.width - 2 * TEXT_INSET, 16);
    field_event event = FIELD_IDLE;
    if (g->editing == response.id) {
        if (response.dragged)
            g->edit.caret = offset_at(g, g->pointer.x - inside.x + g->edit_scroll);
        if (response.pressed && !g->input.shift)
            g->edit.anchor = g->edit.caret;
        event = edit_with_keys(g);
    } else if (response.clicked) {
        gui_begin_edit(g, name, text);
    }

    bool editing = g->editing == response.id;
    ui_color edge = response.hovered ? COLOR_FAINT : COLOR_EDGE;
    paint_fill(g, bounds, WIDGET_RADIUS, COLOR_WELL);
    paint_outline(g, bounds, WIDGET_RADIUS, 1, editing || response.focused ? COLOR_COOL : edge);
    if (!*(editing ? g->edit.text : text))
        paint_text(g, inside, tinted(TEXT_BODY, COLOR_FAINT), placeholder);
    if (editing) {
        float caret = width_up_to(g, g->edit.caret);
        float overflow = fmaxf(text_width(g, TEXT_BODY, g->edit.text) - inside.width, 0);
        g->edit_scroll = glm_clamp(fminf(g->edit_scroll, overflow), caret - inside.width, caret);
        float left = inside.x - g->edit_scroll;

        ui_rect outer = gui_push_clip(g, rect_inset(inside, -2, -2));
        paint_fill(g,
                   rect_between((vt_vec2){left + width_up_to(g, g->edit.anchor), inside.y},
                                (vt_vec2){left + caret, rect_bottom(inside)}),
                   2, faded(COLOR_COOL, 0.35f));
        paint_span(g, left, rect_center(inside).y, TEXT_BODY, vt_span_of(g->edit.text));
        if (fmod(g->clock, 1.0) < 0.65)
            paint_fill(g, (ui_rect){left + caret, inside.y, 1.2f, inside.height}, 0, COLOR_TEXT);
        gui_restore_clip(g, outer);
    } else {
        paint_text(g, inside, TEXT_BODY, text);
    }
    return event;
}
