#include "runner/fit/fit.h"

#include "runner/parallel.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

_Static_assert((int)VT_FEEL_FIGURE_COUNT <= (int)SEARCH_MAX_LIMITS, "a limit for each figure");

static const double close_match = 0.02; /* cm, as the root mean square of the gaps */

typedef struct batch_item {
    fit_filming filming;
    bool accepted;
} batch_item;

/* The search's limits are the figures, and its residuals the gaps or the minimised figure. */
typedef struct fitter {
    const fit_problem *problem;
    vt_error *error;
    unsigned needed; /* a bit for each figure that is limited or minimised */
    size_t filmed;   /* before the present batch */
    batch_item *batch;
} fitter;

static void film_item(void *context, size_t index)
{
    const fitter *self = context;
    batch_item *item = &self->batch[index];
    item->accepted = self->problem->film(self->problem->context, &item->filming);
}

static bool report_progress(void *context, size_t done)
{
    const fitter *self = context;
    const fit_problem *problem = self->problem;
    size_t expected = search_budget(problem->variables->axis_count) * problem->action_count;
    double share = fmin((double)(self->filmed + done) / (double)expected, 0.99);
    return !problem->progress || problem->progress(problem->progress_context, share, self->error);
}

/* Adds one action's figures to a point. An excess is a share of its limit, or for a limit of 0, of
 * the figure as it was. */
static void judge(const fitter *self, const batch_item *item, search_point *point)
{
    const fit_problem *problem = self->problem;
    const fit_action *action = &problem->actions[item->filming.action];
    point->usable &= item->accepted;
    for (vt_feel_figure figure = 0; item->accepted && figure < VT_FEEL_FIGURE_COUNT; figure++) {
        if (!(self->needed & 1U << figure))
            continue;
        float value = (float)item->filming.figures[figure]; /* as limits_judge rounds it */
        if (isnan(value)) {
            /* Settings that leave nothing to measure have not improved the figure. */
            point->usable &= isnan(action->before[figure]) != 0;
            continue;
        }
        double max = (double)action->limits.of[figure].max;
        double scale = max > 0 ? max : fmax(action->before[figure], 1);
        if (action->limits.of[figure].given)
            point->excess[figure] = fmax(point->excess[figure], ((double)value - max) / scale);
        if (problem->minimises && figure == problem->minimised)
            point->residuals[item->filming.action] = value;
    }
}

static bool measure(void *context, search_point *points, size_t count)
{
    fitter *self = context;
    const fit_problem *problem = self->problem;
    size_t item_count = count * problem->action_count;
    fit_values *values = calloc(count + 1, sizeof *values);
    self->batch = calloc(item_count + 1, sizeof *self->batch);
    bool ok = values && self->batch;
    for (size_t p = 0; ok && p < count; p++) {
        fit_variables_format(problem->variables, points[p].at, &values[p]);
        points[p].usable = true;
        for (size_t k = 0; k < SEARCH_MAX_LIMITS; k++)
            points[p].excess[k] = -1;
        float *gaps = points[p].residuals;
        for (size_t a = 0; a < problem->action_count; a++) {
            self->batch[p * problem->action_count + a].filming = (fit_filming){
                a, &values[p], self->needed != 0,
                self->needed & (1U << VT_FEEL_INSIDE | 1U << VT_FEEL_HIDDEN), .gaps = gaps};
            gaps += problem->actions[a].gap_count;
        }
    }
    ok = ok &&
         parallel_run(&(parallel_job){item_count, problem->jobs, film_item, report_progress, self});
    for (size_t i = 0; ok && i < item_count; i++)
        judge(self, &self->batch[i], &points[i / problem->action_count]);
    self->filmed += item_count;
    free(self->batch);
    free(values);
    return ok;
}

static float tightest_limit(const fit_problem *problem, vt_feel_figure figure)
{
    float tightest = INFINITY;
    for (size_t a = 0; a < problem->action_count; a++)
        if (problem->actions[a].limits.of[figure].given)
            tightest = fminf(tightest, problem->actions[a].limits.of[figure].max);
    return tightest;
}

