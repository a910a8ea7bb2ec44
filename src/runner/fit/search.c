#include "runner/fit/search.h"

#include "runner/fit/model.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    FEWEST_TRIALS = 120,
    SAMPLES_PER_AXIS = 3,
    STARTS = 4, /* from the sample */
    STEP_COUNT = 3
};

/* Shares of an axis's range. */
static const double first_stencil = 1.0 / 8;
static const double widest_stencil = 1.0 / 4;
static const double finest_stencil = 1.0 / 4000;
static const double rough_stencil = 1.0 / 100; /* the finest when only the limits matter */

/* A descent that still breaks the limits ends when a round mends less than this share of the rest.
 */
static const double least_gain = 0.01;

static const double step_radii[STEP_COUNT] = {4, 1, 0.25}; /* in stencils */

typedef struct search {
    const search_problem *problem;
    search_point *points; /* every trial so far; they never move */
    size_t count, measured, capacity;
    size_t sampled; /* the start and the sample are the first this many */
    bool stopped;
    unsigned limits; /* a bit for each that counts just now */
    bool tried[SEARCH_MAX_AXES], acts[SEARCH_MAX_AXES];
} search;

/* A round costs more with more axes, and more rounds are needed. */
size_t search_budget(size_t axis_count)
{
    size_t trials = (3 * axis_count + 22) * axis_count;
    return trials > FEWEST_TRIALS ? trials : FEWEST_TRIALS;
}

static double range_of(const search_axis *axis)
{
    return axis->high - axis->low;
}

/* Four significant digits, or more for a large value or a narrow range, so that what is tried is
 * what is written down. */
static double round_value(const search_axis *axis, double value)
{
    double size = fmin(fmax(fabs(value), range_of(axis) / 1000), fmin(range_of(axis), 999));
    double unit = axis->whole ? 1 : pow(10, floor(log10(size)) - 3);
    if (fabs(value - axis->start) < unit / 2)
        return axis->start;
    return fmin(fmax(round(value / unit) * unit, axis->low), axis->high) + 0.0; /* never -0 */
}

/* The trial at this place, once rounded. A new one waits for measure_batch. */
static const search_point *propose(search *self, const double *at)
{
    const search_problem *problem = self->problem;
    search_point wanted = {0};
    for (size_t i = 0; i < problem->axis_count; i++)
        wanted.at[i] = round_value(&problem->axes[i], at[i]);
    for (size_t p = 0; p < self->count; p++) {
        size_t same = 0;
        while (same < problem->axis_count && self->points[p].at[same] == wanted.at[same])
            same++;
        if (same == problem->axis_count)
            return &self->points[p];
    }
    if (self->count == self->capacity)
        return self->points;
    wanted.residuals = calloc(problem->residual_count + 1, sizeof *wanted.residuals);
    self->stopped |= !wanted.residuals;
    self->points[self->count] = wanted;
    return &self->points[self->count++];
}

static void measure_batch(search *self)
{
    const search_problem *problem = self->problem;
    search_point *batch = &self->points[self->measured];
    size_t count = self->count - self->measured;
    self->measured = self->count;
    self->stopped = self->stopped || !problem->measure(problem->context, batch, count);
    for (search_point *point = batch; point < batch + count; point++) {
        for (size_t r = 0; !self->stopped && r < problem->residual_count; r++)
            point->cost += (double)point->residuals[r] * (double)point->residuals[r];
        point->usable = point->usable && !self->stopped && isfinite(point->cost);
    }
}

static double violation_of(const search *self, const search_point *point)
{
    double sum = point->usable ? 0 : HUGE_VAL;
    for (size_t k = 0; k < self->problem->limit_count; k++)
        if (self->limits & 1U << k)
            sum += fmax(point->excess[k], 0);
    return sum;
}

static double distance_from_start(const search *self, const search_point *point)
{
    double distance = 0;
    for (size_t i = 0; i < self->problem->axis_count; i++) {
        const search_axis *axis = &self->problem->axes[i];
        distance = hypot(distance, (point->at[i] - axis->start) / range_of(axis));
    }
    return distance;
}

/* A tie goes to `first`. */
static const search_point *better_of(const search *self, const search_point *first,
                                     const search_point *second)
{
    double lead = violation_of(self, first) - violation_of(self, second);
    if (lead == 0)
        lead = first->cost - second->cost;
    if (lead == 0)
        lead = distance_from_start(self, first) - distance_from_start(self, second);
    return lead > 0 ? second : first;
}

static const search_point *best_so_far(const search *self)
{
    const search_point *best = self->points;
    for (size_t p = 1; p < self->measured; p++)
        best = better_of(self, best, &self->points[p]);
    return best;
}

static const search_point *propose_moved(search *self, const search_point *from, size_t axis,
                                         double value)
{
    search_point moved = *from;
    moved.at[axis] = value;
    return propose(self, moved.at);
}

