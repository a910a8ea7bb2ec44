#include "ui/panel/pages.h"

#include <string.h>

enum {
    MAX_LISTED_CHANGES = 200
};

typedef struct change_list {
    gui *g;
    ui_rect *column;
    size_t count;
} change_list;

static void list_change(void *context, const char *key, const char *before, const char *after)
{
    change_list *list = context;
    if (list->count++ >= MAX_LISTED_CHANGES)
        return;
    const char *last_dot = strrchr(key, '.');
    if (last_dot && strcmp(last_dot, ".removed") == 0)
        gui_readout(list->g, list->column, gui_format("%.*s", (int)(last_dot - key), key).text,
                    strcmp(after, "on") == 0 ? "removed" : "added", COLOR_ACCENT);
    else
        gui_readout(list->g, list->column, key, change_text(before, after).text, COLOR_ACCENT);
}

static void unsaved_changes(editor *e, ui_rect *column)
{
    const vt_settings *saved = e->frame->scene->presets.saved;
    change_list list = {e->frame->g, column, 0};
    gui_heading(list.g, column, "Changed since the last load or save");
    if (saved)
        vt_settings_diff(saved, e->settings, list_change, &list);
    if (list.count == 0)
        paint_paragraph(list.g, column, TEXT_SMALL, "Nothing.");
    else if (list.count > MAX_LISTED_CHANGES)
        paint_paragraph(list.g, column, TEXT_SMALL,
                        gui_format("and %zu more", list.count - MAX_LISTED_CHANGES).text);
}

static void save_line(editor *e, ui_rect *column, char name[GUI_TEXT_SIZE])
{
    gui *g = e->frame->g;
    const ui_presets *presets = &e->frame->scene->presets;
    const char *offered = presets->current ? presets->current : "my_camera";
    gui_heading(g, column, "Save");
    ui_rect line = cut_top(column, ROW_HEIGHT);
    ui_rect button = cut_right(&line, 64);
    cut_right(&line, GAP);

    field_event event = gui_text_field(g, "name", line, *name ? name : offered, "name or path");
    if (event == FIELD_ACCEPTED)
        vt_span_copy(name, GUI_TEXT_SIZE, vt_span_trim(vt_span_of(g->edit.text)));
    bool entered = event == FIELD_ACCEPTED && g->input.key != GUI_KEY_LEAVE;
    if (gui_labelled_button(g, "save", "Save", button, BUTTON_CHOSEN) || entered)
        outbox_request(e->frame->out,
                       (ui_request){UI_SAVE_PRESET, e->player, *name ? name : offered});
    cut_top(column, 4);
    if (presets->folder)
        paint_paragraph(g, column, TEXT_SMALL,
                        gui_format("A plain name goes in %s", presets->folder).text);
}

static void load_list(editor *e, ui_rect *column, char name[GUI_TEXT_SIZE])
{
    gui *g = e->frame->g;
    const ui_presets *presets = &e->frame->scene->presets;
    gui_heading(g, column, "Load");
    size_t outer = gui_enter(g, "load");
    ui_rect line = {0};
    for (size_t i = 0; i < presets->count; i++) {
        const char *preset = presets->names[i];
        bool in_use = presets->current && strcmp(preset, presets->current) == 0;
        if (i % 2 == 0)
            line = rect_inset(cut_top(column, ROW_HEIGHT + 4), 0, 2);
        if (gui_button(g, preset, rect_column(line, (int)(i % 2), 2, 4),
                       in_use ? BUTTON_CHOSEN : BUTTON_PLAIN)) {
            outbox_request(e->frame->out, (ui_request){UI_LOAD_PRESET, e->player, preset});
            name[0] = '\0';
        }
    }
    gui_leave(g, outer);
    cut_top(column, 2);
    paint_paragraph(g, column, TEXT_SMALL,
                    presets->count ? "Undo takes a load back." : "There are no presets.");
}

void presets_page(editor *e, ui_rect *column, char name[GUI_TEXT_SIZE])
{
    gui *g = e->frame->g;
    size_t outer = gui_enter(g, "presets");
    if (e->frame->scene->presets.error)
        gui_callout(g, column, COLOR_BAD, e->frame->scene->presets.error);
    load_list(e, column, name);
    save_line(e, column, name);
    unsaved_changes(e, column);
    gui_leave(g, outer);
}
