/* The results of a command as JUnit XML, a test case for each verdict. */
#ifndef VANTAGE_CAPTURE_JUNIT_H
#define VANTAGE_CAPTURE_JUNIT_H

#include "capture/verdict.h"

/* Zeroed, it is empty. */
typedef struct junit {
    const char *command; /* NULL is "check" */
    vt_buffer cases;
    size_t tests, failures, errors;
} junit;

/* `seconds` is how long the check took. */
void junit_add(junit *results, const verdict *result, double seconds);

bool junit_save(const junit *results, const char *path, vt_error *error);
void junit_free(junit *results);

#endif
