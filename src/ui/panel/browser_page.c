#include "ui/panel/pages.h"

#include "text/number.h"
#include "ui/hud/view.h"
#include "ui/stack/stack.h"

#include <string.h>

#define LINK_HEIGHT 32.0f

enum {
    MAX_GROUPS = 24,
    SHORT_TABLE = 16 /* rows that are shown all at once */
};

static gui_text tuned_note(size_t count)
{
    return count > 0 ? gui_format("%zu tuned", count) : (gui_text){""};
}

/* What the rule of a [rule.NAME] section is doing in the game. */
static status_note section_rule_status(const editor *e, vt_section section)
{
    const vt_pipeline *pipeline = game_player(e->frame->sim, e->player).pipeline;
    vt_rule_report rule = {sizeof rule};
    for (size_t i = 0; vt_pipeline_rule_at(pipeline, i, &rule); i++)
        if (vt_text_is(rule.name, strchr(section.name, '.') + 1))
            return rule_status(&rule);
    return (status_note){"not loaded", COLOR_BAD};
}

/* A row that leads to another page. */
static bool link_row(gui *g, ui_rect bounds, const char *name, const char *label, const char *note,
                     ui_color note_color)
{
    bounds = rect_inset(bounds, 0, 1);
    bool clicked =
        gui_button_face(g, gui_format("open/%s", name).text, bounds, BUTTON_PLAIN).clicked;
    ui_rect line = rect_inset(bounds, 10, 0);
    paint_icon(g, ICON_RIGHT, rect_center(cut_right(&line, 8)), COLOR_FAINT);
    cut_right(&line, GAP);
    if (*note)
        paint_text(g, cut_right(&line, 104), aligned(tinted(TEXT_SMALL, note_color), ALIGN_RIGHT),
                   note);
    paint_text(g, line, TEXT_BODY, label);
    return clicked;
}

static void table_list(editor *e, ui_rect *column)
{
    const vt_table *table = NULL;
    for (size_t i = 0; (table = vt_settings_table_at(e->settings, i)); i++) {
        if (table_parent(e->settings, table) || !editor_offers(e, table))
            continue;
        size_t tuned = 0;
        for (size_t at = 0; at < vt_settings_count(e->settings); at++)
            if (vt_settings_at(e->settings, at).table == table)
                tuned += section_tuned_count(e->settings, vt_settings_at(e->settings, at));
        if (!link_row(e->frame->g, cut_top(column, LINK_HEIGHT), table->section, table->title,
                      tuned_note(tuned).text, COLOR_ACCENT))
            continue;
        if (table_takes_names(table))
            editor_open_list(e, table);
        else
            editor_open_section(e, table->section);
    }
}

/* Makes the section of this name in the group, afresh or from the page's own, and opens it. */
static void name_member(editor *e, const section_set *group, naming purpose, const char *field,
                        vt_span name)
{
    gui_text section = gui_format("%s%.*s", group->prefix.text, VT_SPAN_ARG(name));
    vt_text_lower(section.text);
    for (char *space = section.text; (space = strchr(space, ' '));)
        *space = '_';
    if (purpose == NAMING_RENAME && strcmp(section.text, e->section) == 0)
        return;

    /* Tries it on a copy, so that the reason for a refusal can be shown at the field. */
    vt_settings *trial = vt_settings_clone(e->settings);
    vt_error error;
    vt_status status = VT_REFUSED;
    if (!trial)
        vt_error_set(&error, "%s", vt_status_text(VT_OUT_OF_MEMORY));
    else if (vt_settings_find(trial, section.text).table)
        vt_error_set(&error, "There is already a %s of that name.", group->noun.text);
    else if (vt_settings_table_for(trial, section.text) != group->table)
        vt_error_set(&error, "The name must fit %s, with letters, digits, _ or - for each *.",
                     group->table->section);
    else if (purpose == NAMING_COPY)
        status = vt_settings_duplicate(trial, e->section, section.text, &error);
    else if (purpose == NAMING_RENAME)
        status = vt_settings_rename(trial, e->section, section.text, &error);
    else
        status = vt_settings_set(trial, gui_format("%s.removed", section.text).text, "off", &error);

    if (status == VT_OK) {
        vt_settings_diff(e->settings, trial, editor_take_change, e);
        e->refused = 0;
        editor_open_section(e, section.text);
    } else {
        editor_refuse(e, field, &error);
    }
    vt_settings_destroy(trial);
}

