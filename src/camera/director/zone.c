#include "camera/director/zones_state.h"

#include "camera/cameras/topdown/polygon.h"
#include "camera/core/checks.h"
#include "camera/core/instant.h"
#include "camera/core/path.h"
#include "text/text.h"

#include <stdio.h>
#include <stdlib.h>

/* s. Float frame times that add up to the delay may fall this short of it. */
static const double time_slack = 1e-6;

/* The subject's straight path through one frame, tested against one zone. */
typedef struct crossing_search {
    const vt_zone *item;
    vt_vec3 from, to;
    float dt;
    float margin; /* cm */
} crossing_search;

static inline bool holds(const vt_zone *item, vt_vec3 feet, float margin)
{
    if (!item->settings.enabled || item->area.shape == VT_BOUNDARY_NONE)
        return false;
    /* The extra metre is far more than rounding at the edge, anywhere in the world. */
    float reach = margin + 100.0f;
    if (feet.x < item->around.min.x - reach || feet.x > item->around.max.x + reach ||
        feet.y < item->around.min.y - reach || feet.y > item->around.max.y + reach)
        return false;
    float height = feet.z - item->floor;
    if (height < item->settings.min_height - margin || height > item->settings.max_height + margin)
        return false;
    return vt_boundary_contains(&item->area, feet) ||
           (margin > 0.0f && vt_boundary_distance_inside(&item->area, feet) >= -margin);
}

static void set_inside(vt_zones *zones, vt_zone *item, bool inside, double instant)
{
    item->time_out = 0.0;
    if (item->inside == inside)
        return;
    item->inside = inside;
    item->entered_in = zones->updates;
    item->entered_at = instant;
    vt_event_push(&zones->events, inside ? VT_EVENT_ZONE_ENTERED : VT_EVENT_ZONE_LEFT, VT_NO_ID,
                  item->name);
}

static bool has_crossed(const void *context, float t)
{
    const crossing_search *search = context;
    vt_vec3 feet = v3_lerp(search->from, search->to, t / search->dt);
    return holds(search->item, feet, search->margin) != search->item->inside;
}

static void update_zone(vt_zones *zones, vt_zone *item, const vt_subject *subject, float dt)
{
    float margin = item->inside ? item->settings.exit_margin : 0.0f;
    if (item->inside == (subject && holds(item, subject->position, margin))) {
        item->time_out = 0.0;
        return;
    }
    crossing_search search = {item, zones->position, subject ? subject->position : zones->position,
                              dt, margin};
    /* A subject that jumps, appears or goes does so at the frame's start. */
    double instant = 0.0;
    if (subject && !subject->teleported && zones->has_subject && !has_crossed(&search, 0.0f))
        instant = (double)vt_switch_instant(has_crossed, &search, 0.0f, dt);
    if (item->inside) {
        double delay_left = fmax((double)item->settings.exit_delay - item->time_out, 0.0);
        item->time_out += (double)dt - instant;
        instant += delay_left;
    }
    if (instant > (double)dt + time_slack)
        return;
    set_inside(zones, item, !item->inside, instant);
    zones->changed = true;
    zones->changed_at = glm_clamp((float)instant, zones->changed_at, dt);
}

static void begin_update(vt_zones *zones)
{
    zones->updates++;
    zones->changed = false;
    zones->changed_at = 0.0f;
}

static void remember(vt_zones *zones, const vt_subject *subject)
{
    zones->has_subject = subject != NULL;
    if (subject)
        zones->position = subject->position;
}

static vt_status check_input(const vt_zones *zones, const vt_subject *subject)
{
    if (!zones)
        return VT_INVALID_ARGUMENT;
    return !subject || vt_subject_is_valid(subject) ? VT_OK : VT_INVALID_SUBJECT;
}

vt_status vt_zones_update(vt_zones *zones, const vt_subject *subject, float dt)
{
    vt_status status = vt_is_duration(dt) ? check_input(zones, subject) : VT_INVALID_ARGUMENT;
    if (status != VT_OK)
        return status;
    if (dt == 0.0f)
        return zones->updates > 0 ? VT_OK : vt_zones_settle(zones, subject);
    begin_update(zones);
    for (size_t i = 0; i < zones->count; i++)
        update_zone(zones, &zones->items[i], subject, vt_limit_duration(dt));
    remember(zones, subject);
    return VT_OK;
}

