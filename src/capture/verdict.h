/* What checking one script against its references found. */
#ifndef VANTAGE_CAPTURE_VERDICT_H
#define VANTAGE_CAPTURE_VERDICT_H

#include "capture/trace_comparison.h"

#include <vantage/types.h>

enum {
    VERDICT_MAX_SHOTS = 24 /* whose pictures are kept for a report */
};

/* From best to worst. */
typedef enum verdict_kind {
    VERDICT_PASSED,
    VERDICT_UPDATED,
    VERDICT_UNFINISHED, /* nothing differs, but this machine cannot draw the pictures */
    VERDICT_FAILED,
    VERDICT_BROKEN, /* a file could not be read or written */
    VERDICT_KIND_COUNT
} verdict_kind;

typedef struct shot_verdict {
    char name[VT_NAME_SIZE];
    double time;
    bool matches;
    vt_buffer reference, actual, difference; /* PNG files; empty where there is none to show */
} shot_verdict;

/* Zeroed, with a name, it has passed. */
typedef struct verdict {
    const char *script;
    verdict_kind kind;
    /* Each holds whole lines. */
    vt_buffer reasons;      /* why it did not pass */
    vt_buffer changed_keys; /* in its presets, since it was recorded */
    vt_buffer map_changes;  /* likewise */
    vt_buffer notes;        /* what is worth knowing but fails nothing, such as drift */

    double seconds; /* that were played */
    size_t rows, expects, limits, shot_count;
    trace_comparison *trace; /* NULL if none was made */
    shot_verdict shots[VERDICT_MAX_SHOTS];
    size_t kept_shots;
} verdict;

void verdict_free(verdict *result);

/* Lowers the verdict to `kind`, unless it is worse already. */
void verdict_lower(verdict *result, verdict_kind kind);

/* Makes it VERDICT_BROKEN, with the error as its only reason. */
void verdict_break(verdict *result, const vt_error *error);

/* Starts `trace`, and notes the columns that the reference lacks. If the other side is a file too,
 * `actual` reads it, and only its columns count; otherwise it is NULL. */
bool verdict_begin_trace(verdict *result, trace_reader *reference, const trace_reader *actual,
                         trace_tolerances tolerances, vt_error *error);

/* Once `trace` has every row. Its differences come first, since they say when things went wrong. */
bool verdict_end_trace(verdict *result, vt_error *error);

/* Such as "passed". */
const char *verdict_word(verdict_kind kind);

/* Adds how much was checked, such as "6.0 s, 361 rows, 2 shots". */
void verdict_add_extent(const verdict *result, vt_buffer *out);

/* Adds its reasons, changes and notes as plain lines, each after `indent`. */
void verdict_add_details(const verdict *result, const char *indent, vt_buffer *out);

/* Adds a line's worth such as "3 passed, 1 failed". */
void verdict_add_tally(const size_t counts[VERDICT_KIND_COUNT], vt_buffer *out);

#endif
