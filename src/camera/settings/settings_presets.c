/* Whole presets into a set of settings, and the set back into a preset. */
#include "camera/settings/inheritance.h"

#include "camera/core/checks.h"
#include "camera/settings/declared.h"
#include "camera/settings/preset_line.h"
#include "camera/settings/value.h"

static bool has_content(vt_preset_entry entry)
{
    return entry.key || entry.is_header;
}

/* Whether the line's key is only warned of, because its table yields and does not know it. */
static bool is_foreign_key(const vt_table *table, vt_preset_entry entry)
{
    return table && table->yields && entry.key && !vt_table_find(table, entry.key) &&
           strcmp(entry.key, VT_REMOVED_KEY) != 0;
}

/* Whether no earlier line names this line's section. */
static bool opens_section(const vt_preset *preset, size_t index)
{
    vt_preset_entry entry = vt_preset_at(preset, index);
    if (!has_content(entry))
        return false;
    while (index-- > 0) {
        vt_preset_entry earlier = vt_preset_at(preset, index);
        if (has_content(earlier) && strcmp(earlier.section, entry.section) == 0)
            return false;
    }
    return true;
}

/* An upgrade adds and removes lines, so the sections are listed from an unchanged copy. */
static vt_status upgrade(const vt_settings *settings, const vt_preset *original, vt_preset *preset,
                         vt_error *error)
{
    vt_status status = VT_OK;
    for (size_t i = 0; i < vt_preset_count(original) && status == VT_OK; i++) {
        vt_preset_entry entry = vt_preset_at(original, i);
        if (!entry.key || strcmp(entry.key, "version") != 0)
            continue;
        const vt_table *table = vt_settings_table_for(settings, entry.section);
        if (table && table->upgrade)
            status = table->upgrade(preset, entry.section, error);
    }
    return status;
}

static vt_status apply_lines(vt_settings *settings, const vt_preset *preset, vt_error *error)
{
    for (size_t i = 0; i < vt_preset_count(preset); i++) {
        vt_preset_entry entry = vt_preset_at(preset, i);
        const vt_table *table =
            has_content(entry) ? vt_settings_table_for(settings, entry.section) : NULL;
        if (!table || is_foreign_key(table, entry))
            continue;
        /* Its first known key creates the section, which may otherwise be wholly the host's. */
        if (table->yields && entry.is_header && vt_preset_header_has_keys(preset, i))
            continue;
        vt_status status =
            entry.key ? vt_section_set(settings, entry.section, entry.key, entry.value, error)
                      : vt_section_ensure(settings, entry.section, error);
        if (status != VT_OK) {
            vt_error_locate(error, vt_preset_name(preset), entry.line);
            return status;
        }
    }
    /* Loops are looked for last, since a preset may turn a chain round. */
    for (size_t i = vt_preset_count(preset); i-- > 0;) {
        vt_preset_entry entry = vt_preset_at(preset, i);
        if (entry.key && vt_closes_loop(settings, entry.section, entry.key, entry.value, error)) {
            vt_error_locate(error, vt_preset_name(preset), entry.line);
            return VT_INVALID_SETTINGS;
        }
    }
    vt_inherit(settings);
    return VT_OK;
}

vt_status vt_settings_apply(vt_settings *settings, const vt_preset *preset, vt_error *error)
{
    if (!settings || !preset)
        return vt_missing("settings or the preset", error);
    vt_settings *changed = vt_settings_clone(settings);
    vt_preset *current = vt_preset_clone_with(&settings->allocator, preset);
    vt_status status =
        changed && current ? upgrade(settings, preset, current, error) : vt_out_of_memory(error);
    if (status == VT_OK)
        status = apply_lines(changed, current, error);
    if (status == VT_OK)
        vt_settings_commit(settings, changed);
    vt_preset_destroy(current);
    vt_settings_destroy(changed);
    return status;
}

vt_status vt_settings_load(vt_settings *settings, const char *path, vt_error *error)
{
    vt_preset *preset =
        vt_preset_create_with(settings ? &settings->allocator : NULL, path ? path : "");
    vt_status status = vt_preset_read_file(preset, error);
    if (status == VT_OK)
        status = vt_settings_apply(settings, preset, error);
    vt_preset_destroy(preset);
    return status;
}

