#include "runner/external_setup.h"

#include "camera/record/entry.h"
#include "camera/record/level.h"
#include "runner/tuning.h"
#include "text/file.h"

#include <stdlib.h>
#include <string.h>

#define BARE_MAP "flat"

static map *open_named_level(const script *source, const char *path, edits_wanted wanted,
                             external_level *state, file_edits *edits, vt_buffer *notices,
                             vt_error *error)
{
    const script_file *file = &source->header.level;
    if (vt_os_file_info(path).kind == VT_FILE_MISSING && wanted == EDITS_ALL) {
        vt_error_set(error,
                     "the level %s is gone; correct this line, or give --as-recorded to check with "
                     "the recorded answers alone",
                     path);
        return NULL;
    }
    if (vt_os_file_info(path).kind == VT_FILE_MISSING) {
        vt_buffer_printf(notices, "%s:%d: the level %s is gone, so it plays without one\n",
                         source->name, file->line, path);
        return tuning_open_map(BARE_MAP, NULL, error);
    }
    map *level = map_load(path, error);
    uint64_t hash = 0;
    if (!level || !vt_level_hash(NULL, path, &hash, error)) {
        map_destroy(level);
        return NULL;
    }
    bool changed = hash != file->hash && wanted != EDITS_AS_RECORDED;
    *state = changed ? EXTERNAL_CHANGED_LEVEL : EXTERNAL_RECORDED_LEVEL;
    if (changed) {
        vt_buffer_printf(notices,
                         "%s:%d: the level %s has changed since this was recorded, so it answers "
                         "every sweep\n",
                         source->name, file->line, path);
        vt_buffer_printf(&edits->in_map, "%s: changed\n", file->name);
    }
    return level;
}

map *external_open_level(const script *source, edits_wanted wanted, external_level *state,
                         file_edits *edits, vt_buffer *notices, vt_error *error)
{
    const script_file *file = &source->header.level;
    *state = EXTERNAL_NO_LEVEL;
    map *level = NULL;
    char *path = file->name ? vt_path_beside(source->name, file->name) : NULL;
    if (path)
        level = open_named_level(source, path, wanted, state, edits, notices, error);
    else if (file->name)
        vt_error_set(error, "out of memory");
    else
        level = tuning_open_map(BARE_MAP, NULL, error);
    free(path);
    if (level && map_keep_only_scenery(level, error))
        return level;
    map_destroy(level);
    if (error && error->line == 0)
        vt_error_locate(error, source->name, file->line);
    return NULL;
}

void external_drop_game_sections(const script *source, const vt_settings *settings,
                                 vt_preset *preset)
{
    vt_settings *library = preset && source->header.is_external ? vt_settings_create() : NULL;
    for (size_t i = library ? vt_preset_count(preset) : 0; i-- > 0;) {
        char section[VT_KEY_SIZE];
        vt_text_copy(section, sizeof section, vt_preset_at(preset, i).section);
        if (vt_settings_table_for(settings, section) && !vt_settings_table_for(library, section))
            vt_preset_remove(preset, section, NULL);
    }
    vt_settings_destroy(library);
}

/* Whether today's settings have what the line sets. */
static bool is_in_force(const vt_settings *today, const vt_setting_entry *setting)
{
    const char *dot = strrchr(setting->key, '.');
    if (dot && strcmp(dot, ".removed") == 0) {
        char section[VT_KEY_SIZE];
        vt_span_copy(section, sizeof section,
                     (vt_span){setting->key, (size_t)(dot - setting->key)});
        return (vt_settings_values(today, section) == NULL) == vt_text_is(setting->value, "on");
    }
    char value[VT_VALUE_SIZE];
    return vt_settings_get(today, setting->key, value, sizeof value) == VT_OK &&
           strcmp(value, setting->value) == 0;
}

bool external_excuse_reloads(const script *source, file_edits *edits, vt_error *error)
{
    if (vt_settings_diff(edits->before, edits->after, NULL, NULL) == 0)
        return true;
    script_cursor cursor = script_cursor_for(source, SCRIPT_COMMAND);
    script_line line;
    read_result read;
    while ((read = script_next(source, &cursor, source->end, &line, error)) == READ_ITEM) {
        vt_span word;
        vt_entry_kind kind;
        vt_entry entry;
        if (vt_next_word(&line.text, &word) && vt_span_is(word, "call") &&
            vt_entry_parse(line.text, &kind, &entry, NULL) && kind == VT_ENTRY_SETTING &&
            is_in_force(edits->after, &entry.setting))
            vt_settings_set(edits->before, entry.setting.key, entry.setting.value, NULL);
    }
    return read == READ_END;
}
