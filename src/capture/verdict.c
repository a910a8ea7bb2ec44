#include "capture/verdict.h"

void verdict_free(verdict *found)
{
    vt_buffer_free(&found->reasons);
    vt_buffer_free(&found->changed_keys);
    vt_buffer_free(&found->notes);
    comparison_destroy(found->trace);
    for (size_t i = 0; i < found->kept_shots; i++) {
        vt_buffer_free(&found->shots[i].reference);
        vt_buffer_free(&found->shots[i].actual);
        vt_buffer_free(&found->shots[i].difference);
    }
    *found = (verdict){0};
}

void verdict_lower(verdict *found, verdict_kind kind)
{
    if (kind > found->kind)
        found->kind = kind;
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

void verdict_add_extent(const verdict *found, vt_buffer *out)
{
    vt_buffer_printf(out, "%s s", vt_format_fixed(found->seconds, 1).text);
    add_count(out, found->rows, "row");
    add_count(out, found->expects, "expect");
    add_count(out, found->shot_count, "shot");
}

static void add_lines(vt_buffer *out, const char *indent, const char *label, const vt_buffer *lines)
{
    vt_span rest = vt_span_of(vt_buffer_text(lines));
    for (vt_span line; vt_next_line(&rest, &line);)
        vt_buffer_printf(out, "%s%s%.*s\n", indent, label, (int)line.length, line.start);
}

void verdict_add_details(const verdict *found, const char *indent, vt_buffer *out)
{
    add_lines(out, indent, "", &found->reasons);
    add_lines(out, indent, "changed in the preset: ", &found->changed_keys);
    add_lines(out, indent, "note: ", &found->notes);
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
