#include "capture/feel_comparison.h"

#include "capture/markup.h"
#include "capture/plot.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

_Static_assert((int)FEEL_MAX_POINTS <= (int)PLOT_MAX_POINTS, "room for every point");

/* One figure on both sides, in words. A dash stands where the run gave nothing to measure. */
typedef struct figure_row {
    feel_label label;
    vt_number_text values[COMPARED_SIDES], change;
} figure_row;

static vt_number_text format_change(const figure_row *row, double before, double after)
{
    vt_number_text change = {""};
    if (isnan(before) || isnan(after))
        return change;
    if (strcmp(row->values[0].text, row->values[1].text) == 0)
        return (vt_number_text){"same"};
    /* Give a relative change, except for a figure that is a percentage or that starts from zero. */
    bool relative = strcmp(row->label.unit, "%") != 0 && before >= pow(10, -row->label.decimals);
    double size = relative ? 100 * fabs(after / before - 1) : fabs(after - before);
    snprintf(change.text, sizeof change.text, "%c%.40s%s", after > before ? '+' : '-',
             vt_format_fixed(size, relative ? 1 : row->label.decimals).text, relative ? "%" : "");
    return change;
}

static figure_row row_of(const feel_result sides[COMPARED_SIDES], vt_feel_figure figure)
{
    figure_row row = {feel_figure_labels[figure]};
    for (int side = 0; side < COMPARED_SIDES; side++) {
        double value = sides[side].figures[figure];
        row.values[side] =
            isnan(value) ? (vt_number_text){"-"} : vt_format_fixed(value, row.label.decimals);
    }
    row.change = format_change(&row, sides[0].figures[figure], sides[1].figures[figure]);
    return row;
}

void feel_comparison_add_figures(const feel_comparison *result, const char *first,
                                 const char *second, vt_buffer *out)
{
    for (int player = 0; player < result->players; player++) {
        char heading[32] = "";
        if (result->players > 1)
            snprintf(heading, sizeof heading, "Player %d", player + 1);
        vt_buffer_printf(out, "\n%-18s %12s %12s %10s  %s\n", heading, first, second, "change",
                         "unit");
        for (vt_feel_figure figure = 0; figure < VT_FEEL_FIGURE_COUNT; figure++) {
            figure_row row = row_of(result->feel[player], figure);
            vt_buffer_printf(out, "%-18s %12s %12s %10s  %s\n", row.label.name, row.values[0].text,
                             row.values[1].text, row.change.text, row.label.unit);
        }
    }
}

void feel_comparison_add_table(const feel_comparison *result, vt_buffer *out)
{
    vt_buffer_printf(out, "%s, %s s\nA: %s\nB: %s\n", result->script,
                     vt_format_fixed(result->seconds, 1).text, result->names[0], result->names[1]);
    vt_buffer_printf(out, "Cameras measured: %s\n", result->cameras);
    feel_comparison_add_figures(result, "A", "B", out);
    if (result->changed_keys.length > 0)
        vt_buffer_printf(out, "\nFrom A to B:\n%s", result->changed_keys.text);
    else
        vt_buffer_add(out, "\nThe two give the cameras the same settings.\n");
}

/* The eye's path and height are plotted like two more series. */
enum {
    SERIES_PATH = -2,
    SERIES_HEIGHT = -1
};

static void fill_line(plot_line *line, const feel_result *feel, int series)
{
    line->count = feel->point_count;
    for (size_t i = 0; i < line->count; i++) {
        const feel_point *point = &feel->points[i];
        if (series == SERIES_PATH)
            line->points[i] = (vt_vec2){point->eye.x, point->eye.y};
        else
            line->points[i] =
                (vt_vec2){point->time, series < 0 ? point->eye.z : point->series[series]};
    }
}

static void add_plots(const feel_result sides[COMPARED_SIDES], vt_buffer *page)
{
    static const feel_label eye_labels[] = {{"The eye's path from above", "cm"},
                                            {"The eye's height", "cm"}};
    vt_buffer_add(page, "<div class=grid>");
    for (int series = SERIES_PATH; series < FEEL_SERIES_COUNT; series++) {
        feel_label label =
            series < 0 ? eye_labels[series - SERIES_PATH] : feel_series_labels[series];
        plot figure = {label.name, label.unit, .is_map = series == SERIES_PATH};
        fill_line(&figure.first, &sides[0], series);
        fill_line(&figure.second, &sides[1], series);
        plot_add(page, &figure);
    }
    vt_buffer_add(page, "</div>\n");
}

static void add_player_section(const feel_comparison *result, int player, vt_buffer *page)
{
    if (result->players > 1)
        vt_buffer_printf(page, "<section><h2>Player %d</h2>", player + 1);
    else
        vt_buffer_add(page, "<section><h2>Feel figures</h2>");
    markup_printf(
        page,
        "<table><tr><th>Figure</th><th class=\"number first\">%s</th>"
        "<th class=\"number second\">%s</th><th class=number>Change</th><th>Unit</th></tr>\n",
        result->names[0], result->names[1]);
    for (vt_feel_figure figure = 0; figure < VT_FEEL_FIGURE_COUNT; figure++) {
        figure_row row = row_of(result->feel[player], figure);
        markup_printf(page,
                      "<tr><td>%s</td><td class=number>%s</td><td class=number>%s</td>"
                      "<td class=number>%s</td><td>%s</td></tr>\n",
                      row.label.name, row.values[0].text, row.values[1].text, row.change.text,
                      row.label.unit);
    }
    vt_buffer_add(page, "</table>\n<h3>The camera</h3>");
    plot_add_legend(page, result->names[0], result->names[1]);
    add_plots(result->feel[player], page);
    vt_buffer_add(page, "</section>\n");
}

void feel_comparison_add_sections(const feel_comparison *result, vt_buffer *page)
{
    for (int player = 0; player < result->players; player++)
        add_player_section(result, player, page);
}

bool feel_comparison_save_report(const feel_comparison *result, const char *folder, vt_error *error)
{
    vt_buffer page = {0};
    markup_begin_page(&page, "Two tunings compared");
    markup_printf(&page,
                  "<p>%s, %s s, with the same action on both sides. Cameras measured: %s</p>\n",
                  result->script, vt_format_fixed(result->seconds, 1).text, result->cameras);
    feel_comparison_add_sections(result, &page);
    vt_buffer_add(&page, "<section><h2>Settings that differ</h2>");
    markup_add_list(&page, "keys",
                    result->changed_keys.length > 0 ? result->changed_keys.text : "none");
    vt_buffer_add(&page, "</section>\n");
    bool saved = markup_save_page(&page, folder, error);
    vt_buffer_free(&page);
    return saved;
}
