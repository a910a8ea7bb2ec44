#include "ui/panel/editor.h"

#include <string.h>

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
    vt_settings *checked = vt_settings_clone(settings);
    vt_scene scene = world_scene(frame->report.world);
    if (checked && game_drop_idle_rules(checked, world_map(frame->report.world)))
        vt_settings_check_in(checked, &(vt_check_scope){.has_level = true, .scene = &scene},
                             keep_finding, e);
    vt_settings_destroy(checked);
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

/* Settings that are read only while a choice in their section has one of these values. */
static const struct {
    const char *section, *key, *choice, *values;
} conditions[] = {
    {"boundary", "center", "shape", "circle or rectangle"},
    {"boundary", "radius", "shape", "circle"},
    {"boundary", "size", "shape", "rectangle"},
    {"boundary", "points", "shape", "polygon"},
    {"boundary", "region", "shape", "region"},
    {"region.*", "size", "shape", "box"},
    {"region.*", "points", "shape", "spline"},
    {"rig.*.shift.*", "name", "driver", "gameplay"},
    {"rule.*", "sight_time", "needs_sight", "on"},
    {"rule.*", "sight_margin", "needs_sight", "on"},
    {"chase.shift.*", "name", "driver", "gameplay"},
    {"rig.*", "ortho_width", "projection", "orthographic"},
    {"rig.*", "recentre_delay", "recentre", "travel, facing or fixed"},
    {"rig.*", "recentre_rate", "recentre", "travel, facing, lock or fixed"},
    {"rig.*", "recentre_limit", "recentre", "travel or facing"},
    {"rig.*", "look_threshold", "recentre", "travel, facing or fixed"},
    {"rig.*", "fixed_yaw", "recentre", "fixed"},
    {"rig.*", "fixed_pitch", "recentre", "travel, facing, lock or fixed"},
    {"rail.*", "duration", "travel", "time"},
    {"rail.*", "ease_time", "travel", "time"},
    {"rail.*", "lead", "travel", "nearest"},
    {"rail.*", "follow_speed", "travel", "nearest"},
};

bool setting_acts(setting_ref setting, gui_text *reason)
{
    const vt_table *table = setting.section.table;
    const char *key = setting.row->key;
    if (table == &vt_softlock_table && strcmp(key, "mode_blend_time") == 0) {
        *reason = gui_format("is for a game that runs the lock as a director's mode");
        return false;
    }
    if (table == &vt_chase_shift_table && strcmp(key, "slack") == 0) {
        *reason = gui_format("is for a rig: the chase camera has no dead zone");
        return false;
    }
    for (size_t i = 0; i < VT_COUNT_OF(conditions); i++) {
        if (strcmp(conditions[i].section, table->section) != 0 ||
            strcmp(conditions[i].key, key) != 0)
            continue;
        char value[VT_NAME_SIZE];
        vt_setting_format(vt_table_find(table, conditions[i].choice), setting.section.values, value,
                          sizeof value);
        *reason =
            gui_format("acts only while %s is %s", conditions[i].choice, conditions[i].values);
        return strstr(conditions[i].values, value) != NULL;
    }
    return true;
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

void editor_take_change(void *e, const char *key, const char *before, const char *after)
{
    (void)before;
    editor_set(e, key, after);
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

bool editor_offers(const editor *e, const vt_table *table)
{
    return !e->frame->model->in_browser || !vt_text_is(table->section, "bind.sharing");
}