/* A field whose text names a member when Enter is pressed. */
static void name_field(editor *e, ui_rect *column, const section_set *group, naming purpose,
                       const char *field, const char *hint)
{
    gui *g = e->frame->g;
    ui_rect bounds = rect_inset(cut_top(column, ROW_HEIGHT + 2 * 4), 0, 4);
    if (gui_text_field(g, field, bounds, "", hint) == FIELD_ACCEPTED) {
        vt_span typed = vt_span_trim(vt_span_of(g->edit.text));
        if (typed.length > 0 && g->input.key != GUI_KEY_LEAVE)
            name_member(e, group, purpose, field, typed);
    }
    editor_show_refusal(e, column, field);
}

static void member_list(editor *e, ui_rect *column, const section_set *group)
{
    gui *g = e->frame->g;
    name_field(e, column, group, NAMING_NEW, gui_format("add %s", group->noun.text).text,
               gui_format("+  New %s: type a name, then Enter", group->noun.text).text);
    for (size_t i = 0; i < vt_settings_count(e->settings); i++) {
        vt_section section = vt_settings_at(e->settings, i);
        const char *name = name_in_set(group, section);
        if (!name)
            continue;
        gui_text tuned = tuned_note(section_tuned_count(e->settings, section));
        status_note note = section.table == &vt_rule_table
                               ? section_rule_status(e, section)
                               : (status_note){tuned.text, COLOR_ACCENT};
        if (link_row(g, cut_top(column, LINK_HEIGHT), section.name, name, note.words, note.color))
            editor_open_section(e, section.name);
    }
}

/* A click gives the rig a section of that name, in which to change what it inherits. */
static void inherited_shifts(editor *e, ui_rect *column, const section_set *group, vt_section rig)
{
    vt_rig_setup setup;
    if (!rig.inherits ||
        vt_rig_setup_gather(&setup, e->settings, strchr(rig.name, '.') + 1, NULL) != VT_OK)
        return;
    bool any = false;
    for (const vt_named_shift *shift = setup.shifts; shift < setup.shifts + setup.shift_count;
         shift++) {
        gui_text section = gui_format("%s%s", group->prefix.text, shift->name);
        if (vt_settings_values(e->settings, section.text))
            continue;
        if (!any)
            gui_heading(e->frame->g, column, gui_format("From %s", setup.settings.inherits).text);
        any = true;
        if (link_row(e->frame->g, cut_top(column, LINK_HEIGHT), section.text, shift->name,
                     "inherited", COLOR_FAINT))
            name_member(e, group, NAMING_NEW, "add shift", vt_span_of(shift->name));
    }
}

/* A click adds a shift that is named for a driver. The name alone picks those up to `gameplay`. */
static void driver_offers(editor *e, ui_rect *column, const section_set *group)
{
    const char *unused[VT_DRIVER_COUNT + 1] = {NULL};
    size_t count = 0;
    for (const char *const *name = vt_driver_names; *name; name++)
        if (!vt_settings_values(e->settings, gui_format("%s%s", group->prefix.text, *name).text))
            unused[count++] = *name;
    if (count > 0)
        gui_heading(e->frame->g, column, "Add one driven by");
    size_t outer = gui_enter(e->frame->g, "add");
    int clicked = gui_choice(e->frame->g, column, unused, -1);
    gui_leave(e->frame->g, outer);
    if (clicked < 0)
        return;
    name_member(e, group, NAMING_NEW, "add shift", vt_span_of(unused[clicked]));
    if (!e->refused &&
        vt_span_choice(vt_span_of(unused[clicked]), vt_driver_names) > VT_DRIVER_GAMEPLAY)
        editor_set(e, gui_format("%s%s.driver", group->prefix.text, unused[clicked]).text,
                   unused[clicked]);
}

/* The names of a long table's groups, ending in NULL. Returns how many; 0 for a short table. */
static int list_groups(const vt_table *table, const char *names[MAX_GROUPS + 1])
{
    int count = 0;
    for (size_t i = 0; table->row_count > SHORT_TABLE && i < table->row_count; i++)
        if (table->rows[i].group && count < MAX_GROUPS)
            names[count++] = table->rows[i].group;
    names[count] = NULL;
    return count;
}

static int chosen_group(const editor *e, const char *const *names)
{
    int index = vt_span_choice(vt_span_of(e->group), names);
    return index < 0 ? 0 : index;
}

static void offer_row(editor *e, ui_rect *column, setting_ref setting)
{
    gui_text reason;
    if (setting_acts(setting, &reason))
        setting_row(e, column, setting);
}

