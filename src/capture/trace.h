/* What a trace's columns hold, and the rules by which two cells match. The library has the columns
 * and the writing of rows; "capture/trace_reader.h" reads them. */
#ifndef VANTAGE_CAPTURE_TRACE_H
#define VANTAGE_CAPTURE_TRACE_H

#include "camera/record/trace_row.h"

enum {
    TRACE_MAX_PLAYERS = 2
};

typedef struct trace_tolerances {
    double length; /* cm */
    double angle;  /* degrees */
} trace_tolerances;

bool trace_is_text(trace_column column);

/* Such as "cm"; empty where there is none. */
const char *trace_unit(trace_column column);

trace_tolerances trace_usual_tolerances(void);
double trace_tolerance_of(trace_tolerances tolerances, trace_column column);

/* How far apart two cells are once written: angles the short way round. It is infinite for
 * different texts, and when just one cell is empty. */
double trace_gap(trace_column column, trace_cell a, trace_cell b);

/* Adds a cell as a message shows it: a number, a quoted text or "empty". */
void trace_describe(vt_buffer *out, trace_column column, trace_cell cell);

#endif
