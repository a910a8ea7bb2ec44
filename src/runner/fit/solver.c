#include "runner/fit/solver.h"

#include "game/report.h"
#include "platform/platform.h"
#include "runner/fit/fit.h"
#include "runner/observe.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

/* It has no pointers, so that os_thread_share can pass it whole. */
typedef struct solution {
    bool found, meets_limits;
    fit_values values;
    char report[8192];
} solution;

struct solver {
    runner_goal goal;
    fit_variables variables;
    command_log log;
    game *origin;                     /* the old side at its last keyframe before the span */
    size_t origin_frame, first, last; /* the last two are the span's */
    trial_settings pinned;            /* the comparison's changes */
    unsigned cameras;                 /* that are measured */

    os_thread *thread;
    atomic_bool cancelled, finished;
    _Atomic float progress;
    solution answer; /* the thread's own, until `finished` is set */
};

/* Measures the span as the comparison would with these values set; NULL is the present ones. */
static bool film(void *context, fit_filming *filming)
{
    const solver *self = context;
    int player = self->goal.player;
    trial_settings trial = {0};
    game *sim = game_clone(self->origin);
    vt_feel *meter = vt_feel_create(NULL);
    bool ok = sim && meter && trial_settings_copy(&trial, &self->pinned);
    if (ok)
        trial_settings_apply(&trial, sim);
    bool had_problem = ok && game_player(sim, player).problem[0];
    for (size_t i = 0; ok && filming->values && i < self->variables.count; i++) {
        command cmd =
            tuning_set_command(player + 1, self->variables.items[i].key, filming->values->of[i]);
        ok = game_apply(sim, &cmd, NULL) &&
             trial_settings_add(&trial, &cmd, self->origin, sim, NULL);
    }
    ok = ok && (had_problem || !game_player(sim, player).problem[0]);
    if (ok && self->origin_frame == 0)
        game_settle(sim, NULL);

    for (size_t frame = self->origin_frame; ok && frame <= self->last; frame++) {
        if (frame >= self->first) {
            vt_feel_sample sample = observe_feel(sim, player, self->cameras);
            sample.scene = filming->needs_sweeps ? sample.scene : NULL;
            vt_feel_add(meter, &sample, NULL);
        }
        if (frame < self->last)
            replay_frame(&self->log, frame, &trial, sim);
        ok = !self->cancelled;
    }
    run_figures figures = ok ? run_figures_read(&meter, 1) : (run_figures){0};
    for (vt_feel_figure figure = 0; figure < VT_FEEL_FIGURE_COUNT; figure++)
        filming->figures[figure] = figures.of[figure].value;
    trial_settings_free(&trial);
    vt_feel_destroy(meter);
    game_destroy(sim);
    return ok;
}

static bool note_progress(void *context, double share, vt_error *error)
{
    solver *self = context;
    self->progress = (float)share;
    os_thread_share(&self->progress, sizeof self->progress);
    return !self->cancelled || vt_fail(error, "stopped");
}

static bool moves(const solver *self, const fit_values *values, size_t variable)
{
    return strcmp(self->variables.items[variable].before, values->of[variable]) != 0;
}

static void describe_result(const solver *self, const fit_result *result, vt_buffer *report)
{
    bool changes = false;
    for (size_t i = 0; i < self->variables.count; i++)
        changes |= moves(self, &result->values, i);
    if (result->conflicts.length == 0)
        vt_buffer_add(report,
                      changes ? "Solved. Undo takes it back.\n" : "Nothing needs to move.\n");
    else
        vt_buffer_printf(report, "%sThis comes nearest:\n", result->conflicts.text);
    fit_list_values(&self->variables, &result->values, report);
    vt_buffer_add(report, vt_buffer_text(&result->notes));
}

