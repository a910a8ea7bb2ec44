#include "runner/stage.h"

#include "text/file.h"

#include <stdlib.h>
#include <unistd.h>

_Static_assert(SCRIPT_TICKS_PER_SECOND == GAME_TICKS_PER_SECOND, "one clock for both");

/* Each player's settings: as the script has them, and with the overrides on top. */
typedef struct cast {
    int count;
    vt_settings *scripted[GAME_MAX_PLAYERS], *tuned[GAME_MAX_PLAYERS];
} cast;

/* An error that names no line of its own gets the script's. */
static bool blame_line(const script *source, const script_file *file, vt_error *error)
{
    if (error && error->line == 0)
        vt_error_locate(error, source->name, file->line);
    return false;
}

/* With blank lines above it, so that its errors name the script's own lines. */
static vt_buffer text_in_place(const script_file *file)
{
    vt_buffer text = {0};
    for (int line = 0; line < file->line; line++)
        vt_buffer_add(&text, "\n");
    vt_buffer_add(&text, vt_buffer_text(&file->copy));
    return text;
}

static bool read_heightmap_copy(void *context, const char *name, map_bytes *file, vt_error *error)
{
    const vt_buffer *copy = context;
    if (copy->length == 0)
        return vt_fail(error, "the script holds no copy of '%s'", name);
    return map_bytes_copy(file, copy->text, copy->length, error);
}

map *stage_open_map(const script *source, vt_error *error)
{
    const script_file *file = &source->header.map;
    map *level = NULL;
    if (file->has_copy) {
        vt_buffer text = text_in_place(file);
        vt_buffer heightmap = source->header.heightmap.copy;
        level = map_parse(vt_buffer_text(&text), text.length, source->name, read_heightmap_copy,
                          &heightmap, error);
        vt_buffer_free(&text);
    } else {
        level = tuning_open_map(file->name ? file->name : DEFAULT_MAP, source->name, error);
        if (!level)
            blame_line(source, file, error);
    }
    return level;
}

static bool apply_preset_copy(vt_settings *settings, const script *source, const script_file *file,
                              vt_error *error)
{
    vt_buffer text = text_in_place(file);
    vt_preset *preset = vt_preset_parse(vt_buffer_text(&text), text.length, source->name, error);
    bool applied = preset && tuning_apply_preset(settings, preset, NULL, error);
    vt_preset_destroy(preset);
    vt_buffer_free(&text);
    return applied;
}

static bool apply_preset_file(vt_settings *settings, const stage_setup *setup,
                              const script_file *file, vt_error *error)
{
    vt_preset *preset = tuning_open_preset(file->name, setup->source->name, error);
    bool applied = preset && tuning_apply_preset(settings, preset, setup->notices, error);
    vt_preset_destroy(preset);
    return applied || blame_line(setup->source, file, error);
}

/* A recording needs no other file, so a preset that did not travel with it is only remarked on. */
static bool is_gone(const stage_setup *setup, const script_file *file)
{
    char *path = vt_path_beside(setup->source->name, file->name);
    bool gone = path && access(path, F_OK) != 0;
    if (gone && setup->notices)
        vt_buffer_printf(setup->notices, "%s:%d: the preset %s is gone, so it plays as recorded\n",
                         setup->source->name, file->line, path);
    free(path);
    return gone;
}

/* The script's presets over the map's settings, taking their copies, if any, or their files. */
static vt_settings *with_presets(const stage_setup *setup, bool from_copies, vt_error *error)
{
    const script_header *header = &setup->source->header;
    vt_settings *settings = vt_settings_clone(setup->base);
    bool applied = settings || vt_fail(error, "out of memory");
    for (size_t i = 0; applied && i < header->preset_count; i++) {
        const script_file *file = &header->presets[i];
        applied = file->has_copy && (from_copies || is_gone(setup, file))
                      ? apply_preset_copy(settings, setup->source, file, error)
                      : apply_preset_file(settings, setup, file, error);
    }
    if (applied)
        return settings;
    vt_settings_destroy(settings);
    return NULL;
}

