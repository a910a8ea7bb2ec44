#include "camera/settings/sections.h"

#include "camera/core/checks.h"
#include "camera/settings/value.h"
#include "text/hash.h"
#include "text/text.h"

#include <stdalign.h>
#include <stdio.h>
#include <string.h>

/* From the end, because a preset's keys follow the header that made their section. */
vt_stored_section *vt_section_find(const vt_settings *settings, const char *name)
{
    uint64_t hash = hash_name(name);
    for (size_t i = settings->count; i-- > 0;)
        if (settings->sections[i].hash == hash && strcmp(settings->sections[i].name, name) == 0)
            return &settings->sections[i];
    return NULL;
}

/* With its values and defaults still to be filled in. */
static vt_stored_section *append_section(vt_settings *settings, const vt_table *table,
                                         const char *name, bool removable)
{
    vt_stored_section *sections =
        vt_grow_with(&settings->allocator, settings->sections, &settings->capacity,
                     settings->count + 1, sizeof *sections);
    if (!sections)
        return NULL;
    settings->sections = sections;

    size_t stride = (table->size / alignof(vt_max_align) + 1) * alignof(vt_max_align);
    size_t name_size = strlen(name) + 1;
    char *block = vt_allocate(&settings->allocator, 2 * stride + name_size);
    if (!block)
        return NULL;
    vt_stored_section *section = &sections[settings->count++];
    *section = (vt_stored_section){hash_name(name), removable,      table,
                                   block,           block + stride, block + 2 * stride};
    memcpy(section->name, name, name_size);
    return section;
}

static vt_status add_alone(vt_settings *settings, const char *name, bool removable, vt_error *error)
{
    const vt_table *table = vt_settings_table_for(settings, name);
    if (!table || vt_section_find(settings, name))
        return VT_OK;
    if (settings->count >= VT_MAX_SECTIONS) {
        vt_error_set(error, "there are more than %d sections", VT_MAX_SECTIONS);
        return VT_FULL;
    }
    if (removable && !vt_section_fits(settings, table, name, error))
        return VT_FULL;
    vt_stored_section *section = append_section(settings, table, name, removable);
    if (!section)
        return vt_out_of_memory(error);
    vt_table_defaults(table, name, section->defaults);
    memcpy(section->values, section->defaults, table->size);
    return VT_OK;
}

static vt_status add_children(vt_settings *settings, const char *name, vt_error *error)
{
    const vt_table *table = vt_settings_table_for(settings, name);
    vt_status status = VT_OK;
    for (size_t i = 0; table && table->children && table->children[i] && status == VT_OK; i++) {
        char child[VT_KEY_SIZE];
        snprintf(child, sizeof child, "%s.%s", name, table->children[i]);
        status = add_alone(settings, child, false, error);
    }
    return status;
}

static vt_status add_with_children(vt_settings *settings, const char *name, bool removable,
                                   vt_error *error)
{
    if (vt_section_find(settings, name))
        return VT_OK;
    vt_status status = add_alone(settings, name, removable, error);
    return status == VT_OK ? add_children(settings, name, error) : status;
}

bool vt_section_can_own(const vt_settings *settings, const char *parent, const char *child)
{
    const vt_table *parent_table = vt_settings_table_for(settings, parent);
    const vt_table *child_table = vt_settings_table_for(settings, child);
    return parent_table && (!parent_table->yields || (child_table && child_table->yields));
}

vt_status vt_section_ensure(vt_settings *settings, const char *name, vt_error *error)
{
    if (vt_section_find(settings, name))
        return VT_OK;
    vt_status status = VT_OK;
    for (const char *dot = name; status == VT_OK && (dot = strchr(dot + 1, '.'));) {
        char parent[VT_KEY_SIZE];
        vt_span_copy(parent, sizeof parent, (vt_span){name, (size_t)(dot - name)});
        if (vt_section_can_own(settings, parent, name))
            status = add_with_children(settings, parent, true, error);
    }
    return status == VT_OK ? add_with_children(settings, name, true, error) : status;
}