bool vt_settings_next_unknown(const vt_settings *settings, const vt_preset *preset, size_t *cursor,
                              vt_error *notice)
{
    while (settings && cursor && *cursor < vt_preset_count(preset)) {
        size_t index = (*cursor)++;
        vt_preset_entry entry = vt_preset_at(preset, index);
        const vt_table *table = vt_settings_table_for(settings, entry.section);
        if (vt_is_declared_section(settings, entry.section))
            continue;
        if (is_foreign_key(table, entry)) {
            vt_describe_unknown_key(settings, entry.section, entry.key, notice);
        } else if (!table && (entry.is_header || opens_section(preset, index))) {
            vt_error_set(notice, "nothing reads the section [%s]", entry.section);
            if (!vt_suggest_name(settings, entry.section, false, notice))
                vt_error_append(notice,
                                "; if your game does, add 'sections = %.*s' under [declare]",
                                (int)strcspn(entry.section, "."), entry.section);
        } else {
            continue;
        }
        vt_error_locate(notice, vt_preset_name(preset), entry.line);
        return true;
    }
    return false;
}

/* Whether it, or a section that it lies below, has a table but is not in the set. */
static bool is_gone(const vt_settings *settings, const char *section)
{
    char name[VT_KEY_SIZE];
    vt_text_copy(name, sizeof name, section);
    for (;;) {
        if (vt_section_can_own(settings, name, section) && !vt_section_find(settings, name))
            return true;
        char *dot = strrchr(name, '.');
        if (!dot)
            return false;
        *dot = '\0';
    }
}

/* Drops sections that are gone, and `removed` lines, which are written afresh. From the end,
 * because a header stays for as long as it has keys under it, and would bring its section back. */
static void drop_stale_lines(const vt_settings *settings, vt_preset *preset)
{
    for (size_t i = vt_preset_count(preset); i-- > 0;) {
        vt_preset_entry entry = vt_preset_at(preset, i);
        const vt_table *table = vt_settings_table_for(settings, entry.section);
        if (!has_content(entry) || is_foreign_key(table, entry))
            continue;
        bool is_stale = is_gone(settings, entry.section) ||
                        (table && entry.key && strcmp(entry.key, VT_REMOVED_KEY) == 0);
        if (is_stale && !(entry.is_header && vt_preset_header_has_keys(preset, i)))
            vt_preset_remove_line(preset, i);
    }
}

/* A value that already means the same keeps the user's spelling of it. */
static vt_status store_row(const vt_stored_section *section, const vt_stored_section *base,
                           const vt_setting *row, vt_preset *preset)
{
    vt_field current;
    vt_field stored;
    vt_field_read(&current, row, section->values);
    const char *written = vt_preset_find(preset, section->name, row->key).value;
    bool inherits = section->inherits && vt_is_inheritable(section->table, row);
    if (inherits && !vt_is_given(section, row))
        return written || (base && vt_is_given(base, row))
                   ? vt_preset_set(preset, section->name, row->key, VT_INHERIT_VALUE)
                   : VT_OK;
    if (written && vt_field_parse(&stored, row, written, NULL) == VT_OK &&
        vt_field_equal(&stored, &current, row))
        return VT_OK;
    if (!written && !inherits && vt_setting_equal(row, section->values, section->defaults) &&
        (!base || vt_setting_equal(row, section->values, base->values)))
        return VT_OK;
    char text[VT_VALUE_SIZE];
    vt_setting_format(row, section->values, text, sizeof text);
    return vt_preset_set(preset, section->name, row->key, text);
}

vt_status vt_settings_store(const vt_settings *settings, const vt_settings *base, vt_preset *preset,
                            vt_error *error)
{
    if (!settings || !preset)
        return vt_missing("settings or the preset", error);
    vt_preset *original = vt_preset_clone(preset);
    vt_status status =
        original ? upgrade(settings, original, preset, error) : vt_out_of_memory(error);
    vt_preset_destroy(original);
    if (status != VT_OK)
        return status;

    drop_stale_lines(settings, preset);
    for (size_t i = 0; i < settings->count && status == VT_OK; i++) {
        const vt_stored_section *section = &settings->sections[i];
        const vt_stored_section *in_base = base ? vt_section_find(base, section->name) : NULL;
        in_base = in_base && in_base->table == section->table ? in_base : NULL;
        if (section->removable)
            status = vt_preset_set(preset, section->name, NULL, NULL);
        for (size_t row = 0; row < section->table->row_count && status == VT_OK; row++)
            status = store_row(section, in_base, &section->table->rows[row], preset);
    }
    /* Children before their parent: a child's header would bring a removed parent back. */
    for (size_t i = vt_settings_count(base); i-- > 0 && status == VT_OK;) {
        vt_section section = vt_settings_at(base, i);
        if (section.removable && !vt_section_find(settings, section.name))
            status = vt_preset_set(preset, section.name, VT_REMOVED_KEY, "on");
    }
    if (status != VT_OK)
        vt_error_set(error, "%s: %s", vt_preset_name(preset), vt_status_text(status));
    return status;
}
