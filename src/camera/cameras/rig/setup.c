/* Whole rigs: gathering one from a set of settings, and checking its ranges. */
#include <vantage/rig_settings.h>

#include "camera/core/checks.h"
#include "text/text.h"

#include <stdio.h>
#include <string.h>

static const char rig_prefix[] = "rig.";

vt_rig_setup vt_rig_setup_defaults(void)
{
    vt_rig_setup setup = {"default", vt_rig_settings_defaults()};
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

/* A set never holds more than fit. */
static void gather_shifts(vt_rig_setup *setup, const vt_settings *settings, const char *rig)
{
    size_t length = strlen(rig);
    for (size_t i = 0; i < vt_settings_count(settings) && setup->shift_count < VT_MAX_SHIFTS; i++) {
        vt_section section = vt_settings_at(settings, i);
        if (section.table != &vt_shift_table || strncmp(section.name, rig, length) != 0 ||
            section.name[length] != '.')
            continue;
        vt_named_shift *shift = &setup->shifts[setup->shift_count++];
        vt_text_copy(shift->name, sizeof shift->name, strrchr(section.name, '.') + 1);
        shift->settings = *(const vt_shift_settings *)section.values;
    }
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

    vt_rig_setup gathered = {.settings = *(const vt_rig_settings *)section.values};
    vt_text_copy(gathered.name, sizeof gathered.name, section.name + strlen(rig_prefix));
    gather_shifts(&gathered, settings, section.name);
    *setup = gathered;
    return VT_OK;
}

static bool has_good_shape(const vt_rig_setup *setup, vt_error *error)
{
    if (!vt_is_name(setup->name))
        return vt_fail(error, "a rig needs a name of 1 to %d bytes", VT_NAME_SIZE - 1);
    if (setup->shift_count > VT_MAX_SHIFTS)
        return vt_fail(error, "rig.%s has more than %d shifts", setup->name, VT_MAX_SHIFTS);
    for (size_t i = 0; i < setup->shift_count; i++)
        if (!vt_is_name(setup->shifts[i].name))
            return vt_fail(error, "a shift needs a name of 1 to %d bytes", VT_NAME_SIZE - 1);
    return true;
}

/* The table's message starts with its pattern, such as "rig.*"; this puts the real name there. */
static bool is_in_range(const vt_table *table, const void *values, vt_error *cause)
{
    if (vt_table_validate(table, values, cause) == VT_OK)
        return true;
    const char *key = cause->message + strlen(table->section);
    memmove(cause->message, key, strlen(key) + 1);
    return false;
}

vt_status vt_rig_setup_validate(const vt_rig_setup *setup, vt_error *error)
{
    if (!setup)
        return vt_missing("setup", error);
    if (!has_good_shape(setup, error))
        return VT_INVALID_SETTINGS;
    vt_error cause;
    if (!is_in_range(&vt_rig_table, &setup->settings, &cause)) {
        vt_error_set(error, "rig.%s%s", setup->name, cause.message);
        return VT_INVALID_SETTINGS;
    }
    for (size_t i = 0; i < setup->shift_count; i++) {
        const vt_named_shift *shift = &setup->shifts[i];
        if (!is_in_range(&vt_shift_table, &shift->settings, &cause)) {
            vt_error_set(error, "rig.%s.shift.%s%s", setup->name, shift->name, cause.message);
            return VT_INVALID_SETTINGS;
        }
    }
    return VT_OK;
}
