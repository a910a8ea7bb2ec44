#include "capture/expectation.h"

#include "capture/script_header.h"

#include <math.h>

/* `words` are the column, the value and, if `count` is 3, the tolerance. */
static bool parse_words(expectation *wanted, const vt_span *words, size_t count, vt_error *error)
{
    int column = vt_span_choice(words[0], vt_trace_column_names);
    if (column < 0) {
        char name[64];
        vt_span_copy(name, sizeof name, words[0]);
        vt_error_set(error, "a trace has no column '%s'", name);
        vt_error_suggest(error, name, vt_trace_column_names);
        return false;
    }
    wanted->column = (trace_column)column;
    if (!vt_unquote(wanted->text, sizeof wanted->text, words[1], error))
        return false;
    if (trace_is_text(wanted->column))
        return count == 2 ||
               vt_fail(error, "%s holds text, so it takes no tolerance; join names with '|'",
                       vt_trace_column_names[column]);
    if (wanted->text[0] && !vt_parse_double(vt_span_of(wanted->text), &wanted->number, error))
        return false;
    wanted->text[0] = '\0';
    return count == 2 ||
           (vt_parse_double(words[2], &wanted->tolerance, error) &&
            (wanted->tolerance >= 0 || vt_fail(error, "a tolerance cannot be negative")));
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
    if (parse_words(wanted, words, count, error))
        return true;
    vt_error_prepend(error, "expect: ");
    return false;
}

bool expectation_holds(const expectation *wanted, const trace_row *row, trace_tolerances tolerances,
                       vt_buffer *reason)
{
    trace_column column = wanted->column;
    trace_cell cell = {wanted->number, wanted->text};
    double tolerance =
        wanted->tolerance >= 0 ? wanted->tolerance : trace_tolerance_of(tolerances, column);
    if (trace_gap(column, cell, row->cells[column]) <= tolerance)
        return true;
    vt_buffer_printf(reason, "expected %s to be ", vt_trace_column_names[column]);
    trace_describe(reason, column, cell);
    if (!isnan(cell.number))
        vt_buffer_printf(reason, " within %s", vt_format_float((float)tolerance).text);
    vt_buffer_printf(reason, ", but at t = %s it is ",
                     vt_trace_format(TRACE_T, row->cells[TRACE_T].number).text);
    trace_describe(reason, column, row->cells[column]);
    return false;
}
