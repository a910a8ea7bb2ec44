/* A game's life and its clock. */
#include "game/camera_frame.h"
#include "game/controls.h"
#include "game/explain.h"
#include "game/external.h"
#include "game/modes.h"
#include "game/scenery.h"
#include "game/tuning.h"
#include "game/vistas.h"

#include <stdlib.h>

static game *allocate(const map *level, uint64_t seed)
{
    game *sim = calloc(1, sizeof *sim);
    if (!sim)
        return NULL;
    sim->world = world_create(level, seed);
    sim->subjects.trackers = vt_trackers_create();
    if (sim->world && sim->subjects.trackers)
        return sim;
    game_destroy(sim);
    return NULL;
}

static bool add_players(game *sim, const game_setup *setup)
{
    if (setup->external != NOT_EXTERNAL && !external_create(sim, setup->external, setup->retuned))
        return false;
    const char *camera = play_modes[sim->external ? MODE_HERO : MODE_TOPDOWN].name;
    for (int i = 0; i < setup->player_count; i++) {
        player_state *player = &sim->players[i];
        if (!player_init(player, i, setup->settings[i], camera_scene(sim), camera))
            return false;
        scenery_follow_boundary(player);
        if (sim->external)
            modes_refresh_bindings(sim, player);
        else
            modes_start(sim, player);
    }
    tuning_apply_world(sim);
    return true;
}

game *game_create(const game_setup *setup, vt_error *error)
{
    if (setup->player_count < 1 || setup->player_count > GAME_MAX_PLAYERS) {
        vt_error_set(error, "a game has 1 to %d players", GAME_MAX_PLAYERS);
        return NULL;
    }
    game *sim = allocate(setup->level, setup->seed);
    if (sim) {
        sim->now.player_count = setup->player_count;
        sim->now.width = setup->width > 0 ? setup->width : 1;
        sim->now.height = setup->height > 0 ? setup->height : 1;
        sim->now.controls.car_leg = sim->now.controls.hero_leg = -1;
        subjects_gather(sim);
    }
    if (sim && add_players(sim, setup))
        return sim;
    game_destroy(sim);
    vt_error_set(error, "out of memory");
    return NULL;
}

void game_destroy(game *sim)
{
    if (!sim)
        return;
    for (int i = 0; i < GAME_MAX_PLAYERS; i++)
        player_free(&sim->players[i]);
    external_destroy(sim->external);
    world_destroy(sim->world);
    vt_trackers_destroy(sim->subjects.trackers);
    free(sim->subjects.candidates);
    free(sim->subjects.tensions);
    free(sim->issued.items);
    free(sim);
}

bool game_copy(game *to, const game *from)
{
    command_sink recorder = to->now.controls.recorder;
    to->now = from->now;
    to->now.controls.recorder = recorder;
    if (!external_copy(to, from))
        return false;
    for (int i = 0; i < from->now.player_count; i++)
        if (!player_copy(&to->players[i], &from->players[i], camera_scene(to)))
            return false;
    if (!world_copy(to->world, from->world))
        return false;
    subjects_gather(to);
    return true;
}

game *game_clone(const game *sim)
{
    game *clone = allocate(world_map(sim->world), 0);
    if (clone && game_copy(clone, sim))
        return clone;
    game_destroy(clone);
    return NULL;
}

void game_enable_controls(game *sim, bool enabled)
{
    if (enabled && sim->now.controls.disabled)
        controls_mark_stale(sim); /* other commands have moved the bodies since their last */
    sim->now.controls.disabled = !enabled;
}

void game_set_recorder(game *sim, command_sink recorder)
{
    sim->now.controls.recorder = recorder;
}

bool game_at_checkpoint(const game *sim)
{
    return sim->now.at_checkpoint;
}

static void checkpoint(game *sim)
{
    world_checkpoint(sim->world);
    subjects_gather(sim);
    sim->now.at_checkpoint = true;
}

static bool check_player(game *sim, player_state *player, vt_error *error)
{
    vt_pipeline_report report = player_pipeline_report(player);
    if (report.problem_is_error)
        return vt_fail(error, "%s", report.problem);
    return modes_confirm_start(sim, player, error);
}

bool game_settle(game *sim, vt_error *error)
{
    checkpoint(sim);
    if (sim->external) {
        external_settle(sim);
        return true;
    }
    for (int i = 0; i < sim->now.player_count; i++)
        if (!check_player(sim, &sim->players[i], error))
            return false;
    controls_settle(sim);
    for (int i = 0; i < sim->now.player_count; i++)
        camera_open(sim, &sim->players[i]);
    sim->now.coming_cues = 0;
    sim->now.started = true;
    return true;
}

static void pass_time(game *sim, int64_t ticks, float dt)
{
    int64_t second = sim->now.ticks / GAME_TICKS_PER_SECOND;
    sim->now.ticks += ticks;
    sim->now.sharing.latest_age += dt;
    sim->now.cues = sim->now.coming_cues;
    sim->now.coming_cues = 0;
    sim->now.at_checkpoint = false;
    sim->now.motion_waits = false;
    if (sim->now.ticks / GAME_TICKS_PER_SECOND > second)
        checkpoint(sim);
}

void game_advance(game *sim, int64_t ticks)
{
    if (ticks <= 0 || !sim->now.started)
        return;
    float dt = (float)((double)ticks / (double)GAME_TICKS_PER_SECOND);
    if (sim->external) { /* its `call` commands have run the frame */
        pass_time(sim, ticks, dt);
        return;
    }
    if (sim->subjects.stale)
        subjects_gather(sim);
    controls_run(sim, ticks);
    game_act_on_issued(sim);
    world_advance(sim->world, ticks);
    subjects_gather(sim);
    for (int i = 0; i < sim->now.player_count; i++) {
        vistas_update(sim, &sim->players[i]);
        camera_update(sim, &sim->players[i], dt);
        explain_update(sim, &sim->players[i], dt);
    }
    pass_time(sim, ticks, dt);
}
