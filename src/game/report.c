#include "game/report.h"

#include "game/selection.h"

enum {
    MAX_SIGHT_HITS = 8
};

game_report game_get_report(const game *self)
{
    const struct game_values *now = &self->now;
    return (game_report){.world = self->world,
                         .ticks = now->ticks,
                         .width = now->width,
                         .height = now->height,
                         .player_count = now->player_count,
                         .muted = now->muted,
                         .cues = now->cues,
                         .sharing = &now->sharing,
                         .drift = now->drift,
                         .settings_revision = now->settings_revision};
}

player_report game_player(const game *self, int index)
{
    const player *who = &self->players[index];
    const gesture *press = &who->gesture;
    vt_pipeline_report pipeline = player_pipeline_report(who);
    bool on_rail = pipeline.script[0] != '\0';
    return (player_report){.viewport = viewport_of(self, who),
                           .mode = who->mode,
                           .output = &who->output,
                           .scenery = &who->scenery,
                           .explanation = &who->explanation,
                           .settings = player_settings(who),
                           .problem = pipeline.problem,
                           .pipeline = who->own.pipeline,
                           .director = vt_pipeline_director(who->own.pipeline),
                           .topdown = player_topdown(who),
                           .topdown_section = player_topdown_section(who),
                           .chase = vt_pipeline_chase(who->own.pipeline),
                           .rig = vt_pipeline_rig(who->own.pipeline),
                           .rail = on_rail ? vt_pipeline_rail(who->own.pipeline) : NULL,
                           .rail_name = on_rail ? pipeline.script : NULL,
                           .lock = vt_pipeline_lock(who->own.pipeline),
                           .followed = followed_in(self, who->mode),
                           .aiming = who->mode == MODE_HERO && hero_holds(self, POSTURE_AIM),
                           .autopilot = who->autopilot,
                           .devices = &who->devices,
                           .bindings = &who->own.settings->bindings,
                           .contexts = who->contexts,
                           .selected = who->own.selected,
                           .selected_count = who->selected_count,
                           .boxing = press->active && press->dragged && !press->drags_map,
                           .box_start = press->start,
                           .box_end = who->devices.pointer,
                           .events = who->events.items,
                           .event_count = who->events_reported ? who->events.count : 0};
}

bool game_is_selected(const game *self, int index, vt_id unit)
{
    return selection_has(&self->players[index], unit);
}

static bool is_seen_through(const scenery *seen, vt_id id)
{
    for (size_t i = 0; i < seen->faded_count; i++)
        if (seen->faded[i].id == id)
            return seen->faded[i].occluding;
    return false;
}

bool game_subject_is_hidden(const game *self, int index)
{
    const player *who = &self->players[index];
    if (!who->output.has_subject)
        return false;
    vt_scene scene = world_scene(self->world);
    vt_sweep sight = {who->output.view.position, who->output.subject,
                      .channel = VT_CHANNEL_VISIBILITY};
    vt_hit hits[MAX_SIGHT_HITS];
    size_t count = scene.sweep(scene.context, &sight, hits, MAX_SIGHT_HITS);
    for (size_t i = 0; i < count; i++)
        if (!is_seen_through(&who->scenery, hits[i].id))
            return true;
    return false;
}

size_t game_lock_candidates(const game *self, int index, lock_candidate *candidates,
                            size_t capacity)
{
    const player *who = &self->players[index];
    size_t count = self->subjects.candidate_count;
    count = count < capacity ? count : capacity;
    for (size_t i = 0; i < count; i++) {
        const vt_softlock_candidate *target = &self->subjects.candidates[i];
        candidates[i] = (lock_candidate){target->id, target->position};
        vt_pipeline_judge(who->own.pipeline, target, &candidates[i].verdict);
    }
    return count;
}
