/* Checking a rail's settings against each other, and gathering them from their sections. */
#include "camera/cameras/rail/state.h"

#include "camera/core/checks.h"
#include "math/vector.h"

#include <stdio.h>

static const float least_spacing = 1.0f; /* cm */

static bool matches_points(const char *key, int count, int point_count, vt_error *error)
{
    return count <= 1 || count == point_count ||
           vt_fail(error, "%s: there are %d; it takes none, one, or %d like points", key, count,
                   point_count);
}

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
    for (int i = 0; i < settings->lenses.count; i++) {
        float fov = settings->lenses.items[i].x;
        if (fov < VT_RAIL_MIN_FOV || fov > VT_RAIL_MAX_FOV)
            return vt_fail(error, "lenses: number %d needs a field of view from %d to %d", i + 1,
                           (int)VT_RAIL_MIN_FOV, (int)VT_RAIL_MAX_FOV);
    }
    return matches_points("look_points", settings->look_points.count, points->count, error) &&
           matches_points("lenses", settings->lenses.count, points->count, error);
}

vt_status vt_rail_validate(const vt_rail_settings *settings, const vt_rail_stop *stops,
                           size_t stop_count, vt_error *error)
{
    vt_status status = vt_table_validate(&vt_rail_table, settings, error);
    if (status != VT_OK)
        return status;
    if (!points_are_usable(settings, error))
        return VT_INVALID_SETTINGS;
    if (stop_count > VT_MAX_RAIL_STOPS)
        return vt_fail_with(VT_FULL, error, "a rail takes up to %d stops", VT_MAX_RAIL_STOPS);
    if (stop_count > 0 && !stops)
        return vt_missing("list of stops", error);
    for (size_t i = 0; i < stop_count && status == VT_OK; i++) {
        status = vt_table_validate(&vt_rail_stop_table, &stops[i], error);
        if (status == VT_OK && stops[i].point > settings->points.count)
            return vt_fail_with(VT_INVALID_SETTINGS, error,
                                "a stop is at point %d, but the rail has only %d", stops[i].point,
                                settings->points.count);
    }
    return status;
}

vt_status vt_rail_load(vt_rail *rail, const vt_settings *settings, const char *name,
                       vt_error *error)
{
    if (!settings || !name)
        return vt_missing(name ? "set of settings" : "rail's name", error);
    char wanted[VT_KEY_SIZE];
    snprintf(wanted, sizeof wanted, "rail.%s", name);
    vt_section section = vt_settings_find(settings, wanted);
    if (section.table != &vt_rail_table)
        return vt_fail_with(VT_NOT_FOUND, error, "there is no [%s]", wanted);

    vt_rail_stop stops[VT_MAX_RAIL_STOPS + 1]; /* one too many, which vt_rail_configure refuses */
    size_t count = 0;
    for (size_t i = 0; i < vt_settings_count(settings) && count <= VT_MAX_RAIL_STOPS; i++) {
        vt_section child = vt_settings_at(settings, i);
        if (child.table == &vt_rail_stop_table && vt_is_within_section(child.name, section.name))
            stops[count++] = *(const vt_rail_stop *)child.values;
    }
    vt_status status = vt_rail_configure(rail, section.values, stops, count, error);
    if (status != VT_OK)
        vt_error_prepend(error, "%s: ", section.name);
    return status;
}
