#include "game/report.h"

#include "game/external.h"
#include "game/selection.h"

#include <math.h>

/* The weights that halving and doubling stop at. */
#define LIGHTEST 0.25f
#define HEAVIEST 64.0f

enum {
    MAX_SIGHT_HITS = 8
};

game_report game_get_report(const game *sim)
{
    const struct game_values *now = &sim->now;
    return (game_report){.world = sim->world,
                         .ticks = now->ticks,
                         .width = now->width,
                         .height = now->height,
                         .player_count = now->player_count,
                         .muted = now->muted,
                         .cues = now->cues,
                         .sharing = &now->sharing,
                         .drift = now->drift,
                         .settings_revision = now->settings_revision,
                         .is_external = sim->external != NULL,
                         .missing = sim->external ? sim->external->now.own : ""};
}

player_report game_player(const game *sim, int index)
{
    const player_state *player = &sim->players[index];
    const gesture *press = &player->gesture;
    vt_pipeline_report pipeline = player_pipeline_report(player);
    const external *other = sim->external;
    if (other && other->now.retuned && !other->now.has_level && !pipeline.problem[0])
        pipeline.problem = NO_LEVEL_WARNING;
    vt_id target = vt_pipeline_lock(player->own.pipeline)->target;
    bool on_rail = pipeline.script[0] != '\0';
    return (player_report){
        .viewport = viewport_of(sim, player),
        .mode = player->mode,
        .output = &player->output,
        .scenery = &player->scenery,
        .explanation = &player->explanation,
        .settings = player_settings(player),
        .problem = pipeline.problem,
        .pipeline = player->own.pipeline,
        .director = vt_pipeline_director(player->own.pipeline),
        .topdown = player_topdown(player),
        .topdown_section = player_topdown_section(player),
        .chase = vt_pipeline_chase(player->own.pipeline),
        .rig = vt_pipeline_rig(player->own.pipeline),
        .rail = on_rail ? vt_pipeline_rail(player->own.pipeline) : NULL,
        .rail_name = on_rail ? pipeline.script : NULL,
        .sequence = pipeline.sequence[0] ? pipeline.sequence : NULL,
        .lock = vt_pipeline_lock(player->own.pipeline),
        .locked = other && target != VT_NO_ID ? external_target_for(other, target) : target,
        .followed = followed_in(sim, player->mode),
        .aiming = player->mode == MODE_HERO && hero_holds(sim, POSTURE_AIM),
        .autopilot = player->autopilot,
        .devices = &player->devices,
        .bindings = &player->own.settings->bindings,
        .contexts = player->contexts,
        .selected = player->own.selected,
        .selected_count = player->selected_count,
        .boxing = press->active && press->dragged && !press->drags_map,
        .box_start = press->start,
        .box_end = player->devices.pointer,
        .events = player->events.items,
        .event_count = player->events_reported ? player->events.count : 0};
}

bool game_is_selected(const game *sim, int index, vt_id unit)
{
    return selection_has(&sim->players[index], unit);
}

float game_selection_weight(const game *sim, int index)
{
    const player_state *player = &sim->players[index];
    float weight = 0;
    for (size_t i = 0; i < player->selected_count; i++)
        weight = fmaxf(weight, world_body(sim->world, player->own.selected[i])->weight);
    return weight;
}

command game_weigh_command(const game *sim, int index, action which)
{
    float weight = game_selection_weight(sim, index);
    if (weight == 0)
        weight = which == ACTION_LIGHTER ? 0 : 1;
    else if (which == ACTION_LIGHTER)
        weight = fmaxf(weight / 2, fminf(weight, LIGHTEST));
    else if (which == ACTION_HEAVIER)
        weight = fminf(weight * 2, fmaxf(weight, HEAVIEST));
    else
        weight = 0;
    return (command){COMMAND_WEIGH, .numbers = {weight}};
}

static bool is_seen_through(const scenery *seen, vt_id id)
{
    for (size_t i = 0; i < seen->faded_count; i++)
        if (seen->faded[i].id == id)
            return seen->faded[i].occluding;
    return false;
}

bool game_sight_is_blocked(const game *sim, int index, vt_sweep sight)
{
    vt_scene scene = world_scene(sim->world);
    vt_hit hits[MAX_SIGHT_HITS];
    size_t count = scene.sweep(scene.context, &sight, hits, MAX_SIGHT_HITS);
    for (size_t i = 0; i < count; i++)
        if (!is_seen_through(&sim->players[index].scenery, hits[i].id))
            return true;
    return false;
}

size_t game_lock_candidates(const game *sim, int index, lock_candidate *candidates, size_t capacity)
{
    const player_state *player = &sim->players[index];
    size_t count = sim->subjects.candidate_count;
    count = count < capacity ? count : capacity;
    for (size_t i = 0; i < count; i++) {
        vt_softlock_candidate target = sim->subjects.candidates[i];
        candidates[i] = (lock_candidate){target.id, target.position};
        if (sim->external)
            target = external_recorded_target(sim->external, target);
        vt_pipeline_judge(player->own.pipeline, &target, &candidates[i].verdict);
    }
    return count;
}
