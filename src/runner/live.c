#include "runner/live.h"

#include "game/report.h"
#include "runner/script_setup.h"
#include "text/file.h"

#include <stdlib.h>
#include <string.h>

/* Continues play in this settled game, with an empty past. Owns the game, even on failure. */
static bool live_restart(live *play, game *sim, vt_error *error)
{
    keyframe_list keyframes = {0};
    if (!keyframes_offer(&keyframes, 0, sim, error)) {
        game_destroy(sim);
        return false;
    }
    keyframes_free(&play->keyframes);
    command_log_free(&play->past);
    game_destroy(play->sim);
    play->keyframes = keyframes;
    play->sim = sim;
    game_enable_controls(sim, true);
    command_log_listen(&play->past, sim);
    return true;
}

bool live_apply(live *play, const command *cmd, vt_error *error)
{
    if (!command_check(cmd, error))
        return false;
    vt_buffer_clear(&play->lines);
    command_format(cmd, &play->lines);
    const char *line = vt_buffer_text(&play->lines);
    if (strpbrk(line, "\r\n"))
        return vt_fail(error, "a name or a value cannot hold a line break");
    return command_log_apply(&play->past, play->sim, vt_span_of(line), error);
}

static bool abandon_recording(live *play, vt_error *error)
{
    live_stop_recording(play, NULL);
    vt_error_append(error, "; the recording ends at %s s",
                    vt_format_fixed(script_seconds(play->recording.now), 1).text);
    return false;
}

static bool record_frame(live *play, vt_error *error)
{
    vt_span commands = command_log_lines_at(&play->past, command_log_last(&play->past) - 1);
    if (!recorder_add_frame(&play->recording, commands, play->sim, error))
        return abandon_recording(play, error);
    bool ok = !play->wants_shot ||
              recorder_add_shot(&play->recording, &play->screenshots, play->sim, error);
    play->wants_shot = false;
    if (game_at_checkpoint(play->sim)) {
        /* The bodies' state goes into the next frame's commands, and acts now as in a replay. */
        vt_buffer_clear(&play->lines);
        game_describe_bodies(play->sim, command_line_sink(&play->lines));
        vt_span rest = vt_span_of(vt_buffer_text(&play->lines));
        for (vt_span line; vt_next_line(&rest, &line);)
            command_log_apply(&play->past, play->sim, line, NULL);
    }
    return ok;
}

bool live_advance(live *play, int64_t ticks, vt_error *error)
{
    ticks += play->owed_ticks;
    play->owed_ticks = ticks % SCRIPT_TICKS_PER_GRAIN;
    if (ticks == play->owed_ticks)
        return true;
    game_advance(play->sim, ticks - play->owed_ticks);
    bool recording = recorder_is_open(&play->recording);
    int64_t now = game_get_report(play->sim).ticks;
    if (!command_log_end_frame(&play->past, now, error) ||
        !keyframes_offer(&play->keyframes, command_log_last(&play->past), play->sim, error))
        return recording ? abandon_recording(play, error) : false;
    int64_t oldest = now - RUNNER_REVIEW_SECONDS * GAME_TICKS_PER_SECOND;
    keyframes_forget_before(&play->keyframes, command_log_frame_at(&play->past, oldest));
    command_log_forget_before(&play->past, play->keyframes.items[0].frame);
    return !recording || record_frame(play, error);
}

/* Opens the files, and continues play in the game that a replay of `preamble` would start with. */
static bool begin_files(live *play, const preamble_setup *setup, const vt_buffer *preamble,
                        vt_error *error)
{
    game *sim = recorder_start_game(setup, preamble, error);
    if (!sim || !recorder_open(&play->recording, setup->path, preamble, sim, error)) {
        game_destroy(sim);
        return false;
    }
    return live_restart(play, sim, error) || abandon_recording(play, error);
}

bool live_start_recording(live *play, const char *path, const path_list *presets, vt_error *error)
{
    if (recorder_is_open(&play->recording))
        return vt_fail(error, "%s is still being recorded", play->recording_path);
    preamble_setup setup = {play->sim, play->base, play->map_name, play->seed, path};
    presets = presets ? presets : &play->presets;
    setup.presets = (const char *const *)presets->paths;
    setup.preset_count = presets->count;
    char *kept_path = vt_span_clone(vt_span_of(path));
    vt_buffer preamble = {0};
    bool started = (kept_path || vt_fail(error, "out of memory")) &&
                   recorder_write_preamble(&setup, &preamble, error) &&
                   begin_files(play, &setup, &preamble, error);
    vt_buffer_free(&preamble);
    free(started ? play->recording_path : kept_path);
    if (started)
        play->recording_path = kept_path;
    return started;
}

bool live_stop_recording(live *play, vt_error *error)
{
    play->wants_shot = false;
    return recorder_close(&play->recording, error);
}

bool live_mark_shot(live *play, vt_error *error)
{
    if (!recorder_is_open(&play->recording))
        return vt_fail(error, "a shot belongs to a recording: start one first");
    if (!play->screenshots.draw)
        return vt_fail(error, "there is nothing to draw a shot with");
    if (play->recording.shot_count == SCRIPT_MAX_SHOTS)
        return vt_fail(error, "a recording holds at most %d shots", SCRIPT_MAX_SHOTS);
    play->wants_shot = true;
    return true;
}

