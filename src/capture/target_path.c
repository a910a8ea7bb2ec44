#include "capture/target_path.h"

#include "capture/log_columns.h"
#include "capture/markup.h"
#include "capture/plot.h"
#include "math/vector.h"

#include <stdio.h>

/* Indexes into a sample's cells. */
enum {
    CELL_X,
    CELL_Y,
    CELL_Z,
    CELL_YAW,
    CELL_PITCH,
    CELL_ROLL,
    CELL_FOV,
    CELL_WIDTH
};

_Static_assert(CELL_WIDTH + 1 == TARGET_CELLS, "a cell for each column of a view");

static const double cm_per_degree = 10; /* what a degree moves a subject that is 6 m away */
static const double time_slack = 1e-4;  /* s; a log rounds its times */
static const double farthest = 1e9;     /* no cell is beyond this, so a gap fits in a float */

static bool is_angle(int cell)
{
    return cell >= CELL_YAW && cell <= CELL_FOV;
}

/* The row in the library's terms. Unity's pitch looks down, the Y-up engines roll the other way,
 * and Unreal's field of view is horizontal. */
static target_sample convert_row(const trace_row *row, const target_setup *setup)
{
    target_sample sample = {row->cells[TRACE_T].number - setup->start};
    double *cells = sample.cells;
    for (int cell = 0; cell < TARGET_CELLS; cell++)
        cells[cell] = row->cells[TRACE_X + cell].number;
    if (setup->axes == VT_LIBRARY_AXES)
        return sample;
    vt_vec3 eye = vt_direction_in(
        setup->axes, (vt_vec3){(float)cells[CELL_X], (float)cells[CELL_Y], (float)cells[CELL_Z]});
    cells[CELL_X] = (double)eye.x;
    cells[CELL_Y] = (double)eye.y;
    cells[CELL_Z] = (double)eye.z;
    cells[CELL_YAW] = (double)vt_heading_in(setup->axes, (float)cells[CELL_YAW]);
    if (setup->axes == VT_Y_UP_LEFT_HANDED)
        cells[CELL_PITCH] = -cells[CELL_PITCH];
    if (setup->axes == VT_Z_UP_LEFT_HANDED)
        cells[CELL_FOV] = atan(tan(cells[CELL_FOV] * GLM_PI / 360) / setup->aspect) * 360 / GLM_PI;
    else
        cells[CELL_ROLL] = -cells[CELL_ROLL];
    return sample;
}

typedef struct log_summary {
    size_t rows, inside; /* of the first player */
    double first_time, last_time;
    size_t stride; /* one in this many of the rows inside the run is kept */
} log_summary;

static bool take_row(target_path *target, log_summary *log, const trace_row *row,
                     const target_setup *setup, vt_error *error)
{
    double time = row->cells[TRACE_T].number;
    if (log->rows > 0 && time < log->last_time)
        return vt_fail(error, "the time goes back from %s to %s; keep only one run in the file",
                       vt_format_fixed(log->last_time, 3).text, vt_format_fixed(time, 3).text);
    log->first_time = log->rows++ == 0 ? time : log->first_time;
    log->last_time = time;
    bool has_view = false;
    for (int column = TRACE_X; column < TRACE_X + TARGET_CELLS; column++) {
        if (fabs(row->cells[column].number) > farthest)
            return vt_fail(error, "%s is too large for a camera", vt_trace_column_names[column]);
        has_view |= !isnan(row->cells[column].number);
    }
    target_sample sample = convert_row(row, setup);
    if (!has_view || sample.time < -time_slack || sample.time > setup->duration + time_slack ||
        log->inside++ % log->stride != 0)
        return true;
    if (target->count == TARGET_MAX_SAMPLES) {
        target->count /= 2;
        log->stride *= 2;
        for (size_t i = 0; i < target->count; i++)
            target->samples[i] = target->samples[2 * i];
    }
    target->samples[target->count++] = sample;
    return true;
}

