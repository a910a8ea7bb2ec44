#include "capture/trace_comparison.h"

#include "math/vector.h"

#include <math.h>
#include <stdlib.h>

trace_comparison *trace_comparison_create(trace_reader *reference, trace_tolerances tolerances)
{
    trace_comparison *result = calloc(1, sizeof *result);
    if (!result)
        return NULL;
    result->reference = reference;
    result->tolerances = tolerances;
    for (trace_column column = 0; column < TRACE_COLUMN_COUNT; column++)
        result->compared[column] = trace_reader_has(reference, column);
    return result;
}

/* From 0. A row that names no player is the first's. */
static int player_of(const trace_row *row)
{
    return row->cells[TRACE_PLAYER].number > 1;
}

static void describe_cell(char *text, size_t size, trace_column column, const trace_row *row)
{
    vt_buffer words = {0};
    trace_describe(&words, column, row->cells[column]);
    vt_text_copy(text, size, vt_buffer_text(&words));
    vt_buffer_free(&words);
}

bool trace_difference_is_worse(const trace_difference *a, const trace_difference *b)
{
    if (!b->found || a->seen != b->seen)
        return !b->found || a->seen > b->seen;
    /* A finite gap outranks an infinite one, because it says more than "the texts differ". */
    return isfinite(a->excess) && (a->excess > b->excess || isinf(b->excess));
}

/* How far a gap in a column of the view moves what the reference's camera looks at, as a share of
 * the picture. The other columns only describe the camera, and move nothing themselves. */
static double share_of_picture(trace_column column, double gap, const trace_row *reference)
{
    const trace_cell *cells = reference->cells;
    if (column < TRACE_X || column > TRACE_ORTHO_WIDTH || isinf(gap))
        return 0;
    double fov = cells[TRACE_FOV].number > 0 ? cells[TRACE_FOV].number : 60;
    if (column >= TRACE_YAW && column <= TRACE_FOV)
        return gap / fov;
    if (cells[TRACE_ORTHO_WIDTH].number > 0)
        return gap / cells[TRACE_ORTHO_WIDTH].number;
    double distance = 0;
    for (int axis = 0; axis < 3; axis++)
        distance =
            hypot(distance, cells[TRACE_X + axis].number - cells[TRACE_PIVOT_X + axis].number);
    /* An eye at its pivot still looks at things farther off, and a trace may have no pivot. */
    const double nearest_scenery = 300;
    return gap / fmax(distance, nearest_scenery) / (double)glm_rad((float)fov);
}

/* A subject beside or behind the eye has a screen position in the thousands, which nobody sees. */
static double gap_on_screen(double a, double b)
{
    return fabs(fmin(fmax(a, 0), 100) - fmin(fmax(b, 0), 100));
}

/* Returns the gap over its tolerance, or 0 for cells that match. */
static double compare_cells(trace_comparison *result, trace_column column,
                            const trace_row *reference, const trace_row *actual)
{
    double gap = trace_gap(column, reference->cells[column], actual->cells[column]);
    double tolerance = trace_tolerance_of(result->tolerances, column);
    if (gap <= tolerance)
        return 0;
    double ranked_gap = gap;
    if ((column == TRACE_SCREEN_X || column == TRACE_SCREEN_Y) && isfinite(gap))
        ranked_gap = gap_on_screen(reference->cells[column].number, actual->cells[column].number);
    trace_difference found = {.found = true,
                              .column = column,
                              .time = actual->cells[TRACE_T].number,
                              .player = player_of(actual) + 1,
                              .reference_line = trace_reader_line(result->reference),
                              .gap = gap,
                              .excess = fmax(ranked_gap / fmax(tolerance, 1e-4), 1),
                              .seen = share_of_picture(column, gap, reference)};
    if (!trace_difference_is_worse(&found, &result->worst_of[column]))
        return found.excess;
    describe_cell(found.reference, sizeof found.reference, column, reference);
    describe_cell(found.actual, sizeof found.actual, column, actual);
    result->worst_of[column] = found;
    if (!result->first.found)
        result->first = found;
    if (trace_difference_is_worse(&found, &result->worst))
        result->worst = found;
    return found.excess;
}

