#include "runner/script_setup.h"

#include "runner/command_log.h"
#include "runner/external_setup.h"
#include "text/file.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(SCRIPT_TICKS_PER_SECOND == GAME_TICKS_PER_SECOND, "one clock for both");
_Static_assert((int)SCRIPT_MAX_MESHES == MAP_MAX_MESH_FILES, "a header lists all of a map's files");

/* Each player's settings: as the script's `set` lines have them, and with the accepted changes, the
 * edits and the overrides on top. */
typedef struct player_settings {
    int count;
    vt_settings *scripted[GAME_MAX_PLAYERS], *tuned[GAME_MAX_PLAYERS];
} player_settings;

/* Gives the error the line on which the script names the file, unless it has a line already. */
static void blame_line(const script *source, const script_file *file, vt_error *error)
{
    if (error && error->line == 0)
        vt_error_locate(error, source->name, file->line);
}

/* An embedded file's text after blank lines, so that its errors give the script's lines. */
static vt_buffer text_in_place(const script_file *file)
{
    vt_buffer text = {0};
    for (int line = 0; line < file->line; line++)
        vt_buffer_add(&text, "\n");
    vt_buffer_add(&text, vt_buffer_text(&file->copy));
    return text;
}

/* NULL if the header has no `mesh` line of this name. */
static const script_file *find_mesh(const script_header *header, const char *name)
{
    for (size_t i = 0; i < header->mesh_count; i++)
        if (strcmp(header->meshes[i].name, name) == 0)
            return &header->meshes[i];
    return NULL;
}

/* Serves an embedded map's files from their copies. A mesh with none is read beside the map. */
static bool read_file_of_copy(void *context, const char *name, map_bytes *file, vt_error *error)
{
    const script *source = *(const script **)context;
    const script_header *header = &source->header;
    const script_file *listed = find_mesh(header, name);
    if (!listed && header->heightmap.name && strcmp(header->heightmap.name, name) == 0)
        listed = &header->heightmap;
    if (listed && listed->copy.length > 0)
        return map_bytes_copy(file, listed->copy.text, listed->copy.length, error);
    if (vt_text_is(vt_path_ending(name), ".png"))
        return vt_fail(error, "the script holds no copy of '%s'", name);
    char *map_path = vt_path_beside(source->name, header->map.name);
    bool read =
        map_path ? map_read_beside(&map_path, name, file, error) : vt_fail(error, "out of memory");
    free(map_path);
    return read;
}

/* Warns of each mesh file that is not the recorded one. The map keeps the recorded hash, so that a
 * comparison with today's map lists the change. */
static void compare_meshes(const script *source, map *level)
{
    for (mesh_file *read = level->mesh_files; read < level->mesh_files + level->mesh_file_count;
         read++) {
        const script_file *listed = find_mesh(&source->header, read->name);
        if (!listed || listed->hash == read->hash)
            continue;
        vt_buffer_printf(&level->warnings,
                         "%s:%d: the mesh %s has changed since this was recorded, so it may play "
                         "differently\n",
                         source->name, listed->line, read->name);
        read->hash = listed->hash;
    }
}

map *script_open_map(const script *source, vt_error *error)
{
    const script_header *header = &source->header;
    const script_file *file = &header->map;
    map *level = NULL;
    if (file->has_copy) {
        vt_buffer text = text_in_place(file);
        map_source copy = {vt_buffer_text(&text), text.length, source->name, read_file_of_copy,
                           &source};
        copy.skips_mesh_sections =
            header->version == 1 && header->is_recording && header->mesh_count == 0;
        level = map_read(&copy, error);
        vt_buffer_free(&text);
    } else {
        const char *name = file->name ? file->name : DEFAULT_MAP;
        if (header->version == 1 && vt_text_is(name, DEFAULT_MAP))
            name = DEFAULT_MAP_OF_1_0;
        level = tuning_open_map(name, source->name, error);
        if (!level)
            blame_line(source, file, error);
    }
    if (level)
        compare_meshes(source, level);
    return level;
}

static bool keep_bytes(script_file *file, const char *name, map_bytes contents)
{
    return script_file_keep(file, name, (vt_span){contents.bytes, contents.size});
}

bool script_keep_map(script_header *header, const char *name, const map *level)
{
    bool kept = script_file_keep(&header->map, name, vt_span_of(level->text)) &&
                (!level->heightmap.bytes ||
                 keep_bytes(&header->heightmap, level->heightmap_name, level->heightmap));
    for (size_t i = 0; kept && i < level->mesh_file_count; i++) {
        script_file *listed = &header->meshes[header->mesh_count++];
        listed->hash = level->mesh_files[i].hash;
        kept = keep_bytes(listed, level->mesh_files[i].name, level->mesh_files[i].copy);
    }
    return kept;
}

