#include "runner/compare.h"

#include "game/report.h"
#include "runner/observe.h"
#include "runner/reel.h"

#include <stdlib.h>
#include <string.h>

typedef struct pairing {
    playback *sides[CONTRAST_SIDES];
    take footage; /* the first side's latest frame, on its way to the second */
    feel_meter *meters[GAME_MAX_PLAYERS][CONTRAST_SIDES];
    unsigned cameras; /* MODE_BITs of those whose settings differ */
} pairing;

static bool open_side(pairing *pair, const compare_setup *setup, int side, vt_error *error)
{
    size_t count = setup->overrides.preset_count;
    const char **presets = calloc(count + 1, sizeof *presets);
    if (!presets)
        return vt_fail(error, "out of memory");
    for (size_t i = 0; i < count; i++)
        presets[i] = setup->overrides.presets[i];
    presets[count] = setup->presets[side];
    playback_setup wanted = {
        .path = setup->script, .overrides = setup->overrides, .fps = setup->fps};
    wanted.overrides.presets = presets;
    wanted.overrides.preset_count = count + 1;
    if (side == 0)
        wanted.log = &pair->footage;
    else
        wanted.physics = game_player(pair->sides[0]->scene, 0).settings;
    pair->sides[side] = playback_open(&wanted, error);
    free(presets);
    for (int player = 0; pair->sides[side] && player < GAME_MAX_PLAYERS; player++) {
        pair->meters[player][side] = feel_create();
        if (!pair->meters[player][side])
            return vt_fail(error, "out of memory");
    }
    return pair->sides[side] != NULL;
}

static bool film_both(pairing *pair, const compare_setup *setup, int players, vt_error *error)
{
    take *footage = &pair->footage;
    game_enable_controls(pair->sides[1]->scene, false);
    for (;;) {
        for (int player = 0; player < players; player++)
            for (int side = 0; side < CONTRAST_SIDES; side++)
                observe_feel(pair->sides[side]->scene, player, pair->cameras,
                             pair->meters[player][side]);
        if (!onlooker_tell(&setup->progress, pair->sides[0], error))
            return false;
        read_result result = playback_step(pair->sides[0], error);
        if (result != READ_ITEM)
            return result == READ_END;
        reel_play_frame(footage, footage->first, NULL, pair->sides[1]->scene);
        take_forget_before(footage, take_last(footage));
    }
}

/* The two sides make the same remarks on the script, which need saying only once. */
static void gather_notices(const pairing *pair, vt_buffer *notices)
{
    const char *first = vt_buffer_text(&pair->sides[0]->notices);
    const char *second = vt_buffer_text(&pair->sides[1]->notices);
    size_t shared = 0;
    for (size_t i = 0; first[i] && first[i] == second[i]; i++)
        if (first[i] == '\n')
            shared = i + 1;
    vt_buffer_printf(notices, "%s%s", first, second + shared);
}

static void note_camera(void *cameras, const char *key, const char *before, const char *after)
{
    (void)before, (void)after;
    *(unsigned *)cameras |= game_camera_of_key(key);
}

static void find_differences(pairing *pair, contrast *result)
{
    const vt_settings *first = game_player(pair->sides[0]->scene, 0).settings;
    const vt_settings *second = game_player(pair->sides[1]->scene, 0).settings;
    tuning_list_changes(first, second, &result->changed_keys);
    vt_settings_diff(first, second, note_camera, &pair->cameras);
    vt_buffer names = {0};
    for (play_mode mode = MODE_TOPDOWN; mode <= MODE_HERO; mode++)
        if (pair->cameras & MODE_BIT(mode))
            vt_buffer_printf(&names, "%s%s", names.length ? ", " : "", play_mode_names[mode]);
    vt_text_copy(result->cameras, sizeof result->cameras,
                 pair->cameras ? vt_buffer_text(&names) : "all");
    vt_buffer_free(&names);
}

static bool measure(pairing *pair, const compare_setup *setup, contrast *result, vt_error *error)
{
    result->script = setup->script;
    memcpy(result->names, setup->presets, sizeof result->names);
    result->players = pair->sides[0]->source->header.players;
    find_differences(pair, result);
    if (!film_both(pair, setup, result->players, error))
        return false;
    result->seconds = script_seconds(pair->sides[0]->now);
    for (int player = 0; player < result->players; player++)
        for (int side = 0; side < CONTRAST_SIDES; side++)
            feel_finish(pair->meters[player][side], &result->feel[player][side]);
    return true;
}

bool compare_tunings(const compare_setup *setup, contrast *result, vt_buffer *notices,
                     vt_error *error)
{
    pairing pair = {0};
    bool opened = open_side(&pair, setup, 0, error) && open_side(&pair, setup, 1, error);
    if (opened)
        gather_notices(&pair, notices);
    bool measured = opened && measure(&pair, setup, result, error);
    for (int side = 0; side < CONTRAST_SIDES; side++) {
        playback_close(pair.sides[side]);
        for (int player = 0; player < GAME_MAX_PLAYERS; player++)
            feel_destroy(pair.meters[player][side]);
    }
    take_free(&pair.footage);
    return measured;
}
