#include "runner/file_edits.h"

#include "runner/external_setup.h"
#include "runner/map_changes.h"
#include "runner/script_setup.h"
#include "text/file.h"

#include <stdlib.h>
#include <string.h>

typedef struct edit_search {
    file_edits *edits;
    const script *source;
    edits_wanted wanted;
    vt_buffer *notices;
    vt_error *error;
} edit_search;

/* Sets `*path`, for the caller to free, to today's file; or to NULL if the copy is to serve. */
static bool find_file(const edit_search *search, const script_file *file, char **path)
{
    const script *source = search->source;
    *path = vt_path_beside(source->name, file->name);
    if (!*path)
        return vt_fail(search->error, "out of memory");
    if (vt_os_file_info(*path).kind != VT_FILE_MISSING)
        return true;

    bool is_map = file == &source->header.map;
    const char *kind = is_map ? "map" : "preset";
    bool ok = true;
    if (is_map && source->header.version == 1) {
        vt_buffer_printf(search->notices,
                         "%s:%d: the map %s is not beside this 1.0 recording, so its copy plays; "
                         "write its path on that line to check today's\n",
                         source->name, file->line, file->name);
    } else if (search->wanted == EDITS_AS_RECORDED) {
        vt_buffer_printf(search->notices, "%s:%d: the %s %s is gone, so it plays as recorded\n",
                         source->name, file->line, kind, *path);
    } else {
        vt_error_set(search->error,
                     "the %s %s is gone; correct this line, or give --as-recorded to check with "
                     "the recording's own copy",
                     kind, *path);
        ok = vt_fail_at(search->error, source->name, file->line);
    }
    free(*path);
    *path = NULL;
    return ok;
}

static void note_each_line(vt_buffer *notices, const char *label, const vt_buffer *lines)
{
    vt_span rest = vt_span_of(vt_buffer_text(lines));
    for (vt_span line; vt_next_line(&rest, &line);)
        vt_buffer_printf(notices, "%s%.*s\n", label, (int)line.length, line.start);
}

/* Replaces `*today` with one that has the recorded bodies. */
static bool restore_bodies(map **today, const map *recorded, const char *path, vt_error *error)
{
    vt_buffer text = {0};
    map_add_text_with_bodies(*today, recorded, &text);
    map *mixed = NULL;
    vt_error_set(error, "out of memory");
    if (!text.failed)
        mixed = map_parse(vt_buffer_text(&text), text.length, path, map_read_beside, &path, error);
    vt_buffer_free(&text);
    if (!mixed)
        vt_error_prepend(error, "the recorded bodies do not fit today's map: ");
    map_destroy(*today);
    *today = mixed;
    return mixed != NULL;
}

/* Leaves `*today` NULL if the recorded map is to be played. */
static bool open_todays_map(const edit_search *search, const map *recorded, map **today)
{
    const script_file *file = &search->source->header.map;
    if (!file->has_copy || tuning_is_shipped_map(file->name))
        return true;
    char *path = NULL;
    bool found = find_file(search, file, &path);
    if (!path)
        return found;
    if (search->wanted == EDITS_AS_RECORDED) {
        vt_buffer_printf(search->notices, "%s:%d: the map plays as recorded, not as %s has it\n",
                         search->source->name, file->line, path);
        free(path);
        return true;
    }

    vt_buffer bodies = {0};
    *today = map_load(path, search->error);
    bool ok = *today &&
              (map_list_changes(recorded, *today, &search->edits->in_map, &bodies) ||
               vt_fail(search->error, "out of memory")) &&
              (bodies.length == 0 || restore_bodies(today, recorded, path, search->error)) &&
              (script_keep_map(&search->edits->files, file->name, *today) ||
               vt_fail(search->error, "out of memory"));
    note_each_line(search->notices, "changed in the map, but bodies stay as recorded: ", &bodies);
    vt_buffer_free(&bodies);
    free(path);
    return ok;
}

/* Applies today's version of one of the presets, and keeps a copy of it. */
static bool apply_todays_preset(const edit_search *search, size_t index, vt_settings *settings)
{
    const script *source = search->source;
    const script_file *file = &source->header.presets[index];
    char *path = NULL;
    if (file->has_copy && !find_file(search, file, &path))
        return false;
    if (!path)
        return script_apply_preset(source, file, settings, NULL, search->error);

    vt_preset *preset = vt_preset_load(path, search->error);
    external_drop_game_sections(source, settings, preset);
    bool ok = preset && tuning_apply_preset(settings, preset, search->notices, search->error);
    if (!ok && search->error->line == 0)
        vt_error_locate(search->error, source->name, file->line);
    char *text = ok ? vt_preset_text(preset) : NULL;
    script_header *files = &search->edits->files;
    ok = ok && ((text && script_file_keep(&files->presets[index], file->name, vt_span_of(text))) ||
                vt_fail(search->error, "out of memory"));
    free(text);
    vt_preset_destroy(preset);
    free(path);
    return ok;
}

/* The map's settings with the recording's own copies of its presets on top. */
static vt_settings *with_recorded_presets(const script *source, const map *level, vt_error *error)
{
    vt_settings *settings = tuning_of_map(level, NULL, error);
    if (settings && script_apply_presets(source, settings, NULL, error))
        return settings;
    vt_settings_destroy(settings);
    return NULL;
}

static void note_world_key(void *notices, const char *key, const char *before, const char *after)
{
    (void)before, (void)after;
    if (game_is_world_key(key))
        vt_buffer_printf(notices, "%s moves bodies, so it stays as recorded\n", key);
}

static bool find_setting_edits(const edit_search *search, const map *recorded, const map *today)
{
    file_edits *edits = search->edits;
    const script *source = search->source;
    edits->before = with_recorded_presets(source, recorded, search->error);
    edits->after = edits->before ? tuning_of_map(today, NULL, search->error) : NULL;
    vt_settings *between =
        edits->after ? with_recorded_presets(source, today, search->error) : NULL;
    bool ok = between != NULL;
    edits->files.preset_count = source->header.preset_count;
    for (size_t i = 0; ok && i < source->header.preset_count; i++)
        ok = apply_todays_preset(search, i, edits->after);
    if (ok && source->header.is_external)
        ok = external_excuse_reloads(source, edits, search->error) &&
             (vt_settings_copy(between, edits->before) == VT_OK ||
              vt_fail(search->error, "out of memory"));
    if (ok) {
        tuning_list_changes(edits->before, between, &edits->in_map);
        tuning_list_changes(between, edits->after, &edits->in_presets);
        vt_settings_diff(edits->before, edits->after, note_world_key, search->notices);
    }
    vt_settings_destroy(between);
    return ok;
}

bool file_edits_find(file_edits *edits, const script *source, edits_wanted wanted, map **level,
                     vt_buffer *notices, vt_error *error)
{
    if (wanted == EDITS_NONE || !source->header.is_recording)
        return true;
    const edit_search search = {edits, source, wanted, notices, error};
    map *today = NULL;
    bool ok = open_todays_map(&search, *level, &today) &&
              find_setting_edits(&search, *level, today ? today : *level);
    if (today) {
        map_destroy(*level);
        *level = today;
    }
    return ok;
}

void file_edits_free(file_edits *edits)
{
    vt_settings_destroy(edits->before);
    vt_settings_destroy(edits->after);
    vt_buffer_free(&edits->in_presets);
    vt_buffer_free(&edits->in_map);
    script_header_free(&edits->files);
    *edits = (file_edits){0};
}