bool script_apply_preset(const script *source, const script_file *file, vt_settings *settings,
                         vt_buffer *notices, vt_error *error)
{
    vt_buffer text = file->has_copy ? text_in_place(file) : (vt_buffer){0};
    vt_preset *preset = NULL;
    if (file->has_copy)
        preset = vt_preset_parse(vt_buffer_text(&text), text.length, source->name, error);
    else if (source->header.version == 1)
        preset = tuning_open_preset_of_1_0(file->name, source->name, error);
    else
        preset = tuning_open_preset(file->name, source->name, error);
    external_drop_game_sections(source, settings, preset);
    bool ok =
        preset && tuning_apply_preset(settings, preset, file->has_copy ? NULL : notices, error);
    if (!ok && !file->has_copy)
        blame_line(source, file, error);
    vt_preset_destroy(preset);
    vt_buffer_free(&text);
    return ok;
}

bool script_apply_presets(const script *source, vt_settings *settings, vt_buffer *notices,
                          vt_error *error)
{
    for (size_t i = 0; i < source->header.preset_count; i++)
        if (!script_apply_preset(source, &source->header.presets[i], settings, notices, error))
            return false;
    return true;
}

static bool apply_set(vt_settings *const *players, int count, const command *cmd, vt_error *error)
{
    if (cmd->player > count)
        return vt_fail(error, "there is no player %d", cmd->player);
    for (int i = 0; i < count; i++)
        if (game_setting_reaches(cmd, i) &&
            vt_settings_set(players[i], cmd->name, cmd->text, error) != VT_OK)
            return false;
    return true;
}

/* Applies the setup's `set` lines to `players`, or its other lines to `sim`; one of the two is
 * NULL. Settings go first, so that overrides can follow them and not undo a `view` or a `look`. */
static bool apply_setup_lines(const script *source, script_cursor *cursor, player_settings *players,
                              game *sim, vt_error *error)
{
    *cursor = script_cursor_for(source, SCRIPT_COMMAND | SCRIPT_START);
    script_line line;
    read_result read;
    while ((read = script_next(source, cursor, 0, &line, error)) == READ_ITEM &&
           line.kind != SCRIPT_START) {
        command cmd;
        command_storage storage;
        if (!command_parse(line.text, &cmd, &storage, error) ||
            (cmd.kind == COMMAND_SET
                 ? players && !apply_set(players->scripted, players->count, &cmd, error)
                 : sim && !game_apply(sim, &cmd, error)))
            return vt_fail_at(error, source->name, line.number);
    }
    cursor->kinds = SCRIPT_COMMAND;
    return read != READ_ERROR;
}

static bool apply_accept_lines(const script *source, player_settings *players, vt_error *error)
{
    script_cursor cursor = script_cursor_for(source, SCRIPT_ACCEPT);
    script_line line;
    read_result read;
    while ((read = script_next(source, &cursor, 0, &line, error)) == READ_ITEM) {
        command cmd;
        command_storage storage;
        if (!command_parse(line.text, &cmd, &storage, error) ||
            !apply_set(players->tuned, players->count, &cmd, error))
            return vt_fail_at(error, source->name, line.number);
    }
    return read == READ_END;
}

static bool moves_only_cameras(const char *key)
{
    return !game_is_world_key(key);
}

/* The settings that a script starts from. Format 1 goes without those that release 1.0 did not
 * have: the newer bindings, and in a recording, the triggers' dead zone. */
static vt_settings *copy_base(const script_setup *setup, vt_error *error)
{
    static const char *const newer_bindings[] = {"bind.global.control_8",   "bind.global.control_9",
                                                 "bind.views.track",        "bind.views.lighter",
                                                 "bind.views.heavier",      "bind.views.bookmarks",
                                                 "bind.views.next_bookmark"};
    const script_header *header = &setup->source->header;
    vt_settings *base = tuning_copy(setup->base, error);
    if (!base || header->version != 1)
        return base;
    bool ok = !header->is_recording ||
              vt_settings_set(base, "input.trigger_dead_zone", "0", error) == VT_OK;
    for (size_t i = 0; ok && i < VT_COUNT_OF(newer_bindings); i++)
        ok = vt_settings_set(base, newer_bindings[i], "", error) == VT_OK;
    if (ok)
        return base;
    vt_settings_destroy(base);
    return NULL;
}

