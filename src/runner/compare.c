#include "runner/compare.h"

#include "game/report.h"
#include "runner/observe.h"
#include "runner/replay_cursor.h"

#include <stdlib.h>
#include <string.h>

typedef struct side_pair {
    playback *sides[COMPARED_SIDES];
    command_log log; /* the first side's latest frame, which the second replays */
    feel_meter *meters[GAME_MAX_PLAYERS][COMPARED_SIDES];
    unsigned cameras; /* MODE_BITs of those whose settings differ */
} side_pair;

static bool open_side(side_pair *pair, const compare_setup *setup, int side, vt_error *error)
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
        wanted.log = &pair->log;
    else
        wanted.physics = game_player(pair->sides[0]->sim, 0).settings;
    pair->sides[side] = playback_open(&wanted, error);
    free(presets);
    for (int player = 0; pair->sides[side] && player < GAME_MAX_PLAYERS; player++) {
        pair->meters[player][side] = feel_create();
        if (!pair->meters[player][side])
            return vt_fail(error, "out of memory");
    }
    return pair->sides[side] != NULL;
}

static bool run_both_sides(side_pair *pair, const compare_setup *setup, int players,
                           vt_error *error)
{
    command_log *log = &pair->log;
    game_enable_controls(pair->sides[1]->sim, false);
    for (;;) {
        for (int player = 0; player < players; player++) {
            for (int side = 0; side < COMPARED_SIDES; side++) {
                vt_feel_sample sample = observe_feel(pair->sides[side]->sim, player, pair->cameras);
                feel_add(pair->meters[player][side], &sample);
            }
        }
        if (!progress_report(&setup->progress, pair->sides[0], error))
            return false;
        read_result result = playback_step(pair->sides[0], error);
        if (result != READ_ITEM)
            return result == READ_END;
        replay_frame(log, log->first, NULL, pair->sides[1]->sim);
        command_log_forget_before(log, command_log_last(log));
    }
}

static void note_camera(void *cameras, const char *key, const char *before, const char *after)
{
    (void)before, (void)after;
    *(unsigned *)cameras |= game_camera_of_key(key);
}

static bool measure(side_pair *pair, const compare_setup *setup, feel_comparison *result,
                    vt_error *error)
{
    result->script = setup->script;
    memcpy(result->names, setup->presets, sizeof result->names);
    result->players = pair->sides[0]->source->header.players;

    const vt_settings *first = game_player(pair->sides[0]->sim, 0).settings;
    const vt_settings *second = game_player(pair->sides[1]->sim, 0).settings;
    tuning_list_changes(first, second, &result->changed_keys);
    vt_settings_diff(first, second, note_camera, &pair->cameras);
    vt_buffer names = {0};
    for (play_mode mode = 0; mode < MODE_RAIL; mode++)
        if (pair->cameras & MODE_BIT(mode))
            vt_buffer_printf(&names, "%s%s", names.length ? ", " : "", play_modes[mode].name);
    vt_text_copy(result->cameras, sizeof result->cameras,
                 pair->cameras ? vt_buffer_text(&names) : "all");
    vt_buffer_free(&names);

    if (!run_both_sides(pair, setup, result->players, error))
        return false;
    result->seconds = script_seconds(pair->sides[0]->now);
    for (int player = 0; player < result->players; player++)
        for (int side = 0; side < COMPARED_SIDES; side++)
            feel_finish(pair->meters[player][side], &result->feel[player][side]);
    return true;
}

/* Adds both texts, and the whole lines that both start with only once. */
static void merge_lines(vt_buffer *out, const char *first, const char *second)
{
    size_t shared = 0;
    for (size_t i = 0; first[i] && first[i] == second[i]; i++)
        if (first[i] == '\n')
            shared = i + 1;
    vt_buffer_printf(out, "%s%s", first, second + shared);
}

bool compare_tunings(const compare_setup *setup, feel_comparison *result, vt_buffer *notices,
                     vt_error *error)
{
    side_pair pair = {0};
    bool ok = open_side(&pair, setup, 0, error) && open_side(&pair, setup, 1, error);
    if (ok)
        merge_lines(notices, vt_buffer_text(&pair.sides[0]->notices),
                    vt_buffer_text(&pair.sides[1]->notices));
    ok = ok && measure(&pair, setup, result, error);
    for (int side = 0; side < COMPARED_SIDES; side++) {
        playback_close(pair.sides[side]);
        for (int player = 0; player < GAME_MAX_PLAYERS; player++)
            feel_destroy(pair.meters[player][side]);
    }
    command_log_free(&pair.log);
    return ok;
}
