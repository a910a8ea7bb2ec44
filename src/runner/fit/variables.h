/* The settings that a fit may change. Each number of one is an axis of the search. */
#ifndef VANTAGE_RUNNER_FIT_VARIABLES_H
#define VANTAGE_RUNNER_FIT_VARIABLES_H

#include "runner/fit/search.h"
#include "text/text.h"

#include <vantage/settings.h>

enum {
    FIT_VALUE_SIZE = 160 /* bytes in the text of three numbers */
};

typedef struct fit_variable {
    char key[VT_KEY_SIZE];
    char before[FIT_VALUE_SIZE];
    size_t count;     /* of numbers in the value */
    float numbers[3]; /* as they were */
    int axis_of[3];   /* negative for one that stays */
} fit_variable;

/* Zeroed, there are none. */
typedef struct fit_variables {
    fit_variable items[SEARCH_MAX_AXES];
    size_t count;
    search_axis axes[SEARCH_MAX_AXES];
    size_t axis_count;
} fit_variables;

/* A text for each variable. */
typedef struct fit_values {
    char of[SEARCH_MAX_AXES][FIT_VALUE_SIZE];
} fit_values;

/* Adds KEY or KEY=LOW:HIGH. A key that ends in .x, .y or .z is that part of a vector. With no range
 * it takes its slider's, widened to hold its value in `present`. Fails with the bare cause. */
bool fit_variables_add(fit_variables *variables, const char *text, const vt_settings *present,
                       vt_error *error);

/* `at` has a number for each axis. */
void fit_variables_format(const fit_variables *variables, const double *at, fit_values *values);

#endif
