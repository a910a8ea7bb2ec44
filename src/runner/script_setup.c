#include "runner/script_setup.h"

#include "text/file.h"

#include <stdlib.h>

_Static_assert(SCRIPT_TICKS_PER_SECOND == GAME_TICKS_PER_SECOND, "one clock for both");

/* Each player's settings: as the script has them, and with the overrides on top. */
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

/* Whether an embedded preset's file is missing. That is only a warning, since the copy serves. */
static bool is_gone(const script_setup *setup, const script_file *file)
{
    char *path = vt_path_beside(setup->source->name, file->name);
    bool gone = path && vt_os_file_info(path).kind == VT_FILE_MISSING;
    if (gone && setup->notices)
        vt_buffer_printf(setup->notices, "%s:%d: the preset %s is gone, so it plays as recorded\n",
                         setup->source->name, file->line, path);
    free(path);
    return gone;
}

/* The map's settings with the script's presets on top. `from_copies` prefers embedded copies to
 * files. */
static vt_settings *with_presets(const script_setup *setup, bool from_copies, vt_error *error)
{
    const script *source = setup->source;
    vt_settings *settings = tuning_copy(setup->base, error);
    for (size_t i = 0; settings && i < source->header.preset_count; i++) {
        const script_file *file = &source->header.presets[i];
        bool use_copy = file->has_copy && (from_copies || is_gone(setup, file));
        vt_buffer text = use_copy ? text_in_place(file) : (vt_buffer){0};
        vt_preset *preset =
            use_copy ? vt_preset_parse(vt_buffer_text(&text), text.length, source->name, error)
                     : tuning_open_preset(file->name, source->name, error);
        if (!preset ||
            !tuning_apply_preset(settings, preset, use_copy ? NULL : setup->notices, error)) {
            if (!use_copy)
                blame_line(source, file, error);
            vt_settings_destroy(settings);
            settings = NULL;
        }
        vt_preset_destroy(preset);
        vt_buffer_free(&text);
    }
    return settings;
}

static bool apply_set(player_settings *players, const command *cmd, vt_error *error)
{
    if (cmd->player > players->count)
        return vt_fail(error, "there is no player %d", cmd->player);
    for (int i = 0; i < players->count; i++)
        if (game_setting_reaches(cmd, i) &&
            vt_settings_set(players->scripted[i], cmd->name, cmd->text, error) != VT_OK)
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
            (cmd.kind == COMMAND_SET ? players && !apply_set(players, &cmd, error)
                                     : sim && !game_apply(sim, &cmd, error)))
            return vt_fail_at(error, source->name, line.number);
    }
    cursor->kinds = SCRIPT_COMMAND;
    return read != READ_ERROR;
}

static bool gather_settings(player_settings *players, const script_setup *setup, vt_error *error)
{
    bool is_recording = setup->source->header.is_recording;
    vt_settings *presets = with_presets(setup, true, error);
    bool ok = presets != NULL;
    /* A recording lists every setting, so its presets serve only to tell what has been edited. */
    for (int i = 0; ok && i < players->count; i++) {
        players->scripted[i] = tuning_copy(is_recording ? setup->base : presets, error);
        ok = players->scripted[i] != NULL;
        /* Format 1 lists no trigger dead zone, because release 1.0 had none. */
        if (ok && is_recording && setup->source->header.version == 1)
            ok = vt_settings_set(players->scripted[i], "input.trigger_dead_zone", "0", error) ==
                 VT_OK;
    }
    script_cursor cursor;
    ok = ok && apply_setup_lines(setup->source, &cursor, players, NULL, error);

    vt_settings *edited = NULL;
    if (ok && is_recording && setup->changed_keys) {
        edited = with_presets(setup, false, error);
        ok = edited != NULL;
    }
    const vt_settings *physics = is_recording ? players->scripted[0] : setup->physics;
    for (int i = 0; ok && i < players->count; i++) {
        vt_settings *tuned = players->tuned[i] = tuning_copy(players->scripted[i], error);
        ok = tuned && (!edited || tuning_carry_changes(tuned, presets, edited, NULL, error));
        if (ok && edited && i == 0)
            tuning_list_changes(presets, edited, setup->changed_keys);
        ok = ok && tuning_apply(tuned, &setup->overrides, i == 0 ? setup->notices : NULL, error) &&
             (!physics || tuning_carry_changes(tuned, tuned, physics, game_is_world_key, error));
    }
    vt_settings_destroy(edited);
    vt_settings_destroy(presets);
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

    /* A recording's `view` line would mask a changed `topdown.pitch` or `zoom`, so its overrides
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
    script_setup plain = {setup->source, setup->level, setup->base};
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
