/* Checking a rail's settings against each other, and gathering them from their sections. */
#include <vantage/rail.h>

#include "camera/core/checks.h"
#include "math/vector.h"

#include <stdio.h>

static const float least_spacing = 1.0f; /* cm */

static bool points_are_usable(const vt_rail_settings *settings, vt_error *error)
{
    const vt_rail_points *points = &settings->points;
    if (points->count == 0)
        return vt_fail(error, "points: a rail needs at least one");
    int pairs = settings->closed && points->count > 1 ? points->count : points->count - 1;
    for (int i = 0; i < pairs; i++) {
        int next = (i + 1) % points->count;
        if (v3_distance(points->items[i], points->items[next]) < least_spacing)
            return vt_fail(error, "points: numbers %d and %d are under 1 cm apart", i + 1,
                           next + 1);
    }
    int looks = settings->look_points.count;
    if (looks > 1 && looks != points->count)
        return vt_fail(error, "look_points: there are %d; it takes none, one, or %d like points",
                       looks, points->count);
    return true;
}

static vt_status check_stop(const vt_rail_stop *stop, int point_count, vt_error *error)
{
    vt_status status = vt_table_validate(&vt_rail_stop_table, stop, error);
    if (status != VT_OK || stop->point <= point_count)
        return status;
    vt_error_set(error, "a stop is at point %d, but the rail has only %d", stop->point,
                 point_count);
    return VT_INVALID_SETTINGS;
}

vt_status vt_rail_validate(const vt_rail_settings *settings, const vt_rail_stop *stops,
                           size_t stop_count, vt_error *error)
{
    vt_status status = vt_table_validate(&vt_rail_table, settings, error);
    if (status != VT_OK)
        return status;
    if (!points_are_usable(settings, error))
        return VT_INVALID_SETTINGS;
    if (stop_count > VT_MAX_RAIL_STOPS) {
        vt_error_set(error, "a rail takes up to %d stops", VT_MAX_RAIL_STOPS);
        return VT_FULL;
    }
    if (stop_count > 0 && !stops)
        return vt_missing("list of stops", error);
    for (size_t i = 0; i < stop_count && status == VT_OK; i++)
        status = check_stop(&stops[i], settings->points.count, error);
    return status;
}

/* Returns how many there are, even if they do not all fit. */
static size_t gather_stops(const vt_settings *settings, const char *rail,
                           vt_rail_stop stops[VT_MAX_RAIL_STOPS])
{
    size_t length = strlen(rail);
    size_t count = 0;
    for (size_t i = 0; i < vt_settings_count(settings); i++) {
        vt_section section = vt_settings_at(settings, i);
        if (section.table != &vt_rail_stop_table || strncmp(section.name, rail, length) != 0 ||
            section.name[length] != '.')
            continue;
        if (count < VT_MAX_RAIL_STOPS)
            stops[count] = *(const vt_rail_stop *)section.values;
        count++;
    }
    return count;
}

vt_status vt_rail_load(vt_rail *rail, const vt_settings *settings, const char *name,
                       vt_error *error)
{
    if (!settings || !name)
        return vt_missing(name ? "set of settings" : "rail's name", error);
    char wanted[VT_KEY_SIZE];
    snprintf(wanted, sizeof wanted, "rail.%s", name);
    vt_section section = vt_settings_find(settings, wanted);
    if (section.table != &vt_rail_table) {
        vt_error_set(error, "there is no [%s]", wanted);
        return VT_NOT_FOUND;
    }
    vt_rail_stop stops[VT_MAX_RAIL_STOPS];
    size_t count = gather_stops(settings, section.name, stops);
    vt_status status = vt_rail_configure(rail, section.values, stops, count, error);
    if (status != VT_OK)
        vt_error_prepend(error, "%s: ", section.name);
    return status;
}
