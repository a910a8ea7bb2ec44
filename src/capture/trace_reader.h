/* Reads a trace a row at a time, by column name, also after a spreadsheet has saved it: split by
 * commas, semicolons or tabs, with titles above the header, empty rows, and columns moved, added or
 * removed. A decimal comma is taken only where commas do not split the cells. */
#ifndef VANTAGE_CAPTURE_TRACE_READER_H
#define VANTAGE_CAPTURE_TRACE_READER_H

#include "capture/lines.h"
#include "capture/trace.h"

typedef struct trace_reader trace_reader;

/* Takes over `lines`, and finds the header. NULL, with the reason, if there is none; a NULL `lines`
 * gives NULL and leaves the error alone. */
trace_reader *trace_reader_open(line_reader *lines, vt_error *error);

/* The same from a file. */
trace_reader *trace_reader_load(const char *path, vt_error *error);

enum {
    HEADING_UNKNOWN = -1,
    HEADING_UNWANTED = -2 /* passed over, but not listed as unknown */
};

/* Returns a heading's column, or one of the above. It may set `scale`, by which the column's
 * numbers are multiplied. */
typedef int heading_fn(const void *context, const char *heading, double *scale);

/* The same for a file whose columns have other names. */
trace_reader *trace_reader_load_with(const char *path, heading_fn *column_named,
                                     const void *context, vt_error *error);

/* Accepts NULL. */
void trace_reader_close(trace_reader *reader);

bool trace_reader_has(const trace_reader *reader, trace_column column);

/* The headings that name no column, joined by commas; empty if there are none. */
const char *trace_reader_unknown_columns(const trace_reader *reader);

/* The row's texts last until the next read. Columns that the file lacks are empty. */
read_result trace_reader_next(trace_reader *reader, trace_row *row, vt_error *error);

/* Where the last row read starts. */
int trace_reader_line(const trace_reader *reader);

#endif
