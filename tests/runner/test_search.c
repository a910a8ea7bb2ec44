/* The search, on problems whose answers are known in closed form. */
#include "runner/fit/search.h"
#include "support/support.h"

#include <math.h>

typedef void formula(const double *at, search_point *point);

typedef struct known_problem {
    formula *apply;
    size_t batches_left; /* 0 for no end */
} known_problem;

static bool measure(void *context, search_point *points, size_t count)
{
    known_problem *known = context;
    for (size_t i = 0; i < count; i++) {
        points[i].usable = true;
        known->apply(points[i].at, &points[i]);
    }
    return --known->batches_left != 0;
}

/* Each axis goes from 0 to 10, and starts at 1. */
static search_problem posed(size_t axes, size_t limits, size_t residuals, known_problem *known)
{
    search_problem problem = {.axis_count = axes, limits, residuals, 0, measure, known};
    for (size_t i = 0; i < axes; i++)
        problem.axes[i] = (search_axis){0, 10, 1};
    return problem;
}

static search_result solve(size_t axes, size_t limits, size_t residuals, formula *apply)
{
    known_problem known = {apply};
    search_problem problem = posed(axes, limits, residuals, &known);
    search_result result;
    assert_true(search_run(&problem, &result));
    return result;
}

static void valley(const double *at, search_point *point)
{
    point->residuals[0] = (float)(10 * (at[1] - at[0] * at[0]));
    point->residuals[1] = (float)(2.5 - at[0]);
}

TEST(it_follows_a_curved_valley_to_its_end)
{
    search_result result = solve(2, 0, 2, valley);
    assert_near(result.best.at[0], 2.5, 0.01);
    assert_near(result.best.at[1], 6.25, 0.05);
}

static void ball(const double *at, search_point *point)
{
    point->excess[0] = hypot(at[0] - 7, at[1] - 9) / 2 - 1;
}

/* The ball's centre is 10 from the start, along (0.6, 0.8), and its radius is 2. */
TEST(with_nothing_to_minimise_it_finds_the_nearest_point_within_the_limits)
{
    search_result result = solve(3, 1, 0, ball);
    assert_true(result.best.excess[0] <= 0);
    assert_near(result.best.at[0], 1 + 8 * 0.6, 0.03);
    assert_near(result.best.at[1], 1 + 8 * 0.8, 0.03);
    assert_near(result.best.at[2], 1, 0);
    assert_false(result.idle[0]);
    assert_true(result.idle[2]);
    assert_int_equal(result.conflict_count, 0);
}

static void hyperbola(const double *at, search_point *point)
{
    point->excess[0] = 1 - at[0] * at[1] / 12;
    point->residuals[0] = (float)(at[0] + 3 * at[1]);
}

TEST(it_minimises_along_a_curved_limit)
{
    search_result result = solve(2, 1, 1, hyperbola);
    assert_true(result.best.excess[0] <= 0);
    assert_near(sqrt(result.best.cost), 12, 0.02); /* at (6, 2) */
}

static void cliff(const double *at, search_point *point)
{
    point->excess[0] = at[0] < 6.3 ? 1 : 0;
}

TEST(it_finds_the_edge_of_a_figure_that_only_jumps)
{
    search_result result = solve(2, 1, 0, cliff);
    assert_true(result.best.at[0] >= 6.3);
    assert_near(result.best.at[0], 6.3, 0.05);
    assert_near(result.best.at[1], 1, 0);
}

static void two_hollows(const double *at, search_point *point)
{
    point->residuals[0] = (float)fmin(1 + fabs(at[0] - 1), 2 * fabs(at[0] - 8.2));
}

TEST(it_leaves_a_hollow_for_a_deeper_one)
{
    assert_near(solve(1, 0, 1, two_hollows).best.at[0], 8.2, 0.02);
}

enum {
    PATH_GAPS = 60
};

/* Gaps that are all 0 at (6, 3), one in ten of which jumps at its own distance from there. */
static void path_with_jumps(const double *at, search_point *point)
{
    for (int i = 0; i < PATH_GAPS; i++) {
        double gap = (at[0] - 6) * sin(i) + (at[1] - 3) * cos(i);
        double jump = i % 10 == 0 && fabs(gap) > 0.01 * (i + 1) ? copysign(20, gap) : 0;
        point->residuals[i] = (float)(gap + jump);
    }
}

