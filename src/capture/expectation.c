#include "capture/expectation.h"

#include "capture/script_header.h"

#include <math.h>

static bool parse_column(expectation *wanted, vt_span word, vt_error *error)
{
    int column = vt_span_choice(word, trace_column_names);
    if (column >= 0) {
        wanted->column = (trace_column)column;
        return true;
    }
    char name[64];
    vt_span_copy(name, sizeof name, word);
    vt_error_set(error, "a trace has no column '%s'", name);
    vt_error_suggest(error, name, trace_column_names);
    return false;
}

static bool parse_value(expectation *wanted, vt_span word, vt_error *error)
{
    if (!vt_unquote(wanted->text, sizeof wanted->text, word, error))
        return false;
    if (trace_is_text(wanted->column) || wanted->text[0] == '\0')
        return true;
    bool parsed = vt_parse_double(vt_span_of(wanted->text), &wanted->number, error);
    wanted->text[0] = '\0';
    return parsed;
}

static bool parse_tolerance(expectation *wanted, vt_span word, vt_error *error)
{
    if (trace_is_text(wanted->column))
        return vt_fail(error, "%s holds text, so it takes no tolerance; join names with '|'",
                       trace_column_names[wanted->column]);
    if (!vt_parse_double(word, &wanted->tolerance, error))
        return false;
    return wanted->tolerance >= 0 || vt_fail(error, "a tolerance cannot be negative");
}

bool expectation_parse(expectation *wanted, vt_span text, vt_error *error)
{
    wanted->number = (double)NAN;
    wanted->tolerance = -1;
    vt_span words[4];
    size_t count = 0;
    while (count < VT_COUNT_OF(words) && script_next_field(&text, &words[count]))
        count++;
    if (count != 2 && count != 3)
        return vt_fail(error, "expect takes COLUMN VALUE [TOLERANCE]");
    if (parse_column(wanted, words[0], error) && parse_value(wanted, words[1], error) &&
        (count == 2 || parse_tolerance(wanted, words[2], error)))
        return true;
    vt_error_prepend(error, "expect: ");
    return false;
}

bool expectation_holds(const expectation *wanted, const trace_row *row, trace_tolerances tolerances,
                       vt_buffer *complaint)
{
    trace_column column = wanted->column;
    trace_cell cell = {wanted->number, wanted->text};
    double tolerance =
        wanted->tolerance >= 0 ? wanted->tolerance : trace_tolerance_of(tolerances, column);
    if (trace_gap(column, cell, row->cells[column]) <= tolerance)
        return true;
    vt_buffer_printf(complaint, "expected %s to be ", trace_column_names[column]);
    trace_describe(complaint, column, cell);
    if (!isnan(cell.number))
        vt_buffer_printf(complaint, " within %s", vt_format_float((float)tolerance).text);
    vt_buffer_printf(complaint, ", but at t = %s it is ",
                     trace_format(TRACE_T, row->cells[TRACE_T].number).text);
    trace_describe(complaint, column, row->cells[column]);
    return false;
}
