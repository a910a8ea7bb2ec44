/* `vantage lint`: reads presets, maps and scripts as the game would. Warnings are its results and
 * go to standard output; a file that cannot be used at all is an error. */
#include "app/commands.h"
#include "game/game.h"

#include <vantage/checker.h>

#include <stdio.h>
#include <string.h>

/* One file being checked. */
typedef struct inspection {
    const options *opts;
    const char *path;
    const vt_preset *document;
    vt_buffer warnings; /* a line each */
} inspection;

/* The line that sets a full key, or else its section's header; 0 if the file has neither. */
static int line_of(const vt_preset *document, const char *key, bool header_will_do)
{
    char section[VT_KEY_SIZE];
    const char *dot = strrchr(key, '.');
    if (!dot)
        return 0;
    vt_span_copy(section, sizeof section, (vt_span){key, (size_t)(dot - key)});
    vt_preset_entry entry = vt_preset_find(document, section, dot + 1);
    if (entry.value)
        return entry.line;
    for (size_t i = 0; header_will_do && i < vt_preset_count(document); i++) {
        entry = vt_preset_at(document, i);
        if (entry.is_header && strcmp(entry.section, section) == 0)
            return entry.line;
    }
    return 0;
}

static void add_finding(void *context, const vt_finding *finding)
{
    inspection *file = context;
    int line = line_of(file->document, finding->key, false);
    if (line == 0)
        line = line_of(file->document, finding->other_key, false);
    if (line == 0)
        line = line_of(file->document, finding->key, true);
    vt_error warning;
    vt_error_set(&warning, "%s", finding->message);
    vt_error_locate(&warning, file->path, line);
    vt_buffer_printf(&file->warnings, "%s\n", warning.message);
}

static bool is_map(const vt_preset *document)
{
    for (size_t i = 0; i < vt_preset_count(document); i++)
        if (vt_preset_at(document, i).is_header &&
            map_section_marks_map(vt_preset_at(document, i).section))
            return true;
    return false;
}

/* Checks a preset as it would be used: over the map's settings, and under those of the flags. */
static bool inspect_document(inspection *file, vt_error *error)
{
    if (map_is_mesh_file(file->path)) {
        vt_settings *settings = starting_settings(file->path, &file->warnings, error);
        bool loaded = settings != NULL;
        vt_settings_destroy(settings);
        return loaded;
    }
    vt_preset *document = tuning_open_preset(file->path, NULL, error);
    if (!document)
        return false;
    file->document = document;
    tuning given = tuning_of(file->opts);
    bool own_map = is_map(document);
    vt_settings *settings = own_map ? starting_settings(file->path, &file->warnings, error)
                                    : starting_settings(file->opts->map, NULL, error);
    bool ok = settings &&
              (own_map || tuning_apply_preset(settings, document, &file->warnings, error)) &&
              tuning_apply(settings, &given, &file->warnings, error);
    if (ok)
        vt_settings_check(settings, add_finding, file);
    vt_settings_destroy(settings);
    vt_preset_destroy(document);
    return ok;
}

/* Plays the script to its end. Failed `expect` lines are left for `run` and `check` to report. */
static bool inspect_script(inspection *file, vt_error *error)
{
    playback *run = playback_open(&(playback_setup){file->path, tuning_of(file->opts)}, error);
    if (!run)
        return false;
    script_result result = {0};
    bool ok = script_run(run, &(script_callbacks){0}, &result, error);
    vt_buffer_add(&file->warnings, vt_buffer_text(&run->notices));
    vt_buffer_add(&file->warnings, vt_buffer_text(&result.warnings));
    script_result_free(&result);
    playback_close(run);
    return ok;
}

exit_status vantage_lint(const options *opts)
{
    exit_status worst = STATUS_FINE;
    for (size_t i = 0; i < opts->files.count; i++) {
        inspection file = {opts, opts->files.items[i]};
        vt_error error = {0};
        bool is_script = vt_text_is(vt_path_ending(file.path), ".vcap");
        bool ok = is_script ? inspect_script(&file, &error) : inspect_document(&file, &error);
        fputs(vt_buffer_text(&file.warnings), stdout);
        if (!ok)
            worst = fail_with(STATUS_BAD_INPUT, &error);
        else if (file.warnings.length > 0 && worst == STATUS_FINE)
            worst = STATUS_DIFFERS;
        vt_buffer_free(&file.warnings);
    }
    return worst;
}
