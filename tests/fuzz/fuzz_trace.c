/* A trace is refused, or can be compared with a run, and its rows survive being written again. */
#include "capture/trace_comparison.h"
#include "fuzz/target.h"

#include <math.h>

static const double largest_exact = 1e9; /* beyond it, a number is written as a float */

static void require_reads_back(const trace_row *row)
{
    vt_error error = {0};
    vt_buffer csv = {0};
    vt_trace_add_header(&csv);
    vt_trace_add_row(&csv, row);
    trace_reader *reader = trace_reader_open(lines_from_text(csv.text, "copy", &error), &error);
    trace_row copy;
    require(reader && trace_reader_next(reader, &copy, &error) == READ_ITEM, error.message);
    for (trace_column column = 0; column < TRACE_COLUMN_COUNT; column++) {
        double gap = trace_gap(column, row->cells[column], copy.cells[column]);
        require(gap <= trace_tolerance_of(trace_usual_tolerances(), column), csv.text);
    }
    trace_reader_close(reader);
    vt_buffer_free(&csv);
}

/* Whether a file can hold its numbers; a player is written as a whole one. */
static bool is_exact(const trace_row *row)
{
    for (trace_column column = 0; column < TRACE_COLUMN_COUNT; column++)
        if (fabs(row->cells[column].number) > largest_exact)
            return false;
    return !(fabs(fmod(row->cells[TRACE_PLAYER].number, 1)) > 0);
}

/* Returns whether every row is good. */
static bool read_rows(const char *path)
{
    vt_error error = {0};
    trace_reader *reader = trace_reader_load(path, &error);
    read_result result = READ_ERROR;
    trace_row row;
    while (reader && (result = trace_reader_next(reader, &row, &error)) == READ_ITEM)
        if (is_exact(&row))
            require_reads_back(&row);
    if (result == READ_ERROR)
        require_good_refusal(&error, path);
    trace_reader_close(reader);
    return result == READ_END;
}

static void compare_with_a_run(const char *path)
{
    vt_error error = {0};
    trace_reader *reference = trace_reader_load(path, &error);
    trace_comparison *result = trace_comparison_create(reference, trace_usual_tolerances());
    trace_row row = vt_trace_empty_row();
    row.cells[TRACE_MODE].text = "topdown";
    row.cells[TRACE_T].number = row.cells[TRACE_YAW].number = 0;
    for (int player = 1; player <= TRACE_MAX_PLAYERS; player++) {
        row.cells[TRACE_PLAYER].number = player;
        require(trace_comparison_add(result, &row, &error), error.message);
    }
    require(trace_comparison_finish(result, &error), error.message);

    vt_buffer differences = {0};
    trace_comparison_describe(result, &differences);
    require(trace_comparison_matches(result) == (differences.length == 0),
            vt_buffer_text(&differences));
    vt_buffer_free(&differences);
    free(result);
    trace_reader_close(reference);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    scratch_path path = input_as_file("input.csv", bytes, size);
    if (read_rows(path.text))
        compare_with_a_run(path.text);
    return 0;
}