static void solve(void *context)
{
    solver *self = context;
    vt_error error = {0};
    fit_filming present = {.needs_sweeps = true};
    bool ok = film(self, &present) || vt_fail(&error, "out of memory");
    fit_action wanted = {self->goal.limits};
    memcpy(wanted.before, present.figures, sizeof wanted.before);
    for (vt_feel_figure figure = 0; ok && figure < VT_FEEL_FIGURE_COUNT; figure++)
        if (wanted.limits.of[figure].given && isnan(wanted.before[figure]))
            ok = vt_fail(&error, "this play gives nothing to measure %s on",
                         vt_feel_figure_name(figure));
    fit_problem problem = {.variables = &self->variables,
                           .actions = &wanted,
                           .action_count = 1,
                           .minimises = self->goal.minimises,
                           .minimised = self->goal.minimised,
                           .film = film,
                           .context = self,
                           .progress = note_progress,
                           .progress_context = self};
    fit_result result = {0};
    vt_buffer report = {0};
    ok = ok && fit_solve(&problem, &result, &error);
    if (ok)
        describe_result(self, &result, &report);
    else
        vt_buffer_printf(&report, "Not solved: %s.", error.message);
    self->answer = (solution){ok, ok && result.conflicts.length == 0, result.values};
    vt_text_copy(self->answer.report, sizeof self->answer.report, vt_buffer_text(&report));
    vt_buffer_free(&report);
    fit_result_free(&result);

    os_thread_share(&self->answer, sizeof self->answer);
    self->finished = true;
    os_thread_share(&self->finished, sizeof self->finished);
}

static bool set_up(solver *self, const timeline *line, vt_error *error)
{
    const runner_goal *goal = &self->goal;
    const runner_comparison *compared = trial_replay_figures(line->trial);
    const vt_settings *present = game_player(trial_replay_game(line->trial), goal->player).settings;
    self->cameras = compared->cameras;
    for (size_t i = 0; i < goal->key_count; i++) {
        if (!fit_variables_add(&self->variables, goal->keys[i], present, error))
            return false;
        self->cameras |= game_camera_of_key(goal->keys[i]);
    }
    if (goal->key_count == 0 || (limits_count(&goal->limits) == 0 && !goal->minimises))
        return vt_fail(error, "solving needs a wanted figure, and a setting that may move");

    const trial_settings *pinned = trial_replay_span(line->trial, &self->first, &self->last);
    const keyframe *origin = keyframes_before(line->cursor.keyframes, self->first);
    self->origin_frame = origin->frame;
    self->origin = game_clone(origin->sim);
    if (!self->origin || !command_log_copy(&self->log, line->cursor.log) ||
        !trial_settings_copy(&self->pinned, pinned))
        return vt_fail(error, "out of memory");
    game_enable_controls(self->origin, false);
    return true;
}

solver *solver_start(const timeline *line, const runner_goal *goal, vt_error *error)
{
    solver *self = calloc(1, sizeof *self);
    if (self)
        self->goal = *goal;
    if (!(self ? set_up(self, line, error) : vt_fail(error, "out of memory"))) {
        solver_destroy(self);
        return NULL;
    }
    self->thread = os_thread_start(solve, self);
    if (!self->thread)
        solve(self);
    return self;
}

void solver_destroy(solver *self)
{
    if (!self)
        return;
    self->cancelled = true;
    os_thread_join(self->thread);
    trial_settings_free(&self->pinned);
    game_destroy(self->origin);
    command_log_free(&self->log);
    free(self);
}

float solver_progress(const solver *self)
{
    return self->progress;
}

bool solver_has_finished(const solver *self)
{
    return self->finished;
}

bool solver_deliver(const solver *self, command_sink sink, vt_buffer *outcome)
{
    const solution *answer = &self->answer;
    for (size_t i = 0; answer->found && i < self->variables.count; i++) {
        command cmd = tuning_set_command(self->goal.player + 1, self->variables.items[i].key,
                                         answer->values.of[i]);
        if (moves(self, &answer->values, i))
            sink.take(sink.context, &cmd);
    }
    vt_buffer_add(outcome, answer->report);
    return answer->meets_limits;
}
