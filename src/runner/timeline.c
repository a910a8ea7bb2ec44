#include "runner/timeline.h"

#include "capture/script_time.h"
#include "game/report.h"

#include <math.h>
#include <stdlib.h>

static const double max_speed = 16;

static int64_t end_of(const timeline *self)
{
    return command_log_time_at(self->cursor.log, command_log_last(self->cursor.log));
}

static int64_t within(const timeline *self, double seconds)
{
    return script_ticks(
        fmin(fmax(seconds, script_seconds(self->cursor.log->start)), script_seconds(end_of(self))));
}

static bool go_to(timeline *self, int64_t position, vt_error *error)
{
    self->position = position;
    size_t frame = command_log_frame_at(self->cursor.log, position + SCRIPT_TIME_SLACK);
    return replay_cursor_seek(&self->cursor, frame, error) &&
           (!self->trial || trial_replay_follow(self->trial, error));
}

static void end_comparison(timeline *self)
{
    trial_replay_destroy(self->trial);
    self->trial = NULL;
}

timeline *timeline_create(const command_log *log, keyframe_list *keyframes, const game *present,
                          vt_error *error)
{
    timeline *self = calloc(1, sizeof *self);
    if (!self) {
        vt_error_set(error, "out of memory");
        return NULL;
    }
    *self = (timeline){.cursor = {log, keyframes}, present, .speed = 1};
    bool ok = go_to(self, log->start, error);
    if (ok && present) {
        self->trial = trial_replay_create(&self->cursor, present, error);
        ok = self->trial != NULL;
        if (ok && trial_replay_figures(self->trial)->change_count == 0)
            end_comparison(self);
        ok = ok && go_to(self, log->start, error);
    }
    if (ok)
        return self;
    timeline_destroy(self);
    return NULL;
}

void timeline_destroy(timeline *self)
{
    if (!self)
        return;
    end_comparison(self);
    replay_cursor_free(&self->cursor);
    free(self);
}

bool timeline_handle(timeline *self, runner_request request, vt_error *error)
{
    if (!isfinite(request.value) || !isfinite(request.end))
        return vt_fail(error, "the timeline takes only finite numbers");
    const command_log *log = self->cursor.log;
    switch (request.kind) {
    case RUNNER_TOGGLE_PAUSE:
        self->paused = !self->paused;
        return self->paused || self->position < end_of(self) || go_to(self, log->start, error);
    case RUNNER_STEP: {
        double frame = (double)self->cursor.frame + round(request.value);
        frame = fmin(fmax(frame, (double)log->first), (double)command_log_last(log));
        self->paused = true;
        return go_to(self, command_log_time_at(log, (size_t)frame), error);
    }
    case RUNNER_SEEK:
        return go_to(self, within(self, request.value), error);
    case RUNNER_SET_SPEED:
        self->speed = fmin(fmax(request.value, 1 / max_speed), max_speed);
        return true;
    case RUNNER_SET_LOOP:
        self->loop_start = within(self, fmin(request.value, request.end));
        self->loop_end = within(self, fmax(request.value, request.end));
        return true;
    case RUNNER_END_COMPARISON:
        end_comparison(self);
        return true;
    default:
        return vt_fail(error, "the timeline does not take that request");
    }
}

bool timeline_compare(timeline *self, int player, vt_error *error)
{
    if (player < 0 || player >= game_get_report(self->cursor.sim).player_count)
        return vt_fail(error, "there is no such player");
    if (!self->trial)
        self->trial = trial_replay_create(&self->cursor, self->present, error);
    if (self->trial)
        trial_replay_watch(self->trial, player);
    if (self->trial && trial_replay_follow(self->trial, error))
        return true;
    end_comparison(self);
    return false;
}

bool timeline_compare_unmeasured(timeline *self, vt_error *error)
{
    if (!self->trial)
        self->trial = trial_replay_create(&self->cursor, self->present, error);
    if (self->trial)
        trial_replay_skip_figures(self->trial);
    return self->trial != NULL;
}

bool timeline_set(timeline *self, const command *cmd, vt_error *error)
{
    if (self->trial)
        return trial_replay_set(self->trial, cmd, error);
    self->trial = trial_replay_create(&self->cursor, self->present, error);
    if (self->trial && trial_replay_set(self->trial, cmd, error) &&
        trial_replay_follow(self->trial, error))
        return true;
    end_comparison(self);
    return false;
}

bool timeline_advance(timeline *self, int64_t ticks, vt_error *error)
{
    int64_t position = self->position;
    if (self->paused)
        return go_to(self, position, error);
    position += llround((double)ticks * self->speed);
    if (self->loop_start < self->loop_end) {
        if (position < self->loop_start || position > self->loop_end)
            position = self->loop_start;
    } else if (position >= end_of(self)) {
        position = end_of(self);
        self->paused = true;
    }
    return go_to(self, position, error);
}

void timeline_report(const timeline *self, runner_status *status)
{
    game_report report = game_get_report(self->cursor.sim);
    status->time = script_seconds(report.ticks);
    status->has_timeline = true;
    status->start = script_seconds(self->cursor.log->start);
    status->end = script_seconds(end_of(self));
    status->paused = self->paused;
    status->looping = self->loop_start < self->loop_end;
    status->speed = self->speed;
    status->loop_start = script_seconds(self->loop_start);
    status->loop_end = script_seconds(self->loop_end);
    status->drift = (double)report.drift;
    status->comparing = self->trial != NULL;
}
