#include "capture/verdict.h"

#include <stdlib.h>

void verdict_free(verdict *result)
{
    vt_buffer_free(&result->reasons);
    vt_buffer_free(&result->changed_keys);
    vt_buffer_free(&result->map_changes);
    vt_buffer_free(&result->notes);
    free(result->trace);
    for (size_t i = 0; i < result->kept_shots; i++) {
        vt_buffer_free(&result->shots[i].reference);
        vt_buffer_free(&result->shots[i].actual);
        vt_buffer_free(&result->shots[i].difference);
    }
    *result = (verdict){0};
}

void verdict_lower(verdict *result, verdict_kind kind)
{
    if (kind > result->kind)
        result->kind = kind;
}

void verdict_break(verdict *result, const vt_error *error)
{
    verdict_lower(result, VERDICT_BROKEN);
    vt_buffer_clear(&result->reasons);
    vt_buffer_printf(&result->reasons, "%s\n", error->message);
}

bool verdict_begin_trace(verdict *result, trace_reader *reference, const trace_reader *actual,
                         trace_tolerances tolerances, vt_error *error)
{
    result->trace = trace_comparison_create(reference, tolerances);
    if (!result->trace)
        return vt_fail(error, "out of memory");
    int absent = 0;
    for (trace_column column = 0; column < TRACE_COLUMN_COUNT; column++) {
        if (actual && !trace_reader_has(actual, column))
            result->trace->compared[column] = false;
        else if (!result->trace->compared[column])
            vt_buffer_printf(&result->notes, "%s%s",
                             absent++ ? ", " : "not in the reference, so not compared: ",
                             vt_trace_column_names[column]);
    }
    vt_buffer_add(&result->notes, absent ? "\n" : "");
    return true;
}

bool verdict_end_trace(verdict *result, vt_error *error)
{
    if (!trace_comparison_finish(result->trace, error))
        return false;
    if (!trace_comparison_matches(result->trace))
        verdict_lower(result, VERDICT_FAILED);
    vt_buffer reasons = {0};
    trace_comparison_describe(result->trace, &reasons);
    vt_buffer_add(&reasons, vt_buffer_text(&result->reasons));
    vt_buffer_free(&result->reasons);
    result->reasons = reasons;
    return true;
}

const char *verdict_word(verdict_kind kind)
{
    static const char *const words[VERDICT_KIND_COUNT] = {"passed", "updated", "unfinished",
                                                          "failed", "broken"};
    return words[kind];
}

static void add_count(vt_buffer *out, size_t count, const char *noun)
{
    if (count > 0)
        vt_buffer_printf(out, ", %zu %s%s", count, noun, count == 1 ? "" : "s");
}

void verdict_add_extent(const verdict *result, vt_buffer *out)
{
    vt_buffer_printf(out, "%s s", vt_format_fixed(result->seconds, 1).text);
    add_count(out, result->rows, "row");
    add_count(out, result->expects, "expect");
    add_count(out, result->limits, "limit");
    add_count(out, result->shot_count, "shot");
}

static void add_lines(vt_buffer *out, const char *indent, const char *label, const vt_buffer *lines)
{
    vt_span rest = vt_span_of(vt_buffer_text(lines));
    for (vt_span line; vt_next_line(&rest, &line);)
        vt_buffer_printf(out, "%s%s%.*s\n", indent, label, (int)line.length, line.start);
}

void verdict_add_details(const verdict *result, const char *indent, vt_buffer *out)
{
    add_lines(out, indent, "", &result->reasons);
    add_lines(out, indent, "changed in the preset: ", &result->changed_keys);
    add_lines(out, indent, "changed in the map: ", &result->map_changes);
    add_lines(out, indent, "note: ", &result->notes);
}

void verdict_add_tally(const size_t counts[VERDICT_KIND_COUNT], vt_buffer *out)
{
    const char *separator = "";
    for (verdict_kind kind = 0; kind < VERDICT_KIND_COUNT; kind++) {
        if (counts[kind] > 0) {
            vt_buffer_printf(out, "%s%zu %s", separator, counts[kind], verdict_word(kind));
            separator = ", ";
        }
    }
}
