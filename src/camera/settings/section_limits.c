/* The cameras hold zones, stops, shifts and blends in fixed arrays, and a host may have limits of
 * its own. A set refuses the section that would not fit, so that the error has a file and a line
 * and comes before play. */
#include "camera/settings/sections.h"
#include "text/text.h"

#include <vantage/vantage.h>

#include <string.h>

typedef struct section_limit {
    const vt_table *table;
    int most;
    bool per_parent; /* else in the whole set */
    const char *what;
} section_limit;

static const section_limit limits[] = {
    {&vt_shift_table, VT_MAX_SHIFTS, true, "shifts in one rig, the standard ones included"},
    {&vt_chase_shift_table, VT_MAX_SHIFTS, false, "shifts of the chase camera"},
    {&vt_rail_stop_table, VT_MAX_RAIL_STOPS, true, "stops on one rail"},
    {&vt_shot_table, VT_MAX_SHOTS, true, "shots in one sequence"},
    {&vt_zone_table, VT_MAX_ZONES, false, "zones"},
    {&vt_blend_table, VT_MAX_PAIR_BLENDS, false, "blends between pairs"},
};

/* The table count if it is not registered. */
static size_t index_of(const vt_settings *settings, const vt_table *table)
{
    size_t i = 0;
    while (i < settings->table_count && settings->tables[i] != table)
        i++;
    return i;
}

vt_status vt_settings_limit(vt_settings *settings, const vt_table *table, size_t most)
{
    if (!settings || !table)
        return VT_INVALID_ARGUMENT;
    size_t index = index_of(settings, table);
    if (index == settings->table_count)
        return VT_NOT_FOUND;
    settings->most_sections[index] = most;
    return VT_OK;
}

static int count_rivals(const vt_settings *settings, const section_limit *limit, const char *name)
{
    size_t shared = limit->per_parent ? (size_t)(strrchr(name, '.') - name) + 1 : 0;
    int count = 0;
    for (size_t i = 0; i < vt_settings_count(settings); i++) {
        vt_section section = vt_settings_at(settings, i);
        count += section.table == limit->table && strncmp(section.name, name, shared) == 0;
    }
    return count;
}

bool vt_section_fits(const vt_settings *settings, const vt_table *table, const char *name,
                     vt_error *error)
{
    for (const section_limit *limit = limits; limit < limits + VT_COUNT_OF(limits); limit++)
        if (limit->table == table && count_rivals(settings, limit, name) >= limit->most)
            return vt_fail(error, "[%s]: there may be at most %d %s", name, limit->most,
                           limit->what);
    size_t most = settings->most_sections[index_of(settings, table)];
    if (most < VT_MAX_SECTIONS &&
        count_rivals(settings, &(section_limit){table}, name) >= (int)most)
        return vt_fail(error, "[%s]: there may be at most %zu [%s] sections", name, most,
                       table->section);
    return true;
}
