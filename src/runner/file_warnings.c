#include "runner/file_warnings.h"

#include <vantage/checker.h>

#include <stdio.h>
#include <string.h>

void add_warning(vt_buffer *warnings, const char *file, int line, const char *cause)
{
    vt_error warning;
    vt_error_set(&warning, "%s", cause);
    vt_error_locate(&warning, file, line);
    vt_buffer_printf(warnings, "%s\n", warning.message);
}

static void warn_of_commas(const vt_settings *settings, const char *file, vt_preset_entry entry,
                           vt_buffer *warnings)
{
    if (!entry.key || !strchr(entry.value, ','))
        return;
    const vt_table *table = map_owns_section(entry.section)
                                ? map_table_for(entry.section)
                                : vt_settings_table_for(settings, entry.section);
    vt_error doubt;
    if (!vt_setting_is_ambiguous(vt_table_find(table, entry.key), entry.value, &doubt))
        return;
    vt_error_prepend(&doubt, "%s.", entry.section);
    add_warning(warnings, file, entry.line, doubt.message);
}

void warn_of_assignment(const vt_settings *settings, const char *file, int line, const char *key,
                        const char *value, vt_buffer *warnings)
{
    const char *dot = strrchr(key, '.');
    char section[VT_KEY_SIZE];
    vt_span_copy(section, sizeof section, (vt_span){key, (size_t)(dot - key)});
    warn_of_commas(settings, file, (vt_preset_entry){section, dot + 1, value, line}, warnings);
}

void warn_of_preset(const vt_preset *preset, const vt_settings *settings, vt_buffer *warnings)
{
    vt_error notice;
    for (size_t cursor = 0; vt_settings_next_unknown(settings, preset, &cursor, &notice);)
        if (!map_owns_section(vt_preset_at(preset, cursor - 1).section))
            vt_buffer_printf(warnings, "%s\n", notice.message);
    for (size_t i = 0; i < vt_preset_count(preset); i++)
        warn_of_commas(settings, vt_preset_name(preset), vt_preset_at(preset, i), warnings);
}

typedef struct sign_trial {
    const char *key;
    vt_error *fault;
} sign_trial;

static void note_missing_name(void *context, const vt_finding *finding)
{
    const sign_trial *trial = context;
    if (finding->missing[0] && vt_text_is(finding->key, trial->key))
        vt_error_set(trial->fault, "%s", finding->message);
}

/* Sets the sign's value, and leaves in `fault` the reason if that can have no effect. */
static void try_sign(const map_sign *sign, vt_settings *settings, vt_error *fault)
{
    size_t count = vt_settings_count(settings);
    if (vt_settings_set(settings, sign->set_key, sign->set_value, fault) != VT_OK)
        return;
    /* A key of an absent rig, say, makes that rig, which nothing then uses. */
    vt_section made = vt_settings_at(settings, count);
    if (!made.table || strchr(made.name, '.') != strrchr(made.name, '.') ||
        vt_text_is(strrchr(sign->set_key, '.'), ".removed")) {
        vt_settings_check_in(settings, &(vt_check_scope){.has_level = true}, note_missing_name,
                             &(sign_trial){sign->set_key, fault});
        return;
    }
    vt_suggestion nearest = {.wrong = strchr(made.name, '.') + 1};
    for (size_t i = 0; i < count; i++)
        if (vt_settings_at(settings, i).table == made.table)
            vt_suggestion_offer(&nearest, strchr(vt_settings_at(settings, i).name, '.') + 1);
    vt_error_set(fault, "the map has no section [%s]", made.name);
    vt_suggestion_append(&nearest, fault);
}

static void warn_of_sign(const map *level, const map_sign *sign, const char *key, vt_error *fault,
                         vt_buffer *warnings)
{
    char section[VT_KEY_SIZE];
    snprintf(section, sizeof section, "sign.%s", sign->name);
    vt_error_prepend(fault, "%s.%s: ", section, key);
    add_warning(warnings, vt_preset_name(level->document),
                vt_preset_find(level->document, section, key).line, fault->message);
}

static void warn_of_signs(const map *level, const vt_settings *settings, vt_buffer *warnings)
{
    vt_settings *trial = vt_settings_clone(settings);
    for (size_t i = 0; trial && i < level->sign_count; i++) {
        const map_sign *sign = &level->signs[i];
        vt_error fault = {0};
        if (sign->set_key[0])
            try_sign(sign, trial, &fault);
        if (fault.message[0])
            warn_of_sign(level, sign, "set", &fault, warnings);

        char section[VT_KEY_SIZE];
        snprintf(section, sizeof section, "topdown.%s", sign->camera);
        if (sign->camera[0] && !vt_text_is(sign->camera, "topdown") &&
            !vt_settings_values(settings, section)) {
            vt_error_set(&fault, "the map has no section [%s]", section);
            warn_of_sign(level, sign, "camera", &fault, warnings);
        }
    }
    vt_settings_destroy(trial);
}

/* Physics would push such a body out, or leave it stuck. */
static void warn_of_bodies(const map *level, vt_buffer *warnings)
{
    for (size_t i = 0; i < level->body_count; i++) {
        const map_body *start = &level->bodies[i];
        const solid *holder = map_solid_around(level, start);
        if (!holder)
            continue;
        vt_error fault;
        vt_error_set(&fault, "body '%s' starts inside solid '%s'; move it, or raise it with z",
                     start->name, holder->name);
        add_warning(warnings, vt_preset_name(level->document), start->line, fault.message);
    }
}

void warn_of_map(const map *level, const vt_settings *settings, vt_buffer *warnings)
{
    warn_of_preset(level->document, settings, warnings);
    vt_buffer_add(warnings, vt_buffer_text(&level->warnings));
    warn_of_signs(level, settings, warnings);
    warn_of_bodies(level, warnings);
}
