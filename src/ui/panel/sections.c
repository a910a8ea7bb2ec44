#include "ui/panel/editor.h"

#include <string.h>

bool table_takes_names(const vt_table *table)
{
    return strchr(table->section, '*') != NULL;
}

bool table_is_of_shifts(const vt_table *table)
{
    return table == &vt_shift_table || table == &vt_chase_shift_table;
}

const vt_table *table_parent(const vt_settings *settings, const vt_table *table)
{
    const vt_table *other = NULL;
    for (size_t i = 0; (other = vt_settings_table_at(settings, i)); i++) {
        size_t length = strlen(other->section);
        /* "chase" holds "chase.shift.*", but "topdown.*" are more cameras like "topdown". */
        if (strncmp(table->section, other->section, length) == 0 && table->section[length] == '.' &&
            (table_takes_names(other) || strchr(table->section + length + 1, '.')))
            break;
    }
    return other;
}

const vt_table *table_child(const vt_settings *settings, const vt_table *table)
{
    const vt_table *other = NULL;
    for (size_t i = 0; (other = vt_settings_table_at(settings, i)); i++)
        if (table_parent(settings, other) == table)
            break;
    return other;
}

section_set section_set_of(const vt_settings *settings, const vt_table *table, const char *owner)
{
    const vt_table *parent = table_parent(settings, table);
    const char *rest = table->section + (parent ? strlen(parent->section) : 0);
    const char *noun = rest + (*rest == '.');
    return (section_set){table, gui_format("%s%.*s", owner, (int)strcspn(rest, "*"), rest),
                         gui_format("%.*s", (int)strcspn(noun, "."), noun)};
}

const char *name_in_set(const section_set *group, vt_section section)
{
    size_t length = strlen(group->prefix.text);
    if (section.table != group->table || strncmp(section.name, group->prefix.text, length) != 0)
        return NULL;
    return section.name + length;
}

gui_text section_owner(const vt_settings *settings, vt_section section)
{
    const vt_table *parent = table_parent(settings, section.table);
    size_t length = parent ? strcspn(section.name, ".") : 0;
    for (const char *c = parent ? parent->section : ""; *c; c++)
        if (*c == '.')
            length += 1 + strcspn(section.name + length + 1, ".");
    return gui_format("%.*s", (int)length, section.name);
}

static size_t own_tuned_count(vt_section section)
{
    size_t count = 0;
    for (size_t i = 0; i < section.table->row_count; i++)
        count += !vt_setting_equal(&section.table->rows[i], section.values, section.defaults);
    return count;
}

size_t section_tuned_count(const vt_settings *settings, vt_section section)
{
    size_t count = own_tuned_count(section);
    const vt_table *child = table_child(settings, section.table);
    if (!child)
        return count;
    section_set held = section_set_of(settings, child, section.name);
    for (size_t i = 0; i < vt_settings_count(settings); i++) {
        vt_section other = vt_settings_at(settings, i);
        if (name_in_set(&held, other))
            count += own_tuned_count(other);
    }
    return count;
}
