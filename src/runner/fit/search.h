/* Minimises a sum of squares within bounds and limits, with no derivatives and few trials.
 *
 * The method is implicit filtering (C. T. Kelley). Each round measures a stencil round the best
 * point, and then the steps that a Gauss-Newton model of that stencil proposes. The stencil starts
 * wide and shrinks only when it fails, so it sees past the steps and the noise in a figure. A
 * Halton sample of the whole box gives further starts.
 *
 * Points are asked for in batches, which the caller may measure in parallel. They depend on nothing
 * but the measurements. */
#ifndef VANTAGE_RUNNER_FIT_SEARCH_H
#define VANTAGE_RUNNER_FIT_SEARCH_H

#include <stdbool.h>
#include <stddef.h>

enum {
    SEARCH_MAX_AXES = 16,
    SEARCH_MAX_LIMITS = 16
};

typedef struct search_axis {
    double low, high, start; /* low < high, and the start lies between them */
    bool whole;              /* only whole numbers */
} search_axis;

typedef struct search_point {
    double at[SEARCH_MAX_AXES]; /* each is the axis's start, one of its ends, or a round number */

    /* For `measure` to fill. */
    bool usable;
    double excess[SEARCH_MAX_LIMITS]; /* above 0 breaks that limit; all on a like scale */
    float *residuals;

    double cost; /* the sum of their squares */
} search_point;

typedef struct search_problem {
    search_axis axes[SEARCH_MAX_AXES];
    size_t axis_count, limit_count, residual_count;
    double low_cost; /* at which no further start is tried */
    /* Returning false stops the search. */
    bool (*measure)(void *context, search_point *points, size_t count);
    void *context;
    bool is_path; /* the residuals are many gaps along a path, a few of which may jump */
} search_problem;

typedef struct search_result {
    /* The point that breaks the limits least, then has the lowest cost, then is nearest the start.
     * Its residuals are gone. */
    search_point best;
    /* Sets of limits, a bit for each, that no trial met together. None has a limit to spare. */
    unsigned conflicts[SEARCH_MAX_LIMITS];
    size_t conflict_count;
    bool idle[SEARCH_MAX_AXES]; /* moving that axis was tried, and never changed a measurement */
    size_t trials;
} search_result;

/* About the most trials that a search takes, for showing progress. */
size_t search_budget(size_t axis_count);

/* False if `measure` stopped it, or when out of memory. */
bool search_run(const search_problem *problem, search_result *result);

#endif
