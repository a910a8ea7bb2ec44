/* A trace: what each player's camera did, a row a frame, as CSV. The library's recorder and the
 * tools both write it from here. */
#ifndef VANTAGE_RECORD_TRACE_ROW_H
#define VANTAGE_RECORD_TRACE_ROW_H

#include "text/number.h"

#include <vantage/types.h>

typedef enum trace_column {
    TRACE_T,
    TRACE_PLAYER,
    TRACE_MODE,
    TRACE_X,
    TRACE_Y,
    TRACE_Z,
    TRACE_YAW,
    TRACE_PITCH,
    TRACE_ROLL,
    TRACE_FOV,
    TRACE_ORTHO_WIDTH,
    TRACE_PIVOT_X,
    TRACE_PIVOT_Y,
    TRACE_PIVOT_Z,
    TRACE_ZOOM,
    TRACE_ARM,
    TRACE_SUBJECT_X,
    TRACE_SUBJECT_Y,
    TRACE_SUBJECT_Z,
    TRACE_SCREEN_X,
    TRACE_SCREEN_Y,
    TRACE_SPOT_X,
    TRACE_SPOT_Y,
    TRACE_PHASE,
    TRACE_LOCK,
    TRACE_LOCK_ALPHA,
    TRACE_BIAS_YAW,
    TRACE_BIAS_PITCH,
    TRACE_HIDDEN,
    TRACE_SELECTED,
    TRACE_EVENTS,
    TRACE_SUBJECT_ALPHA,
    TRACE_COLUMN_COUNT
} trace_column;

/* A cell that does not apply has a NaN number and no text. */
typedef struct trace_cell {
    double number;
    const char *text; /* someone else's; never NULL */
} trace_cell;

typedef struct trace_row {
    trace_cell cells[TRACE_COLUMN_COUNT];
} trace_row;

/* In the enum's order, ending in NULL. */
extern const char *const vt_trace_column_names[TRACE_COLUMN_COUNT + 1];

trace_row vt_trace_empty_row(void);

static inline void trace_put(trace_row *row, trace_column column, float number)
{
    row->cells[column].number = (double)number;
}

/* These two fill the columns from `first` on. */
static inline void trace_put_vec2(trace_row *row, trace_column first, vt_vec2 value)
{
    trace_put(row, first, value.x);
    trace_put(row, first + 1, value.y);
}

static inline void trace_put_vec3(trace_row *row, trace_column first, vt_vec3 value)
{
    trace_put_vec2(row, first, (vt_vec2){value.x, value.y});
    trace_put(row, first + 2, value.z);
}

void vt_trace_add_header(vt_buffer *csv);
void vt_trace_add_row(vt_buffer *csv, const trace_row *row);

/* A number as the file has it; empty for NaN. */
vt_number_text vt_trace_format(trace_column column, double number);

/* Whether a spreadsheet would take the text for a formula, so that a file puts `'` before it. */
bool vt_trace_needs_guard(const char *text);

#endif
