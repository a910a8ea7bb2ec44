/* Replacing all of a pipeline's settings from presets, in one step. */
#include "camera/pipeline/state.h"

#include "camera/core/checks.h"
#include "camera/record/recorder.h"
#include "text/file.h"

#include <vantage/checker.h>

#include <stdio.h>

vt_settings *vt_default_settings(const vt_pipeline *pipeline, vt_error *error)
{
    vt_settings *settings = vt_settings_create_with(&pipeline->allocator);
    if (!settings) {
        vt_out_of_memory(error);
        return NULL;
    }
    for (size_t i = 0; i < pipeline->count; i++) {
        const vt_component *component = pipeline->components[i];
        const vt_table *const *table = component->is_instance ? NULL : component->type.tables;
        for (; table && *table; table++) {
            vt_status status = vt_settings_register(settings, *table);
            if (status == VT_OK)
                continue;
            vt_error_set(error, "a table of '%s' cannot be registered: %s", component->type.name,
                         vt_status_text(status));
            vt_settings_destroy(settings);
            return NULL;
        }
    }
    return settings;
}

/* A problem's text names the key at fault, or at least its section. The last line to set it wins.
 */
static void locate(const vt_preset *const *presets, size_t count, vt_error *error)
{
    const vt_preset *file = count > 0 ? presets[count - 1] : NULL;
    int line = 0;
    size_t longest = 1;
    for (size_t i = 0; error && i < count; i++) {
        for (size_t j = 0; j < vt_preset_count(presets[i]); j++) {
            vt_preset_entry entry = vt_preset_at(presets[i], j);
            if (!entry.key && !entry.is_header)
                continue;
            char name[VT_KEY_SIZE];
            snprintf(name, sizeof name, entry.key ? "%s.%s" : "%s%s", entry.section,
                     entry.key ? entry.key : "");
            if (strlen(name) >= longest && strstr(error->message, name)) {
                longest = strlen(name);
                file = presets[i];
                line = entry.line;
            }
        }
    }
    if (file)
        vt_error_locate(error, vt_preset_name(file), line);
}

/* Whether every part would take these settings, found on a copy. */
static vt_status try_settings(const vt_pipeline *pipeline, const vt_settings *settings,
                              vt_error *error)
{
    vt_pipeline *trial = vt_pipeline_clone(pipeline);
    if (!trial)
        return vt_out_of_memory(error);
    vt_pipeline_use_settings(trial, settings, NULL);
    const vt_problem *problem = vt_worst_problem(trial);
    vt_status status = problem->status;
    if (status != VT_OK)
        vt_error_set(error, "%s", problem->text);
    vt_pipeline_destroy(trial);
    return status;
}

/* Words the first thing in the preset that loads, but perhaps not as it was meant. */
static bool find_warning(const vt_settings *settings, const vt_preset *preset, vt_error *warning)
{
    for (size_t i = 0; i < vt_preset_count(preset); i++) {
        vt_preset_entry entry = vt_preset_at(preset, i);
        const vt_table *table = vt_settings_table_for(settings, entry.section);
        if (vt_setting_is_ambiguous(vt_table_find(table, entry.key), entry.value, warning)) {
            vt_error_prepend(warning, "%s.", entry.section);
            vt_error_locate(warning, vt_preset_name(preset), entry.line);
            return true;
        }
    }
    return vt_settings_next_unknown(settings, preset, &(size_t){0}, warning);
}

/* A recording names the presets that are files. */
static void note_paths(vt_pipeline *pipeline, const vt_preset *const *presets, size_t count)
{
    vt_buffer_clear(&pipeline->preset_paths);
    for (size_t i = 0; i < count; i++) {
        char path[VT_PATH_SIZE];
        if (vt_os_real_path(vt_preset_name(presets[i]), path) &&
            vt_os_file_info(path).kind == VT_FILE_REGULAR)
            vt_buffer_printf(&pipeline->preset_paths, "%s\n", path);
    }
}

vt_status vt_pipeline_load_presets(vt_pipeline *pipeline, const vt_preset *const *presets,
                                   size_t count, vt_error *error)
{
    if (!pipeline || (count > 0 && !presets))
        return vt_missing(pipeline ? "list of presets" : "pipeline", error);
    vt_settings *settings = vt_default_settings(pipeline, error);
    vt_status status = settings ? VT_OK : VT_OUT_OF_MEMORY;
    for (size_t i = 0; i < count && status == VT_OK; i++)
        status = vt_settings_apply(settings, presets[i], error);
    if (status == VT_OK) {
        status = try_settings(pipeline, settings, error);
        if (status != VT_OK && status != VT_OUT_OF_MEMORY)
            locate(presets, count, error);
    }
    if (status != VT_OK) {
        vt_settings_destroy(settings);
        return status;
    }

    vt_pipeline_use_settings(pipeline, settings, NULL);
    pipeline->own_settings = settings;
    pipeline->now.ease.waiting = pipeline->now.started;
    vt_record_call(pipeline->recorder, VT_ENTRY_EASE, NULL);
    note_paths(pipeline, presets, count);
    vt_error first = {0};
    for (size_t i = 0; i < count && !find_warning(settings, presets[i], &first);)
        i++;
    vt_problem *warning = &pipeline->now.problems[VT_PROBLEM_OF_PRESET];
    vt_text_copy(warning->text, sizeof warning->text, first.message);
    return VT_OK;
}

vt_status vt_pipeline_load(vt_pipeline *pipeline, const char *path, vt_error *error)
{
    if (!pipeline || !path)
        return vt_missing(pipeline ? "path" : "pipeline", error);
    vt_preset *preset = vt_preset_load_with(&pipeline->allocator, path, error);
    if (!preset)
        return VT_BAD_FILE;
    vt_status status = vt_pipeline_load_presets(pipeline, &(const vt_preset *){preset}, 1, error);
    vt_preset_destroy(preset);
    return status;
}
