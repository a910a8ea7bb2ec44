/* Duplicating and renaming a section. Both work on a clone, so a failure changes nothing. */
#include "camera/settings/inheritance.h"
#include "camera/settings/preset_line.h"
#include "camera/settings/references.h"
#include "camera/settings/sections.h"

#include "camera/core/checks.h"

#include <vantage/shift.h>

#include <stdio.h>

/* Adds to `to` the section of `from`, and those that it owns, under a new name. */
static vt_status copy_tree(vt_settings *to, const vt_settings *from, const char *old_name,
                           const char *new_name, vt_error *error)
{
    if (vt_section_find(to, new_name))
        return vt_fail_with(VT_REFUSED, error, "there is already a section [%s]", new_name);
    for (size_t i = 0; i < from->count; i++) {
        const vt_stored_section *source = &from->sections[i];
        if (strcmp(source->name, old_name) != 0 &&
            !(vt_is_within_section(source->name, old_name) &&
              vt_section_can_own(from, old_name, source->name)))
            continue;
        char name[2 * VT_KEY_SIZE];
        snprintf(name, sizeof name, "%s%s", new_name, source->name + strlen(old_name));
        if (vt_settings_table_for(to, name) != source->table)
            return vt_fail_with(VT_INVALID_ARGUMENT, error, "[%s] does not have the form [%s]",
                                name, source->table->section);
        vt_status status = vt_section_ensure(to, name, error);
        if (status != VT_OK)
            return status;
        vt_stored_section *copy = vt_section_find(to, name);
        memcpy(copy->values, source->values, source->table->size);
        /* A shift inherits by its name, so under a new one it has to give what it had. */
        bool changes_name = source->table == &vt_shift_table && strcmp(source->name, old_name) == 0;
        for (const vt_setting *row = copy->table->rows;
             row < copy->table->rows + copy->table->row_count; row++)
            vt_set_given(
                copy, row,
                vt_is_given(source, row) ||
                    (changes_name && !vt_setting_equal(row, copy->values, copy->defaults)));
    }

    /* An empty key that stood for the old name must now spell it out. */
    vt_references held;
    vt_references_of(&held, vt_settings_find(from, old_name));
    vt_status status = VT_OK;
    for (size_t i = 0; i < held.count && status == VT_OK; i++)
        if (held.items[i].is_implied)
            status = vt_section_set(to, new_name, held.items[i].key, held.items[i].name, error);
    return status;
}

/* Removes first, so that it works in a set that is at its limit. */
static vt_status move_tree(vt_settings *settings, const char *old_name, const char *new_name,
                           vt_error *error)
{
    vt_settings *before = vt_settings_clone(settings);
    if (!before)
        return vt_out_of_memory(error);
    vt_section_remove(settings, old_name);
    vt_status status = copy_tree(settings, before, old_name, new_name, error);
    vt_settings_destroy(before);
    return status;
}

static vt_status rewrite_reference(vt_settings *settings, vt_section section,
                                   const vt_reference *reference, const char *name, vt_error *error)
{
    char old_text[VT_VALUE_SIZE];
    char new_text[VT_VALUE_SIZE];
    if (reference->key)
        vt_setting_format(vt_table_find(section.table, reference->key), section.values, old_text,
                          sizeof old_text);
    else
        vt_text_copy(old_text, sizeof old_text, section.name);
    size_t end = reference->is_implied ? 0 : reference->offset + strlen(reference->name);
    if (snprintf(new_text, sizeof new_text, "%.*s%s%s", (int)reference->offset, old_text, name,
                 old_text + end) >= (int)sizeof new_text)
        return vt_fail_with(VT_FULL, error, "the new name does not fit in [%s]", section.name);
    return reference->key ? vt_section_set(settings, section.name, reference->key, new_text, error)
                          : move_tree(settings, old_text, new_text, error);
}

static vt_status follow_rename(vt_settings *settings, const vt_table *table, const char *old_name,
                               const char *new_name, vt_error *error)
{
    /* A rewrite shifts the text, or moves the section to the end, so its index is read again. */
    vt_status status = VT_OK;
    for (size_t index = 0; index < settings->count && status == VT_OK;) {
        vt_section section = vt_settings_at(settings, index);
        vt_references held;
        vt_references_of(&held, section);
        size_t i = 0;
        while (i < held.count && !(vt_table_gives_names(table, held.items[i].kind) &&
                                   vt_text_is(held.items[i].name, old_name)))
            i++;
        if (i < held.count)
            status = rewrite_reference(settings, section, &held.items[i], new_name, error);
        else
            index++;
    }
    return status;
}

static vt_status copy_or_rename(vt_settings *settings, const char *section, const char *new_section,
                                bool renames, vt_error *error)
{
    if (!settings || !section || !new_section)
        return vt_missing("settings or a section's name", error);
    vt_section old = vt_settings_find(settings, section);
    if (!old.table)
        return vt_fail_with(VT_NOT_FOUND, error, "there is no section [%s]", section);
    if (renames && !old.removable)
        return vt_fail_with(VT_REFUSED, error, "[%s] always exists, under that name", old.name);
    char name[VT_KEY_SIZE];
    vt_text_copy_lower(name, sizeof name, new_section);
    if (!vt_check_dotted_name(name, error))
        return VT_INVALID_ARGUMENT;
    if (renames && strcmp(name, old.name) == 0)
        return VT_OK;

    vt_settings *changed = vt_settings_clone(settings);
    if (!changed)
        return vt_out_of_memory(error);
    vt_status status = renames ? move_tree(changed, old.name, name, error)
                               : copy_tree(changed, settings, old.name, name, error);
    if (status == VT_OK && renames && strcmp(vt_own_name(old.name), vt_own_name(name)) != 0)
        status = follow_rename(changed, old.table, vt_own_name(old.name), vt_own_name(name), error);
    if (status == VT_OK) {
        vt_inherit(changed);
        vt_settings_commit(settings, changed);
    }
    vt_settings_destroy(changed);
    return status;
}

vt_status vt_settings_duplicate(vt_settings *settings, const char *section, const char *new_section,
                                vt_error *error)
{
    return copy_or_rename(settings, section, new_section, false, error);
}

vt_status vt_settings_rename(vt_settings *settings, const char *section, const char *new_section,
                             vt_error *error)
{
    return copy_or_rename(settings, section, new_section, true, error);
}