static void setting_rows(editor *e, ui_rect *column, vt_section section)
{
    const char *groups[MAX_GROUPS + 1];
    int count = list_groups(section.table, groups);
    int chosen = chosen_group(e, groups);
    int group = 0;
    for (size_t i = 0; i < section.table->row_count; i++) {
        const vt_setting *row = &section.table->rows[i];
        if (group + 1 < count && row->group == groups[group + 1])
            group++;
        if (row->group && count == 0)
            gui_heading(e->frame->g, column, row->group);
        if (group == chosen)
            offer_row(e, column, (setting_ref){section, row});
    }
}

void browser_page(editor *e, ui_rect *column)
{
    vt_section section = vt_settings_find(e->settings, e->section);
    cut_top(column, 4);
    if (e->listed && (!section.table || table_child(e->settings, section.table) == e->listed)) {
        section_set group =
            section_set_of(e->settings, e->listed, section.table ? section.name : "");
        member_list(e, column, &group);
        if (table_is_of_shifts(e->listed)) {
            inherited_shifts(e, column, &group, section);
            driver_offers(e, column, &group);
        }
    } else if (table_is_of_shifts(section.table)) {
        /* What it moves comes first, since a shift does nothing without that. One that is not named
         * for a driver needs that chosen even sooner. */
        const vt_table *table = section.table;
        bool names_driver =
            vt_span_choice(vt_span_of(strrchr(section.name, '.') + 1), vt_driver_names) >= 0;
        size_t first = names_driver ? (size_t)(vt_table_find(table, "amount") - table->rows) : 0;
        for (size_t i = 0; i < table->row_count; i++) {
            const vt_setting *row = &table->rows[(first + i) % table->row_count];
            if (row->group && i > 0)
                gui_heading(e->frame->g, column, row->group);
            offer_row(e, column, (setting_ref){section, row});
        }
    } else if (section.table) {
        setting_rows(e, column, section);
    } else {
        table_list(e, column);
    }
}

/* Goes to the list that holds a section of this table and name. */
static void go_up_from(editor *e, vt_section section)
{
    gui_text owner = section_owner(e->settings, section);
    editor_open_section(e, owner.text);
    e->listed = table_takes_names(section.table) ? section.table : NULL;
}

static bool breadcrumb(gui *g, ui_rect *line, const char *name, const char *label)
{
    float width = fminf(gui_button_width(g, label) - GAP, line->width / 2);
    bool clicked = gui_labelled_button(g, name, label, cut_left(line, width), BUTTON_QUIET);
    paint_icon(g, ICON_RIGHT, rect_center(cut_left(line, 14)), COLOR_FAINT);
    return clicked;
}

static void path_line(editor *e, ui_rect line)
{
    gui *g = e->frame->g;
    /* An undo or a loaded preset may have taken the page's section away. */
    vt_section section = {e->section, vt_settings_table_for(e->settings, e->section)};
    while (section.table && !vt_settings_find(e->settings, e->section).table) {
        go_up_from(e, section);
        section.table = vt_settings_table_for(e->settings, e->section);
    }
    section = vt_settings_find(e->settings, e->section);
    const vt_table *table = section.table ? section.table : e->listed;
    if (!table) {
        paint_text(g, line, TEXT_STRONG, "All settings");
        return;
    }
    if (breadcrumb(g, &line, "all", "All"))
        editor_open_list(e, NULL);
    if (section.table && table_takes_names(table)) {
        gui_text owner = section_owner(e->settings, section);
        section_set group = section_set_of(e->settings, section.table, owner.text);
        if (breadcrumb(g, &line, "up", *owner.text ? owner.text : section.table->title))
            go_up_from(e, section);
        paint_text(g, rect_inset(line, 4, 0), TEXT_STRONG, name_in_set(&group, section));
    } else {
        paint_text(g, rect_inset(line, 4, 0), TEXT_STRONG, table->title);
    }
}

static void section_buttons(editor *e, ui_rect line, vt_section section, const char *current,
                            const char *field)
{
    gui *g = e->frame->g;
    button_look look = section.removable ? BUTTON_QUIET : BUTTON_DISABLED;
    if (gui_button(g, "Duplicate", rect_column(line, 0, 3, GAP), BUTTON_QUIET)) {
        e->naming = NAMING_COPY;
        gui_begin_edit(g, field, gui_format("%s_copy", current).text);
    }
    if (gui_button(g, "Rename", rect_column(line, 1, 3, GAP), look)) {
        e->naming = NAMING_RENAME;
        gui_begin_edit(g, field, current);
    }
    gui_tooltip(g, section.removable ? "Rules, zones and blends that name it follow"
                                     : "This one always exists");
    if (gui_button(g, "Remove", rect_column(line, 2, 3, GAP), look)) {
        editor_set(e, gui_format("%s.removed", section.name).text, "on");
        go_up_from(e, section);
    }
}

