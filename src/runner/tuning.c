#include "runner/tuning.h"

#include "assets.h"
#include "game/game.h"
#include "runner/file_warnings.h"
#include "text/file.h"

#include <stdlib.h>
#include <string.h>

const char *const comfort_keys[COMFORT_KEY_COUNT] = {"comfort.motion", "comfort.max_turn_rate"};

static const asset *find_shipped(const char *name)
{
    char file_name[VT_KEY_SIZE];
    snprintf(file_name, sizeof file_name, "%s%s", name,
             vt_text_is(vt_path_ending(name), ".ini") ? "" : ".ini");
    vt_text_lower(file_name);
    return asset_find(file_name);
}

static char *path_of(const char *name, const char *beside, vt_error *error)
{
    char *path = beside ? vt_path_beside(beside, name) : vt_span_clone(vt_span_of(name));
    if (!path)
        vt_error_set(error, "%s: out of memory", name);
    return path;
}

static bool read_shipped_file(void *context, const char *name, map_bytes *file, vt_error *error)
{
    (void)context;
    const asset *shipped = asset_find(name);
    if (!shipped)
        return vt_fail(error, "'%s' is not built into the program", name);
    return map_bytes_copy(file, shipped->bytes, shipped->size, error);
}

bool tuning_is_shipped_map(const char *name)
{
    return !strchr(name, '.') && find_shipped(name);
}

bool tuning_asset_is_map(const asset *file)
{
    return strstr(file->bytes, "\n[map]") != NULL;
}

/* If the file is missing, suggests its name with ".ini", or else the nearest shipped name. */
static void suggest_for_missing(const char *name, const char *path, bool is_map, vt_error *error)
{
    if (vt_os_file_info(path).kind != VT_FILE_MISSING)
        return;
    char *with_ending = vt_text_printf("%s.ini", path);
    bool lacks_ending = with_ending && vt_file_exists(with_ending);
    free(with_ending);
    if (lacks_ending) {
        vt_error_append(error, "; did you mean '%s.ini'?", name);
        return;
    }
    vt_suggestion nearest = {.wrong = name};
    for (const asset *file = asset_list; file->name; file++) {
        char stem[VT_NAME_SIZE];
        vt_span_copy(stem, sizeof stem, (vt_span){file->name, strcspn(file->name, ".")});
        if (find_shipped(stem) == file && tuning_asset_is_map(file) == is_map)
            vt_suggestion_offer(&nearest, stem);
    }
    vt_suggestion_append(&nearest, error);
}

map *tuning_open_map(const char *name, const char *beside, vt_error *error)
{
    if (tuning_is_shipped_map(name)) {
        const asset *shipped = find_shipped(name);
        return map_parse(shipped->bytes, shipped->size, shipped->name, read_shipped_file, NULL,
                         error);
    }
    char *path = path_of(name, beside, error);
    map *level = path ? map_load(path, error) : NULL;
    if (path && !level)
        suggest_for_missing(name, path, true, error);
    free(path);
    return level;
}

/* `demo` is the shipped file that the name "demo" stands for. */
static vt_preset *open_preset(const char *name, const char *beside, const char *demo,
                              vt_error *error)
{
    char *path = path_of(name, beside, error);
    if (!path)
        return NULL;
    const asset *shipped =
        vt_os_file_info(path).kind == VT_FILE_MISSING ? find_shipped(name) : NULL;
    if (shipped == find_shipped(DEFAULT_MAP))
        shipped = find_shipped(demo);
    vt_preset *preset = shipped
                            ? vt_preset_parse(shipped->bytes, shipped->size, shipped->name, error)
                            : vt_preset_load(path, error);
    if (!preset && !shipped)
        suggest_for_missing(name, path, false, error);
    free(path);
    return preset;
}

vt_preset *tuning_open_preset(const char *name, const char *beside, vt_error *error)
{
    return open_preset(name, beside, DEFAULT_MAP, error);
}

vt_preset *tuning_open_preset_of_1_0(const char *name, const char *beside, vt_error *error)
{
    return open_preset(name, beside, DEFAULT_MAP_OF_1_0, error);
}

bool tuning_apply_preset(vt_settings *settings, const vt_preset *preset, vt_buffer *notices,
                         vt_error *error)
{
    if (vt_settings_apply(settings, preset, error) != VT_OK)
        return false;
    if (notices)
        warn_of_preset(preset, settings, notices);
    return true;
}

