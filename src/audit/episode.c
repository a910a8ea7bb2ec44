#include "audit/episode.h"

#include "math/vector.h"
#include "runner/observe.h"
#include "text/hash.h"

#include <stdlib.h>
#include <string.h>

typedef struct episode_state {
    game *sim;
    episode *result;
    fault spells[FAULT_KIND_COUNT]; /* in progress, if their frame_count is above 0 */
    vt_vec3 eye;                    /* in the frame before */
} episode_state;

unsigned measure_faults(vt_feel *meter, const game *sim)
{
    vt_feel_sample sample = observe_feel(sim, 0, 0);
    vt_feel_moment moment = {sizeof moment};
    vt_feel_add(meter, &sample, &moment);
    return moment.faults;
}

static void apply_and_log(void *context, const command *cmd)
{
    episode_state *state = context;
    command_sink lines = command_line_sink(&state->result->log.text);
    if (game_apply(state->sim, cmd, NULL))
        lines.take(lines.context, cmd);
}

static void end_spell(episode *result, fault *spell)
{
    if (spell->frame_count >= fault_kinds[spell->kind].min_frames) {
        fault *all =
            vt_grow(result->faults, &result->fault_capacity, result->fault_count + 1, sizeof *all);
        result->failed |= !all;
        if (all) {
            all[result->fault_count++] = *spell;
            result->faults = all;
        }
    }
    spell->frame_count = 0;
}

static void note_frame(episode_state *state, const episode_setup *setup, unsigned faults)
{
    episode *result = state->result;
    player_report player = game_player(state->sim, 0);
    vt_vec3 feet = world_body(game_get_report(state->sim).world, player.followed)->pose.position;
    result->frames++;
    result->frames_in_sight += !(faults & (1U << VT_FEEL_HIDDEN | 1U << VT_FEEL_OFF_SCREEN));
    for (size_t kind = 0; kind < FAULT_KIND_COUNT; kind++) {
        fault *spell = &state->spells[kind];
        if (!(faults & 1U << fault_kinds[kind].figure)) {
            end_spell(result, spell);
            continue;
        }
        if (spell->frame_count == 0)
            *spell = (fault){kind, setup->index, result->frames, .feet = feet};
        spell->frame_count++;
        spell->leap = fmaxf(spell->leap, v3_distance(state->eye, player.output->view.position));
    }
    state->eye = player.output->view.position;

    const area *here = areas_find(setup->areas, feet);
    size_t index = here ? (size_t)(here - setup->areas->items) : 0;
    if (here && (result->visit_count == 0 || result->visited[result->visit_count - 1] != index))
        result->visited[result->visit_count++] = index;
}

void episode_play(const episode_setup *setup, episode *result)
{
    episode_free(result);
    episode_state state = {game_clone(setup->start), result};
    uint64_t identity = setup->seed << 32U | setup->index;
    bot player = {setup->areas,
                  walk_search_create(),
                  hash_bytes(HASH_START, &identity, sizeof identity),
                  {apply_and_log, &state},
                  setup->choices};
    vt_feel *meter = vt_feel_create(NULL);
    result->failed = !state.sim || !player.search || !meter;
    if (!result->failed)
        measure_faults(meter, state.sim);
    while (!result->failed && result->frames < setup->frames) {
        bot_act(&player, state.sim);
        game_advance(state.sim, FRAME_TICKS);
        note_frame(&state, setup, measure_faults(meter, state.sim));
        result->failed |= !command_log_end_frame(&result->log, result->frames * FRAME_TICKS, NULL);
    }
    for (size_t kind = 0; kind < FAULT_KIND_COUNT; kind++)
        end_spell(result, &state.spells[kind]);
    result->choices = player.choices;
    if (meter)
        result->figures = run_figures_read(&meter, 1);
    vt_feel_destroy(meter);
    walk_search_destroy(player.search);
    game_destroy(state.sim);
}

void episode_free(episode *result)
{
    command_log_free(&result->log);
    free(result->faults);
    memset(result, 0, sizeof *result);
}
