/* Putting live play on a map: at its start, and again when the map's file changes. */
#include "runner/live.h"

#include "game/report.h"
#include "text/file.h"

#include <stdlib.h>

/* A map, and the settings that each player is to play it with. */
typedef struct venue {
    map *level;
    vt_settings *base;
    vt_settings *settings[GAME_MAX_PLAYERS];
} venue;

static bool venue_open(venue *place, const char *name, vt_buffer *notices, vt_error *error)
{
    *place = (venue){.level = tuning_open_map(name, NULL, error)};
    place->base = place->level ? tuning_of_map(place->level, notices, error) : NULL;
    for (int i = 0; place->base && i < GAME_MAX_PLAYERS; i++) {
        place->settings[i] = vt_settings_clone(place->base);
        if (!place->settings[i])
            return vt_fail(error, "out of memory");
    }
    return place->base != NULL;
}

static void venue_close(venue *place)
{
    for (int i = 0; i < GAME_MAX_PLAYERS; i++)
        vt_settings_destroy(place->settings[i]);
    vt_settings_destroy(place->base);
    map_destroy(place->level);
}

static game *venue_create_game(const venue *place, game_setup setup, vt_error *error)
{
    setup.level = place->level;
    for (int i = 0; i < GAME_MAX_PLAYERS; i++)
        setup.settings[i] = place->settings[i];
    return game_create(&setup, error);
}

/* Takes over the game. The venue is left with the old map, to be closed. */
static bool move_in(live *play, venue *place, game *scene, vt_error *error)
{
    if (!game_settle(scene, error)) {
        game_destroy(scene);
        return false;
    }
    if (!live_restart(play, scene, error))
        return false;
    venue old = {play->level, play->base};
    play->level = place->level;
    play->base = place->base;
    place->level = old.level;
    place->base = old.base;
    free(play->heightmap_path);
    bool has_file = play->level->heightmap_name[0] && !tuning_is_shipped_map(play->map_name);
    play->heightmap_path =
        has_file ? vt_path_beside(play->map_name, play->level->heightmap_name) : NULL;
    return true;
}

static bool keep_names(live *play, const live_setup *setup, vt_error *error)
{
    play->map_name = vt_span_clone(vt_span_of(setup->map ? setup->map : DEFAULT_MAP));
    play->presets = calloc(setup->tuning.preset_count + 1, sizeof *play->presets);
    bool kept = play->map_name && play->presets;
    for (size_t i = 0; kept && i < setup->tuning.preset_count; i++) {
        play->presets[play->preset_count++] = vt_span_clone(vt_span_of(setup->tuning.presets[i]));
        kept = play->presets[i] != NULL;
    }
    return kept || vt_fail(error, "out of memory");
}

static bool enter_mode(game *scene, const char *mode, vt_error *error)
{
    command cmd = {.kind = COMMAND_MODE, .code = vt_span_choice(vt_span_of(mode), play_mode_names)};
    return command_check(&cmd, error) && game_apply(scene, &cmd, error);
}

static bool begin(live *play, venue *place, const live_setup *setup, vt_buffer *notices,
                  vt_error *error)
{
    for (int i = 0; i < GAME_MAX_PLAYERS; i++)
        if (!tuning_apply(place->settings[i], &setup->tuning, i == 0 ? notices : NULL, error))
            return false;
    game_setup wanted = {NULL, setup->seed, setup->width, setup->height, setup->players};
    game *scene = venue_create_game(place, wanted, error);
    if (scene && (!setup->mode || enter_mode(scene, setup->mode, error)))
        return move_in(play, place, scene, error);
    game_destroy(scene);
    return false;
}

live *live_open(const live_setup *setup, vt_buffer *notices, vt_error *error)
{
    live *play = calloc(1, sizeof *play);
    if (!play) {
        vt_error_set(error, "out of memory");
        return NULL;
    }
    play->seed = setup->seed;
    play->artist = setup->painter;
    venue place = {0};
    bool opened = keep_names(play, setup, error) &&
                  venue_open(&place, play->map_name, notices, error) &&
                  begin(play, &place, setup, notices, error);
    venue_close(&place);
    if (opened)
        return play;
    live_close(play);
    return NULL;
}

void live_close(live *play)
{
    if (!play)
        return;
    live_stop_recording(play, NULL);
    keyframes_free(&play->marks);
    take_free(&play->past);
    game_destroy(play->scene);
    vt_settings_destroy(play->base);
    map_destroy(play->level);
    vt_buffer_free(&play->lines);
    for (size_t i = 0; i < play->preset_count; i++)
        free(play->presets[i]);
    free(play->presets);
    free(play->recording_path);
    free(play->heightmap_path);
    free(play->map_name);
    free(play);
}

/* The bodies start where the new map has them; the modes, the views and held input carry over, as
 * far as the new map allows. */
static void carry_over(void *scene, const command *cmd)
{
    if (!command_is_for_world(cmd))
        game_apply(scene, cmd, NULL);
}

static bool resume(live *play, venue *place, vt_error *error)
{
    game_report report = game_get_report(play->scene);
    for (int i = 0; i < report.player_count; i++)
        if (!tuning_carry_changes(place->settings[i], play->base,
                                  game_player(play->scene, i).settings, NULL, error))
            return false;
    game_setup wanted = {NULL, play->seed, report.width, report.height, report.player_count};
    game *scene = venue_create_game(place, wanted, error);
    if (!scene)
        return false;
    game_describe(play->scene, (command_sink){carry_over, scene});
    return move_in(play, place, scene, error);
}

bool live_reload_map(live *play, vt_buffer *notices, vt_error *error)
{
    venue place;
    bool reloaded =
        venue_open(&place, play->map_name, notices, error) && resume(play, &place, error);
    venue_close(&place);
    return reloaded;
}
