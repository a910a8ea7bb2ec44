#include "runner/runner.h"

#include "game/report.h"
#include "runner/fit/solver.h"
#include "runner/live.h"
#include "runner/playback.h"
#include "runner/timeline.h"
#include "text/file.h"

#include <math.h>
#include <stdlib.h>

struct runner {
    live *play;        /* NULL in a replay */
    playback *run;     /* a replay's script, played through once into `log` and `keyframes` */
    bool has_unplayed; /* `run` has not yet reached its end */
    command_log log;
    keyframe_list keyframes;
    timeline *timeline; /* NULL while live play runs */
    vt_buffer notices;

    solver *solver; /* or NULL */
    vt_buffer solve_outcome;
    bool solve_succeeded;
};

runner *runner_open_live(const live_setup *setup, vt_error *error)
{
    runner *self = calloc(1, sizeof *self);
    if (self)
        self->play = live_open(setup, &self->notices, error);
    else
        vt_error_set(error, "out of memory");
    if (self && self->play)
        return self;
    runner_destroy(self);
    return NULL;
}

static bool show_mark(timeline *shown, const script_mark *mark, vt_error *error)
{
    runner_request seek = {RUNNER_SEEK, script_seconds(mark->time)};
    return !mark->given || (timeline_handle(shown, (runner_request){RUNNER_TOGGLE_PAUSE}, error) &&
                            timeline_handle(shown, seek, error));
}

/* Plays a replay's script on into its log, until this time or the end. `progress` may be NULL. */
static bool play_script(runner *self, int64_t until, const progress_callback *progress,
                        vt_error *error)
{
    while (self->has_unplayed && self->run->now < until) {
        bool ok = keyframes_offer(&self->keyframes, command_log_last(&self->log), self->run->sim,
                                  error) &&
                  (!progress || progress_report(progress, self->run, error));
        read_result read = ok ? playback_step(self->run, error) : READ_ERROR;
        self->has_unplayed = read == READ_ITEM;
        if (read == READ_ERROR)
            return false;
    }
    return true;
}

static runner *open_script(playback_setup setup, int64_t until, const progress_callback *progress,
                           vt_error *error)
{
    runner *self = calloc(1, sizeof *self);
    if (!self) {
        vt_error_set(error, "out of memory");
        return NULL;
    }
    setup.log = &self->log;
    self->run = playback_open(&setup, error);
    self->has_unplayed = true;
    if (self->run && play_script(self, until, progress, error)) {
        vt_buffer_add(&self->notices, vt_buffer_text(&self->run->notices));
        self->timeline = timeline_create(&self->log, &self->keyframes, NULL, error);
        if (self->timeline && show_mark(self->timeline, &self->run->source->header.mark, error))
            return self;
    }
    runner_destroy(self);
    return NULL;
}

runner *runner_open_replay(const char *script_path, const tuning *overrides,
                           const progress_callback *progress, vt_error *error)
{
    playback_setup setup = {script_path, overrides ? *overrides : (tuning){0}};
    return open_script(setup, INT64_MAX, progress, error);
}

runner *runner_open_side_by_side(playback_setup setup, vt_error *error)
{
    runner *self = open_script(setup, 1, NULL, error);
    if (self && timeline_compare_unmeasured(self->timeline, error))
        return self;
    runner_destroy(self);
    return NULL;
}

/* Also forgets the outcome of the last search. */
static void stop_solving(runner *self)
{
    solver_destroy(self->solver);
    self->solver = NULL;
    vt_buffer_free(&self->solve_outcome);
}

static void close_timeline(runner *self)
{
    stop_solving(self);
    timeline_destroy(self->timeline);
    self->timeline = NULL;
}

void runner_destroy(runner *self)
{
    if (!self)
        return;
    close_timeline(self);
    live_close(self->play);
    keyframes_free(&self->keyframes);
    playback_close(self->run);
    command_log_free(&self->log);
    vt_buffer_free(&self->notices);
    free(self);
}