bool target_path_load(target_path *target, const target_setup *setup, vt_buffer *notes,
                      vt_error *error)
{
    double unit = (double)vt_axes_unit(setup->axes);
    trace_reader *reader = trace_reader_load_with(setup->path, log_column_named, &unit, error);
    if (!reader)
        return false;
    if (*trace_reader_unknown_columns(reader))
        vt_buffer_printf(
            notes, "%s: these columns are not used: %.*s\n", setup->path,
            (int)vt_span_prefix(vt_span_of(trace_reader_unknown_columns(reader)), 400).length,
            trace_reader_unknown_columns(reader));
    target->count = 0;
    log_summary log = {.stride = 1};
    trace_row row;
    read_result read;
    while ((read = trace_reader_next(reader, &row, error)) == READ_ITEM) {
        if (!(row.cells[TRACE_PLAYER].number > 1) && !take_row(target, &log, &row, setup, error)) {
            vt_error_locate(error, setup->path, trace_reader_line(reader));
            break;
        }
    }
    trace_reader_close(reader);
    if (read != READ_END)
        return false;

    vt_number_text first = vt_format_fixed(log.first_time, 2);
    vt_number_text last = vt_format_fixed(log.last_time, 2);
    if (log.rows == 0)
        return vt_fail(error, "%s: there are no rows under the header", setup->path);
    if (target->count < 2)
        return vt_fail(error,
                       "%s: its times, %s to %s s, leave under two views within the script's %s s; "
                       "--match-start gives the log's time at the script's start",
                       setup->path, first.text, last.text,
                       vt_format_fixed(setup->duration, 2).text);
    if (log.inside < log.rows - log.rows / 20)
        vt_buffer_printf(notes,
                         "%s: only %zu of its %zu rows, from %s to %s s, have a view within the "
                         "script's %s s\n",
                         setup->path, log.inside, log.rows, first.text, last.text,
                         vt_format_fixed(setup->duration, 2).text);
    return true;
}

static double difference(int cell, double value, double other)
{
    return is_angle(cell) ? remainder(value - other, 360) : value - other;
}

void gap_meter_add(gap_meter *meter, double time, const vt_view *view, bool cut)
{
    const float seen[TARGET_CELLS] = {view->position.x, view->position.y, view->position.z,
                                      view->yaw,        view->pitch,      view->roll,
                                      view->fov,        view->ortho_width};
    target_sample now = {time};
    for (int cell = 0; cell < TARGET_CELLS; cell++)
        now.cells[cell] = (double)seen[cell];
    const target_path *target = meter->target;
    double frame = time - meter->latest.time;
    for (; meter->filled < target->count; meter->filled++) {
        const target_sample *wanted = &target->samples[meter->filled];
        if (wanted->time > time + time_slack)
            break;
        /* The share of the frame that lies after the sample. A cut acts at the frame's start. */
        double back = cut || frame <= 0 ? 0 : fmax(time - wanted->time, 0) / frame;
        for (int cell = 0; cell < TARGET_CELLS; cell++) {
            double moved = difference(cell, now.cells[cell], meter->latest.cells[cell]);
            double gap = difference(cell, now.cells[cell] - back * moved, wanted->cells[cell]);
            meter->gaps[meter->filled * TARGET_CELLS + (size_t)cell] =
                isnan(gap) ? 0 : (float)(gap * (is_angle(cell) ? cm_per_degree : 1));
        }
    }
    meter->latest = now;
}

/* Cells whose gaps are reported as one distance. */
typedef struct cell_group {
    const char *name, *unit;
    int first, last;
} cell_group;

static const cell_group groups[] = {{"Distance", "cm", CELL_X, CELL_Z},
                                    {"Angle", "deg", CELL_YAW, CELL_ROLL},
                                    {"Field of view", "deg", CELL_FOV, CELL_FOV},
                                    {"Ortho width", "cm", CELL_WIDTH, CELL_WIDTH}};