void vt_section_remove(vt_settings *settings, const char *name)
{
    size_t length = strlen(name);
    size_t kept = 0;
    for (size_t i = 0; i < settings->count; i++) {
        vt_stored_section section = settings->sections[i];
        bool is_child = strncmp(section.name, name, length) == 0 && section.name[length] == '.';
        if (strcmp(section.name, name) == 0 ||
            (is_child && vt_section_can_own(settings, name, section.name)))
            vt_free(&settings->allocator, section.values);
        else
            settings->sections[kept++] = section;
    }
    settings->count = kept;
}

vt_settings *vt_settings_create_empty_with(const vt_allocator *allocator)
{
    vt_settings *settings = vt_allocate(allocator, sizeof *settings);
    if (settings && allocator)
        settings->allocator = *allocator;
    return settings;
}

vt_settings *vt_settings_create_empty(void)
{
    return vt_settings_create_empty_with(NULL);
}

void vt_settings_destroy(vt_settings *settings)
{
    if (!settings)
        return;
    for (size_t i = 0; i < settings->count; i++)
        vt_free(&settings->allocator, settings->sections[i].values);
    vt_free(&settings->allocator, settings->sections);
    vt_free(&settings->allocator, settings);
}

static vt_settings *clone_with(const vt_allocator *allocator, const vt_settings *settings)
{
    vt_settings *clone = vt_settings_create_empty_with(allocator);
    if (!clone)
        return NULL;
    memcpy(clone->tables, settings->tables, sizeof clone->tables);
    memcpy(clone->most_sections, settings->most_sections, sizeof clone->most_sections);
    clone->table_count = settings->table_count;
    for (size_t i = 0; i < settings->count; i++) {
        const vt_stored_section *from = &settings->sections[i];
        vt_stored_section *to = append_section(clone, from->table, from->name, from->removable);
        if (!to) {
            vt_settings_destroy(clone);
            return NULL;
        }
        memcpy(to->values, from->values, from->table->size);
        memcpy(to->defaults, from->defaults, from->table->size);
        memcpy(to->given, from->given, sizeof to->given);
        to->inherits = from->inherits;
    }
    return clone;
}

vt_settings *vt_settings_clone(const vt_settings *settings)
{
    return settings ? clone_with(&settings->allocator, settings) : NULL;
}

/* One pass finds the sections that remain: they keep their order, and new ones come after them. */
void vt_settings_commit(vt_settings *settings, vt_settings *changed)
{
    for (size_t i = 0, next = 0; i < settings->count && next < changed->count; i++) {
        vt_stored_section *old = &settings->sections[i];
        vt_stored_section *section = &changed->sections[next];
        if (old->table == section->table && strcmp(old->name, section->name) == 0) {
            /* Swap their blocks, so that the new contents are at the old address. */
            memcpy(old->values, section->values, section->table->size);
            memcpy(old->defaults, section->defaults, section->table->size);
            vt_stored_section kept = *section;
            kept.values = old->values;
            kept.defaults = old->defaults;
            kept.name = old->name;
            *old = *section;
            *section = kept;
            next++;
        }
    }
    vt_settings held = *settings;
    *settings = *changed;
    *changed = held;
}

vt_status vt_settings_copy(vt_settings *to, const vt_settings *from)
{
    if (!to || !from)
        return VT_INVALID_ARGUMENT;
    vt_settings *clone = clone_with(&to->allocator, from);
    if (!clone)
        return VT_OUT_OF_MEMORY;
    vt_settings_commit(to, clone);
    vt_settings_destroy(clone);
    return VT_OK;
}

/* Whether a section name fits a table's pattern, in which `*` stands for any one name. */
static bool matches(const char *pattern, const char *name)
{
    for (;;) {
        size_t wanted = strcspn(pattern, ".");
        size_t given = strcspn(name, ".");
        bool same =
            pattern[0] == '*' ? given > 0 : wanted == given && !memcmp(pattern, name, given);
        if (!same || pattern[wanted] != name[given])
            return false;
        if (!name[given])
            return true;
        pattern += wanted + 1;
        name += given + 1;
    }
}

