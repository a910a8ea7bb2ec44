/* A played audit as text, JSON, JUnit XML and a page. */
#ifndef VANTAGE_AUDIT_REPORT_H
#define VANTAGE_AUDIT_REPORT_H

#include "audit/audit.h"

/* Adds lines on the play, the share of the level that it reached, and the figures. */
void audit_add_summary(const audit *run, vt_buffer *out);

/* Adds a line for each of the worst findings. */
void audit_add_findings(const audit *run, size_t most, vt_buffer *out);

/* The feel figures, then `in_sight`, `coverage`, `minutes` and `findings`. */
void audit_add_json(const audit *run, vt_buffer *out);

/* One case for the audit, which fails by these lines if there are any, and one for each finding,
 * which fails if `findings_fail`. */
bool audit_junit_save(const audit *run, const char *failures, bool findings_fail, double seconds,
                      const char *path, vt_error *error);

typedef struct audit_page {
    const char *folder;
    const char *failures;          /* exceeded limits, a line each */
    const char *flags;             /* that open the same map with the same settings */
    screenshot_source screenshots; /* `draw` may be NULL */
    vt_error no_pictures;          /* receives the reason if they cannot be drawn */
} audit_page;

/* Writes index.html, after audit_write_captures. */
bool audit_report_save(const audit *run, audit_page *page, vt_error *error);

#endif