vt_status vt_zones_settle(vt_zones *zones, const vt_subject *subject)
{
    vt_status status = check_input(zones, subject);
    if (status != VT_OK)
        return status;
    begin_update(zones);
    for (size_t i = 0; i < zones->count; i++) {
        vt_zone *item = &zones->items[i];
        set_inside(zones, item, subject && holds(item, subject->position, 0.0f), 0.0);
    }
    remember(zones, subject);
    return VT_OK;
}

static const vt_zone *better(const vt_zone *best, const vt_zone *other)
{
    if (!best)
        return other;
    if (best->settings.priority != other->settings.priority)
        return other->settings.priority > best->settings.priority ? other : best;
    if (best->entered_in != other->entered_in)
        return other->entered_in > best->entered_in ? other : best;
    return other->entered_at >= best->entered_at ? other : best;
}

vt_zones_report vt_zones_get_report(const vt_zones *zones)
{
    size_t count = zones ? zones->count : 0;
    const vt_zone *best = NULL;
    const vt_zone *for_mode = NULL;
    const vt_zone *for_rig = NULL;
    for (size_t i = 0; i < count; i++) {
        const vt_zone *item = &zones->items[i];
        if (!item->inside)
            continue;
        best = better(best, item);
        if (item->settings.mode[0] != '\0')
            for_mode = better(for_mode, item);
        if (item->settings.rig[0] != '\0')
            for_rig = better(for_rig, item);
    }
    return (vt_zones_report){count,
                             best ? best->name : "",
                             for_mode ? for_mode->settings.mode : "",
                             for_rig ? for_rig->settings.rig : "",
                             zones && zones->changed,
                             zones ? zones->changed_at : 0.0f};
}

vt_status vt_zones_direct(vt_zones *zones, vt_director *director)
{
    if (!zones || !director)
        return VT_INVALID_ARGUMENT;
    const char *wanted = vt_zones_get_report(zones).mode;
    if (vt_text_is(wanted, zones->asked))
        return VT_OK;
    if (zones->raised)
        vt_director_deactivate(director, zones->asked);
    vt_text_copy(zones->asked, sizeof zones->asked, wanted);
    zones->raised = false;
    if (wanted[0] == '\0' || vt_director_is_active(director, wanted))
        return VT_OK;
    vt_status status = vt_director_activate(director, wanted);
    zones->raised = status == VT_OK;
    return status;
}

/* The count if no zone has the name. */
static size_t index_of(const vt_zones *zones, const char *name)
{
    size_t i = 0;
    while (i < zones->count && !vt_text_is(zones->items[i].name, name))
        i++;
    return i;
}

static const char *region_name(const char *name, const vt_zone_settings *settings)
{
    return settings->region[0] != '\0' ? settings->region : name;
}

static void move_zone(vt_zone *item, vt_vec3 offset)
{
    vt_boundary_move(&item->area, v3_planar(offset));
    item->floor += offset.z;
    const vt_polygon *corners = &item->area.corners;
    for (int i = 0; i < corners->count; i++) {
        vt_bounds corner = {v2_at_height(corners->items[i], 0.0f),
                            v2_at_height(corners->items[i], 0.0f)};
        item->around = i > 0 ? bounds_union(item->around, corner) : corner;
    }
}

