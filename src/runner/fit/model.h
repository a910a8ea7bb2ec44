/* The search's linear model of the residuals and the limits round one point. Lengths are shares of
 * each axis's range. */
#ifndef VANTAGE_RUNNER_FIT_MODEL_H
#define VANTAGE_RUNNER_FIT_MODEL_H

#include "runner/fit/search.h"

/* A point's neighbours along one axis. Where there is none, the point itself stands in. */
typedef struct stencil_arm {
    const search_point *below, *above;
} stencil_arm;

typedef struct search_model {
    const search_problem *problem;
    const search_point *centre;
    double gradient[SEARCH_MAX_AXES], hessian[SEARCH_MAX_AXES][SEARCH_MAX_AXES]; /* of the cost */
    double slopes[SEARCH_MAX_LIMITS][SEARCH_MAX_AXES]; /* of each excess; 0 for one left out */
    bool acts[SEARCH_MAX_AXES];                        /* something differs along that arm */
} search_model;

/* `limits` has a bit for each limit to take in. */
search_model model_fit(const search_problem *problem, const search_point *centre,
                       const stencil_arm *arms, unsigned limits);

/* What the model expects of a limit at a point. */
double model_excess(const search_model *model, size_t limit, const double *at);

/* The model's best point within `radius` of its centre on each axis, with each limit tightened by
 * its margin. */
void model_best(const search_model *model, double radius, const double *margins, double *at);

#endif