static void describe_conflict(const fit_problem *problem, unsigned figures, vt_buffer *out)
{
    size_t count = 0;
    for (vt_feel_figure figure = 0; figures != 0; figure++) {
        if (!(figures & 1U << figure))
            continue;
        figures &= ~(1U << figure);
        count++;
        const char *joint = (figures & (figures - 1)) != 0 ? ", " : " and ";
        vt_buffer_printf(out, "%s=%s%s", vt_feel_figure_name(figure),
                         vt_format_float(tightest_limit(problem, figure)).text,
                         figures ? joint : "");
    }
    vt_buffer_add(out, count == 1   ? " is out of reach of these settings, even alone\n"
                       : count == 2 ? " conflict: each can be met, but not both\n"
                                    : " conflict: leave out any one, and the others can be met\n");
}

static void add_notes(const fit_variables *variables, const search_result *found, vt_buffer *notes)
{
    for (size_t i = 0; i < variables->count; i++) {
        const fit_variable *variable = &variables->items[i];
        for (size_t part = 0; part < VT_COUNT_OF(variable->axis_of); part++) {
            static const char *const endings[] = {".x", ".y", ".z"};
            int index = variable->axis_of[part];
            if (index < 0)
                continue;
            const search_axis *axis = &variables->axes[index];
            double value = found->best.at[index];
            const char *ending = variable->count > 1 ? endings[part] : "";
            if (value == axis->start && found->idle[index])
                vt_buffer_printf(notes, "%s%s made no difference\n", variable->key, ending);
            else if (value != axis->start && (value == axis->low || value == axis->high))
                vt_buffer_printf(notes, "%s%s is at the %s end of its range\n", variable->key,
                                 ending, value == axis->low ? "low" : "high");
        }
    }
}

bool fit_solve(const fit_problem *problem, fit_result *result, vt_error *error)
{
    fitter self = {problem, error, problem->minimises ? 1U << problem->minimised : 0};
    search_problem posed = {.axis_count = problem->variables->axis_count,
                            .limit_count = VT_FEEL_FIGURE_COUNT,
                            .is_path = !problem->minimises,
                            .measure = measure,
                            .context = &self};
    memcpy(posed.axes, problem->variables->axes, sizeof posed.axes);
    bool is_measurable = false;
    for (size_t a = 0; a < problem->action_count; a++) {
        const fit_action *action = &problem->actions[a];
        for (vt_feel_figure figure = 0; figure < VT_FEEL_FIGURE_COUNT; figure++)
            self.needed |= action->limits.of[figure].given ? 1U << figure : 0;
        posed.residual_count += problem->minimises ? 1 : action->gap_count;
        posed.low_cost += (double)action->gap_count * close_match * close_match;
        is_measurable |= !isnan(action->before[problem->minimised]);
    }
    if (problem->minimises && !is_measurable)
        return vt_fail(error, "%s cannot be minimised: the play gives nothing to measure it on",
                       vt_feel_figure_name(problem->minimised));

    search_result found;
    vt_error_set(error, "out of memory"); /* unless `progress` stops the search with its own */
    if (!search_run(&posed, &found))
        return false;
    if (!found.best.usable)
        return vt_fail(error, "the game refuses every value that was tried in these ranges");
    fit_variables_format(problem->variables, found.best.at, &result->values);
    result->trials = found.trials;
    for (size_t i = 0; i < found.conflict_count; i++)
        describe_conflict(problem, found.conflicts[i], &result->conflicts);
    add_notes(problem->variables, &found, &result->notes);
    return !result->conflicts.failed;
}

void fit_result_free(fit_result *result)
{
    vt_buffer_free(&result->conflicts);
    vt_buffer_free(&result->notes);
}

void fit_list_values(const fit_variables *variables, const fit_values *values, vt_buffer *lines)
{
    for (size_t i = 0; i < variables->count; i++) {
        const fit_variable *variable = &variables->items[i];
        if (strcmp(variable->before, values->of[i]) == 0)
            vt_buffer_printf(lines, "%s: %s, unchanged\n", variable->key, variable->before);
        else
            vt_buffer_printf(lines, "%s: %s -> %s\n", variable->key, variable->before,
                             values->of[i]);
    }
}
