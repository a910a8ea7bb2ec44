#include "capture/trace_diff.h"

static void note_unknown_columns(const trace_reader *reader, const char *path, verdict *result)
{
    const char *names = trace_reader_unknown_columns(reader);
    if (names[0])
        vt_buffer_printf(&result->notes, "in %s but not columns of a trace, so not compared: %s\n",
                         path, names);
}

/* A column that has gone from the second trace would otherwise be reported as an empty cell. */
static void require_columns(const trace_reader *reference, const trace_reader *actual,
                            verdict *result)
{
    int count = 0;
    for (trace_column column = 0; column < TRACE_COLUMN_COUNT; column++)
        if (trace_reader_has(reference, column) && !trace_reader_has(actual, column))
            vt_buffer_printf(&result->reasons, "%s%s",
                             count++ ? ", " : "in the reference but missing here: ",
                             vt_trace_column_names[column]);
    if (count > 0) {
        vt_buffer_add(&result->reasons, "; delete a column from the reference to leave it out\n");
        verdict_lower(result, VERDICT_FAILED);
    }
}

static bool compare_rows(trace_reader *actual, verdict *result, vt_error *error)
{
    trace_row row;
    read_result read;
    while ((read = trace_reader_next(actual, &row, error)) == READ_ITEM)
        if (!trace_comparison_add(result->trace, &row, error))
            return false;
    if (read == READ_ERROR || !verdict_end_trace(result, error))
        return false;
    result->rows = result->trace->actual_rows;
    result->seconds = result->trace->actual_end;
    return result->rows + result->trace->reference_rows > 0 ||
           vt_fail(error, "%s: neither trace has a row to compare", result->script);
}

void trace_diff(const char *reference, const char *actual, trace_tolerances tolerances,
                verdict *result)
{
    *result = (verdict){.script = actual};
    vt_error error;
    trace_reader *first = trace_reader_load(reference, &error);
    trace_reader *second = first ? trace_reader_load(actual, &error) : NULL;
    bool ok = second && verdict_begin_trace(result, first, second, tolerances, &error);
    if (ok) {
        note_unknown_columns(first, reference, result);
        note_unknown_columns(second, actual, result);
        require_columns(first, second, result);
    }
    if (!ok || !compare_rows(second, result, &error))
        verdict_break(result, &error);
    trace_reader_close(first);
    trace_reader_close(second);
}
