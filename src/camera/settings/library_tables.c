/* The one list of the library's own tables, in the order that references and tools show them. */
#include <vantage/vantage.h>

#include "camera/settings/sections.h"

vt_settings *vt_settings_create_with(const vt_allocator *allocator)
{
    static const vt_table *const tables[] = {
        &vt_topdown_table,   &vt_topdown_named_table, &vt_boundary_table, &vt_region_table,
        &vt_occlusion_table, &vt_bookmark_table,      &vt_chase_table,    &vt_chase_shift_table,
        &vt_rig_table,       &vt_shift_table,         &vt_softlock_table, &vt_director_table,
        &vt_blend_table,     &vt_shake_table,         &vt_rail_table,     &vt_rail_stop_table,
        &vt_zone_table,      &vt_rule_table,          &vt_comfort_table,  &vt_avoid_table,
        &vt_sequence_table,  &vt_shot_table,          &vt_declare_table,  NULL,
    };
    vt_settings *settings = vt_settings_create_empty_with(allocator);
    for (size_t i = 0; settings && tables[i]; i++) {
        if (vt_settings_register(settings, tables[i]) != VT_OK) {
            vt_settings_destroy(settings);
            return NULL;
        }
    }
    return settings;
}

vt_settings *vt_settings_create(void)
{
    return vt_settings_create_with(NULL);
}
