#include "runner/runner.h"

#include "game/report.h"
#include "runner/live.h"
#include "runner/playback.h"
#include "runner/timeline.h"

#include <math.h>
#include <stdlib.h>

static const double longest_frame = 0.25; /* seconds */

/* A script, played through once into a take. */
typedef struct replay {
    playback *run;
    take footage;
    keyframes marks;
} replay;

struct runner {
    live *play; /* NULL in a replay */
    replay script;
    timeline *line; /* NULL while live play runs */
    vt_buffer notices;
};

static runner *runner_create(vt_error *error)
{
    runner *self = calloc(1, sizeof *self);
    if (!self)
        vt_error_set(error, "out of memory");
    return self;
}

runner *runner_open_live(const live_setup *setup, vt_error *error)
{
    runner *self = runner_create(error);
    if (self)
        self->play = live_open(setup, &self->notices, error);
    if (self && self->play)
        return self;
    runner_destroy(self);
    return NULL;
}

static bool play_through(replay *loaded, const char *path, const tuning *overrides, vt_error *error)
{
    playback_setup setup = {.path = path, .log = &loaded->footage};
    if (overrides)
        setup.overrides = *overrides;
    loaded->run = playback_open(&setup, error);
    read_result result = loaded->run ? READ_ITEM : READ_ERROR;
    while (result == READ_ITEM) {
        if (!keyframes_offer(&loaded->marks, take_last(&loaded->footage), loaded->run->scene,
                             error))
            return false;
        result = playback_step(loaded->run, error);
    }
    return result == READ_END;
}

runner *runner_open_replay(const char *script_path, const tuning *overrides, vt_error *error)
{
    runner *self = runner_create(error);
    if (self && play_through(&self->script, script_path, overrides, error)) {
        vt_buffer_add(&self->notices, vt_buffer_text(&self->script.run->notices));
        self->line = timeline_create(&self->script.footage, &self->script.marks, error);
    }
    if (self && self->line)
        return self;
    runner_destroy(self);
    return NULL;
}

static void close_timeline(runner *self)
{
    timeline_destroy(self->line);
    self->line = NULL;
}

void runner_destroy(runner *self)
{
    if (!self)
        return;
    close_timeline(self);
    live_close(self->play);
    keyframes_free(&self->script.marks);
    playback_close(self->script.run);
    take_free(&self->script.footage);
    vt_buffer_free(&self->notices);
    free(self);
}

static bool set_on_timeline(runner *self, const command *cmd, vt_error *error)
{
    if (!command_check(cmd, error) || (self->play && !live_apply(self->play, cmd, error)))
        return false;
    if (!game_is_world_key(cmd->name))
        return timeline_set(self->line, cmd, error);
    return self->play ||
           vt_fail(error, "%s moves bodies, and a replay keeps the action as it was", cmd->name);
}

bool runner_apply(runner *self, const command *cmd, vt_error *error)
{
    if (!self->line)
        return live_apply(self->play, cmd, error);
    if (cmd->kind == COMMAND_SET)
        return set_on_timeline(self, cmd, error);
    /* Live play waits out a review, but it must come back to the window as it then is. */
    bool concerns_window = cmd->kind >= COMMAND_CURSOR && cmd->kind <= COMMAND_WINDOW;
    return !self->play || !concerns_window || live_apply(self->play, cmd, error);
}

static bool toggle_review(runner *self, vt_error *error)
{
    if (self->line) {
        close_timeline(self);
        return true;
    }
    self->line = timeline_create(&self->play->past, &self->play->marks, error);
    /* The releases of keys that are down now would never reach live play. */
    return self->line && live_apply(self->play, &(command){.kind = COMMAND_BLUR}, error) &&
           live_apply(self->play, &(command){.kind = COMMAND_REFOCUS}, error);
}

static bool needs_live(const runner *self, vt_error *error)
{
    return self->play || vt_fail(error, "that needs live play, and this is a replay");
}

bool runner_handle(runner *self, runner_request request, vt_error *error)
{
    switch (request.kind) {
    case RUNNER_NO_REQUEST:
        return true;
    case RUNNER_MARK_SHOT:
        return needs_live(self, error) && live_mark_shot(self->play, error);
    case RUNNER_TOGGLE_REVIEW:
        return needs_live(self, error) && toggle_review(self, error);
    default:
        if (!self->line)
            return vt_fail(error, "that needs a timeline: review the recent play first");
        return timeline_handle(self->line, request, error);
    }
}

bool runner_advance(runner *self, double seconds, vt_error *error)
{
    int64_t ticks = script_ticks(fmin(fmax(seconds, 0), longest_frame));
    return self->line ? timeline_advance(self->line, ticks, error)
                      : live_advance(self->play, ticks, error);
}

const game *runner_game(const runner *self)
{
    return self->line ? self->line->film.scene : self->play->scene;
}

const game *runner_new_game(const runner *self)
{
    return self->line && self->line->comparison ? refilm_game(self->line->comparison) : NULL;
}

const runner_comparison *runner_compared(const runner *self)
{
    return self->line && self->line->comparison ? refilm_figures(self->line->comparison) : NULL;
}

runner_status runner_report(const runner *self)
{
    runner_status status = {.speed = 1};
    const live *play = self->play;
    if (play) {
        status.live = true;
        status.time = script_seconds(game_get_report(play->scene).ticks);
        status.recording = recorder_is_open(&play->recording);
        status.recording_path = play->recording_path;
        status.recorded_seconds = script_seconds(play->recording.now);
        status.marked_shots = play->recording.shot_count;
    }
    if (self->line) {
        timeline_report(self->line, &status);
        status.title = play ? "Recent play" : self->script.run->source->name;
    }
    return status;
}

const vt_settings *runner_settings(const runner *self, int player)
{
    bool shows_new_side = runner_new_game(self) != NULL;
    const game *shown = shows_new_side ? runner_new_game(self) : runner_game(self);
    return game_player(self->play ? self->play->scene : shown, player).settings;
}

const vt_settings *runner_base_settings(const runner *self)
{
    return self->play ? self->play->base : self->script.run->base;
}

const char *runner_notices(const runner *self)
{
    return vt_buffer_text(&self->notices);
}

bool runner_start_recording(runner *self, const char *path, const char *preset_path,
                            vt_error *error)
{
    if (!needs_live(self, error) || !live_start_recording(self->play, path, preset_path, error))
        return false;
    close_timeline(self);
    return true;
}

bool runner_stop_recording(runner *self, vt_error *error)
{
    return !self->play || live_stop_recording(self->play, error);
}

const char *runner_map_file(const runner *self, size_t index)
{
    if (!self->play || tuning_is_shipped_map(self->play->map_name) || index > 1)
        return NULL;
    return index == 0 ? self->play->map_name : self->play->heightmap_path;
}

bool runner_reload_map(runner *self, vt_error *error)
{
    vt_buffer_clear(&self->notices);
    if (!needs_live(self, error) || !live_reload_map(self->play, &self->notices, error))
        return false;
    close_timeline(self);
    return live_stop_recording(self->play, error);
}