/* NaN if that sample has none of the cells. */
static double distance_at(const target_path *target, const float *gaps, size_t index,
                          const cell_group *group)
{
    double distance = 0;
    bool known = false;
    for (int cell = group->first; cell <= group->last; cell++) {
        known |= !isnan(target->samples[index].cells[cell]);
        distance = hypot(distance, (double)gaps[index * TARGET_CELLS + (size_t)cell]);
    }
    return known ? distance / (is_angle(group->first) ? cm_per_degree : 1) : (double)NAN;
}

/* The root mean square, or the worst. */
static double summarise(const target_path *target, const float *gaps, const cell_group *group,
                        bool worst)
{
    double largest = (double)NAN;
    double squares = 0;
    double count = 0;
    for (size_t i = 0; i < target->count; i++) {
        double distance = distance_at(target, gaps, i, group);
        largest = fmax(largest, distance);
        squares += isnan(distance) ? 0 : distance * distance;
        count += !isnan(distance);
    }
    return worst || count == 0 ? largest : sqrt(squares / count);
}

double target_path_distance(const target_path *target, const float *gaps)
{
    return summarise(target, gaps, &groups[0], false);
}

/* A perspective camera's width is 0 on both sides, so the width gets a row only if it differs. */
static bool is_reported(const target_path *target, const float *gaps, const cell_group *group)
{
    double worst = summarise(target, gaps, group, true);
    return group->first == CELL_WIDTH ? worst >= 0.01 : !isnan(worst);
}

static void add_rows(const target_path *target, const float *before, const float *after,
                     bool as_html, vt_buffer *out)
{
    for (const cell_group *group = groups; group < groups + VT_COUNT_OF(groups); group++) {
        for (int worst = 0; worst <= 1 && is_reported(target, before, group); worst++) {
            char name[VT_NAME_SIZE];
            snprintf(name, sizeof name, "%s, %s", group->name, worst ? "worst" : "RMS");
            vt_number_text was = vt_format_fixed(summarise(target, before, group, worst), 2);
            vt_number_text is = vt_format_fixed(summarise(target, after, group, worst), 2);
            if (as_html)
                markup_printf(out,
                              "<tr><td>%s</td><td class=number>%s</td><td class=number>%s</td>"
                              "<td>%s</td></tr>\n",
                              name, was.text, is.text, group->unit);
            else
                vt_buffer_printf(out, "%-21s %9s %12s  %s\n", name, was.text, is.text, group->unit);
        }
    }
}

void target_path_add_table(const target_path *target, const float *before, const float *after,
                           vt_buffer *out)
{
    vt_buffer_printf(out, "%-21s %9s %12s\n", "From the trace", "before", "remains");
    add_rows(target, before, after, false, out);
}

void target_path_add_section(const target_path *target, const float *before, const float *after,
                             vt_buffer *page)
{
    vt_buffer_add(page, "<section><h2>From the trace</h2><table><tr><th></th>"
                        "<th class=\"number first\">Before</th>"
                        "<th class=\"number second\">Remains</th><th>Unit</th></tr>\n");
    add_rows(target, before, after, true, page);
    vt_buffer_add(page, "</table>\n<h3>Over time</h3>");
    plot_add_legend(page, "before", "remains");
    vt_buffer_add(page, "<div class=grid>");
    size_t stride = (target->count + PLOT_MAX_POINTS - 1) / PLOT_MAX_POINTS;
    for (const cell_group *group = groups; group < groups + VT_COUNT_OF(groups); group++) {
        if (!is_reported(target, before, group))
            continue;
        plot figure = {group->name, group->unit};
        for (size_t i = 0; i < target->count; i += stride) {
            float time = (float)target->samples[i].time;
            figure.first.points[figure.first.count++] =
                (vt_vec2){time, (float)distance_at(target, before, i, group)};
            figure.second.points[figure.second.count++] =
                (vt_vec2){time, (float)distance_at(target, after, i, group)};
        }
        plot_add(page, &figure);
    }
    vt_buffer_add(page, "</div></section>\n");
}