/* Duplicate, Rename and Remove. After one of the first two, the name's field takes their place. */
static void section_line(editor *e, ui_rect *column, vt_section section)
{
    static const char field[] = "new name";
    gui *g = e->frame->g;
    section_set group =
        section_set_of(e->settings, section.table, section_owner(e->settings, section).text);
    ui_rect below = *column;
    ui_rect line = rect_inset(cut_top(&below, ROW_HEIGHT + 2 * 4), 0, 4);
    if (g->editing != gui_id_of(g, field))
        section_buttons(e, line, section, name_in_set(&group, section), field);
    /* Not an `else`: an edit ends unless its field is there in the pass that begins it. */
    if (g->editing == gui_id_of(g, field)) {
        const char *label = e->naming == NAMING_COPY ? "Duplicate as" : "Rename to";
        paint_text(g, line, tinted(TEXT_BODY, COLOR_MUTED), label);
        below = *column;
        cut_left(&below, text_width(g, TEXT_BODY, label) + GAP);
        name_field(e, &below, &group, e->naming, field, "Type a name, then Enter");
    }
    cut_top(column, below.y - column->y);
}

/* A chip for each group, and one for the sections that this one holds. */
static void group_chips(editor *e, ui_rect *column, const vt_table *table)
{
    const char *names[MAX_GROUPS + 2] = {NULL};
    const vt_table *owned = table_child(e->settings, table);
    int count = list_groups(table, names);
    if (owned && count == 0)
        names[count++] = "Settings";
    int chosen = owned && e->listed ? count : chosen_group(e, names);
    gui_text plural = gui_format("%ss", owned ? owned->title : "");
    names[count] = owned ? plural.text : NULL;

    size_t outer = gui_enter(e->frame->g, "group");
    int clicked = gui_choice(e->frame->g, column, names, chosen);
    gui_leave(e->frame->g, outer);
    if (clicked < 0)
        return;
    e->listed = clicked == count ? owned : NULL;
    e->scroll.offset = 0;
    vt_text_copy(e->group, sizeof e->group, names[clicked]);
}

/* Such as "As look_down goes from 15 to 60 deg, move the character by 0, -15". */
static gui_text shift_sentence(const vt_shift_settings *shift)
{
    const char *unit = vt_driver_describe(shift->driver).unit;
    gui_text view = view_shift_words((vt_view_shift){shift->fov, shift->distance, shift->height,
                                                     shift->pitch, shift->yaw, shift->roll});
    gui_text effect =
        gui_format("move the character by %s, %s", vt_format_float(shift->amount.x).text,
                   vt_format_float(shift->amount.y).text);
    if (*view.text)
        effect = shift->amount.x == 0 && shift->amount.y == 0
                     ? view
                     : gui_format("%s; %s", effect.text, view.text);
    return gui_format(
        "As %s goes from %s to %s%s%s%s, %s.", vt_driver_names[shift->driver],
        vt_format_float(shift->start).text, shift->sign == VT_SIGN_NEGATIVE ? "-" : "",
        vt_format_float(vt_shift_full(shift)).text, *unit ? " " : "", unit, effect.text);
}

void browser_header(editor *e, ui_rect *column)
{
    path_line(e, rect_inset(cut_top(column, ROW_HEIGHT + 4), 0, 2));
    vt_section section = vt_settings_find(e->settings, e->section);
    if (section.table && table_takes_names(section.table))
        section_line(e, column, section);
    if (table_is_of_shifts(section.table)) {
        /* Its height is fixed, so that the sliders under it hold still as it changes. */
        ui_rect room = cut_top(column, 2 * line_height(TEXT_BODY) + 4);
        paint_paragraph(e->frame->g, &room, tinted(TEXT_BODY, COLOR_COOL),
                        shift_sentence(section.values).text);
    } else if (section.table == &vt_rule_table) {
        status_note state = section_rule_status(e, section);
        ui_rect line = cut_top(column, line_height(TEXT_BODY) + 4);
        paint_word(e->frame->g, &line, tinted(TEXT_BODY, COLOR_MUTED), "Now:");
        paint_text(e->frame->g, line, tinted(TEXT_STRONG, state.color), state.words);
    } else if (section.table == &input_table) {
        pad_picture(e, column);
    } else if (section.table) {
        group_chips(e, column, section.table);
    }
    paint_fill(e->frame->g, rect_inset(cut_top(column, 5), -PADDING, 2), 0, COLOR_EDGE);
}