static void add_map_file(live *play, const char *name)
{
    char *path = vt_path_beside(play->map_name, name);
    if (path)
        path_list_add(&play->map_files, path, NULL);
    free(path);
}

/* Out of memory, a file merely goes unwatched. */
static void list_map_files(live *play)
{
    const map *level = play->level;
    path_list_free(&play->map_files);
    if (tuning_is_shipped_map(play->map_name))
        return;
    path_list_add(&play->map_files, play->map_name, NULL);
    if (level->heightmap_name[0])
        add_map_file(play, level->heightmap_name);
    for (size_t i = 0; i < level->mesh_file_count; i++)
        add_map_file(play, level->mesh_files[i].name);
}

/* Makes `sim` the live game and swaps `*level` and `*base` with the old ones, for the caller to
 * free. Owns `sim`, even on failure. */
static bool adopt_map(live *play, game *sim, map **level, vt_settings **base, vt_error *error)
{
    if (!game_settle(sim, error)) {
        game_destroy(sim);
        return false;
    }
    if (!live_restart(play, sim, error))
        return false;
    map *old_level = play->level;
    vt_settings *old_base = play->base;
    play->level = *level;
    play->base = *base;
    *level = old_level;
    *base = old_base;
    list_map_files(play);
    return true;
}

/* Bodies start where the new map has them. Modes, views and held input carry over if they can. */
static void carry_over(void *sim, const command *cmd)
{
    if (!command_is_for_world(cmd))
        game_apply(sim, cmd, NULL);
}

/* Starts a game on the map's file: from `setup`, or, if that is NULL, from the present game's
 * settings and state. A failure changes nothing. */
static bool load_map(live *play, game_setup wanted, const live_setup *setup, vt_buffer *notices,
                     vt_error *error)
{
    map *level = tuning_open_map(play->map_name, NULL, error);
    vt_settings *base = level ? tuning_of_map(level, notices, error) : NULL;
    vt_settings *settings[GAME_MAX_PLAYERS] = {0};
    bool ok = base != NULL;
    for (int i = 0; ok && i < GAME_MAX_PLAYERS; i++) {
        wanted.settings[i] = settings[i] = tuning_copy(base, error);
        ok = settings[i] != NULL;
        if (ok && setup)
            ok = tuning_apply(settings[i], &setup->tuning, i == 0 ? notices : NULL, error);
        else if (ok && i < wanted.player_count)
            ok = tuning_carry_changes(settings[i], play->base, game_player(play->sim, i).settings,
                                      NULL, error);
    }
    wanted.level = level;
    game *sim = ok ? game_create(&wanted, error) : NULL;
    ok = sim != NULL;
    if (ok && !setup) {
        game_describe(play->sim, (command_sink){carry_over, sim});
    } else if (ok && (setup->mode || map_is_mesh_file(play->map_name))) {
        command cmd = {COMMAND_MODE, .code = setup->mode ? play_mode_find(setup->mode) : MODE_HERO};
        ok = command_check(&cmd, error) && game_apply(sim, &cmd, error);
    }
    if (ok)
        ok = adopt_map(play, sim, &level, &base, error);
    else
        game_destroy(sim);
    for (int i = 0; i < GAME_MAX_PLAYERS; i++)
        vt_settings_destroy(settings[i]);
    vt_settings_destroy(base);
    map_destroy(level);
    return ok;
}

live *live_open(const live_setup *setup, vt_buffer *notices, vt_error *error)
{
    live *play = calloc(1, sizeof *play);
    if (play) {
        play->seed = setup->seed;
        play->screenshots = setup->screenshots;
        play->map_name = vt_span_clone(vt_span_of(setup->map ? setup->map : DEFAULT_MAP));
    }
    bool ok = (play && play->map_name) || vt_fail(error, "out of memory");
    for (size_t i = 0; ok && i < setup->tuning.preset_count; i++)
        ok = path_list_add(&play->presets, setup->tuning.presets[i], error);
    game_setup wanted = {NULL, setup->seed, setup->width, setup->height, setup->players};
    if (ok && load_map(play, wanted, setup, notices, error))
        return play;
    live_close(play);
    return NULL;
}

void live_close(live *play)
{
    if (!play)
        return;
    live_stop_recording(play, NULL);
    keyframes_free(&play->keyframes);
    command_log_free(&play->past);
    game_destroy(play->sim);
    vt_settings_destroy(play->base);
    map_destroy(play->level);
    vt_buffer_free(&play->lines);
    path_list_free(&play->presets);
    free(play->recording_path);
    path_list_free(&play->map_files);
    free(play->map_name);
    free(play);
}

bool live_reload_map(live *play, vt_buffer *notices, vt_error *error)
{
    game_report report = game_get_report(play->sim);
    game_setup wanted = {NULL, play->seed, report.width, report.height, report.player_count};
    return load_map(play, wanted, NULL, notices, error);
}
