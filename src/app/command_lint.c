/* `vantage lint`: reads presets, maps and scripts as the game would. Warnings are its results and
 * go to standard output; a file that cannot be used at all is an error. */
#include "app/commands.h"
#include "game/report.h"
#include "runner/file_warnings.h"
#include "text/number.h"

#include <vantage/checker.h>

#include <stdio.h>
#include <string.h>

/* One file being checked. */
typedef struct inspection {
    const options *opts;
    const char *path;
    const vt_preset *document; /* of a preset or a map */
    const script *source;      /* or of a script */
    vt_buffer warnings;        /* a line each */
} inspection;

/* The line that sets a full key; 0 if the file has none. */
static int line_of_key(const vt_preset *document, const char *key)
{
    char section[VT_KEY_SIZE];
    const char *dot = strrchr(key, '.');
    if (!dot)
        return 0;
    vt_span_copy(section, sizeof section, (vt_span){key, (size_t)(dot - key)});
    return vt_preset_find(document, section, dot + 1).line;
}

/* The first line of a section, given its name or one of its full keys; 0 if the file has none. */
static int line_of_section(const vt_preset *document, const char *name)
{
    vt_span parent = {name, (size_t)(strrchr(name, '.') - name)};
    for (size_t i = 0; i < vt_preset_count(document); i++) {
        vt_preset_entry entry = vt_preset_at(document, i);
        if ((entry.is_header || entry.key) &&
            (strcmp(entry.section, name) == 0 || vt_span_is(parent, entry.section)))
            return entry.line;
    }
    return 0;
}

static void add_finding(void *context, const vt_finding *finding)
{
    inspection *file = context;
    int line = line_of_key(file->document, finding->key);
    if (line == 0)
        line = line_of_key(file->document, finding->other_key);
    if (line == 0)
        line = line_of_section(file->document, finding->key);
    add_warning(&file->warnings, file->path, line, finding->message);
}

/* `level` is NULL for a preset on its own. */
static bool check_settings(inspection *file, const vt_settings *settings, const map *level,
                           vt_finding_fn *report, vt_error *error)
{
    vt_settings *checked = vt_settings_clone(settings);
    world *solids = level ? world_create(level, 0) : NULL;
    vt_scene scene = solids ? world_scene(solids) : vt_scene_defaults();
    bool ok = checked && (!level || (solids && game_drop_idle_rules(checked, level)));
    if (ok)
        vt_settings_check_in(
            checked, &(vt_check_scope){.has_level = level != NULL, .scene = &scene}, report, file);
    world_destroy(solids);
    vt_settings_destroy(checked);
    return ok || vt_fail(error, "out of memory");
}

/* Checks a preset as it would be used: over the map's settings, and under those of the flags. */
static bool inspect_document(inspection *file, vt_error *error)
{
    if (map_is_mesh_file(file->path)) {
        map *level = NULL;
        vt_settings *settings = starting_settings(file->path, &level, &file->warnings, error);
        bool loaded = settings != NULL;
        vt_settings_destroy(settings);
        map_destroy(level);
        return loaded;
    }
    vt_preset *document = tuning_open_preset(file->path, NULL, error);
    if (!document)
        return false;
    file->document = document;
    tuning given = tuning_of(file->opts);
    bool own_map = map_is_map_document(document);
    map *level = NULL;
    vt_settings *settings =
        starting_settings(own_map ? file->path : file->opts->map, &level, NULL, error);
    bool ok = settings && (own_map || tuning_apply_preset(settings, document, NULL, error)) &&
              tuning_apply(settings, &given, &file->warnings, error);
    /* Only now, since the flags may declare the file's own sections. */
    if (ok && own_map)
        warn_of_map(level, settings, &file->warnings);
    else if (ok)
        warn_of_preset(document, settings, &file->warnings);
    ok = ok && check_settings(file, settings, level, add_finding, error);
    vt_settings_destroy(settings);
    map_destroy(level);
    vt_preset_destroy(document);
    return ok;
}

/* Goes through the commands of a script that has played without an error. */
typedef struct command_reader {
    script_cursor cursor;
    script_line line;
    command cmd;
    command_storage storage;
} command_reader;

static bool next_command(const script *source, command_reader *reader)
{
    return script_next(source, &reader->cursor, source->end, &reader->line, NULL) == READ_ITEM &&
           command_parse(reader->line.text, &reader->cmd, &reader->storage, NULL);
}

/* A script may set odd values on purpose, but has no use for a name that refers to nothing. */
static void add_missing_name(void *context, const vt_finding *finding)
{
    inspection *file = context;
    if (!finding->missing[0])
        return;
    int line = 0;
    command_reader reader = {script_cursor_for(file->source, SCRIPT_COMMAND)};
    while (next_command(file->source, &reader))
        if (reader.cmd.kind == COMMAND_SET &&
            vt_span_is(vt_span_prefix(vt_span_of(reader.cmd.name), strlen(finding->key)),
                       finding->key))
            line = reader.line.number;
    add_warning(&file->warnings, file->path, line, finding->message);
}

static void warn_of_script_commas(inspection *file, const vt_settings *settings)
{
    command_reader reader = {script_cursor_for(file->source, SCRIPT_COMMAND)};
    while (next_command(file->source, &reader)) {
        char pointed[VT_ERROR_SIZE];
        if (reader.cmd.kind == COMMAND_SET)
            warn_of_assignment(settings, file->path, reader.line.number, reader.cmd.name,
                               reader.cmd.text, &file->warnings);
        else if (reader.cmd.count > 1 &&
                 vt_point_decimal_commas(pointed, sizeof pointed, reader.line.text) &&
                 command_parse(vt_span_of(pointed), &reader.cmd, &reader.storage, NULL))
            add_warning(&file->warnings, file->path, reader.line.number,
                        "these could be decimal commas, but are read as splitting the numbers; "
                        "write spaces to keep that, or points for decimals");
    }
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
    if (ok) {
        const vt_settings *settings = game_player(run->sim, 0).settings;
        file->source = run->source;
        warn_of_script_commas(file, settings);
        ok = check_settings(file, settings, run->level, add_missing_name, error);
    }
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
