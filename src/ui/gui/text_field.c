#include "ui/gui/widgets.h"

#include "math/vector.h"

#include <string.h>

#define TEXT_INSET 7.0f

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

/* Paints the text being edited, scrolled to its caret. Returns where the next text will go. */
static float paint_edit(gui *g, ui_rect inside)
{
    const text_edit *edit = &g->edit;
    bool composing = edit->composed[0] != '\0';
    vt_span selection = text_edit_selection(edit);
    vt_span before = {edit->text, (size_t)(selection.start - edit->text)};
    vt_span middle = composing ? vt_span_of(edit->composed) : selection;
    vt_span after = vt_span_of(selection.start + selection.length);
    size_t caret_in_middle = composing ? edit->composed_caret : edit->caret - before.length;

    float start = span_width(g, TEXT_BODY, before);
    float end = start + span_width(g, TEXT_BODY, middle);
    float caret = start + span_width(g, TEXT_BODY, (vt_span){middle.start, caret_in_middle});
    float overflow = fmaxf(end + span_width(g, TEXT_BODY, after) - inside.width, 0);
    g->edit_scroll = glm_clamp(fminf(g->edit_scroll, overflow), caret - inside.width, caret);
    float left = inside.x - g->edit_scroll;

    ui_rect outer = gui_push_clip(g, rect_inset(inside, -2, -2));
    ui_rect marked = {left + start, inside.y, end - start, inside.height};
    float line = rect_center(inside).y;
    if (composing) {
        paint_fill(g, cut_bottom(&marked, 1), 0, COLOR_COOL);
        paint_span(g, left, line, TEXT_BODY, before);
        paint_span(g, left + start, line, tinted(TEXT_BODY, COLOR_COOL), middle);
        paint_span(g, left + end, line, TEXT_BODY, after);
    } else {
        paint_fill(g, marked, 2, faded(COLOR_COOL, 0.35f));
        paint_span(g, left, line, TEXT_BODY, vt_span_of(edit->text));
    }
    if (fmod(g->clock, 1.0) < 0.65)
        paint_fill(g, (ui_rect){left + caret, inside.y, 1.2f, inside.height}, 0, COLOR_TEXT);
    gui_restore_clip(g, outer);
    return fmaxf(left + start, inside.x);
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
    if (editing ? !*g->edit.text && !*g->edit.composed : !*text)
        paint_text(g, inside, tinted(TEXT_BODY, COLOR_FAINT), placeholder);
    if (editing) {
        g->edit_area = bounds;
        cut_left(&g->edit_area, paint_edit(g, inside) - bounds.x);
    } else {
        paint_text(g, inside, TEXT_BODY, text);
    }
    return event;
}
