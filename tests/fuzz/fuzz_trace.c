/* A trace is refused, or its rows match themselves once written and read back. */
#include "capture/comparison.h"
#include "fuzz/target.h"

/* Writes the rows up to the end or the first bad one; returns whether all were good. */
static bool rewrite(const char *path, vt_buffer *csv)
{
    vt_error error = {0};
    trace_reader *reader = trace_reader_load(path, &error);
    read_result result = READ_ERROR;
    trace_row row;
    trace_add_header(csv);
    while (reader && (result = trace_reader_next(reader, &row, &error)) == READ_ITEM)
        trace_add_row(csv, &row);
    if (result == READ_ERROR)
        require_good_refusal(&error, path);
    trace_reader_close(reader);
    return result == READ_END;
}

static void require_match(const char *path, const char *csv)
{
    vt_error error = {0};
    trace_reader *reference = trace_reader_load(path, &error);
    trace_reader *rewritten = trace_reader_open(lines_from_text(csv, "rewritten", &error), &error);
    require(reference && rewritten, error.message);
    comparison *result = comparison_create(reference, trace_usual_tolerances());
    trace_row row;
    read_result read;
    while ((read = trace_reader_next(rewritten, &row, &error)) == READ_ITEM)
        require(comparison_add(result, &row, &error), error.message);
    require(read == READ_END && comparison_finish(result, &error), error.message);

    vt_buffer differences = {0};
    comparison_describe(result, &differences);
    require(comparison_matches(result), vt_buffer_text(&differences));
    vt_buffer_free(&differences);
    comparison_destroy(result);
    trace_reader_close(rewritten);
    trace_reader_close(reference);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    scratch_path path = input_as_file("input.csv", bytes, size);
    vt_buffer csv = {0};
    if (rewrite(path.text, &csv))
        require_match(path.text, vt_buffer_text(&csv));
    vt_buffer_free(&csv);
    return 0;
}
