/* A run's trace against its reference, row by row as the run goes, in fixed memory:
 *
 *     comparison *result = comparison_create(reference, trace_usual_tolerances());
 *     ... comparison_add(result, &row, &error) for each row ...
 *     comparison_finish(result, &error); */
#ifndef VANTAGE_CAPTURE_COMPARISON_H
#define VANTAGE_CAPTURE_COMPARISON_H

#include "capture/trace_reader.h"

enum {
    COMPARISON_MAX_SAMPLES = 512
};

typedef struct trace_difference {
    bool found;
    trace_column column;
    double time;
    int player;         /* from 1 */
    int reference_line; /* in the reference file */
    double gap;         /* infinite for texts, and when one cell is empty */
    double excess;      /* the gap over its tolerance */
    char reference[96], actual[96];
} trace_difference;

/* The numbers of one row, on both sides. */
typedef struct comparison_sample {
    float reference[TRACE_COLUMN_COUNT], actual[TRACE_COLUMN_COUNT];
    double excess; /* the row's largest */
} comparison_sample;

/* One player's rows thinned out for plotting; of each stretch, the one that differs most. */
typedef struct comparison_track {
    comparison_sample samples[COMPARISON_MAX_SAMPLES];
    size_t count, row_count;
    unsigned halvings;
} comparison_track;

typedef struct comparison {
    trace_reader *reference;
    trace_tolerances tolerances;
    trace_difference first, worst;
    trace_difference worst_of[TRACE_COLUMN_COUNT];
    size_t reference_rows, actual_rows, differing_rows;
    double reference_end, actual_end; /* seconds */
    comparison_track tracks[TRACE_MAX_PLAYERS];
} comparison;

/* The reader must outlive it. NULL when out of memory. */
comparison *comparison_create(trace_reader *reference, trace_tolerances tolerances);
void comparison_destroy(comparison *result);

/* Each fails only on a reference that cannot be read. */
bool comparison_add(comparison *result, const trace_row *actual, vt_error *error);
bool comparison_finish(comparison *result, vt_error *error);

bool comparison_matches(const comparison *result);

/* Adds what differs, a line for each fact; nothing if the traces match. */
void comparison_describe(const comparison *result, vt_buffer *out);

#endif
