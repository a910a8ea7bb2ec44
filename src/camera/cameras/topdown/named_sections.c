/* Bookmarks and regions: the values that a settings set keeps under a name. */
#include <vantage/boundary.h>
#include <vantage/view_state.h>

#include "camera/cameras/topdown/ranges.h"
#include "camera/core/checks.h"
#include "camera/core/object.h"
#include "camera/settings/preset_line.h"
#include "camera/settings/sections.h"
#include "text/text.h"

#include <stdio.h>
#include <string.h>

const char *const vt_projection_names[] = {"perspective", "orthographic", NULL};
const char *const vt_tracking_names[] = {"manual", "follow", "auto_frame", NULL};

static const vt_setting bookmark_rows[] = {
    {VT_VEC3(vt_view_state, pivot), "0 0 0", VT_COORDINATE_RANGE, VT_SLIDER(-10000, 10000),
     .unit = "cm", .help = "The point looked at; terrain following adds the ground to its height."},
    {VT_NUMBER(vt_view_state, yaw), "0", VT_YAW_RANGE, VT_SLIDER(-180, 180), .unit = "deg",
     .help = "The view's heading."},
    {VT_NUMBER(vt_view_state, pitch), "-55", VT_PITCH_RANGE, VT_SLIDER(-90, 0), .unit = "deg",
     .help = "The view's pitch."},
    {VT_NUMBER(vt_view_state, zoom), "2000", VT_ZOOM_RANGE, VT_SLIDER(200, 10000), .unit = "cm",
     .help = "The distance from the pivot to the eye."},
    {VT_NUMBER(vt_view_state, ortho_width), "3000", VT_ZOOM_RANGE, VT_SLIDER(200, 15000),
     .unit = "cm", .help = "The picture's width when orthographic."},
    {VT_CHOICE(vt_view_state, projection), "perspective", .choices = vt_projection_names,
     .help = "The projection, taken half-way there."},
    {VT_CHOICE(vt_view_state, tracking), "manual", .choices = vt_tracking_names,
     .help = "The tracking mode, taken on arrival."},
};

const vt_table vt_bookmark_table = {"bookmark.*", "Bookmark",
                                    VT_ROWS(vt_view_state, bookmark_rows)};

VT_DEFINE_DEFAULTS(vt_view_state, vt_bookmark_table)

/* The table's section with `name` in place of its final `*`. */
static bool section_for(char section[VT_KEY_SIZE], const vt_table *table, const char *name,
                        vt_error *error)
{
    if (!vt_is_name(name) || strchr(name, '.'))
        return vt_fail(error, "a name is 1 to %d bytes long and has no dot", VT_NAME_SIZE - 1);
    snprintf(section, VT_KEY_SIZE, "%.*s%s", (int)strlen(table->section) - 1, table->section, name);
    vt_text_lower(section);
    return vt_check_dotted_name(section, error);
}

static const void *find_named(const vt_settings *settings, const vt_table *table, const char *name)
{
    char section[VT_KEY_SIZE];
    if (!section_for(section, table, name, NULL))
        return NULL;
    vt_section found = vt_settings_find(settings, section);
    return found.table == table ? found.values : NULL;
}

const vt_region *vt_region_find(const vt_settings *settings, const char *name)
{
    return find_named(settings, &vt_region_table, name);
}

const vt_view_state *vt_bookmark_find(const vt_settings *settings, const char *name)
{
    return find_named(settings, &vt_bookmark_table, name);
}

vt_status vt_bookmark_save(vt_settings *settings, const char *name, const vt_view_state *state,
                           vt_error *error)
{
    char section[VT_KEY_SIZE];
    if (!settings || !state)
        return vt_missing("settings set or the view state", error);
    if (!section_for(section, &vt_bookmark_table, name, error))
        return VT_INVALID_ARGUMENT;
    if (vt_settings_table_for(settings, section) != &vt_bookmark_table)
        return vt_fail_with(VT_NOT_FOUND, error, "these settings have no table of bookmarks");
    vt_status status = vt_table_validate(&vt_bookmark_table, state, error);
    if (status == VT_OK)
        status = vt_section_ensure(settings, section, error);
    /* The state may be this very bookmark. */
    if (status == VT_OK)
        memmove(vt_section_find(settings, section)->values, state, sizeof *state);
    return status;
}

vt_status vt_bookmark_remove(vt_settings *settings, const char *name)
{
    char section[VT_KEY_SIZE];
    if (!settings || !name)
        return VT_INVALID_ARGUMENT;
    if (!vt_bookmark_find(settings, name) || !section_for(section, &vt_bookmark_table, name, NULL))
        return VT_NOT_FOUND;
    vt_section_remove(settings, section);
    return VT_OK;
}

const char *vt_bookmark_name_at(const vt_settings *settings, size_t index)
{
    size_t passed = 0;
    for (size_t i = 0; i < vt_settings_count(settings); i++) {
        vt_section section = vt_settings_at(settings, i);
        if (section.table == &vt_bookmark_table && passed++ == index)
            return strchr(section.name, '.') + 1;
    }
    return NULL;
}