/* Drops the sections, and any whole table, that have yielded to the newest table. */
static void drop_yielded(vt_settings *settings)
{
    const vt_table *newest = settings->tables[settings->table_count - 1];
    size_t kept = 0;
    for (size_t i = 0; i < settings->count; i++) {
        vt_stored_section section = settings->sections[i];
        if (section.table->yields && matches(newest->section, section.name))
            vt_free(&settings->allocator, section.values);
        else
            settings->sections[kept++] = section;
    }
    settings->count = kept;

    kept = 0;
    for (size_t i = 0; i < settings->table_count; i++) {
        if (settings->tables[i]->yields && matches(newest->section, settings->tables[i]->section))
            continue;
        settings->most_sections[kept] = settings->most_sections[i];
        settings->tables[kept++] = settings->tables[i];
    }
    settings->table_count = kept;
}

vt_status vt_settings_register(vt_settings *settings, const vt_table *table)
{
    if (!settings || !table || !table->section)
        return VT_INVALID_ARGUMENT;
    if (settings->table_count == VT_MAX_TABLES)
        return VT_FULL;
    for (size_t i = 0; i < settings->table_count; i++)
        if (strcmp(settings->tables[i]->section, table->section) == 0 &&
            settings->tables[i]->yields == table->yields)
            return VT_INVALID_ARGUMENT;
    vt_field field;
    for (size_t i = 0; i < table->row_count; i++)
        if (vt_field_parse(&field, &table->rows[i], table->rows[i].default_text, NULL) != VT_OK)
            return VT_INVALID_ARGUMENT;
    settings->most_sections[settings->table_count] = VT_MAX_SECTIONS;
    settings->tables[settings->table_count++] = table;
    if (!table->yields)
        drop_yielded(settings);

    /* Existing sections may name children that had no table until now. */
    vt_status status = VT_OK;
    for (size_t i = 0, count = settings->count; i < count && status == VT_OK; i++)
        status = add_children(settings, settings->sections[i].name, NULL);
    if (status == VT_OK && !strchr(table->section, '*'))
        status = add_with_children(settings, table->section, false, NULL);
    for (size_t i = 0; table->built_in && table->built_in[i] && status == VT_OK; i++)
        status = add_with_children(settings, table->built_in[i], false, NULL);
    return status;
}

const vt_table *vt_settings_table_at(const vt_settings *settings, size_t index)
{
    return settings && index < settings->table_count ? settings->tables[index] : NULL;
}

const vt_table *vt_settings_table_for(const vt_settings *settings, const char *section)
{
    char name[VT_KEY_SIZE];
    if (!settings || !section || !vt_text_copy_lower(name, sizeof name, section))
        return NULL;
    const vt_table *found = NULL;
    for (size_t i = 0; i < settings->table_count && (!found || found->yields); i++)
        if ((!found || !settings->tables[i]->yields) && matches(settings->tables[i]->section, name))
            found = settings->tables[i];
    return found;
}

size_t vt_settings_count(const vt_settings *settings)
{
    return settings ? settings->count : 0;
}

static vt_section public_section(const vt_stored_section *stored)
{
    if (!stored)
        return (vt_section){.name = ""};
    return (vt_section){stored->name,     stored->table,     stored->values,
                        stored->defaults, stored->removable, stored->inherits};
}

vt_section vt_settings_at(const vt_settings *settings, size_t index)
{
    return public_section(settings && index < settings->count ? &settings->sections[index] : NULL);
}

vt_section vt_settings_find(const vt_settings *settings, const char *section)
{
    char name[VT_KEY_SIZE];
    bool usable = settings && section && vt_text_copy_lower(name, sizeof name, section);
    return public_section(usable ? vt_section_find(settings, name) : NULL);
}

const void *vt_settings_values(const vt_settings *settings, const char *section)
{
    return vt_settings_find(settings, section).values;
}
