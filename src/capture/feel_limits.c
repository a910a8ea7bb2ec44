#include "capture/feel_limits.h"

#include "capture/feel.h"

#include <math.h>

bool feel_figure_parse(vt_span text, vt_feel_figure *figure, vt_error *error)
{
    const char *names[VT_FEEL_FIGURE_COUNT + 1] = {0};
    for (vt_feel_figure each = 0; each < VT_FEEL_FIGURE_COUNT; each++)
        names[each] = vt_feel_figure_name(each);
    int found = vt_span_choice(text, names);
    if (found < 0) {
        char name[VT_NAME_SIZE];
        char choices[VT_ERROR_SIZE];
        vt_span_copy(name, sizeof name, text);
        vt_list_choices(choices, sizeof choices, names);
        vt_error_set(error, "'%s' is not one of %s", name, choices);
        vt_error_suggest(error, name, names);
        return false;
    }
    *figure = (vt_feel_figure)found;
    return true;
}

bool limits_add(feel_limits *limits, vt_span figure, vt_span max, int line, vt_error *error)
{
    vt_feel_figure found = 0;
    if (!feel_figure_parse(figure, &found, error))
        return false;
    if (limits->of[found].line > 0)
        return vt_fail(error, "%s already has a limit, on line %d", vt_feel_figure_name(found),
                       limits->of[found].line);
    float value = 0;
    if (!vt_parse_float(max, &value, error))
        return false;
    if (value < 0)
        return vt_fail(error, "no figure is below 0, so %s could never hold",
                       vt_feel_figure_name(found));
    limits->of[found] = (feel_limit){true, value, line};
    return true;
}

size_t limits_count(const feel_limits *limits)
{
    size_t count = 0;
    for (vt_feel_figure figure = 0; figure < VT_FEEL_FIGURE_COUNT; figure++)
        count += limits->of[figure].given;
    return count;
}

run_figures run_figures_read(vt_feel *const *meters, int players)
{
    run_figures figures = {0};
    for (vt_feel_figure figure = 0; figure < VT_FEEL_FIGURE_COUNT; figure++) {
        vt_feel_reading *highest = &figures.of[figure];
        for (int player = 0; player < players; player++) {
            vt_feel_reading reading = {sizeof reading};
            vt_feel_read(meters[player], figure, &reading);
            if (player == 0 || reading.value > highest->value || isnan(highest->value)) {
                *highest = reading;
                figures.player[figure] = players > 1 ? player + 1 : 0;
            }
        }
    }
    return figures;
}

/* Two more decimals than a table shows, so that a small excess does not read as 0. */
static vt_number_text format_figure(vt_feel_figure figure, double value)
{
    return vt_format_fixed(value, feel_figure_labels[figure].decimals + 2);
}

/* Adds when the figure was at its worst. */
static void describe_worst(vt_feel_figure figure, const vt_feel_reading *reading, vt_buffer *out)
{
    if (figure == VT_FEEL_POPS && reading->worst == 0)
        vt_buffer_printf(out, "the last of %zu is a sudden turn at", reading->count);
    else if (figure == VT_FEEL_POPS)
        vt_buffer_printf(out, "the worst of %zu jumps %s cm at", reading->count,
                         vt_format_fixed(reading->worst, 0).text);
    else if (figure == VT_FEEL_FLICKER)
        vt_buffer_printf(out, "the quickest of %zu is at", reading->count);
    else if (figure <= VT_FEEL_OFF_SPOT)
        vt_buffer_printf(out, "the longest spell of %zu lasts %s s from", reading->count,
                         vt_format_fixed(reading->worst, 2).text);
    else if (figure <= VT_FEEL_OVERSHOOT)
        vt_buffer_add(out, "that is in the stop at");
    else
        vt_buffer_add(out, "the peak is at");
    vt_buffer_printf(out, " t = %s\n", vt_trace_format(TRACE_T, reading->worst_time).text);
}

size_t limits_judge(const feel_limits *limits, const run_figures *figures, const char *script_name,
                    vt_buffer *failures, vt_buffer *notes)
{
    size_t exceeded = 0;
    for (vt_feel_figure figure = 0; figure < VT_FEEL_FIGURE_COUNT; figure++) {
        feel_limit limit = limits->of[figure];
        double value = figures->of[figure].value;
        if (!limit.given || (float)value <= limit.max)
            continue;
        vt_buffer *out = isnan(value) ? notes : failures;
        if (limit.line > 0)
            vt_buffer_printf(out, "%s:%d: %s", script_name, limit.line,
                             vt_feel_figure_name(figure));
        else
            vt_buffer_printf(out, "%s: --limit: %s", script_name, vt_feel_figure_name(figure));
        if (isnan(value)) {
            vt_buffer_add(out, " has a limit, but the run gives nothing to measure it on\n");
            continue;
        }
        exceeded++;
        if (figures->player[figure] > 0)
            vt_buffer_printf(out, " for player %d", figures->player[figure]);
        vt_buffer_printf(out, " is %s %s, which is %s over its limit of %s; ",
                         format_figure(figure, value).text, feel_figure_labels[figure].unit,
                         format_figure(figure, value - (double)limit.max).text,
                         vt_format_float(limit.max).text);
        describe_worst(figure, &figures->of[figure], out);
    }
    return exceeded;
}

void run_figures_add_json(const run_figures *figures, const char *more, vt_buffer *out)
{
    for (vt_feel_figure figure = 0; figure < VT_FEEL_FIGURE_COUNT; figure++) {
        float value = (float)figures->of[figure].value;
        vt_buffer_printf(out, "%s\"%s\": %s", figure == 0 ? "{" : ", ", vt_feel_figure_name(figure),
                         isfinite(value) ? vt_format_float(value).text : "null");
    }
    vt_buffer_printf(out, "%s}\n", more);
}
