#include "runner/script_setup.h"

#include "runner/command_log.h"

_Static_assert(SCRIPT_TICKS_PER_SECOND == GAME_TICKS_PER_SECOND, "one clock for both");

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

static bool read_heightmap_copy(void *context, const char *name, map_bytes *file, vt_error *error)
{
    const vt_buffer *copy = context;
    if (copy->length == 0)
        return vt_fail(error, "the script holds no copy of '%s'", name);
    return map_bytes_copy(file, copy->text, copy->length, error);
}

map *script_open_map(const script *source, vt_error *error)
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
        const char *name = file->name ? file->name : DEFAULT_MAP;
        if (source->header.version == 1 && vt_text_is(name, DEFAULT_MAP))
            name = DEFAULT_MAP_OF_1_0;
        level = tuning_open_map(name, source->name, error);
        if (!level)
            blame_line(source, file, error);
    }
    return level;
}

bool script_keep_map(script_header *header, const char *name, const map *level)
{
    return script_file_keep(&header->map, name, vt_span_of(level->text)) &&
           (!level->heightmap.bytes ||
            script_file_keep(&header->heightmap, level->heightmap_name,
                             (vt_span){level->heightmap.bytes, level->heightmap.size}));
}

bool script_apply_preset(const script *source, const script_file *file, vt_settings *settings,
                         vt_buffer *notices, vt_error *error)
{
    vt_buffer text = file->has_copy ? text_in_place(file) : (vt_buffer){0};
    vt_preset *preset =
        file->has_copy ? vt_preset_parse(vt_buffer_text(&text), text.length, source->name, error)
                       : tuning_open_preset(file->name, source->name, error);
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

static bool gather_settings(player_settings *players, const script_setup *setup, vt_error *error)
{
    const script *source = setup->source;
    bool is_recording = source->header.is_recording;
    vt_settings *presets = tuning_copy(setup->base, error);
    bool ok = presets && script_apply_presets(source, presets, setup->notices, error);
    /* A recording lists every setting, so its presets serve only to tell what has been edited. */
    for (int i = 0; ok && i < players->count; i++) {
        players->scripted[i] = tuning_copy(is_recording ? setup->base : presets, error);
        ok = players->scripted[i] != NULL;
        /* Format 1 lists no trigger dead zone, because release 1.0 had none. */
        if (ok && is_recording && setup->source->header.version == 1)
            ok = vt_settings_set(players->scripted[i], "input.trigger_dead_zone", "0", error) ==
                 VT_OK;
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
    game *sim = NULL;
    if (gather_settings(&players, setup, error)) {
        game_setup wanted = {setup->level, header->seed, header->width, header->height,
                             players.count};
        for (int i = 0; i < players.count; i++)
            wanted.settings[i] = header->is_recording ? players.scripted[i] : players.tuned[i];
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
        if (lines_ok && header->is_recording)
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
    script_setup plain = {setup->source, setup->level, setup->base, .edits = setup->edits};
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