vt_status vt_zones_set(vt_zones *zones, const char *name, const vt_zone_settings *settings,
                       const vt_region *region, vt_error *error)
{
    if (!zones)
        return vt_missing("set of zones", error);
    if (!vt_is_name(name))
        return vt_fail_with(VT_INVALID_ARGUMENT, error, "a zone needs a name of 1 to %d bytes",
                            VT_NAME_SIZE - 1);
    vt_status status = vt_table_validate(&vt_zone_table, settings, error);
    if (status != VT_OK)
        return status;
    if (settings->min_height > settings->max_height)
        return vt_fail_with(VT_INVALID_SETTINGS, error,
                            "zone.%s.min_height may not be above its max_height", name);
    size_t index = index_of(zones, name);
    if (index == VT_MAX_ZONES)
        return vt_fail_with(VT_FULL, error, "there are more than %d zones", VT_MAX_ZONES);

    vt_zone *item = &zones->items[index];
    if (index == zones->count) {
        *item = (vt_zone){0};
        vt_text_copy(item->name, sizeof item->name, name);
        zones->count++;
    }
    item->settings = *settings;
    item->area.shape = VT_BOUNDARY_NONE;
    item->floor = region ? region->position.z : 0.0f;
    status = region ? vt_boundary_from_region(&item->area, region, error)
                    : vt_fail_with(VT_INVALID_SETTINGS, error, "there is no region '%s'",
                                   region_name(item->name, settings));
    if (status != VT_OK)
        vt_error_prepend(error, "zone.%s: ", item->name);
    move_zone(item, vt_origin_position(zones->origin));
    return status;
}

static void remove_at(vt_zones *zones, size_t index)
{
    vt_zone *item = &zones->items[index];
    set_inside(zones, item, false, 0.0);
    zones->count--;
    memmove(item, item + 1, (zones->count - index) * sizeof *item);
}

vt_status vt_zones_remove(vt_zones *zones, const char *name)
{
    if (!zones || !name)
        return VT_INVALID_ARGUMENT;
    size_t index = index_of(zones, name);
    if (index == zones->count)
        return VT_NOT_FOUND;
    remove_at(zones, index);
    return VT_OK;
}

vt_status vt_zones_load(vt_zones *zones, const vt_settings *settings, vt_error *error)
{
    if (!zones || !settings)
        return vt_missing(zones ? "set of settings" : "set of zones", error);
    for (size_t i = zones->count; i-- > 0;) {
        char section[VT_KEY_SIZE];
        snprintf(section, sizeof section, "zone.%s", zones->items[i].name);
        if (!vt_settings_values(settings, section))
            remove_at(zones, i);
    }

    vt_status first = VT_OK;
    for (size_t i = 0; i < vt_settings_count(settings); i++) {
        vt_section section = vt_settings_at(settings, i);
        if (section.table != &vt_zone_table)
            continue;
        const char *name = strchr(section.name, '.') + 1;
        const vt_region *region = vt_region_find(settings, region_name(name, section.values));
        vt_status status =
            vt_zones_set(zones, name, section.values, region, first == VT_OK ? error : NULL);
        if (first == VT_OK)
            first = status;
    }
    return first;
}

bool vt_zones_at(const vt_zones *zones, size_t index, vt_zone_report *report)
{
    if (!zones || !report || index >= zones->count)
        return false;
    const vt_zone *item = &zones->items[index];
    *report = (vt_zone_report){item->name, &item->settings, &item->area, item->inside};
    return true;
}

bool vt_zones_poll_event(vt_zones *zones, vt_event *event)
{
    return zones && event && vt_event_pop(&zones->events, event);
}

void vt_zones_init(vt_zones *zones)
{
    zones->count = 0;
}

vt_zones *vt_zones_create(void)
{
    vt_zones *zones = calloc(1, sizeof *zones);
    if (zones)
        vt_zones_init(zones);
    return zones;
}

vt_status vt_zones_copy(vt_zones *to, const vt_zones *from)
{
    if (!to || !from)
        return VT_INVALID_ARGUMENT;
    memmove(to, from, offsetof(vt_zones, items) + from->count * sizeof(vt_zone));
    return VT_OK;
}

void vt_zones_destroy(vt_zones *zones)
{
    free(zones);
}

vt_status vt_zones_shift_origin(vt_zones *zones, vt_vec3 offset)
{
    if (!zones || !vt_is_origin_shift(offset))
        return VT_INVALID_ARGUMENT;
    zones->origin = vt_origin_shifted(zones->origin, offset);
    v3_move(&zones->position, offset);
    for (size_t i = 0; i < zones->count; i++)
        move_zone(&zones->items[i], offset);
    return VT_OK;
}
