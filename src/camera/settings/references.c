#include "camera/settings/references.h"

#include "camera/director/rules.h"
#include "camera/pipeline/library_types.h"

#include <vantage/vantage.h>

#include <stdio.h>
#include <string.h>

static bool always(const void *values)
{
    (void)values;
    return true;
}

static bool has_gameplay_driver(const void *shift)
{
    return ((const vt_shift_settings *)shift)->driver == VT_DRIVER_GAMEPLAY;
}

/* The text settings whose whole value is a name. */
static const struct naming_key {
    const vt_table *table;
    const char *key;
    vt_name_kind kind;
    bool (*implies_own_name)(const void *values); /* when the key is empty; or NULL */
} naming_keys[] = {
    {&vt_director_table, "start_rig", VT_NAME_OF_RIG},
    {&vt_boundary_table, "region", VT_NAME_OF_REGION},
    {&vt_zone_table, "region", VT_NAME_OF_REGION, always},
    {&vt_zone_table, "rig", VT_NAME_OF_RIG},
    {&vt_zone_table, "mode", VT_NAME_OF_CAMERA},
    {&vt_rule_table, "rig", VT_NAME_OF_RIG},
    {&vt_rule_table, "mode", VT_NAME_OF_CAMERA},
    {&vt_shift_table, "name", VT_NAME_OF_DRIVER, has_gameplay_driver},
    {&vt_chase_shift_table, "name", VT_NAME_OF_DRIVER, has_gameplay_driver},
    {&vt_rig_table, "inherits", VT_NAME_OF_RIG},
    {&vt_rig_table, "region", VT_NAME_OF_REGION},
    {&vt_shot_table, "camera", VT_NAME_OF_SHOT},
};

/* Each takes the sections below it along, as a rail does its stops. */
static const vt_table *const level_tables[] = {&vt_boundary_table, &vt_region_table,
                                               &vt_zone_table,     &vt_rail_table,
                                               &vt_sequence_table, &vt_bookmark_table};

const char *vt_own_name(const char *section)
{
    const char *dot = strrchr(section, '.');
    return dot ? dot + 1 : section;
}

static void add(vt_references *found, vt_reference reference, vt_span name)
{
    vt_span_copy(reference.name, sizeof reference.name, name);
    if (name.length > 0 && found->count < VT_COUNT_OF(found->items))
        found->items[found->count++] = reference;
}

static void add_conditions(vt_references *found, const char *when)
{
    vt_conditions conditions;
    if (!vt_conditions_parse(&conditions, when, NULL))
        return;
    const char *rest = when;
    for (size_t i = 0; i < conditions.count; i++) {
        const vt_condition *condition = &conditions.items[i];
        vt_span name = vt_span_of(condition->name);
        size_t length = strcspn(rest, ",");
        /* The name of a zone or a rig ends its condition. */
        vt_span text = vt_span_trim((vt_span){rest, length});
        size_t offset = (size_t)(text.start - when) + text.length - name.length;
        if (condition->kind == VT_WHEN_ZONE)
            add(found, (vt_reference){VT_NAME_OF_ZONE, .key = "when", .offset = offset}, name);
        else if (condition->kind == VT_WHEN_START_RIG)
            add(found, (vt_reference){VT_NAME_OF_RIG, .key = "when", .offset = offset}, name);
        else if (condition->kind == VT_WHEN_DRIVER)
            add(found, (vt_reference){VT_NAME_OF_DRIVER, .key = "when"}, name);
        rest += length + 1;
    }
}

void vt_references_of(vt_references *found, vt_section section)
{
    found->count = 0;
    if (section.table == &vt_rule_table)
        add_conditions(found, ((const vt_rule_settings *)section.values)->when);
    for (const char *dot = section.name;
         section.table == &vt_blend_table && (dot = strchr(dot + 1, '.'));)
        add(found, (vt_reference){VT_NAME_OF_MODE, .offset = (size_t)(dot + 1 - section.name)},
            (vt_span){dot + 1, strcspn(dot + 1, ".")});

    for (size_t i = 0; i < VT_COUNT_OF(naming_keys); i++) {
        const struct naming_key *row = &naming_keys[i];
        if (row->table != section.table)
            continue;
        const char *name =
            (const char *)section.values + vt_table_find(row->table, row->key)->offset;
        bool is_implied =
            !name[0] && row->implies_own_name && row->implies_own_name(section.values);
        add(found, (vt_reference){row->kind, .key = row->key, .is_implied = is_implied},
            vt_span_of(is_implied ? vt_own_name(section.name) : name));
    }
}

bool vt_table_gives_names(const vt_table *table, vt_name_kind kind)
{
    static const vt_table *const tables[] = {[VT_NAME_OF_RIG] = &vt_rig_table,
                                             [VT_NAME_OF_REGION] = &vt_region_table,
                                             [VT_NAME_OF_ZONE] = &vt_zone_table,
                                             [VT_NAME_OF_CAMERA] = &vt_sequence_table,
                                             [VT_NAME_OF_SHOT] = &vt_rig_table};
    if (kind < VT_COUNT_OF(tables) && tables[kind] == table)
        return true;
    if (kind < VT_NAME_OF_CAMERA || kind > VT_NAME_OF_MODE)
        return false;
    for (const vt_component_type *const *type = vt_library_types; *type; type++)
        if ((*type)->instances == table ||
            (kind != VT_NAME_OF_MODE && ((*type)->flags & VT_SCRIPTED) &&
             (*type)->variants == table))
            return true;
    return false;
}

vt_section vt_referenced_section(const vt_settings *settings, const vt_reference *reference)
{
    const vt_table *table = NULL;
    for (size_t i = 0; (table = vt_settings_table_at(settings, i)); i++) {
        if (!vt_table_gives_names(table, reference->kind))
            continue;
        char name[VT_KEY_SIZE];
        snprintf(name, sizeof name, "%.*s%s", (int)strcspn(table->section, "*"), table->section,
                 reference->name);
        vt_section section = vt_settings_find(settings, name);
        if (section.table == table)
            return section;
    }
    return (vt_section){.name = ""};
}

bool vt_is_level_table(const vt_table *table)
{
    for (size_t i = 0; i < VT_COUNT_OF(level_tables); i++)
        if (level_tables[i] == table)
            return true;
    return false;
}
