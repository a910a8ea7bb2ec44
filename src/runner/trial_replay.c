#include "runner/trial_replay.h"

#include "capture/script_time.h"
#include "game/report.h"
#include "runner/observe.h"

#include <stdlib.h>

enum {
    KEYFRAME_HALVINGS = 2 /* a keyframe every 4 s: here copies cost more than seeks */
};

static const int64_t span_ticks = RUNNER_REVIEW_SECONDS * GAME_TICKS_PER_SECOND;

/* A review starts at a keyframe, so it is a little longer than a span. */
static const int64_t longest_span_ticks = (RUNNER_REVIEW_SECONDS + 2) * GAME_TICKS_PER_SECOND;

struct trial_replay {
    const replay_cursor *old_side;
    replay_cursor new_side;
    keyframe_list keyframes;
    trial_settings trial;
    feel_meter *meter;
    size_t first, last; /* the frames of the measured span */
    bool has_old_figures, has_new_figures;
    bool skips_figures;
    runner_comparison figures;
};

/* Drops what was worked out for the trial settings as they were. */
static void note_change(trial_replay *self, int player)
{
    keyframes_free(&self->keyframes);
    self->has_new_figures = false;
    unsigned cameras = 0;
    for (size_t i = 0; i < self->trial.count; i++)
        cameras |= game_camera_of_key(self->trial.items[i].key);
    if (self->figures.player != player || self->figures.cameras != cameras)
        self->has_old_figures = false;
    self->figures.cameras = cameras;
    self->figures.player = player;
    self->figures.changes = self->trial.items;
    self->figures.change_count = self->trial.count;
}

trial_replay *trial_replay_create(const replay_cursor *old_side, const game *present,
                                  vt_error *error)
{
    trial_replay *self = calloc(1, sizeof *self);
    if (self) {
        self->old_side = old_side;
        self->new_side = (replay_cursor){old_side->log, &self->keyframes, &self->trial,
                                         game_clone(old_side->sim), old_side->frame};
        self->meter = feel_create();
    }
    if (!self || !self->new_side.sim || !self->meter ||
        (present &&
         !trial_settings_catch_up(&self->trial, old_side->log, old_side->keyframes, present))) {
        trial_replay_destroy(self);
        vt_error_set(error, "out of memory");
        return NULL;
    }
    if (self->trial.count > 0) {
        trial_settings_apply(&self->trial, self->new_side.sim);
        note_change(self, self->trial.items[self->trial.count - 1].player);
    }
    return self;
}

void trial_replay_destroy(trial_replay *self)
{
    if (!self)
        return;
    replay_cursor_free(&self->new_side);
    keyframes_free(&self->keyframes);
    trial_settings_free(&self->trial);
    feel_destroy(self->meter);
    free(self);
}

bool trial_replay_set(trial_replay *self, const command *cmd, vt_error *error)
{
    if (!game_apply(self->new_side.sim, cmd, error))
        return false;
    bool added =
        trial_settings_add(&self->trial, cmd, self->old_side->sim, self->new_side.sim, error);
    note_change(self, command_player_index(cmd));
    return added;
}

/* The span lies mostly ahead of the current frame, so that playing on stays inside it. */
static void choose_span(trial_replay *self)
{
    const command_log *log = self->old_side->log;
    int64_t end = command_log_time_at(log, command_log_last(log));
    int64_t start = command_log_time_at(log, self->old_side->frame) - span_ticks / 3;
    if (start > end - span_ticks)
        start = end - span_ticks;
    bool whole = end - log->start <= longest_span_ticks;
    self->first = whole ? log->first : command_log_frame_at(log, start);
    if (start < log->start)
        start = log->start;
    self->last = whole ? command_log_last(log) : command_log_frame_at(log, start + span_ticks);
    self->figures.start = script_seconds(command_log_time_at(log, self->first));
    self->figures.end = script_seconds(command_log_time_at(log, self->last));
    self->has_old_figures = false;
    self->has_new_figures = false;
}

static bool measure(trial_replay *self, keyframe_list *keyframes, const trial_settings *trial,
                    feel_result *result, vt_error *error)
{
    replay_cursor cursor = {self->old_side->log, keyframes, trial};
    bool ok = true;
    if (self->skips_figures)
        return true;
    for (size_t frame = self->first; ok && frame <= self->last; frame++) {
        ok = replay_cursor_seek(&cursor, frame, error);
        if (!ok)
            break;
        vt_feel_sample sample =
            observe_feel(cursor.sim, self->figures.player, self->figures.cameras);
        feel_add(self->meter, &sample);
    }
    feel_finish(self->meter, result);
    replay_cursor_free(&cursor);
    return ok;
}

/* Whether the new side has a keyframe near enough before the span to play on from. */
static bool reaches_span(const trial_replay *self)
{
    const keyframe_list *keyframes = &self->keyframes;
    if (keyframes->count == 0 || keyframes->items[0].frame > self->first)
        return false;
    const command_log *log = self->old_side->log;
    size_t nearest = keyframes_before(keyframes, self->first)->frame;
    return command_log_time_at(log, self->first) - command_log_time_at(log, nearest) <= span_ticks;
}

/* Restarts the new side from the old side's last keyframe before the span. */
static bool branch_off(trial_replay *self, vt_error *error)
{
    const keyframe *origin = keyframes_before(self->old_side->keyframes, self->first);
    game *sim = game_clone(origin->sim);
    if (!sim)
        return vt_fail(error, "out of memory");
    trial_settings_apply(&self->trial, sim);
    /* At time 0 the change is part of the setup, so the camera must not ease into it. */
    if (origin->frame == 0)
        game_settle(sim, NULL);
    keyframes_free(&self->keyframes);
    self->keyframes.halvings = KEYFRAME_HALVINGS;
    self->keyframes.items[self->keyframes.count++] = (keyframe){origin->frame, origin->second, sim};
    self->new_side.frame = SIZE_MAX; /* so that its next seek starts from a keyframe */
    return true;
}

bool trial_replay_follow(trial_replay *self, vt_error *error)
{
    size_t frame = self->old_side->frame;
    if (!self->has_old_figures || frame < self->first || frame > self->last)
        choose_span(self);
    if (!self->has_old_figures &&
        !measure(self, self->old_side->keyframes, NULL, &self->figures.before, error))
        return false;
    self->has_old_figures = true;
    if (!self->has_new_figures &&
        !((reaches_span(self) || branch_off(self, error)) &&
          measure(self, &self->keyframes, &self->trial, &self->figures.after, error)))
        return false;
    self->has_new_figures = true;
    return replay_cursor_seek(&self->new_side, frame, error);
}

void trial_replay_watch(trial_replay *self, int player)
{
    if (player != self->figures.player)
        note_change(self, player);
}

void trial_replay_skip_figures(trial_replay *self)
{
    self->skips_figures = true;
}

const trial_settings *trial_replay_span(const trial_replay *self, size_t *first, size_t *last)
{
    *first = self->first;
    *last = self->last;
    return &self->trial;
}

const game *trial_replay_game(const trial_replay *self)
{
    return self->new_side.sim;
}

const runner_comparison *trial_replay_figures(const trial_replay *self)
{
    return &self->figures;
}