vt_settings *tuning_of_map(const map *level, vt_buffer *notices, vt_error *error)
{
    vt_settings *settings = game_settings_beneath(level);
    bool applied = settings ? tuning_apply_preset(settings, level->document, NULL, error)
                            : vt_fail(error, "out of memory");
    if (!applied) {
        vt_settings_destroy(settings);
        return NULL;
    }
    if (notices)
        warn_of_map(level, settings, notices);
    return settings;
}

static bool apply_assignment(vt_settings *settings, const char *text, vt_buffer *notices,
                             vt_error *error)
{
    const char *equals = strchr(text, '=');
    if (!equals)
        return vt_fail(error, "--set takes KEY=VALUE, not '%.*s'", VT_SPAN_ARG(vt_span_of(text)));
    char key[VT_KEY_SIZE];
    char value[VT_VALUE_SIZE];
    vt_span_copy(key, sizeof key, vt_span_trim((vt_span){text, (size_t)(equals - text)}));
    if (!vt_unquote(value, sizeof value, vt_span_trim(vt_span_of(equals + 1)), error) ||
        vt_settings_set(settings, key, value, error) != VT_OK)
        return vt_fail_at(error, "--set", 0);
    if (notices)
        warn_of_assignment(settings, "--set", 0, key, value, notices);
    return true;
}

bool tuning_apply(vt_settings *settings, const tuning *overrides, vt_buffer *notices,
                  vt_error *error)
{
    bool applied = true;
    for (size_t i = 0; applied && i < overrides->preset_count; i++) {
        vt_preset *preset = tuning_open_preset(overrides->presets[i], NULL, error);
        applied = preset && tuning_apply_preset(settings, preset, notices, error);
        vt_preset_destroy(preset);
    }
    for (size_t i = 0; applied && i < overrides->set_count; i++)
        applied = apply_assignment(settings, overrides->sets[i], notices, error);
    return applied;
}

vt_settings *tuning_copy(const vt_settings *settings, vt_error *error)
{
    vt_settings *copy = vt_settings_clone(settings);
    if (!copy)
        vt_error_set(error, "out of memory");
    return copy;
}

command tuning_set_command(int player, const char *key, const char *value)
{
    command cmd = command_named(COMMAND_SET, key);
    cmd.player = player;
    cmd.text = value;
    return cmd;
}

typedef struct change_sender {
    int player;
    command_sink sink;
} change_sender;

static void send_change(void *context, const char *key, const char *before, const char *after)
{
    (void)before;
    const change_sender *sender = context;
    command cmd = tuning_set_command(sender->player, key, after);
    sender->sink.take(sender->sink.context, &cmd);
}

void tuning_send_changes(const vt_settings *before, const vt_settings *after, int player,
                         command_sink sink)
{
    vt_settings_diff(before, after, send_change, &(change_sender){player, sink});
}

typedef struct change_target {
    vt_settings *settings;
    bool (*wanted)(const char *key);
    vt_error *error;
    bool failed;
} change_target;

static void carry_change(void *context, const char *key, const char *before, const char *after)
{
    (void)before;
    change_target *to = context;
    if (!to->failed && (!to->wanted || to->wanted(key)))
        to->failed = vt_settings_set(to->settings, key, after, to->error) != VT_OK;
}

bool tuning_carry_changes(vt_settings *settings, const vt_settings *before,
                          const vt_settings *after, bool (*wanted)(const char *key),
                          vt_error *error)
{
    /* Change a copy, because `settings` may be one of the two being compared. */
    change_target to = {tuning_copy(settings, error), wanted, error, false};
    if (!to.settings)
        return false;
    vt_settings_diff(before, after, carry_change, &to);
    bool ok = !to.failed &&
              (vt_settings_copy(settings, to.settings) == VT_OK || vt_fail(error, "out of memory"));
    vt_settings_destroy(to.settings);
    return ok;
}

void tuning_list_change(void *lines, const char *key, const char *before, const char *after)
{
    const char *dot = strrchr(key, '.');
    if (dot && strcmp(dot, ".removed") == 0) {
        vt_buffer_printf(lines, "%.*s: %s\n", (int)(dot - key), key,
                         strcmp(after, "on") == 0 ? "removed" : "added");
        return;
    }
    vt_buffer_printf(lines, "%s: %.*s -> %.*s\n", key,
                     VT_SPAN_ARG(vt_span_of(before[0] ? before : "(none)")),
                     VT_SPAN_ARG(vt_span_of(after[0] ? after : "(none)")));
}

void tuning_list_changes(const vt_settings *before, const vt_settings *after, vt_buffer *lines)
{
    vt_settings_diff(before, after, tuning_list_change, lines);
}
