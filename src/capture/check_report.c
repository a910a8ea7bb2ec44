#include "capture/check_report.h"

#include "capture/base64.h"
#include "capture/markup.h"
#include "capture/plot.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    MAX_PLOTTED_COLUMNS = 4
};

_Static_assert((int)TRACE_MAX_SAMPLES <= (int)PLOT_MAX_POINTS, "a point for every sample");

static void add_column_table(vt_buffer *out, const trace_comparison *trace)
{
    vt_buffer_add(out, "<h3>Each column that differs, at its worst</h3><table><tr><th>Column</th>"
                       "<th class=number>Time</th><th class=number>Reference</th>"
                       "<th class=number>Actual</th><th class=number>Apart</th></tr>\n");
    for (trace_column column = 0; column < TRACE_COLUMN_COUNT; column++) {
        const trace_difference *worst = &trace->worst_of[column];
        if (!worst->found)
            continue;
        markup_printf(out,
                      "<tr><td>%s</td><td class=number>%s</td><td class=number>%s</td>"
                      "<td class=number>%s</td><td class=number>",
                      vt_trace_column_names[column], vt_trace_format(TRACE_T, worst->time).text,
                      worst->reference, worst->actual);
        if (isfinite(worst->gap))
            markup_printf(out, "%s %s", vt_trace_format(column, worst->gap).text,
                          trace_unit(column));
        vt_buffer_add(out, "</td></tr>\n");
    }
    vt_buffer_add(out, "</table>\n");
}

static void fill_lines(plot *figure, const trace_track *track, trace_column x, trace_column y)
{
    figure->first.count = track->count;
    figure->second.count = track->count;
    for (size_t i = 0; i < track->count; i++) {
        const trace_sample *sample = &track->samples[i];
        figure->first.points[i] = (vt_vec2){sample->reference[x], sample->reference[y]};
        figure->second.points[i] = (vt_vec2){sample->actual[x], sample->actual[y]};
    }
}

static plot column_plot(const trace_comparison *trace, const trace_track *track,
                        trace_column column)
{
    plot figure = {vt_trace_column_names[column], trace_unit(column), .wraps = column == TRACE_YAW,
                   .has_mark = trace->first.found, .mark = {(float)trace->first.time, 0}};
    fill_lines(&figure, track, TRACE_T, column);
    return figure;
}

/* A small change hides under the width of a line, so the gap gets a plot of its own. */
static void add_gap_plot(vt_buffer *out, const trace_comparison *trace, const trace_track *track)
{
    trace_column column = trace->worst.column;
    char title[64];
    snprintf(title, sizeof title, "%s: actual minus reference", vt_trace_column_names[column]);
    plot figure = column_plot(trace, track, column);
    for (size_t i = 0; i < track->count; i++) {
        float gap = figure.second.points[i].y - figure.first.points[i].y;
        figure.second.points[i].y = figure.wraps ? remainderf(gap, 360) : gap;
    }
    figure.title = title;
    figure.first.count = 0;
    figure.band = (float)trace_tolerance_of(trace->tolerances, column);
    plot_add(out, &figure);
}

/* The numeric column that differs most, of those not yet taken; TRACE_T if there is none. */
static trace_column worst_column_left(const trace_comparison *trace, const bool *taken)
{
    trace_column worst = TRACE_T;
    for (trace_column column = TRACE_X; column < TRACE_COLUMN_COUNT; column++) {
        const trace_difference *difference = &trace->worst_of[column];
        if (difference->found && !taken[column] && !trace_is_text(column) &&
            (worst == TRACE_T || trace_difference_is_worse(difference, &trace->worst_of[worst])))
            worst = column;
    }
    return worst;
}

static void add_column_plots(vt_buffer *out, const trace_comparison *trace,
                             const trace_track *track)
{
    bool taken[TRACE_COLUMN_COUNT] = {0};
    if (worst_column_left(trace, taken) == TRACE_T)
        taken[TRACE_Z] = taken[TRACE_YAW] = true;
    for (int i = 0; i < MAX_PLOTTED_COLUMNS; i++)
        taken[worst_column_left(trace, taken)] = true;
    for (trace_column column = TRACE_X; column < TRACE_COLUMN_COUNT; column++) {
        if (taken[column]) {
            plot figure = column_plot(trace, track, column);
            plot_add(out, &figure);
        }
    }
}