static void keep_worse_sample(trace_sample *kept, const trace_sample *other)
{
    if (other->excess > kept->excess)
        *kept = *other;
}

static void add_sample(trace_track *track, const trace_sample *sample)
{
    if (track->row_count++ % ((size_t)1 << track->halvings) != 0) {
        keep_worse_sample(&track->samples[track->count - 1], sample);
        return;
    }
    if (track->count == TRACE_MAX_SAMPLES) {
        track->count /= 2;
        track->halvings++;
        for (size_t i = 0; i < track->count; i++) {
            track->samples[i] = track->samples[2 * i];
            keep_worse_sample(&track->samples[i], &track->samples[2 * i + 1]);
        }
    }
    track->samples[track->count++] = *sample;
}

static read_result read_reference(trace_comparison *result, trace_row *row, vt_error *error)
{
    read_result read = trace_reader_next(result->reference, row, error);
    if (read == READ_ITEM) {
        result->reference_rows++;
        result->reference_end = row->cells[TRACE_T].number;
    }
    return read;
}

bool trace_comparison_add(trace_comparison *result, const trace_row *actual, vt_error *error)
{
    trace_row reference = vt_trace_empty_row();
    read_result read = read_reference(result, &reference, error);
    if (read == READ_ERROR)
        return false;
    result->actual_rows++;
    result->actual_end = actual->cells[TRACE_T].number;

    trace_sample sample = {0};
    for (trace_column column = 0; column < TRACE_COLUMN_COUNT; column++) {
        sample.reference[column] = (float)reference.cells[column].number;
        sample.actual[column] = (float)actual->cells[column].number;
        if (read == READ_ITEM && result->compared[column])
            sample.excess = fmax(sample.excess, compare_cells(result, column, &reference, actual));
    }
    result->differing_rows += sample.excess > 0;
    add_sample(&result->tracks[player_of(actual)], &sample);
    return true;
}

bool trace_comparison_finish(trace_comparison *result, vt_error *error)
{
    trace_row row;
    read_result read = READ_ITEM;
    while (read == READ_ITEM)
        read = read_reference(result, &row, error);
    return read == READ_END;
}

bool trace_comparison_matches(const trace_comparison *result)
{
    return !result->first.found && result->reference_rows == result->actual_rows;
}

static void describe_difference(const trace_comparison *result, const char *which,
                                const trace_difference *difference, vt_buffer *out)
{
    trace_column column = difference->column;
    vt_buffer_printf(out, "%s difference at t = %s", which,
                     vt_trace_format(TRACE_T, difference->time).text);
    if (result->tracks[1].count > 0)
        vt_buffer_printf(out, " for player %d", difference->player);
    vt_buffer_printf(out, ": %s is %s where the reference has %s", vt_trace_column_names[column],
                     difference->actual, difference->reference);
    if (isfinite(difference->gap)) {
        const char *unit = trace_unit(column);
        vt_buffer_printf(
            out, " (%s%s%s apart; %s allowed)", vt_trace_format(column, difference->gap).text,
            *unit ? " " : "", unit,
            vt_format_float((float)trace_tolerance_of(result->tolerances, column)).text);
    }
    vt_buffer_add(out, "\n");
}

void trace_comparison_describe(const trace_comparison *result, vt_buffer *out)
{
    if (result->first.found) {
        describe_difference(result, "first", &result->first, out);
        describe_difference(result, "worst", &result->worst, out);
        vt_buffer_printf(out, "rows that differ: %zu of %zu, from line %d of the reference\n",
                         result->differing_rows, result->actual_rows, result->first.reference_line);
    }
    if (result->reference_rows != result->actual_rows)
        vt_buffer_printf(
            out, "the run has %zu rows, to t = %s, where the reference has %zu, to t = %s\n",
            result->actual_rows, vt_trace_format(TRACE_T, result->actual_end).text,
            result->reference_rows, vt_trace_format(TRACE_T, result->reference_end).text);
}