static void measure_stencil(search *self, const search_point *centre, double size,
                            stencil_arm *arms)
{
    size_t count = self->problem->axis_count;
    for (size_t i = 0; i < count; i++) {
        const search_axis *axis = &self->problem->axes[i];
        double reach = fmax(size * range_of(axis), axis->whole ? 1 : 0);
        arms[i].below = propose_moved(self, centre, i, centre->at[i] - reach);
        arms[i].above = propose_moved(self, centre, i, centre->at[i] + reach);
    }
    measure_batch(self);
    for (size_t i = 0; i < count; i++) {
        if (!arms[i].below->usable)
            arms[i].below = centre;
        if (!arms[i].above->usable)
            arms[i].above = centre;
    }
}

/* The best of the centre and the model's steps. A curve that the model cannot see gets a second
 * try: a step that breaks a limit by more than expected is taken again with that much margin, and
 * one that raises the cost is followed by another with the same slopes. */
static const search_point *try_steps(search *self, const search_model *model,
                                     const stencil_arm *arms, double stencil)
{
    static const double no_margins[SEARCH_MAX_LIMITS];
    const search_problem *problem = self->problem;
    const search_point *steps[2 * STEP_COUNT];
    size_t count = 0;
    double at[SEARCH_MAX_AXES];
    for (size_t s = 0; s < STEP_COUNT; s++) {
        model_best(model, step_radii[s] * stencil, no_margins, at);
        steps[count++] = propose(self, at);
    }
    measure_batch(self);
    for (size_t s = 0; s < STEP_COUNT; s++) {
        const search_point *step = steps[s];
        if (step->usable && violation_of(self, step) > 0) {
            double margins[SEARCH_MAX_LIMITS];
            for (size_t k = 0; k < problem->limit_count; k++)
                margins[k] = 1.25 * fmax(step->excess[k] - model_excess(model, k, step->at), 0);
            model_best(model, step_radii[s] * stencil, margins, at);
            steps[count++] = propose(self, at);
        } else if (step->usable && step->cost > model->centre->cost &&
                   problem->residual_count >= problem->axis_count) {
            search_model moved = model_fit(problem, step, arms, self->limits);
            model_best(&moved, step_radii[s] * stencil, no_margins, at);
            steps[count++] = propose(self, at);
        }
    }
    measure_batch(self);
    const search_point *best = model->centre;
    for (size_t s = 0; s < count; s++)
        best = better_of(self, best, steps[s]);
    return best;
}

/* Goes downhill until the stencil is at its finest, the search has made `last_trial` trials, or, if
 * `only_limits` is set, the limits hold. */
static void descend(search *self, const search_point *centre, size_t last_trial, bool only_limits)
{
    const search_problem *problem = self->problem;
    double stencil = first_stencil;
    double finest = only_limits ? rough_stencil : finest_stencil;
    while (centre->usable && stencil >= finest && self->count < last_trial && !self->stopped &&
           !(only_limits && violation_of(self, centre) == 0)) {
        stencil_arm arms[SEARCH_MAX_AXES];
        measure_stencil(self, centre, stencil, arms);
        search_model model = model_fit(problem, centre, arms, self->limits);
        const search_point *best = try_steps(self, &model, arms, stencil);
        bool is_flat = true;
        for (size_t i = 0; i < problem->axis_count; i++) {
            best = better_of(self, better_of(self, best, arms[i].below), arms[i].above);
            self->tried[i] |= arms[i].below != arms[i].above;
            self->acts[i] |= model.acts[i];
            is_flat &= !model.acts[i];
        }
        double gain = violation_of(self, centre) - violation_of(self, best);
        if ((is_flat && best == centre) ||
            (gain > 0 && gain < least_gain * violation_of(self, best)))
            return;
        double moved = 0;
        for (size_t i = 0; i < problem->axis_count; i++)
            moved = fmax(moved, fabs(best->at[i] - centre->at[i]) / range_of(&problem->axes[i]));
        stencil = fmin(fmax(moved * 0.6, stencil / 4), fmin(2 * stencil, widest_stencil));
        centre = best;
    }
}

/* The `index`th number of van der Corput's sequence, from 0 to 1. */
static double radical_inverse(size_t index, size_t base)
{
    double value = 0;
    double weight = 1;
    for (; index > 0; index /= base) {
        weight /= (double)base;
        value += weight * (double)(index % base);
    }
    return value;
}

/* The start with each axis at each end, and Halton points over the whole box. An end often switches
 * something off, so a tenth of the Halton values fall on each. */
static void measure_sample(search *self)
{
    static const size_t primes[SEARCH_MAX_AXES] = {2,  3,  5,  7,  11, 13, 17, 19,
                                                   23, 29, 31, 37, 41, 43, 47, 53};
    const search_problem *problem = self->problem;
    for (size_t i = 0; i < problem->axis_count; i++) {
        propose_moved(self, self->points, i, problem->axes[i].low);
        propose_moved(self, self->points, i, problem->axes[i].high);
    }
    for (size_t index = 1; index <= SAMPLES_PER_AXIS * problem->axis_count + 8; index++) {
        double at[SEARCH_MAX_AXES];
        for (size_t i = 0; i < problem->axis_count; i++) {
            double share = 1.25 * radical_inverse(index, primes[i]) - 0.125;
            at[i] = problem->axes[i].low + share * range_of(&problem->axes[i]);
        }
        propose(self, at);
    }
    measure_batch(self);
    self->sampled = self->count;
}