/* The next command of the stage. */
static read_result next_stage_line(const script *source, script_cursor *cursor, script_line *line,
                                   vt_error *error)
{
    read_result result = script_next(source, cursor, 0, line, error);
    return result == READ_ITEM && line->kind == SCRIPT_START ? READ_END : result;
}

static bool fold_set(cast *players, const command *cmd, vt_error *error)
{
    if (cmd->player > players->count)
        return vt_fail(error, "there is no player %d", cmd->player);
    for (int i = 0; i < players->count; i++)
        if (game_setting_reaches(cmd, i) &&
            vt_settings_set(players->scripted[i], cmd->name, cmd->text, error) != VT_OK)
            return false;
    return true;
}

/* Settings come before the rest of the stage, so that the overrides can come after them and still
 * leave a `view` or a `look` alone. */
static bool fold_set_lines(cast *players, const script *source, vt_error *error)
{
    script_cursor cursor = script_cursor_for(source, SCRIPT_COMMAND | SCRIPT_START);
    script_line line;
    read_result result;
    while ((result = next_stage_line(source, &cursor, &line, error)) == READ_ITEM) {
        command cmd;
        command_storage storage;
        if (!command_parse(line.text, &cmd, &storage, error) ||
            (cmd.kind == COMMAND_SET && !fold_set(players, &cmd, error)))
            return vt_fail_at(error, source->name, line.number);
    }
    return result == READ_END;
}

static bool clone_into(vt_settings **to, const vt_settings *from, vt_error *error)
{
    *to = vt_settings_clone(from);
    return *to || vt_fail(error, "out of memory");
}

static bool follow_presets(cast *players, const stage_setup *setup, const vt_settings *then,
                           vt_error *error)
{
    vt_settings *now = with_presets(setup, false, error);
    bool followed = now != NULL;
    for (int i = 0; followed && i < players->count; i++)
        followed = tuning_carry_changes(players->tuned[i], then, now, NULL, error);
    if (followed)
        tuning_list_changes(then, now, setup->changed_keys);
    vt_settings_destroy(now);
    return followed;
}

static bool tune(cast *players, const stage_setup *setup, vt_error *error)
{
    const vt_settings *physics = setup->physics;
    if (setup->source->header.is_recording)
        physics = players->scripted[0];
    for (int i = 0; i < players->count; i++) {
        vt_settings *tuned = players->tuned[i];
        if (!tuning_apply(tuned, &setup->overrides, i == 0 ? setup->notices : NULL, error) ||
            (physics && !tuning_carry_changes(tuned, tuned, physics, game_is_world_key, error)))
            return false;
    }
    return true;
}

static bool read_scripted(cast *players, const script *source, const vt_settings *start,
                          vt_error *error)
{
    bool read = true;
    for (int i = 0; read && i < players->count; i++)
        read = clone_into(&players->scripted[i], start, error);
    read = read && fold_set_lines(players, source, error);
    for (int i = 0; read && i < players->count; i++)
        read = clone_into(&players->tuned[i], players->scripted[i], error);
    return read;
}

static bool gather_settings(cast *players, const stage_setup *setup, vt_error *error)
{
    vt_settings *preset = with_presets(setup, true, error);
    if (!preset)
        return false;
    /* A recording lists every setting, so its presets serve only to tell what has changed. */
    bool is_recording = setup->source->header.is_recording;
    bool gathered =
        read_scripted(players, setup->source, is_recording ? setup->base : preset, error);
    if (gathered && is_recording && setup->changed_keys)
        gathered = follow_presets(players, setup, preset, error);
    vt_settings_destroy(preset);
    return gathered && tune(players, setup, error);
}