TEST(jumps_in_a_path_do_not_stall_a_match)
{
    known_problem known = {path_with_jumps};
    search_problem problem = posed(2, 0, PATH_GAPS, &known);
    problem.is_path = true;
    problem.low_cost = 1e-4;
    search_result result;
    assert_true(search_run(&problem, &result));
    assert_near(result.best.at[0], 6, 0.002);
    assert_near(result.best.at[1], 3, 0.002);
    problem.is_path = false;
    search_result plain;
    assert_true(search_run(&problem, &plain));
    assert_true(result.trials < plain.trials);
}

static void five_limits(const double *at, search_point *point)
{
    point->excess[0] = at[0] - 3;
    point->excess[1] = 2 - at[1];
    point->excess[2] = 2 * (5 - at[0]);
    point->excess[3] = at[0] - 9;
    point->excess[4] = 11 - at[2];
}

TEST(it_names_only_the_limits_that_conflict)
{
    search_result result = solve(3, 5, 0, five_limits);
    assert_int_equal(result.conflict_count, 2);
    assert_int_equal(result.conflicts[0], 1 << 4);
    assert_int_equal(result.conflicts[1], 1 << 0 | 1 << 2);
    assert_near(result.best.at[0], 5, 0.05); /* the steeper limit wins */
    assert_near(result.best.at[1], 2, 0.05);
    assert_near(result.best.at[2], 10, 0);
}

static void loose_limit(const double *at, search_point *point)
{
    point->excess[0] = at[0] - 2;
}

TEST(limits_that_hold_already_take_one_trial)
{
    search_result result = solve(2, 1, 0, loose_limit);
    assert_int_equal(result.trials, 1);
    assert_near(result.best.at[0], 1, 0);
}

static void refused_beyond_four(const double *at, search_point *point)
{
    point->usable = at[0] <= 4;
    point->residuals[0] = (float)(at[0] - 7);
    point->residuals[1] = (float)(at[1] - 5.7);
    assert_true(at[0] >= 0 && at[0] <= 10 && at[1] == round(at[1]));
}

TEST(it_keeps_to_usable_points_and_whole_numbers)
{
    known_problem known = {refused_beyond_four};
    search_problem problem = posed(2, 0, 2, &known);
    problem.axes[1].whole = true;
    search_result result;
    assert_true(search_run(&problem, &result));
    assert_true(result.best.usable);
    assert_near(result.best.at[0], 4, 0.05);
    assert_near(result.best.at[1], 6, 0);
}

static void coupled(const double *at, search_point *point)
{
    for (int i = 0; i < SEARCH_MAX_AXES; i++) {
        double previous = i > 0 ? at[i - 1] - 0.5 * i : 0;
        point->residuals[i] = (float)(sinh((at[i] - 0.5 * (i + 1)) / 3) + previous / 6);
    }
}

TEST(it_solves_for_the_most_axes_within_its_budget)
{
    search_result result = solve(SEARCH_MAX_AXES, 0, SEARCH_MAX_AXES, coupled);
    for (int i = 0; i < SEARCH_MAX_AXES; i++)
        assert_near(result.best.at[i], 0.5 * (i + 1), 0.01);
    assert_true(result.trials < search_budget(SEARCH_MAX_AXES) * 11 / 10);
}

TEST(it_measures_nothing_more_once_it_is_stopped)
{
    known_problem known = {valley, 3};
    search_problem problem = posed(2, 0, 2, &known);
    assert_false(search_run(&problem, &(search_result){0}));
    assert_int_equal(known.batches_left, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_follows_a_curved_valley_to_its_end),
        cmocka_unit_test(with_nothing_to_minimise_it_finds_the_nearest_point_within_the_limits),
        cmocka_unit_test(it_minimises_along_a_curved_limit),
        cmocka_unit_test(it_finds_the_edge_of_a_figure_that_only_jumps),
        cmocka_unit_test(it_leaves_a_hollow_for_a_deeper_one),
        cmocka_unit_test(jumps_in_a_path_do_not_stall_a_match),
        cmocka_unit_test(it_names_only_the_limits_that_conflict),
        cmocka_unit_test(limits_that_hold_already_take_one_trial),
        cmocka_unit_test(it_keeps_to_usable_points_and_whole_numbers),
        cmocka_unit_test(it_solves_for_the_most_axes_within_its_budget),
        cmocka_unit_test(it_measures_nothing_more_once_it_is_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
