/* Two trace files compared as a check compares a run with its reference. */
#ifndef VANTAGE_CAPTURE_TRACE_DIFF_H
#define VANTAGE_CAPTURE_TRACE_DIFF_H

#include "capture/verdict.h"

/* Always fills in the result, which the caller frees and which is named after `actual`. A bad file
 * gives VERDICT_BROKEN. */
void trace_diff(const char *reference, const char *actual, trace_tolerances tolerances,
                verdict *result);

#endif