bool runner_apply(runner *self, const command *cmd, vt_error *error)
{
    if (!self->timeline)
        return live_apply(self->play, cmd, error);
    if (cmd->kind != COMMAND_SET) {
        /* Live play is paused during a review, but must keep track of the window. */
        bool concerns_window = cmd->kind >= COMMAND_CURSOR && cmd->kind <= COMMAND_WINDOW;
        return !self->play || !concerns_window || live_apply(self->play, cmd, error);
    }
    if (!command_check(cmd, error))
        return false;
    if (game_is_world_key(cmd->name))
        return self->play
                   ? live_apply(self->play, cmd, error)
                   : vt_fail(error, "%s moves bodies, and a replay keeps the action as it was",
                             cmd->name);
    bool was_solving = self->solver != NULL;
    stop_solving(self);
    if (was_solving)
        vt_buffer_add(&self->solve_outcome, "Stopped, since a setting changed.");
    self->solve_succeeded = false;
    /* The timeline first, since a comparison starts from live play as it was before this edit. */
    return timeline_set(self->timeline, cmd, error) &&
           (!self->play || live_apply(self->play, cmd, error));
}

static bool toggle_review(runner *self, vt_error *error)
{
    if (self->timeline) {
        close_timeline(self);
        return true;
    }
    self->timeline =
        timeline_create(&self->play->past, &self->play->keyframes, self->play->sim, error);
    /* Release all held keys now: during the review their releases would not reach live play. */
    return self->timeline && live_apply(self->play, &(command){.kind = COMMAND_BLUR}, error) &&
           live_apply(self->play, &(command){.kind = COMMAND_REFOCUS}, error);
}

static bool needs_live(const runner *self, vt_error *error)
{
    return self->play || vt_fail(error, "that needs live play, and this is a replay");
}

static bool steer_timeline(runner *self, runner_request request, vt_error *error)
{
    switch (request.kind) {
    case RUNNER_COMPARE:
        return timeline_compare(self->timeline,
                                (int)fmax(fmin(request.value, GAME_MAX_PLAYERS), -1), error);
    case RUNNER_SOLVE:
        stop_solving(self);
        if (timeline_compare(self->timeline, request.goal->player, error))
            self->solver = solver_start(self->timeline, request.goal, error);
        return self->solver != NULL;
    case RUNNER_STOP_SOLVING:
        stop_solving(self);
        return true;
    case RUNNER_END_COMPARISON:
        stop_solving(self);
        return timeline_handle(self->timeline, request, error);
    default:
        return timeline_handle(self->timeline, request, error);
    }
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
        if (!self->timeline)
            return vt_fail(error, "that needs a timeline: review the recent play first");
        return play_script(self, INT64_MAX, NULL, error) && steer_timeline(self, request, error);
    }
}

static void apply_solved(void *self, const command *cmd)
{
    runner_apply(self, cmd, NULL); /* the solver has seen a game take it */
}

static void take_solution(runner *self)
{
    solver *finished = self->solver;
    vt_buffer outcome = {0};
    self->solver = NULL;
    self->solve_succeeded = solver_deliver(finished, (command_sink){apply_solved, self}, &outcome);
    self->solve_outcome = outcome;
    solver_destroy(finished);
}

bool runner_advance(runner *self, double seconds, vt_error *error)
{
    if (self->solver && solver_has_finished(self->solver))
        take_solution(self);
    int64_t ticks = script_ticks(fmin(fmax(seconds, 0), RUNNER_LONGEST_FRAME));
    if (!self->timeline)
        return live_advance(self->play, ticks, error);
    /* A timeline pauses at its log's end, so the script must stay ahead of it. */
    return play_script(self, self->timeline->position + ticks + 1, NULL, error) &&
           timeline_advance(self->timeline, ticks, error);
}

