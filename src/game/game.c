/* A game's life and its clock. */
#include "game/camera_frame.h"
#include "game/controls.h"
#include "game/explain.h"
#include "game/modes.h"
#include "game/scenery.h"
#include "game/tuning.h"

#include <stdlib.h>

static game *allocate(const map *level, uint64_t seed)
{
    game *self = calloc(1, sizeof *self);
    if (!self)
        return NULL;
    self->world = world_create(level, seed);
    self->subjects.trackers = vt_trackers_create();
    if (self->world && self->subjects.trackers)
        return self;
    game_destroy(self);
    return NULL;
}

static bool add_players(game *self, const game_setup *setup)
{
    for (int i = 0; i < setup->player_count; i++) {
        player *who = &self->players[i];
        if (!player_init(who, i, setup->settings[i], world_scene(self->world)))
            return false;
        scenery_follow_boundary(who);
        modes_start(self, who);
    }
    tuning_apply_world(self);
    return true;
}

game *game_create(const game_setup *setup, vt_error *error)
{
    if (setup->player_count < 1 || setup->player_count > GAME_MAX_PLAYERS) {
        vt_error_set(error, "a game has 1 to %d players", GAME_MAX_PLAYERS);
        return NULL;
    }
    game *self = allocate(setup->level, setup->seed);
    if (self) {
        self->now.player_count = setup->player_count;
        self->now.width = setup->width > 0 ? setup->width : 1;
        self->now.height = setup->height > 0 ? setup->height : 1;
        self->now.controls.car_leg = self->now.controls.hero_leg = -1;
        subjects_gather(self);
    }
    if (self && add_players(self, setup))
        return self;
    game_destroy(self);
    vt_error_set(error, "out of memory");
    return NULL;
}

void game_destroy(game *self)
{
    if (!self)
        return;
    for (int i = 0; i < GAME_MAX_PLAYERS; i++)
        player_free(&self->players[i]);
    world_destroy(self->world);
    vt_trackers_destroy(self->subjects.trackers);
    free(self->subjects.candidates);
    free(self->subjects.tensions);
    free(self->issued.items);
    free(self);
}

bool game_copy(game *to, const game *from)
{
    command_sink recorder = to->now.controls.recorder;
    to->now = from->now;
    to->now.controls.recorder = recorder;
    for (int i = 0; i < from->now.player_count; i++)
        if (!player_copy(&to->players[i], &from->players[i], world_scene(to->world)))
            return false;
    if (!world_copy(to->world, from->world))
        return false;
    subjects_gather(to);
    return true;
}

game *game_clone(const game *self)
{
    game *clone = allocate(world_map(self->world), 0);
    if (clone && game_copy(clone, self))
        return clone;
    game_destroy(clone);
    return NULL;
}

void game_enable_controls(game *self, bool enabled)
{
    self->now.controls.disabled = !enabled;
}

void game_set_recorder(game *self, command_sink recorder)
{
    self->now.controls.recorder = recorder;
}

bool game_at_checkpoint(const game *self)
{
    return self->now.at_checkpoint;
}

static void checkpoint(game *self)
{
    world_checkpoint(self->world);
    subjects_gather(self);
    self->now.at_checkpoint = true;
}

static bool check_player(game *self, player *who, vt_error *error)
{
    vt_pipeline_report report = player_pipeline_report(who);
    if (report.problem_is_error)
        return vt_fail(error, "%s", report.problem);
    return modes_confirm_start(self, who, error);
}

bool game_settle(game *self, vt_error *error)
{
    checkpoint(self);
    for (int i = 0; i < self->now.player_count; i++)
        if (!check_player(self, &self->players[i], error))
            return false;
    controls_settle(self);
    for (int i = 0; i < self->now.player_count; i++)
        camera_open(self, &self->players[i]);
    self->now.coming_cues = 0;
    self->now.started = true;
    return true;
}

static void pass_time(game *self, int64_t ticks, float dt)
{
    int64_t second = self->now.ticks / GAME_TICKS_PER_SECOND;
    self->now.ticks += ticks;
    self->now.sharing.latest_age += dt;
    self->now.cues = self->now.coming_cues;
    self->now.coming_cues = 0;
    self->now.at_checkpoint = false;
    self->now.motion_waits = false;
    if (self->now.ticks / GAME_TICKS_PER_SECOND > second)
        checkpoint(self);
}

void game_advance(game *self, int64_t ticks)
{
    if (ticks <= 0 || !self->now.started)
        return;
    float dt = (float)((double)ticks / (double)GAME_TICKS_PER_SECOND);
    if (self->subjects.stale)
        subjects_gather(self);
    controls_run(self, ticks);
    game_act_on_issued(self);
    world_advance(self->world, ticks);
    subjects_gather(self);
    for (int i = 0; i < self->now.player_count; i++) {
        camera_update(self, &self->players[i], dt);
        explain_update(self, &self->players[i], dt);
    }
    pass_time(self, ticks, dt);
}
