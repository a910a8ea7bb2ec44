/* A trace: what each player's camera did, a row a frame, as CSV. This file has the columns, the
 * writing of rows and the rules by which two cells match; "capture/trace_reader.h" reads them. */
#ifndef VANTAGE_CAPTURE_TRACE_H
#define VANTAGE_CAPTURE_TRACE_H

#include "text/number.h"

enum {
    TRACE_MAX_PLAYERS = 2
};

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

typedef struct trace_tolerances {
    double length; /* cm */
    double angle;  /* degrees */
} trace_tolerances;

/* In the enum's order, ending in NULL. */
extern const char *const trace_column_names[TRACE_COLUMN_COUNT + 1];

bool trace_is_text(trace_column column);

/* Such as "cm"; empty where there is none. */
const char *trace_unit(trace_column column);

trace_row trace_empty_row(void);

void trace_add_header(vt_buffer *csv);
void trace_add_row(vt_buffer *csv, const trace_row *row);

/* A number as the file has it; empty for NaN. */
vt_number_text trace_format(trace_column column, double number);

/* Whether a spreadsheet would take the text for a formula, so that a file puts `'` before it. */
bool trace_needs_guard(const char *text);

trace_tolerances trace_usual_tolerances(void);
double trace_tolerance_of(trace_tolerances tolerances, trace_column column);

/* How far apart two cells are once written: angles the short way round. It is infinite for
 * different texts, and when just one cell is empty. */
double trace_gap(trace_column column, trace_cell a, trace_cell b);

/* Adds a cell as a message shows it: a number, a quoted text or "empty". */
void trace_describe(vt_buffer *out, trace_column column, trace_cell cell);

#endif
