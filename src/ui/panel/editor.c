#include "ui/panel/editor.h"

#include <stdlib.h>
#include <string.h>

void editor_free(editor *e)
{
    free(e->draft);
}

static void keep_finding(void *context, const vt_finding *found)
{
    editor *e = context;
    if (e->finding_count < MAX_FINDINGS) {
        finding *kept = &e->findings[e->finding_count];
        vt_text_copy(kept->key, sizeof kept->key, found->key);
        kept->message = gui_format("%s", found->message);
    }
    e->finding_count++;
}

void editor_begin(editor *e, const ui_frame *frame, const vt_settings *settings)
{
    e->frame = frame;
    e->settings = settings;
    e->finding_count = 0;
    vt_settings_check(settings, keep_finding, e);
    if (frame->g->input.pressed || frame->g->input.key == GUI_KEY_CANCEL)
        e->refused = 0;
}

void editor_open_tab(editor *e, panel_tab tab)
{
    e->tab = tab;
    e->scroll.offset = 0;
}

void editor_open_search(editor *e, const char *words)
{
    editor_open_tab(e, TAB_SETTINGS);
    vt_text_copy(e->search, sizeof e->search, words);
}

void editor_open_list(editor *e, const vt_table *table)
{
    editor_open_section(e, "");
    e->listed = table;
}

void editor_open_section(editor *e, const char *section)
{
    editor_open_search(e, "");
    e->listed = NULL;
    vt_text_copy(e->section, sizeof e->section, section);
}

gui_text setting_key(setting_ref setting)
{
    return gui_format("%s.%s", setting.section.name, setting.row->key);
}

void *setting_field(setting_ref setting, void *values)
{
    return (char *)values + setting.row->offset;
}

void *editor_draft(editor *e, setting_ref setting)
{
    size_t size = setting.section.table->size;
    void *draft = vt_grow(e->draft, &e->draft_capacity, size, 1);
    if (!draft)
        return NULL;
    e->draft = draft;
    return memcpy(draft, setting.section.values, size);
}

void editor_set(editor *e, const char *key, const char *value)
{
    outbox_set(e->frame->out, e->player, key, value);
}

void editor_commit(editor *e, setting_ref setting, const void *values)
{
    if (vt_setting_equal(setting.row, values, setting.section.values))
        return;
    char text[VT_VALUE_SIZE];
    vt_setting_format(setting.row, values, text, sizeof text);
    editor_set(e, setting_key(setting).text, text);
}

void editor_refuse(editor *e, const char *field, const vt_error *reason)
{
    e->refused = gui_id_of(e->frame->g, field);
    e->refusal = *reason;
    gui_resume_edit(e->frame->g, field);
}

void editor_show_refusal(editor *e, ui_rect *column, const char *field)
{
    if (e->refused == gui_id_of(e->frame->g, field))
        gui_callout(e->frame->g, column, COLOR_BAD, e->refusal.message);
}
