#include "world/obj_text.h"

#include "world/map.h"

#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\r"

typedef struct obj_scan {
    char *end; /* of what has been kept; never beyond what has been read */
    int line;
    long vertices, triangles;
    long highest_index; /* a face may name a vertex that comes later */
    int highest_line;
    vt_error *error;
} obj_scan;

static void keep(obj_scan *scan, const char *start, size_t length, char separator)
{
    memmove(scan->end, start, length);
    scan->end += length;
    *scan->end++ = separator;
}

/* A backslash at a line's end continues it, and a `#` starts a comment. */
static bool next_field(obj_scan *scan, char **rest, vt_span *field)
{
    char *at = *rest + strspn(*rest, BLANKS);
    for (; at[0] == '\\' && at[1] == '\n'; at += 2 + strspn(at + 2, BLANKS))
        scan->line++;
    *field = (vt_span){at, strcspn(at, BLANKS "\n#")};
    *rest = at + field->length;
    return field->length > 0;
}

static bool check_coordinate(obj_scan *scan, vt_span field)
{
    return strspn(field.start, "0123456789+-.,eE") == field.length ||
           vt_fail(scan->error, "'%.*s' is not a number", VT_SPAN_ARG(field));
}

/* Cuts the field down to its vertex. */
static bool check_corner(obj_scan *scan, vt_span *field)
{
    char *end = NULL;
    long index = strtol(field->start, &end, 10);
    if (index == 0 || index < -scan->vertices ||
        (end != field->start + field->length && *end != '/'))
        return vt_fail(scan->error, "'%.*s' is not the number of a vertex", VT_SPAN_ARG(*field));
    if (index > scan->highest_index) {
        scan->highest_index = index;
        scan->highest_line = scan->line;
    }
    field->length = (size_t)(end - field->start);
    return true;
}

/* Each field is written after the next is found, since its separator may replace the line's end. */
static bool keep_vertex_or_face(obj_scan *scan, vt_span keyword, char **rest)
{
    bool is_face = keyword.start[0] == 'f';
    vt_span held = keyword;
    long count = 0;
    for (vt_span field; next_field(scan, rest, &field); count++) {
        if (!(is_face ? check_corner(scan, &field) : check_coordinate(scan, field)))
            return false;
        keep(scan, held.start, held.length, ' ');
        held = field;
    }
    if (count < 3)
        return vt_fail(scan->error, is_face ? "a face takes three or more vertices"
                                            : "a vertex takes three numbers");
    *rest += strcspn(*rest, "\n");
    keep(scan, held.start, held.length, **rest);
    scan->vertices += !is_face;
    scan->triangles += is_face ? count - 2 : 0;
    return scan->triangles <= MAP_MAX_TRIANGLES ||
           vt_fail(scan->error, "it has more than the limit of %d triangles", MAP_MAX_TRIANGLES);
}

bool obj_text_prepare(char *text, size_t *length, const char *name, vt_error *error)
{
    static const char *const kept_words[] = {"o", "g", "usemtl", "mtllib", NULL};
    obj_scan scan = {text, .error = error};
    for (char *rest = text; *rest; rest += *rest == '\n') {
        scan.line++;
        vt_span keyword;
        next_field(&scan, &rest, &keyword);
        if (keyword.length == 1 && strchr("vf", keyword.start[0])) {
            if (!keep_vertex_or_face(&scan, keyword, &rest))
                return vt_fail_at(error, name, scan.line);
            continue;
        }
        rest += strcspn(rest, "\n");
        if (vt_span_choice(keyword, kept_words) >= 0)
            keep(&scan, keyword.start, (size_t)(rest - keyword.start), *rest);
    }
    if (scan.highest_index > scan.vertices) {
        vt_error_set(error, "a face names vertex %ld, and there are %ld", scan.highest_index,
                     scan.vertices);
        return vt_fail_at(error, name, scan.highest_line);
    }
    if (scan.triangles == 0)
        return vt_fail(error, "%s: it has no triangles", name);
    scan.end[-1] = '\n';
    *length = (size_t)(scan.end - text);
    return true;
}