static bool gather_settings(player_settings *players, const script_setup *setup, vt_error *error)
{
    const script *source = setup->source;
    bool is_recording = source->header.is_recording;
    vt_settings *presets = copy_base(setup, error);
    bool ok = presets && script_apply_presets(source, presets, setup->notices, error);
    /* A recording lists every setting, so its presets serve only to tell what has been edited. */
    for (int i = 0; ok && i < players->count; i++) {
        players->scripted[i] = is_recording ? copy_base(setup, error) : tuning_copy(presets, error);
        ok = players->scripted[i] != NULL;
        /* Nor did its units find paths. */
        if (ok && source->header.version == 1)
            ok = vt_settings_set(players->scripted[i], "unit.find_paths", "off", error) == VT_OK;
    }
    vt_settings_destroy(presets);
    script_cursor cursor;
    ok = ok && apply_setup_lines(source, &cursor, players, NULL, error);
    for (int i = 0; ok && i < players->count; i++) {
        players->tuned[i] = tuning_copy(players->scripted[i], error);
        ok = players->tuned[i] != NULL;
    }
    ok = ok && apply_accept_lines(source, players, error);

    const file_edits *edits = setup->edits;
    const vt_settings *physics = is_recording ? players->scripted[0] : setup->physics;
    for (int i = 0; ok && i < players->count; i++) {
        vt_settings *tuned = players->tuned[i];
        ok = !edits ||
             tuning_carry_changes(tuned, edits->before, edits->after, moves_only_cameras, error);
        if (ok && setup->accepted)
            tuning_send_changes(players->scripted[i], tuned, players->count > 1 ? i + 1 : 0,
                                command_line_sink(setup->accepted));
        ok = ok && tuning_apply(tuned, &setup->overrides, i == 0 ? setup->notices : NULL, error) &&
             (!physics || tuning_carry_changes(tuned, tuned, physics, game_is_world_key, error));
    }
    return ok;
}

typedef struct game_target {
    game *sim;
    vt_error *error;
    bool failed;
} game_target;

static void apply_until_failure(void *context, const command *cmd)
{
    game_target *target = context;
    target->failed = target->failed || !game_apply(target->sim, cmd, target->error);
}

/* NULL on failure. `unsettled` is set if every line was accepted but the settings as a whole were
 * not; the error then has no location. */
static game *try_build(const script_setup *setup, script_cursor *commands, bool *unsettled,
                       vt_error *error)
{
    const script_header *header = &setup->source->header;
    player_settings players = {.count = header->players};
    bool tunes_last = header->is_recording && !header->is_external;
    game *sim = NULL;
    if (gather_settings(&players, setup, error)) {
        game_setup wanted = {setup->level, header->seed, header->width, header->height,
                             players.count};
        wanted.external = setup->external;
        for (int i = 0; i < players.count; i++)
            wanted.settings[i] = tunes_last ? players.scripted[i] : players.tuned[i];
        wanted.retuned = header->is_external &&
                         vt_settings_diff(players.scripted[0], players.tuned[0], NULL, NULL) > 0;
        if (wanted.retuned && setup->external == EXTERNAL_NO_LEVEL && setup->notices)
            vt_buffer_printf(setup->notices, "%s: %s\n", setup->source->name, NO_LEVEL_WARNING);
        sim = game_create(&wanted, error);
        if (sim)
            game_enable_controls(sim, !header->is_recording);
        else
            vt_error_locate(error, setup->source->name, 0);
    }
    bool lines_ok = sim && apply_setup_lines(setup->source, commands, NULL, sim, error);

    /* A recording's `view` line would mask a changed `topdown.pitch` or `zoom`, so all changes
     * come after its setup lines, and move the view as they do from the panel. */
    game_target target = {sim, error, .failed = !lines_ok};
    for (int i = 0; i < players.count; i++) {
        if (lines_ok && tunes_last)
            tuning_send_changes(players.scripted[i], players.tuned[i], i + 1,
                                (command_sink){apply_until_failure, &target});
        vt_settings_destroy(players.scripted[i]);
        vt_settings_destroy(players.tuned[i]);
    }
    if (!target.failed && game_settle(sim, error))
        return sim;
    *unsettled = lines_ok;
    game_destroy(sim);
    return NULL;
}

game *script_start_game(const script_setup *setup, script_cursor *commands, vt_error *error)
{
    bool unsettled = false;
    game *sim = try_build(setup, commands, &unsettled, error);
    if (!unsettled)
        return sim;

    /* The overrides are at fault if the script starts without them. */
    const tuning *overrides = &setup->overrides;
    size_t presets = overrides->preset_count;
    script_setup plain = {setup->source, setup->level, setup->base, .edits = setup->edits,
                          .external = setup->external};
    script_cursor unused;
    sim = overrides->set_count + presets > 0 ? try_build(&plain, &unused, &unsettled, NULL) : NULL;
    if (sim)
        vt_error_locate(error, overrides->set_count > 0 ? "--set" : overrides->presets[presets - 1],
                        0);
    else
        vt_error_locate(error, setup->source->name, commands->position.lines_before);
    game_destroy(sim);
    return NULL;
}