/* The best of the sample, in order, leaving out the start. Returns how many. */
static size_t pick_starts(const search *self, const search_point *starts[STARTS])
{
    size_t count = 0;
    for (size_t p = 1; p < self->sampled; p++) {
        const search_point *point = &self->points[p];
        for (size_t s = 0; s < count; s++) {
            const search_point *better = better_of(self, starts[s], point);
            point = better == point ? starts[s] : point;
            starts[s] = better;
        }
        if (count < STARTS)
            starts[count++] = point;
    }
    return count;
}

/* Descends from the start, and then from the best of the sample while trials remain. */
static void explore(search *self)
{
    const search_problem *problem = self->problem;
    size_t budget = search_budget(problem->axis_count);
    measure_sample(self);
    const search_point *starts[STARTS];
    size_t count = pick_starts(self, starts);
    descend(self, self->points, budget * 2 / 3, false);
    for (size_t s = 0; s < count; s++) {
        const search_point *best = best_so_far(self);
        if (violation_of(self, best) == 0 && best->cost < problem->low_cost)
            break;
        /* While limits are broken, the search for conflicts will go on from here. */
        descend(self, starts[s], violation_of(self, best) > 0 ? budget * 3 / 4 : budget, false);
    }
}

/* Puts back at their start the axes that need not have moved. */
static void put_back(search *self)
{
    const search_problem *problem = self->problem;
    const search_point *best = best_so_far(self);
    const search_point *singles[SEARCH_MAX_AXES];
    for (size_t i = 0; i < problem->axis_count; i++)
        singles[i] = propose_moved(self, best, i, problem->axes[i].start);
    measure_batch(self);
    search_point together = *best;
    for (size_t i = 0; i < problem->axis_count; i++)
        if (better_of(self, best, singles[i]) != best)
            together.at[i] = problem->axes[i].start;
    propose(self, together.at);
    measure_batch(self);
}

/* Searches further, for these limits alone, unless a trial has met them already. */
static bool can_meet(search *self, unsigned limits)
{
    self->limits = limits;
    size_t budget = search_budget(self->problem->axis_count);
    size_t last_trial = self->count < 2 * budget ? self->count + budget / 2 : 0;
    const search_point *starts[STARTS + 1] = {best_so_far(self)};
    size_t count = 1 + pick_starts(self, starts + 1);
    for (size_t s = 0; s < count && violation_of(self, best_so_far(self)) > 0; s++)
        descend(self, starts[s], last_trial, true);
    return violation_of(self, best_so_far(self)) == 0;
}

/* A deletion filter: a limit leaves the set if the others still cannot be met without it. */
static void find_conflicts(search *self, search_result *result)
{
    unsigned all = self->limits;
    unsigned broken = 0; /* by any trial; the others cannot conflict */
    for (size_t p = 0; p < self->measured; p++)
        for (size_t k = 0; k < self->problem->limit_count; k++)
            broken |= self->points[p].usable && self->points[p].excess[k] > 0 ? 1U << k : 0;
    for (unsigned rest = broken; rest != 0;) {
        unsigned conflict = rest;
        for (unsigned limit = 1; limit <= rest; limit <<= 1)
            if ((conflict & limit) && conflict != limit && !can_meet(self, conflict & ~limit))
                conflict &= ~limit;
        if (conflict == rest && can_meet(self, rest))
            break;
        result->conflicts[result->conflict_count++] = conflict;
        rest &= ~conflict;
    }
    self->limits = all;
}

bool search_run(const search_problem *problem, search_result *result)
{
    /* Room for the conflicts' trials too, and for a round that begins just within a budget. */
    search self = {problem, .capacity = 3 * search_budget(problem->axis_count),
                   .limits = (1U << problem->limit_count) - 1};
    self.points = calloc(self.capacity, sizeof *self.points);
    if (!self.points)
        return false;
    double start[SEARCH_MAX_AXES];
    for (size_t i = 0; i < problem->axis_count; i++)
        start[i] = problem->axes[i].start;
    const search_point *first = propose(&self, start);
    measure_batch(&self);

    *result = (search_result){0};
    if (violation_of(&self, first) > 0 || first->cost > 0) {
        explore(&self);
        if (violation_of(&self, best_so_far(&self)) > 0)
            find_conflicts(&self, result);
        put_back(&self);
    }
    result->best = *best_so_far(&self);
    result->best.residuals = NULL;
    if (violation_of(&self, &result->best) == 0)
        result->conflict_count = 0; /* the search for conflicts has met every limit after all */
    for (size_t i = 0; i < problem->axis_count; i++)
        result->idle[i] = self.tried[i] && !self.acts[i];
    result->trials = self.count;
    for (size_t p = 0; p < self.count; p++)
        free(self.points[p].residuals);
    free(self.points);
    return !self.stopped;
}
