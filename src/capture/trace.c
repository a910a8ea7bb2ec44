#include "capture/trace.h"

#include "text/hash.h"

#include <math.h>

/* What a column holds. The kinds of text come last. */
typedef enum trace_kind {
    TRACE_KIND_LENGTH, /* of every column that `kinds` leaves out */
    TRACE_KIND_TIME,
    TRACE_KIND_COUNT,
    TRACE_KIND_ANGLE,
    TRACE_KIND_PERCENT,
    TRACE_KIND_FRACTION,
    TRACE_KIND_WORD,
    TRACE_KIND_NAMES /* joined by `|`, in any order */
} trace_kind;

static const trace_kind kinds[TRACE_COLUMN_COUNT] = {
    [TRACE_T] = TRACE_KIND_TIME,           [TRACE_PLAYER] = TRACE_KIND_COUNT,
    [TRACE_MODE] = TRACE_KIND_WORD,        [TRACE_YAW] = TRACE_KIND_ANGLE,
    [TRACE_PITCH] = TRACE_KIND_ANGLE,      [TRACE_ROLL] = TRACE_KIND_ANGLE,
    [TRACE_FOV] = TRACE_KIND_ANGLE,        [TRACE_SCREEN_X] = TRACE_KIND_PERCENT,
    [TRACE_SCREEN_Y] = TRACE_KIND_PERCENT, [TRACE_SPOT_X] = TRACE_KIND_PERCENT,
    [TRACE_SPOT_Y] = TRACE_KIND_PERCENT,   [TRACE_PHASE] = TRACE_KIND_WORD,
    [TRACE_LOCK] = TRACE_KIND_WORD,        [TRACE_LOCK_ALPHA] = TRACE_KIND_FRACTION,
    [TRACE_BIAS_YAW] = TRACE_KIND_ANGLE,   [TRACE_BIAS_PITCH] = TRACE_KIND_ANGLE,
    [TRACE_HIDDEN] = TRACE_KIND_NAMES,     [TRACE_SELECTED] = TRACE_KIND_NAMES,
    [TRACE_EVENTS] = TRACE_KIND_NAMES,     [TRACE_SUBJECT_ALPHA] = TRACE_KIND_FRACTION};

bool trace_is_text(trace_column column)
{
    return kinds[column] >= TRACE_KIND_WORD;
}

const char *trace_unit(trace_column column)
{
    static const char *const units[TRACE_KIND_NAMES + 1] = {"cm", "s", "", "degrees",
                                                            "%",  "",  "", ""};
    return units[kinds[column]];
}

trace_tolerances trace_usual_tolerances(void)
{
    return (trace_tolerances){.length = 0.1, .angle = 0.01};
}

double trace_tolerance_of(trace_tolerances tolerances, trace_column column)
{
    switch (kinds[column]) {
    case TRACE_KIND_TIME:
        return 1e-4; /* a spreadsheet may have dropped decimals; no frame is this short */
    case TRACE_KIND_LENGTH:
        return tolerances.length;
    case TRACE_KIND_ANGLE:
        return tolerances.angle;
    case TRACE_KIND_PERCENT:
        /* What either tolerance comes to on screen, at two metres through an ordinary lens. */
        return fmax(tolerances.length / 2, tolerances.angle * 2);
    case TRACE_KIND_FRACTION:
        return tolerances.angle / 10;
    default:
        return 0;
    }
}

/* Hashes a list of names joined by `|`, ignoring order and letter case, so that long lists compare
 * in linear time. The high bits are folded in, or "a1|b2" and "a2|b1" could sum alike. */
static uint64_t hash_names(const char *list)
{
    uint64_t sum = 0;
    for (; *list; list += *list == '|') {
        uint64_t hash = HASH_START;
        for (; *list && *list != '|'; list++) {
            hash = hash_bytes(hash, &(char){vt_lower(*list)}, 1);
            hash ^= hash >> 29;
        }
        sum += hash;
    }
    return sum;
}

double trace_gap(trace_column column, trace_cell a, trace_cell b)
{
    if (kinds[column] == TRACE_KIND_NAMES)
        return hash_names(a.text) == hash_names(b.text) ? 0 : (double)INFINITY;
    if (kinds[column] == TRACE_KIND_WORD)
        return vt_text_is(a.text, b.text) ? 0 : (double)INFINITY;
    if (isnan(a.number) || isnan(b.number))
        return isnan(a.number) && isnan(b.number) ? 0 : (double)INFINITY;
    double gap = a.number - b.number;
    if (kinds[column] == TRACE_KIND_ANGLE)
        gap = remainder(gap, 360);
    /* In whole last digits, rounding a half down: a value never differs from its own text. */
    double scale = column == TRACE_T ? 1e6 : 1e4;
    return floor(fabs(gap) * scale + 0.499) / scale;
}

void trace_describe(vt_buffer *out, trace_column column, trace_cell cell)
{
    if (cell.text[0] != '\0')
        vt_buffer_printf(out, "'%.*s'", VT_SPAN_ARG(vt_span_of(cell.text)));
    else
        vt_buffer_add(out,
                      isnan(cell.number) ? "empty" : vt_trace_format(column, cell.number).text);
}
