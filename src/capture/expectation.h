/* A script's `expect COLUMN VALUE [TOLERANCE]`. */
#ifndef VANTAGE_CAPTURE_EXPECTATION_H
#define VANTAGE_CAPTURE_EXPECTATION_H

#include "capture/trace.h"

typedef struct expectation {
    trace_column column;
    double number; /* NaN for a text, and for a cell that should be empty */
    char text[2048];
    double tolerance; /* negative for the reference tolerance */
} expectation;

/* Reads what follows the word `expect`. Fails with the bare cause. */
bool expectation_parse(expectation *wanted, vt_span text, vt_error *error);

/* When it does not hold, adds the reason to `reason`. */
bool expectation_holds(const expectation *wanted, const trace_row *row, trace_tolerances tolerances,
                       vt_buffer *reason);

#endif