const game *runner_game(const runner *self)
{
    return self->timeline ? self->timeline->cursor.sim : self->play->sim;
}

const game *runner_live_game(const runner *self)
{
    return self->play ? self->play->sim : NULL;
}

const game *runner_new_game(const runner *self)
{
    return self->timeline && self->timeline->trial ? trial_replay_game(self->timeline->trial)
                                                   : NULL;
}

const runner_comparison *runner_compared(const runner *self)
{
    return self->timeline && self->timeline->trial ? trial_replay_figures(self->timeline->trial)
                                                   : NULL;
}

runner_status runner_report(const runner *self)
{
    runner_status status = {.speed = 1};
    const live *play = self->play;
    if (play) {
        status.live = true;
        status.time = script_seconds(game_get_report(play->sim).ticks);
        status.recording = recorder_is_open(&play->recording);
        status.recording_path = play->recording_path;
        status.recorded_seconds = script_seconds(play->recording.now);
        status.marked_shots = play->recording.shot_count;
    }
    if (self->timeline) {
        timeline_report(self->timeline, &status);
        if (self->has_unplayed)
            status.end = fmax(status.end, script_seconds(self->run->source->end));
        status.solving = self->solver != NULL;
        status.solve_progress = self->solver ? solver_progress(self->solver) : 0;
        status.solve_outcome = self->solve_outcome.text;
        status.solve_succeeded = self->solve_succeeded;
        status.title = play ? "Recent play" : self->run->source->name;
    }
    return status;
}

const vt_settings *runner_settings(const runner *self, int player)
{
    const game *shown = runner_new_game(self) ? runner_new_game(self) : runner_game(self);
    return game_player(self->play ? self->play->sim : shown, player).settings;
}

const vt_settings *runner_base_settings(const runner *self)
{
    return self->play ? self->play->base : self->run->base;
}

bool runner_external_presets(const runner *self, path_list *paths, vt_error *error)
{
    const script *source = self->run ? self->run->source : NULL;
    if (!source || !source->header.is_external)
        return true;
    vt_settings *trial = tuning_copy(self->run->base, error);
    bool ok = trial != NULL;
    for (size_t i = 0; ok && i < source->header.preset_count; i++) {
        char *path = vt_path_beside(source->name, source->header.presets[i].name);
        ok = path ? path_list_add(paths, path, error) : vt_fail(error, "out of memory");
        free(path);
    }
    tuning presets = {(const char *const *)paths->paths, paths->count};
    if (ok && !tuning_apply(trial, &presets, NULL, NULL))
        path_list_free(paths);
    vt_settings_destroy(trial);
    return ok;
}

const char *runner_notices(const runner *self)
{
    return vt_buffer_text(&self->notices);
}

bool runner_start_recording(runner *self, const char *path, const path_list *presets,
                            vt_error *error)
{
    if (!needs_live(self, error) || !live_start_recording(self->play, path, presets, error))
        return false;
    close_timeline(self);
    return true;
}

bool runner_stop_recording(runner *self, vt_error *error)
{
    return !self->play || live_stop_recording(self->play, error);
}

bool runner_move_recorded_preset(runner *self, const char *from, const char *to, vt_error *error)
{
    live *play = self->play;
    if (!play || !play->recording_path)
        return vt_fail(error, "nothing has been recorded");
    return recorder_move_preset(&play->recording, play->recording_path, from, to, error);
}

const char *runner_map_file(const runner *self, size_t index)
{
    const path_list *files = self->play ? &self->play->map_files : NULL;
    return files && index < files->count ? files->paths[index] : NULL;
}

bool runner_reload_map(runner *self, vt_error *error)
{
    stop_solving(self); /* it reads the map */
    vt_buffer_clear(&self->notices);
    if (!needs_live(self, error) || !live_reload_map(self->play, &self->notices, error))
        return false;
    close_timeline(self);
    return live_stop_recording(self->play, error);
}