static bool apply_stage_lines(game *scene, const script *source, script_cursor *cursor,
                              vt_error *error)
{
    *cursor = script_cursor_for(source, SCRIPT_COMMAND | SCRIPT_START);
    script_line line;
    read_result result;
    while ((result = next_stage_line(source, cursor, &line, error)) == READ_ITEM) {
        command cmd;
        command_storage storage;
        if (!command_parse(line.text, &cmd, &storage, error) ||
            (cmd.kind != COMMAND_SET && !game_apply(scene, &cmd, error)))
            return vt_fail_at(error, source->name, line.number);
    }
    cursor->kinds = SCRIPT_COMMAND;
    return result == READ_END;
}

typedef struct retuning {
    game *scene;
    int player;
    vt_error *error;
    bool failed;
} retuning;

static void retune_key(void *context, const char *key, const char *before, const char *after)
{
    (void)before;
    retuning *job = context;
    command cmd = command_named(COMMAND_SET, key);
    cmd.player = job->player;
    cmd.text = after;
    job->failed = job->failed || !game_apply(job->scene, &cmd, job->error);
}

/* A recording always gives its view, which would mask a new `topdown.pitch` or `zoom`. Set on top
 * of its stage, they move the view as they do in the panel. */
static bool retune(game *scene, const cast *players, vt_error *error)
{
    retuning job = {.scene = scene, .error = error};
    for (int i = 0; i < players->count; i++) {
        job.player = i + 1;
        vt_settings_diff(players->scripted[i], players->tuned[i], retune_key, &job);
    }
    return !job.failed;
}

static game *create_game(const stage_setup *setup, const cast *players, vt_error *error)
{
    const script_header *header = &setup->source->header;
    game_setup wanted = {setup->level, header->seed, header->width, header->height, players->count};
    for (int i = 0; i < players->count; i++)
        wanted.settings[i] = header->is_recording ? players->scripted[i] : players->tuned[i];
    game *scene = game_create(&wanted, error);
    if (scene)
        game_enable_controls(scene, !header->is_recording);
    else
        vt_error_locate(error, setup->source->name, 0);
    return scene;
}

/* NULL on failure. `unsettled` tells whether the stage as a whole was at fault, rather than a line
 * of it; the error is then the bare cause. */
static game *try_stage(const stage_setup *setup, script_cursor *commands, bool *unsettled,
                       vt_error *error)
{
    const script *source = setup->source;
    cast players = {.count = source->header.players};
    game *scene =
        gather_settings(&players, setup, error) ? create_game(setup, &players, error) : NULL;
    bool staged = scene && apply_stage_lines(scene, source, commands, error);
    bool settled = staged && (!source->header.is_recording || retune(scene, &players, error)) &&
                   game_settle(scene, error);
    *unsettled = staged && !settled;
    for (int i = 0; i < players.count; i++) {
        vt_settings_destroy(players.scripted[i]);
        vt_settings_destroy(players.tuned[i]);
    }
    if (settled)
        return scene;
    game_destroy(scene);
    return NULL;
}

static bool settles_without_overrides(const stage_setup *setup)
{
    stage_setup plain = {setup->source, setup->level, setup->base};
    script_cursor commands;
    bool unsettled = false;
    game *scene = try_stage(&plain, &commands, &unsettled, NULL);
    bool settles = scene != NULL;
    game_destroy(scene);
    return settles;
}

static void blame_stage(const stage_setup *setup, int last_line, vt_error *error)
{
    const tuning *overrides = &setup->overrides;
    size_t presets = overrides->preset_count;
    if (overrides->set_count + presets == 0 || !settles_without_overrides(setup))
        vt_error_locate(error, setup->source->name, last_line);
    else
        vt_error_locate(error, overrides->set_count > 0 ? "--set" : overrides->presets[presets - 1],
                        0);
}

game *stage_build(const stage_setup *setup, script_cursor *commands, vt_error *error)
{
    bool unsettled = false;
    game *scene = try_stage(setup, commands, &unsettled, error);
    if (unsettled)
        blame_stage(setup, commands->position.lines_before, error);
    return scene;
}
