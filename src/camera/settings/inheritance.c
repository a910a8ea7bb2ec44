#include "camera/settings/inheritance.h"

#include "camera/core/checks.h"
#include "camera/settings/value.h"
#include "text/text.h"

#include <vantage/rig_settings.h>

#include <stdio.h>

const char *vt_parent_name(const vt_stored_section *rig)
{
    return ((const vt_rig_settings *)(const void *)rig->values)->inherits;
}

/* NULL if there is none. */
static const vt_stored_section *find_rig(const vt_settings *settings, const char *name)
{
    char section[VT_KEY_SIZE];
    snprintf(section, sizeof section, "rig.%.*s", VT_NAME_SIZE, name); /* longer is no rig's */
    vt_text_lower(section);
    const vt_stored_section *found = vt_section_find(settings, section);
    return found && found->table == &vt_rig_table ? found : NULL;
}

bool vt_has_parent(const vt_settings *settings, const char *section)
{
    const char *name = strchr(section, '.') + 1;
    char rig_name[VT_KEY_SIZE];
    vt_span_copy(rig_name, sizeof rig_name, (vt_span){name, strcspn(name, ".")});
    const vt_stored_section *rig = find_rig(settings, rig_name);
    return rig && vt_parent_name(rig)[0];
}

bool vt_lineage_of(vt_lineage *lineage, const vt_settings *settings, const char *rig,
                   vt_error *error)
{
    const vt_stored_section *section = vt_section_find(settings, rig);
    lineage->count = 0;
    for (;;) {
        lineage->rigs[lineage->count++] = section->name;
        const char *parent = vt_parent_name(section);
        if (!parent[0])
            return true;
        if (lineage->count == VT_MAX_LINEAGE)
            return vt_fail(error, "%s.inherits: a chain has at most %d rigs", rig, VT_MAX_LINEAGE);
        const char *child = section->name;
        section = find_rig(settings, parent);
        if (!section)
            return vt_fail(error, "%s.inherits: there is no rig named '%s'", child, parent);
    }
}

bool vt_closes_loop(const vt_settings *settings, const char *section, const char *key,
                    const char *value, vt_error *error)
{
    vt_field field;
    if (strcmp(key, VT_INHERITS_KEY) != 0 ||
        vt_settings_table_for(settings, section) != &vt_rig_table ||
        vt_field_parse(&field, vt_table_find(&vt_rig_table, key), value, NULL) != VT_OK)
        return false;
    const char *own_name = strchr(section, '.') + 1;
    const char *parent = field.text;
    vt_error chain;
    vt_error_set(&chain, "%s", own_name);
    for (size_t depth = 0; parent[0] && depth < VT_MAX_LINEAGE; depth++) {
        vt_error_append(&chain, " > %s", parent);
        if (vt_text_is(parent, own_name)) {
            vt_error_set(error, "%s.%s: a rig may not inherit from itself: %s", section, key,
                         chain.message);
            return true;
        }
        const vt_stored_section *rig = find_rig(settings, parent);
        parent = rig ? vt_parent_name(rig) : "";
    }
    return false;
}

bool vt_is_inheritable(const vt_table *table, const vt_setting *row)
{
    return table == &vt_shift_table ||
           (table == &vt_rig_table && row->offset != offsetof(vt_rig_settings, inherits));
}

bool vt_is_given(const vt_stored_section *section, const vt_setting *row)
{
    size_t index = (size_t)(row - section->table->rows);
    return vt_is_inheritable(section->table, row) && (section->given[index / 8] & 1U << index % 8);
}

void vt_set_given(vt_stored_section *section, const vt_setting *row, bool given)
{
    if (vt_is_inheritable(section->table, row) && given != vt_is_given(section, row)) {
        size_t index = (size_t)(row - section->table->rows);
        section->given[index / 8] ^= (uint8_t)(1U << index % 8);
    }
}

/* `suffix` is what follows the rig's name in the section's: nothing, or ".shift.NAME". */
static void resolve(const vt_settings *settings, vt_stored_section *section,
                    const vt_lineage *lineage, const char *suffix)
{
    const vt_table *table = section->table;
    const vt_setting *end = table->rows + table->row_count;
    section->inherits = vt_has_parent(settings, section->name);
    vt_table_defaults(table, section->name, section->defaults);
    for (size_t i = lineage->count; i-- > 1;) {
        char name[2 * VT_KEY_SIZE];
        snprintf(name, sizeof name, "%s%s", lineage->rigs[i], suffix);
        const vt_stored_section *ancestor = vt_section_find(settings, name);
        for (const vt_setting *row = table->rows; ancestor && row < end; row++)
            if (vt_is_given(ancestor, row))
                memcpy(section->defaults + row->offset, ancestor->values + row->offset, row->size);
    }
    for (const vt_setting *row = table->rows; row < end; row++)
        if (vt_is_inheritable(table, row) && !vt_is_given(section, row))
            memcpy(section->values + row->offset, section->defaults + row->offset, row->size);
}

void vt_inherit(vt_settings *settings)
{
    const vt_stored_section *end = settings->sections + settings->count;
    for (vt_stored_section *rig = settings->sections; rig < end; rig++) {
        if (rig->table != &vt_rig_table || (!rig->inherits && !vt_parent_name(rig)[0]))
            continue;
        vt_lineage lineage;
        vt_lineage_of(&lineage, settings, rig->name, NULL);
        resolve(settings, rig, &lineage, "");
        for (vt_stored_section *shift = rig; shift < end; shift++)
            if (shift->table == &vt_shift_table && vt_is_within_section(shift->name, rig->name))
                resolve(settings, shift, &lineage, shift->name + strlen(rig->name));
    }
}
