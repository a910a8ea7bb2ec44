#include "runner/fit/model.h"

#include <math.h>

enum {
    MULTIPLIER_UPDATES = 1000,
    SWEEPS = 10 /* over the axes, for each update */
};

/* These are against a cost whose greatest curvature is 1. */
static const double idle_pull = 1e-3; /* towards the start, on an axis that the cost ignores */
static const double limit_stiffness = 10;
static const double strongest_push = 300; /* of the steepest limit; it settles a conflict */

static const double least_margin = 2e-4; /* so that rounding a point does not break a limit */

static double range_of(const search_problem *problem, size_t axis)
{
    return problem->axes[axis].high - problem->axes[axis].low;
}

/* A path can jump between two trials, as when a lock comes a frame sooner. The harmonic mean of the
 * slopes on the two sides (van Leer's limiter) ignores a jump on one of them. */
static double slope_without_jumps(const search_model *model, stencil_arm arm, size_t axis, size_t r)
{
    const search_point *centre = model->centre;
    double below = (double)(centre->residuals[r] - arm.below->residuals[r]) /
                   (centre->at[axis] - arm.below->at[axis]);
    double above = (double)(arm.above->residuals[r] - centre->residuals[r]) /
                   (arm.above->at[axis] - centre->at[axis]);
    double slope = below * above > 0 ? 2 * below * above / (below + above) : 0;
    return slope * range_of(model->problem, axis);
}

/* Gauss-Newton: the gradient is J'r and the Hessian J'J. */
static void add_residuals(search_model *model, const stencil_arm *arms, const double *per_length)
{
    size_t count = model->problem->axis_count;
    for (size_t r = 0; r < model->problem->residual_count; r++) {
        double row[SEARCH_MAX_AXES];
        for (size_t i = 0; i < count; i++) {
            float rise = arms[i].above->residuals[r] - arms[i].below->residuals[r];
            bool has_sides = arms[i].below->at[i] < model->centre->at[i] &&
                             model->centre->at[i] < arms[i].above->at[i];
            row[i] = model->problem->is_path && has_sides
                         ? slope_without_jumps(model, arms[i], i, r)
                         : (double)rise * per_length[i];
        }
        for (size_t i = 0; i < count; i++) {
            model->gradient[i] += row[i] * (double)model->centre->residuals[r];
            for (size_t j = 0; j < count; j++)
                model->hessian[i][j] += row[i] * row[j];
        }
    }
}

search_model model_fit(const search_problem *problem, const search_point *centre,
                       const stencil_arm *arms, unsigned limits)
{
    search_model model = {problem, centre};
    size_t count = problem->axis_count;
    double per_length[SEARCH_MAX_AXES] = {0};
    for (size_t i = 0; i < count; i++) {
        const search_point *below = arms[i].below;
        const search_point *above = arms[i].above;
        if (above != below)
            per_length[i] = range_of(problem, i) / (above->at[i] - below->at[i]);
        for (size_t k = 0; k < problem->limit_count; k++) {
            if (limits & 1U << k)
                model.slopes[k][i] = (above->excess[k] - below->excess[k]) * per_length[i];
            model.acts[i] |= model.slopes[k][i] != 0;
        }
    }
    add_residuals(&model, arms, per_length);

    double greatest = 0;
    for (size_t i = 0; i < count; i++)
        greatest = fmax(greatest, model.hessian[i][i]);
    for (size_t i = 0; i < count; i++) {
        if (model.hessian[i][i] > 0) {
            model.acts[i] = true;
            model.gradient[i] /= greatest;
            for (size_t j = 0; j < count; j++)
                model.hessian[i][j] /= greatest;
        } else {
            double pull = greatest > 0 ? idle_pull : 1;
            double offset = (centre->at[i] - problem->axes[i].start) / range_of(problem, i);
            model.gradient[i] = pull * offset;
            model.hessian[i][i] = pull;
        }
    }
    return model;
}

double model_excess(const search_model *model, size_t limit, const double *at)
{
    double excess = model->centre->excess[limit];
    for (size_t i = 0; i < model->problem->axis_count; i++)
        excess +=
            model->slopes[limit][i] * (at[i] - model->centre->at[i]) / range_of(model->problem, i);
    return excess;
}

/* One limit in the augmented Lagrangian. */
typedef struct penalty {
    const double *slopes;
    double excess, stiffness, multiplier;
} penalty;

static double push_of(const penalty *limit, double most)
{
    return fmin(fmax(limit->multiplier + limit->stiffness * limit->excess, 0), most);
}

/* The method of multipliers, with coordinate descent inside, which keeps to the box by clamping. */
void model_best(const search_model *model, double radius, const double *margins, double *at)
{
    const search_problem *problem = model->problem;
    size_t count = problem->axis_count;
    penalty limits[SEARCH_MAX_LIMITS];
    penalty *end = limits;
    double most = (double)INFINITY;
    for (size_t k = 0; k < problem->limit_count; k++) {
        double steepness = 0;
        for (size_t i = 0; i < count; i++)
            steepness = hypot(steepness, model->slopes[k][i]);
        if (steepness == 0)
            continue;
        *end++ = (penalty){model->slopes[k], model->centre->excess[k] + least_margin + margins[k],
                           limit_stiffness / (steepness * steepness)};
        most = fmin(most, strongest_push / steepness);
    }

    double step[SEARCH_MAX_AXES] = {0};
    for (size_t turn = 1; turn <= (size_t)MULTIPLIER_UPDATES * SWEEPS; turn++) {
        for (size_t i = 0; i < count; i++) {
            double slope = model->gradient[i];
            double curvature = model->hessian[i][i];
            for (size_t j = 0; j < count; j++)
                slope += model->hessian[i][j] * step[j];
            for (const penalty *limit = limits; limit < end; limit++) {
                slope += push_of(limit, most) * limit->slopes[i];
                curvature += limit->stiffness * limit->slopes[i] * limit->slopes[i];
            }
            double room_below =
                (model->centre->at[i] - problem->axes[i].low) / range_of(problem, i);
            double next = fmax(step[i] - slope / curvature, -fmin(radius, room_below));
            next = fmin(next, fmin(radius, 1 - room_below));
            for (penalty *limit = limits; limit < end; limit++)
                limit->excess += limit->slopes[i] * (next - step[i]);
            step[i] = next;
        }
        for (penalty *limit = limits; turn % SWEEPS == 0 && limit < end; limit++)
            limit->multiplier = push_of(limit, most);
    }
    for (size_t i = 0; i < count; i++)
        at[i] = model->centre->at[i] + step[i] * range_of(problem, i);
}
