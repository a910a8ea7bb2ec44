/* The results of a check as one HTML page: a table of every script, then each one's plots and
 * pictures, failures first. */
#ifndef VANTAGE_CAPTURE_CHECK_REPORT_H
#define VANTAGE_CAPTURE_CHECK_REPORT_H

#include "capture/verdict.h"

typedef struct check_report_part {
    vt_buffer rows, sections;
} check_report_part;

/* Zeroed, it is empty. */
typedef struct check_report {
    check_report_part bad, good;
    size_t counts[VERDICT_KIND_COUNT], total;
} check_report;

void check_report_add(check_report *report, const verdict *result);
bool check_report_save(const check_report *report, const char *folder, vt_error *error);
void check_report_free(check_report *report);

#endif
