/* Whole rigs: gathering one from a set of settings, and checking its ranges. */
#include <vantage/rig_settings.h>

#include "camera/cameras/shifts/shift_set.h"
#include "camera/core/checks.h"
#include "camera/settings/inheritance.h"
#include "text/text.h"

#include <stdio.h>
#include <string.h>

static const char rig_prefix[] = "rig.";

vt_rig_setup vt_rig_setup_defaults(void)
{
    vt_rig_setup setup = {"default", vt_rig_settings_defaults(),
                          .occlusion = vt_occlusion_settings_defaults()};
    for (const char *const *section = vt_rig_table.children; *section; section++) {
        vt_named_shift *shift = &setup.shifts[setup.shift_count++];
        vt_text_copy(shift->name, sizeof shift->name, strrchr(*section, '.') + 1);
        vt_table_defaults(&vt_shift_table, *section, &shift->settings);
    }
    return setup;
}

static vt_status no_such_rig(const vt_settings *settings, const char *name, vt_error *error)
{
    vt_suggestion suggestion = {.wrong = name};
    for (size_t i = 0; i < vt_settings_count(settings); i++) {
        vt_section section = vt_settings_at(settings, i);
        if (section.table == &vt_rig_table)
            vt_suggestion_offer(&suggestion, section.name + strlen(rig_prefix));
    }
    vt_error_set(error, "there is no rig named '%.*s'", VT_SPAN_ARG(vt_span_of(name)));
    vt_suggestion_append(&suggestion, error);
    return VT_NOT_FOUND;
}

vt_status vt_rig_setup_gather(vt_rig_setup *setup, const vt_settings *settings, const char *name,
                              vt_error *error)
{
    if (!setup || !settings || !name)
        return vt_missing("setup, the settings or the name", error);
    char full_name[VT_KEY_SIZE];
    snprintf(full_name, sizeof full_name, "%s%s", rig_prefix, name);
    vt_section section = vt_settings_find(settings, full_name);
    if (section.table != &vt_rig_table)
        return no_such_rig(settings, name, error);

    vt_lineage lineage;
    if (!vt_lineage_of(&lineage, settings, section.name, error))
        return VT_INVALID_SETTINGS;
    vt_rig_setup whole = {.settings = *(const vt_rig_settings *)section.values};
    vt_text_copy(whole.name, sizeof whole.name, section.name + strlen(rig_prefix));
    for (size_t i = 0; i < lineage.count; i++)
        if (!vt_shifts_gather(whole.shifts, &whole.shift_count, settings, &vt_shift_table,
                              lineage.rigs[i]))
            return vt_fail_with(VT_INVALID_SETTINGS, error,
                                "%s.inherits: that makes more than %d shifts", section.name,
                                VT_MAX_SHIFTS);

    /* A region that is missing or unusable holds nothing, and the checker says so. */
    const vt_region *region = vt_region_find(settings, whole.settings.region);
    if (region)
        vt_boundary_from_region(&whole.boundary, region, NULL);
    vt_section occlusion = vt_settings_find(settings, vt_occlusion_table.section);
    whole.occlusion = occlusion.table == &vt_occlusion_table
                          ? *(const vt_occlusion_settings *)occlusion.values
                          : vt_occlusion_settings_defaults();
    *setup = whole;
    return VT_OK;
}

vt_status vt_rig_setup_validate(const vt_rig_setup *setup, vt_error *error)
{
    if (!setup)
        return vt_missing("setup", error);
    if (!vt_is_name(setup->name))
        return vt_fail_with(VT_INVALID_SETTINGS, error, "a rig needs a name of 1 to %d bytes",
                            VT_NAME_SIZE - 1);
    if (setup->shift_count > VT_MAX_SHIFTS)
        return vt_fail_with(VT_INVALID_SETTINGS, error, "rig.%s has more than %d shifts",
                            setup->name, VT_MAX_SHIFTS);

    int corners = setup->boundary.corners.count;
    if (setup->boundary.shape > VT_BOUNDARY_CIRCLE &&
        (corners < 3 || corners > VT_MAX_POLYGON_POINTS))
        return vt_fail_with(VT_INVALID_SETTINGS, error, "the boundary of rig.%s has %d corners",
                            setup->name, corners);
    if (vt_table_validate(&vt_occlusion_table, &setup->occlusion, error) != VT_OK)
        return VT_INVALID_SETTINGS;

    /* A table's message starts with its pattern, such as "rig.*", which the real name replaces. */
    vt_error cause;
    if (vt_table_validate(&vt_rig_table, &setup->settings, &cause) != VT_OK)
        return vt_fail_with(VT_INVALID_SETTINGS, error, "rig.%s%s", setup->name,
                            cause.message + strlen(vt_rig_table.section));
    for (size_t i = 0; i < setup->shift_count; i++) {
        const vt_named_shift *shift = &setup->shifts[i];
        if (!vt_is_name(shift->name))
            return vt_fail_with(VT_INVALID_SETTINGS, error, "a shift needs a name of 1 to %d bytes",
                                VT_NAME_SIZE - 1);
        if (vt_table_validate(&vt_shift_table, &shift->settings, &cause) != VT_OK)
            return vt_fail_with(VT_INVALID_SETTINGS, error, "rig.%s.shift.%s%s", setup->name,
                                shift->name, cause.message + strlen(vt_shift_table.section));
    }
    return VT_OK;
}