static void add_plots(vt_buffer *out, const trace_comparison *trace, int player)
{
    const trace_track *track = &trace->tracks[player];
    if (trace->tracks[1].count > 0)
        vt_buffer_printf(out, "<h3>Player %d</h3>", player + 1);
    else
        vt_buffer_add(out, "<h3>The camera</h3>");
    plot_add_legend(out, "reference", "actual");
    if (trace->first.found)
        vt_buffer_add(out, "<p>Red marks the first difference; green is the tolerance.</p>");
    vt_buffer_add(out, "<div class=grid>");
    plot path = {"The eye's path from above", "cm", .is_map = true};
    fill_lines(&path, track, TRACE_X, TRACE_Y);
    for (size_t i = 0; i < track->count && !path.has_mark; i++) {
        path.has_mark = track->samples[i].excess > 0;
        path.mark = path.second.points[i];
    }
    plot_add(out, &path);
    if (trace->worst.found && isfinite(trace->worst.gap))
        add_gap_plot(out, trace, track);
    add_column_plots(out, trace, track);
    vt_buffer_add(out, "</div>\n");
}

static void add_picture(vt_buffer *out, const char *caption, const vt_buffer *png)
{
    if (png->length == 0)
        return;
    vt_buffer_printf(out, "<figure><figcaption>%s</figcaption><img alt=\"%s\" ", caption, caption);
    vt_buffer_add(out, "src=\"data:image/png;base64,");
    base64_encode(out, (vt_span){png->text, png->length});
    vt_buffer_add(out, "\"></figure>\n");
}

void check_report_add(check_report *report, const verdict *result)
{
    bool good = result->kind <= VERDICT_UPDATED;
    check_report_part *part = good ? &report->good : &report->bad;
    report->counts[result->kind]++;
    vt_number_text id = vt_format_fixed((double)++report->total, 0);
    const char *style = good ? "good" : "bad";
    const char *word = verdict_word(result->kind);
    const char *reasons = vt_buffer_text(&result->reasons);

    vt_buffer *out = &part->rows;
    markup_printf(out, "<tr><td><span class=%s>%s</span></td>", style, word);
    vt_buffer_add(out, "<td width=\"30%\">");
    markup_printf(out, "<a href=\"#script%s\">%s</a></td><td>", id.text, result->script);
    if (good)
        verdict_add_extent(result, out);
    markup_printf(out, "%.*s</td></tr>\n", (int)strcspn(reasons, "\n"), reasons);

    out = &part->sections;
    markup_printf(out, "<details id=script%s%s><summary><h2>%s</h2> &ensp;", id.text,
                  good ? "" : " open", result->script);
    markup_printf(out, "<span class=%s>%s</span></summary>\n", style, word);
    markup_add_list(out, "reasons", reasons);
    markup_add_list(out, "notes", vt_buffer_text(&result->notes));
    if (result->changed_keys.length > 0)
        vt_buffer_add(out, "<h3>Changed in the preset since the recording</h3>");
    markup_add_list(out, "keys", vt_buffer_text(&result->changed_keys));
    if (result->map_changes.length > 0)
        vt_buffer_add(out, "<h3>Changed in the map since the recording</h3>");
    markup_add_list(out, "keys", vt_buffer_text(&result->map_changes));
    for (int player = 0; result->trace && player < TRACE_MAX_PLAYERS; player++)
        if (result->trace->tracks[player].count > 0)
            add_plots(out, result->trace, player);
    for (size_t i = 0; i < result->kept_shots; i++) {
        const shot_verdict *shot = &result->shots[i];
        markup_printf(out, "<h3>Shot %s at %s s: <span class=%s>%s</span></h3><div class=grid>",
                      shot->name, vt_format_fixed(shot->time, 2).text,
                      shot->matches ? "good" : "bad", shot->matches ? "matches" : "differs");
        add_picture(out, "Reference", &shot->reference);
        add_picture(out, "Actual", &shot->actual);
        add_picture(out, "Difference", &shot->difference);
        vt_buffer_add(out, "</div>\n");
    }
    if (result->trace && result->trace->first.found)
        add_column_table(out, result->trace);
    vt_buffer_add(out, "</details>\n");
}

static void add_part(vt_buffer *page, const vt_buffer *part)
{
    page->failed = page->failed || part->failed;
    vt_buffer_add(page, vt_buffer_text(part));
}

bool check_report_save(const check_report *report, const char *folder, vt_error *error)
{
    vt_buffer page = {0};
    markup_begin_page(&page, "Camera check");
    vt_buffer_printf(&page, "<p class=%s>", report->bad.rows.length > 0 ? "bad" : "good");
    verdict_add_tally(report->counts, &page);
    vt_buffer_add(&page, "</p>\n<section><table><tr><th>Result</th><th>Script</th>"
                         "<th>What was found</th></tr>\n");
    add_part(&page, &report->bad.rows);
    add_part(&page, &report->good.rows);
    vt_buffer_add(&page, "</table></section>\n");
    add_part(&page, &report->bad.sections);
    add_part(&page, &report->good.sections);
    bool saved = markup_save_page(&page, folder, error);
    vt_buffer_free(&page);
    return saved;
}

void check_report_free(check_report *report)
{
    vt_buffer_free(&report->bad.rows);
    vt_buffer_free(&report->bad.sections);
    vt_buffer_free(&report->good.rows);
    vt_buffer_free(&report->good.sections);
}
