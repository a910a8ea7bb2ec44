/* Saving how the camera feels, without the places that a level supplied. */
#include "camera/settings/references.h"
#include "camera/settings/sections.h"

#include "camera/core/checks.h"

typedef struct selection {
    const vt_settings *settings;
    bool *kept; /* for each section; only those of a level's tables are looked at */
} selection;

/* The flag of the level's section that a name lies in; NULL if there is none. */
static bool *flag_for(const selection *chosen, const char *name)
{
    const vt_stored_section *section = NULL;
    for (const char *end = name; *end && !(section && vt_is_level_table(section->table));) {
        end += 1 + strcspn(end + 1, ".");
        char start[VT_KEY_SIZE];
        vt_span_copy(start, sizeof start, (vt_span){name, (size_t)(end - name)});
        section = vt_section_find(chosen->settings, start);
    }
    if (!section || !vt_is_level_table(section->table))
        return NULL;
    return &chosen->kept[section - chosen->settings->sections];
}

/* Keeps that section, if any. Returns whether that is news. */
static bool keep(selection *chosen, const char *name)
{
    bool *kept = flag_for(chosen, name);
    if (!kept)
        return false;
    bool is_new = !*kept;
    *kept = true;
    return is_new;
}

static void keep_referenced(selection *chosen)
{
    for (bool grew = true; grew;) {
        grew = false;
        for (size_t i = 0; i < chosen->settings->count; i++) {
            vt_references held = {0};
            const bool *kept = flag_for(chosen, chosen->settings->sections[i].name);
            if (kept && *kept)
                vt_references_of(&held, vt_settings_at(chosen->settings, i));
            for (size_t j = 0; j < held.count; j++)
                grew |= keep(chosen, vt_referenced_section(chosen->settings, &held.items[j]).name);
        }
    }
}

static void keep_changed(void *chosen, const char *key, const char *before, const char *after)
{
    (void)before, (void)after;
    keep(chosen, key);
}

static void forget(vt_settings *settings, const char *name)
{
    vt_stored_section *section = vt_section_find(settings, name);
    if (section && section->removable)
        vt_section_remove(settings, name);
    else if (section)
        memcpy(section->values, section->defaults, section->table->size);
}

vt_status vt_settings_store_feel(const vt_settings *settings, const vt_settings *level,
                                 vt_preset *preset, vt_error *error)
{
    if (!settings || !level || !preset)
        return vt_missing("settings, the level or the preset", error);
    selection chosen = {settings,
                        vt_allocate(&settings->allocator, (settings->count + 1) * sizeof(bool))};
    vt_settings *feel = vt_settings_clone(settings);
    vt_settings *base = vt_settings_clone(level);
    vt_status status = chosen.kept && feel && base ? VT_OK : vt_out_of_memory(error);
    if (status == VT_OK) {
        vt_settings_diff(level, settings, keep_changed, &chosen);
        for (size_t i = 0; i < vt_preset_count(preset); i++) {
            vt_preset_entry entry = vt_preset_at(preset, i);
            if ((entry.key || entry.is_header) &&
                vt_is_level_table(vt_settings_table_for(settings, entry.section)) &&
                !vt_preset_find(preset, entry.section, VT_REMOVED_KEY).value)
                keep(&chosen, entry.section);
        }
        keep_referenced(&chosen);
        for (size_t i = 0; i < settings->count; i++) {
            if (chosen.kept[i] || !vt_is_level_table(settings->sections[i].table))
                continue;
            forget(feel, settings->sections[i].name);
            forget(base, settings->sections[i].name);
        }
        status = vt_settings_store(feel, base, preset, error);
    }
    vt_settings_destroy(base);
    vt_settings_destroy(feel);
    vt_free(&settings->allocator, chosen.kept);
    return status;
}
