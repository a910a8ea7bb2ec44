/* A run's trace against its reference, row by row as the run goes, in fixed memory:
 *
 *     trace_comparison *result = trace_comparison_create(reference, trace_usual_tolerances());
 *     ... trace_comparison_add(result, &row, &error) for each row ...
 *     trace_comparison_finish(result, &error); */
#ifndef VANTAGE_CAPTURE_TRACE_COMPARISON_H
#define VANTAGE_CAPTURE_TRACE_COMPARISON_H

#include "capture/trace_reader.h"

enum {
    TRACE_MAX_SAMPLES = 512
};

typedef struct trace_difference {
    bool found;
    trace_column column;
    double time;
    int player;         /* from 1 */
    int reference_line; /* in the reference file */
    double gap;         /* infinite for texts, and when one cell is empty */
    double excess;      /* the gap over its tolerance */
    double seen;        /* how far it moves the picture, in pictures; 0 unless it is of the view */
    char reference[96], actual[96];
} trace_difference;

/* The numbers of one row, on both sides. */
typedef struct trace_sample {
    float reference[TRACE_COLUMN_COUNT], actual[TRACE_COLUMN_COUNT];
    double excess; /* the row's largest */
} trace_sample;

/* One player's rows thinned out for plotting; of each stretch, the one that differs most. */
typedef struct trace_track {
    trace_sample samples[TRACE_MAX_SAMPLES];
    size_t count, row_count;
    unsigned halvings;
} trace_track;

typedef struct trace_comparison {
    trace_reader *reference;
    trace_tolerances tolerances;
    bool compared[TRACE_COLUMN_COUNT]; /* at first, the columns that the reference has */
    trace_difference first, worst;
    trace_difference worst_of[TRACE_COLUMN_COUNT];
    size_t reference_rows, actual_rows, differing_rows;
    double reference_end, actual_end; /* seconds */
    trace_track tracks[TRACE_MAX_PLAYERS];
} trace_comparison;

/* For the caller to free. The reader must outlive it. NULL when out of memory. */
trace_comparison *trace_comparison_create(trace_reader *reference, trace_tolerances tolerances);

/* Each fails only on a reference that cannot be read. */
bool trace_comparison_add(trace_comparison *result, const trace_row *actual, vt_error *error);
bool trace_comparison_finish(trace_comparison *result, vt_error *error);

/* Whether a viewer would notice `a` more than `b`, which may be one that was not found. */
bool trace_difference_is_worse(const trace_difference *a, const trace_difference *b);

bool trace_comparison_matches(const trace_comparison *result);

/* Adds what differs, a line for each fact; nothing if the traces match. */
void trace_comparison_describe(const trace_comparison *result, vt_buffer *out);

#endif
