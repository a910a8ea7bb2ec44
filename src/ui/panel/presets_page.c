#include "ui/panel/pages.h"

#include "text/file.h"

#include <string.h>

#define NAME_WIDTH 142.0f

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
    change_words words = describe_change(key, before, after);
    gui_readout(list->g, list->column, words.subject.text, words.change.text, COLOR_ACCENT);
}

/* A plain name with this before it is in the working folder. */
#define HERE "./"

static void set_save_name(save_choice *save, vt_span name)
{
    vt_span_copy(save->name, sizeof save->name, name);
    if (strncmp(save->name, HERE, strlen(HERE)) == 0 &&
        !vt_path_has_folder(save->name + strlen(HERE))) {
        memmove(save->name, save->name + strlen(HERE), strlen(save->name) - strlen(HERE) + 1);
        save->in_working_folder = true;
    }
}

/* A browser has one place for presets, from which they leave by a link or a download. */
static void sharing_lines(const editor *e, ui_rect *column)
{
    gui *g = e->frame->g;
    ui_rect line = cut_top(column, ROW_HEIGHT);
    if (gui_button(g, "Copy link", rect_column(line, 0, 2, GAP), BUTTON_PLAIN))
        outbox_ask(e->frame->out, UI_COPY_LINK);
    if (gui_button(g, "Files and links", rect_column(line, 1, 2, GAP), BUTTON_PLAIN))
        outbox_ask(e->frame->out, UI_SHOW_FILES);
    cut_top(column, 4);
    paint_paragraph(g, column, TEXT_SMALL,
                    "A saved preset stays in this browser. A link carries the present settings.");
}

static void save_lines(editor *e, ui_rect *column, save_choice *save)
{
    static const char *const folders[] = {"Your folder", "Working folder", NULL};
    gui *g = e->frame->g;
    const ui_presets *presets = &e->frame->model->presets;
    bool in_browser = e->frame->model->in_browser;
    if (!save->chosen) {
        save->in_working_folder = false;
        set_save_name(save, vt_span_of(presets->current ? presets->current : "my_camera"));
    }
    gui_heading(g, column, "Save");
    ui_rect line = cut_top(column, ROW_HEIGHT);
    ui_rect button = cut_right(&line, 64);
    cut_right(&line, GAP);
    field_event event =
        gui_text_field(g, "name", line, save->name, in_browser ? "name" : "name or path");
    if (event == FIELD_ACCEPTED)
        set_save_name(save, vt_span_trim(vt_span_of(g->edit.text)));
    bool entered = event == FIELD_ACCEPTED && g->input.key != GUI_KEY_LEAVE;
    bool is_path = vt_path_has_folder(save->name);
    if (gui_labelled_button(g, "save", "Save", button, BUTTON_CHOSEN) || entered)
        outbox_request(
            e->frame->out,
            (ui_request){
                UI_SAVE_PRESET, e->player,
                gui_format("%s%s", save->in_working_folder && !is_path ? HERE : "", save->name)
                    .text});
    save->chosen |= event == FIELD_ACCEPTED;

    cut_top(column, 4);
    if (in_browser) {
        sharing_lines(e, column);
        return;
    }
    int clicked = gui_choice(g, column, folders, is_path ? -1 : save->in_working_folder);
    if (clicked >= 0) {
        save->in_working_folder = clicked == 1;
        if (is_path)
            set_save_name(save, vt_span_of(gui_format("%s", vt_path_name(save->name)).text));
    }
    save->chosen |= clicked >= 0;
    const char *folder = save->in_working_folder ? presets->working_folder : presets->folder;
    if (is_path || folder)
        paint_paragraph(g, column, TEXT_SMALL,
                        is_path ? "A path is saved where it says."
                                : gui_format("In %s", folder).text);
}

static void load_list(editor *e, ui_rect *column, save_choice *save)
{
    gui *g = e->frame->g;
    const ui_presets *presets = &e->frame->model->presets;
    gui_heading(g, column, "Load");
    size_t outer = gui_enter(g, "load");
    for (size_t i = 0; i < presets->count; i++) {
        const ui_preset *preset = &presets->items[i];
        bool in_use = presets->current && strcmp(preset->name, presets->current) == 0;
        gui_text purpose = gui_format("%.*s", (int)preset->purpose.length, preset->purpose.start);
        float height =
            paragraph_height(g, column->width - NAME_WIDTH - GAP, TEXT_SMALL, purpose.text);
        ui_rect row = cut_top(column, fmaxf(height, ROW_HEIGHT) + 4);
        ui_rect button =
            rect_around(rect_center(cut_left(&row, NAME_WIDTH)), NAME_WIDTH, ROW_HEIGHT);
        cut_left(&row, GAP);
        cut_top(&row, (row.height - height) / 2);
        paint_paragraph(g, &row, TEXT_SMALL, purpose.text);
        if (gui_button(g, preset->name, button, in_use ? BUTTON_CHOSEN : BUTTON_PLAIN)) {
            outbox_request(e->frame->out, (ui_request){UI_LOAD_PRESET, e->player, preset->name});
            save->chosen = false;
        }
    }
    gui_leave(g, outer);
    cut_top(column, 2);
    paint_paragraph(g, column, TEXT_SMALL,
                    presets->count ? "A load replaces every setting. Undo takes it back."
                                   : "There are no presets.");
}

void presets_page(editor *e, ui_rect *column, save_choice *save)
{
    gui *g = e->frame->g;
    size_t outer = gui_enter(g, "presets");
    if (e->frame->model->presets.error)
        gui_callout(g, column, COLOR_BAD, e->frame->model->presets.error);
    save_lines(e, column, save);
    load_list(e, column, save);

    const vt_settings *saved = e->frame->model->presets.saved;
    change_list list = {g, column, 0};
    gui_heading(g, column, "Changed since the last load or save");
    if (saved)
        vt_settings_diff(saved, e->settings, list_change, &list);
    if (list.count == 0)
        paint_paragraph(g, column, TEXT_SMALL, "Nothing.");
    else if (list.count > MAX_LISTED_CHANGES)
        paint_paragraph(g, column, TEXT_SMALL,
                        gui_format("and %zu more", list.count - MAX_LISTED_CHANGES).text);

    gui_leave(g, outer);
}
