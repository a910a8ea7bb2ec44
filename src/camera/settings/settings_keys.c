/* Single settings by their full keys: set, get, and the differences between two sets. */
#include "camera/settings/inheritance.h"
#include "camera/settings/preset_line.h"
#include "camera/settings/sections.h"
#include "camera/settings/value.h"

#include "camera/core/checks.h"
#include "text/number.h"

#include <vantage/rig_settings.h>

#include <stdio.h>
#include <string.h>

typedef struct split_key {
    char section[VT_KEY_SIZE];
    const char *key; /* points into `section`, after its end */
} split_key;

static bool split(split_key *parts, const char *full_key, vt_error *error)
{
    if (!vt_text_copy_lower(parts->section, sizeof parts->section, full_key))
        return vt_fail(error, "a key is at most %d bytes long", VT_KEY_SIZE - 1);
    if (!vt_check_dotted_name(parts->section, error))
        return false;
    char *dot = strrchr(parts->section, '.');
    if (!dot)
        return vt_fail(error, "unknown setting '%s': a key starts with its section", full_key);
    *dot = '\0';
    parts->key = dot + 1;
    return true;
}

/* The pattern with each `*` filled from the same place in `name`. */
static void fill_pattern(char filled[VT_KEY_SIZE], const char *pattern, const char *name)
{
    size_t used = 0;
    filled[0] = '\0';
    while (*pattern && used < VT_KEY_SIZE) {
        vt_span wanted = {pattern, strcspn(pattern, ".")};
        vt_span given = {name, strcspn(name, ".")};
        vt_span part = pattern[0] != '*' ? wanted : given;
        if (part.length == 0)
            part = vt_span_of("NAME");
        used += (size_t)snprintf(filled + used, VT_KEY_SIZE - used, "%s%.*s", used ? "." : "",
                                 (int)part.length, part.start);
        pattern += wanted.length + (pattern[wanted.length] ? 1 : 0);
        name += given.length + (name[given.length] ? 1 : 0);
    }
}

bool vt_suggest_name(const vt_settings *settings, const char *wrong, bool with_key, vt_error *error)
{
    vt_suggestion suggestion = {.wrong = wrong};
    for (size_t i = 0; i < settings->table_count; i++) {
        const vt_table *table = settings->tables[i];
        char section[VT_KEY_SIZE];
        fill_pattern(section, table->section, wrong);
        if (!with_key)
            vt_suggestion_offer(&suggestion, section);
        for (size_t row = 0; with_key && row < table->row_count; row++) {
            char key[2 * VT_KEY_SIZE];
            snprintf(key, sizeof key, "%s.%s", section, table->rows[row].key);
            vt_suggestion_offer(&suggestion, key);
        }
    }
    vt_suggestion_append(&suggestion, error);
    return suggestion.best[0] != '\0';
}

void vt_describe_unknown_key(const vt_settings *settings, const char *section, const char *key,
                             vt_error *error)
{
    char full[2 * VT_KEY_SIZE];
    snprintf(full, sizeof full, "%s.%s", section, key);
    vt_error_set(error, "unknown setting '%s'", full);

    const vt_table *table = vt_settings_table_for(settings, section);
    vt_suggestion in_section = {.wrong = key};
    for (size_t i = 0; table && i < table->row_count; i++)
        vt_suggestion_offer(&in_section, table->rows[i].key);
    if (in_section.best[0])
        vt_error_append(error, "; did you mean '%s.%s'?", section, in_section.best);
    else if (!table)
        vt_suggest_name(settings, full, true, error);
}

static vt_status set_removed(vt_settings *settings, const char *section, const char *value,
                             vt_error *error)
{
    bool removed = false;
    const vt_stored_section *stored = vt_section_find(settings, section);
    bool allowed =
        vt_parse_flag(vt_span_of(value), &removed, error) &&
        (!removed || !stored || stored->removable || vt_fail(error, "this section always exists"));
    if (!allowed) {
        vt_error_prepend(error, "%s." VT_REMOVED_KEY ": ", section);
        return VT_INVALID_SETTINGS;
    }
    if (!removed)
        return vt_section_ensure(settings, section, error);
    vt_section_remove(settings, section);
    return VT_OK;
}

/* A text may really be that word, unless its section inherits. */
static bool asks_to_inherit(const vt_settings *settings, const char *section, const vt_table *table,
                            const vt_setting *row, const char *value)
{
    return vt_is_inheritable(table, row) &&
           vt_span_is(vt_span_trim(vt_span_of(value)), VT_INHERIT_VALUE) &&
           (row->type != VT_SETTING_TEXT || vt_has_parent(settings, section));
}

vt_status vt_section_set(vt_settings *settings, const char *section, const char *key,
                         const char *value, vt_error *error)
{
    const vt_table *table = vt_settings_table_for(settings, section);
    const vt_setting *row = vt_table_find(table, key);
    if (table && strcmp(key, VT_REMOVED_KEY) == 0)
        return set_removed(settings, section, value, error);
    if (!row) {
        vt_describe_unknown_key(settings, section, key, error);
        return VT_NOT_FOUND;
    }

    /* Parsed first, so that a bad value does not leave a new section behind. */
    vt_field field;
    bool given = !asks_to_inherit(settings, section, table, row, value);
    vt_status status = given ? vt_field_parse(&field, row, value, error) : VT_OK;
    if (status == VT_INVALID_SETTINGS)
        vt_error_prepend(error, "%s.", section);
    if (status == VT_OK)
        status = vt_section_ensure(settings, section, error);
    if (status != VT_OK)
        return status;
    vt_stored_section *stored = vt_section_find(settings, section);
    if (!given)
        vt_field_read(&field, row, stored->defaults);
    memcpy(stored->values + row->offset, &field, row->size);
    vt_set_given(stored, row, given);
    return VT_OK;
}

