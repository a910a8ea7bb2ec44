#include "camera/settings/sections.h"

#include "camera/core/checks.h"
#include "camera/settings/section_limits.h"
#include "text/hash.h"
#include "text/text.h"

#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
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
        vt_grow(settings->sections, &settings->capacity, settings->count + 1, sizeof *sections);
    if (!sections)
        return NULL;
    settings->sections = sections;

    size_t stride = (table->size / alignof(max_align_t) + 1) * alignof(max_align_t);
    size_t name_size = strlen(name) + 1;
    char *block = malloc(2 * stride + name_size);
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

vt_status vt_section_ensure(vt_settings *settings, const char *name, vt_error *error)
{
    if (vt_section_find(settings, name))
        return VT_OK;
    vt_status status = VT_OK;
    for (const char *dot = name; status == VT_OK && (dot = strchr(dot + 1, '.'));) {
        char parent[VT_KEY_SIZE];
        vt_span_copy(parent, sizeof parent, (vt_span){name, (size_t)(dot - name)});
        status = add_with_children(settings, parent, true, error);
    }
    return status == VT_OK ? add_with_children(settings, name, true, error) : status;
}

/* Whether `name` is `parent` with more after a dot. */
static bool is_below(const char *name, const char *parent)
{
    size_t length = strlen(parent);
    return strncmp(name, parent, length) == 0 && name[length] == '.';
}

void vt_section_remove(vt_settings *settings, const char *name)
{
    size_t kept = 0;
    for (size_t i = 0; i < settings->count; i++) {
        vt_stored_section section = settings->sections[i];
        if (strcmp(section.name, name) == 0 || is_below(section.name, name))
            free(section.values);
        else
            settings->sections[kept++] = section;
    }
    settings->count = kept;
}

vt_settings *vt_settings_create_empty(void)
{
    return calloc(1, sizeof(vt_settings));
}

void vt_settings_destroy(vt_settings *settings)
{
    if (!settings)
        return;
    for (size_t i = 0; i < settings->count; i++)
        free(settings->sections[i].values);
    free(settings->sections);
    free(settings);
}

vt_settings *vt_settings_clone(const vt_settings *settings)
{
    vt_settings *clone = settings ? vt_settings_create_empty() : NULL;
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
    }
    return clone;
}

/* Gives `changed` the memory of `old`, with its own contents. */
static void take_over_memory(vt_stored_section *changed, vt_stored_section *old)
{
    memcpy(old->values, changed->values, changed->table->size);
    memcpy(old->defaults, changed->defaults, changed->table->size);
    vt_stored_section held = *old;
    held.removable = changed->removable;
    *old = *changed;
    *changed = held;
}

/* One pass finds the sections that remain: they keep their order, and new ones come after them. */
void vt_settings_commit(vt_settings *settings, vt_settings *changed)
{
    for (size_t i = 0, next = 0; i < settings->count && next < changed->count; i++) {
        vt_stored_section *old = &settings->sections[i];
        vt_stored_section *section = &changed->sections[next];
        if (old->table == section->table && strcmp(old->name, section->name) == 0) {
            take_over_memory(section, old);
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
    vt_settings *clone = vt_settings_clone(from);
    if (!clone)
        return VT_OUT_OF_MEMORY;
    vt_settings_commit(to, clone);
    vt_settings_destroy(clone);
    return VT_OK;
}

static vt_status check_defaults(const vt_table *table)
{
    void *values = malloc(table->size + 1);
    vt_status status = values ? VT_OK : VT_OUT_OF_MEMORY;
    for (size_t i = 0; i < table->row_count && status == VT_OK; i++)
        if (vt_setting_parse(&table->rows[i], table->rows[i].default_text, values, NULL) != VT_OK)
            status = VT_INVALID_ARGUMENT;
    free(values);
    return status;
}

/* A new table may also be that of children which sections already here were promised. */
static vt_status add_standing_sections(vt_settings *settings, const vt_table *table)
{
    vt_status status = VT_OK;
    for (size_t i = 0, count = settings->count; i < count && status == VT_OK; i++)
        status = add_children(settings, settings->sections[i].name, NULL);
    if (status == VT_OK && !strchr(table->section, '*'))
        status = add_with_children(settings, table->section, false, NULL);
    for (size_t i = 0; table->built_in && table->built_in[i] && status == VT_OK; i++)
        status = add_with_children(settings, table->built_in[i], false, NULL);
    return status;
}

vt_status vt_settings_register(vt_settings *settings, const vt_table *table)
{
    if (!settings || !table || !table->section)
        return VT_INVALID_ARGUMENT;
    if (settings->table_count == VT_MAX_TABLES)
        return VT_FULL;
    for (size_t i = 0; i < settings->table_count; i++)
        if (strcmp(settings->tables[i]->section, table->section) == 0)
            return VT_INVALID_ARGUMENT;
    vt_status status = check_defaults(table);
    if (status != VT_OK)
        return status;
    settings->most_sections[settings->table_count] = VT_MAX_SECTIONS;
    settings->tables[settings->table_count++] = table;
    return add_standing_sections(settings, table);
}

const vt_table *vt_settings_table_at(const vt_settings *settings, size_t index)
{
    return settings && index < settings->table_count ? settings->tables[index] : NULL;
}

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

static bool lower_name(char lower[VT_KEY_SIZE], const char *name)
{
    if (!name || !vt_text_copy(lower, VT_KEY_SIZE, name))
        return false;
    vt_text_lower(lower);
    return true;
}

const vt_table *vt_settings_table_for(const vt_settings *settings, const char *section)
{
    char name[VT_KEY_SIZE];
    if (!settings || !lower_name(name, section))
        return NULL;
    for (size_t i = 0; i < settings->table_count; i++)
        if (matches(settings->tables[i]->section, name))
            return settings->tables[i];
    return NULL;
}

size_t vt_settings_count(const vt_settings *settings)
{
    return settings ? settings->count : 0;
}

static vt_section public_section(const vt_stored_section *stored)
{
    if (!stored)
        return (vt_section){.name = ""};
    return (vt_section){stored->name, stored->table, stored->values, stored->defaults,
                        stored->removable};
}

vt_section vt_settings_at(const vt_settings *settings, size_t index)
{
    return public_section(settings && index < settings->count ? &settings->sections[index] : NULL);
}

vt_section vt_settings_find(const vt_settings *settings, const char *section)
{
    char name[VT_KEY_SIZE];
    bool usable = settings && lower_name(name, section);
    return public_section(usable ? vt_section_find(settings, name) : NULL);
}

const void *vt_settings_values(const vt_settings *settings, const char *section)
{
    return vt_settings_find(settings, section).values;
}