vt_status vt_settings_set(vt_settings *settings, const char *key, const char *value,
                          vt_error *error)
{
    if (!settings || !key || !value)
        return vt_missing("settings, the key or the value", error);
    split_key parts;
    if (!split(&parts, key, error)) {
        vt_suggest_name(settings, key, true, error);
        return VT_NOT_FOUND;
    }
    if (vt_closes_loop(settings, parts.section, parts.key, value, error))
        return VT_INVALID_SETTINGS;
    vt_status status = vt_section_set(settings, parts.section, parts.key, value, error);
    if (status == VT_OK && vt_is_within_section(parts.section, "rig"))
        vt_inherit(settings);
    return status;
}

vt_status vt_settings_get(const vt_settings *settings, const char *key, char *text, size_t size)
{
    split_key parts;
    if (!settings || !key || !text || !vt_text_copy(text, size, ""))
        return VT_INVALID_ARGUMENT;
    if (!split(&parts, key, NULL))
        return VT_NOT_FOUND;
    vt_section section = vt_settings_find(settings, parts.section);
    if (strcmp(parts.key, VT_REMOVED_KEY) == 0 && vt_settings_table_for(settings, parts.section)) {
        vt_text_copy(text, size, section.table ? "off" : "on");
        return VT_OK;
    }
    const vt_setting *row = vt_table_find(section.table, parts.key);
    if (row)
        vt_setting_format(row, section.values, text, size);
    return row ? VT_OK : VT_NOT_FOUND;
}

typedef struct change_list {
    vt_change_fn *report;
    void *context;
    size_t count;
} change_list;

static void report_change(change_list *changes, const char *section, const char *key,
                          const char *before, const char *after)
{
    char full[2 * VT_KEY_SIZE];
    snprintf(full, sizeof full, "%s.%s", section, key);
    if (changes->report)
        changes->report(changes->context, full, before, after);
    changes->count++;
}

/* A rig's parent changes before its children's, so that no loop forms on the way. */
static void diff_parents(change_list *changes, const vt_settings *before, const vt_settings *after)
{
    for (size_t depth = 1, deepest = 1; depth <= deepest; depth++) {
        for (const vt_stored_section *rig = after->sections; rig < after->sections + after->count;
             rig++) {
            if (rig->table != &vt_rig_table)
                continue;
            const vt_stored_section *old = vt_section_find(before, rig->name);
            const char *was = old && old->table == rig->table ? vt_parent_name(old) : "";
            if (strcmp(was, vt_parent_name(rig)) == 0)
                continue;
            vt_lineage lineage;
            vt_lineage_of(&lineage, after, rig->name, NULL);
            deepest = lineage.count > deepest ? lineage.count : deepest;
            if (lineage.count == depth)
                report_change(changes, rig->name, VT_INHERITS_KEY, was, vt_parent_name(rig));
        }
    }
}

static void format_row(const vt_stored_section *section, const vt_setting *row,
                       char text[VT_VALUE_SIZE])
{
    if (section->inherits && !vt_is_given(section, row))
        vt_text_copy(text, VT_VALUE_SIZE, VT_INHERIT_VALUE);
    else
        vt_setting_format(row, section->values, text, VT_VALUE_SIZE);
}

/* Where a section inherits, what counts is what it gives: the rest follows from its parent. */
static bool row_differs(const vt_stored_section *old, const vt_stored_section *section,
                        const vt_setting *row)
{
    if (section->table == &vt_rig_table && !vt_is_inheritable(section->table, row))
        return false;
    if ((old->inherits || section->inherits) &&
        !(vt_is_given(old, row) && vt_is_given(section, row)))
        return vt_is_given(old, row) != vt_is_given(section, row);
    return !vt_setting_equal(row, old->values, section->values);
}

size_t vt_settings_diff(const vt_settings *before, const vt_settings *after, vt_change_fn *report,
                        void *context)
{
    change_list changes = {report, context, 0};
    if (!before || !after)
        return 0;
    /* Children before their parent, which would take them with it. */
    for (size_t i = before->count; i-- > 0;) {
        const vt_stored_section *section = &before->sections[i];
        if (section->removable && !vt_section_find(after, section->name))
            report_change(&changes, section->name, VT_REMOVED_KEY, "off", "on");
    }
    diff_parents(&changes, before, after);
    for (size_t i = 0; i < after->count; i++) {
        const vt_stored_section *section = &after->sections[i];
        const vt_stored_section *old = vt_section_find(before, section->name);
        bool is_new = !old || old->table != section->table;
        vt_stored_section fresh = {
            .table = section->table, .values = section->defaults, .inherits = section->inherits};
        old = is_new ? &fresh : old;
        if (is_new && section->removable)
            report_change(&changes, section->name, VT_REMOVED_KEY, "on", "off");
        for (size_t r = 0; r < section->table->row_count; r++) {
            const vt_setting *row = &section->table->rows[r];
            if (!row_differs(old, section, row))
                continue;
            char old_text[VT_VALUE_SIZE];
            char new_text[VT_VALUE_SIZE];
            format_row(old, row, old_text);
            format_row(section, row, new_text);
            report_change(&changes, section->name, row->key, old_text, new_text);
        }
    }
    return changes.count;
}
