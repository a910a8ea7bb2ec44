#include "ui/replay/replay.h"

#include "math/vector.h"
#include "text/number.h"
#include "ui/gui/widgets.h"

#define FIGURES_HEIGHT 278.0f /* the least that the table needs */
#define FIGURE_WIDTH 52.0f
#define MORE_WIDTH 104.0f /* kept for "and 12 more" */

enum {
    PLOT_POINTS = 200 /* more would not show, and each is a line to draw */
};

static void label_picture(gui *g, ui_rect bounds, const char *label, ui_color color)
{
    paint_outline(g, rect_inset(bounds, -1, -1), 0, 2, color);
    ui_rect tag = {bounds.x, bounds.y, gui_button_width(g, label), 22};
    paint_fill(g, tag, 0, color);
    paint_text(g, tag, aligned(tinted(TEXT_STRONG, COLOR_ON_ACCENT), ALIGN_CENTER), label);
}

/* The latest change comes first, cut short if need be; the others show whole, or are counted. */
static void list_changes(gui *g, ui_rect line, const runner_comparison *compared)
{
    const text_style muted = tinted(TEXT_BODY, COLOR_MUTED);
    for (size_t left = compared->change_count; left > 0; left--) {
        const runner_change *change = &compared->changes[left - 1];
        change_words words = describe_change(change->key, change->before, change->after);
        float kept = left > 1 ? MORE_WIDTH : 0;
        float needed = text_width(g, muted, words.subject.text) +
                       text_width(g, TEXT_STRONG, words.change.text) + 2 * GAP;
        if (needed + kept > line.width && left < compared->change_count) {
            paint_text(g, line, muted, gui_format("and %zu more", left).text);
            return;
        }
        line.width -= kept;
        paint_word(g, &line, muted, words.subject.text);
        if (line.width > 0)
            paint_word(g, &line, TEXT_STRONG, words.change.text);
        line.width += kept;
        cut_left(&line, PADDING);
    }
}

gui_text figure_text(double value, int decimals)
{
    if (!isfinite(value))
        return gui_format("\xE2\x80\x93");
    if (fabs(value) >= 1e7)
        return gui_format("%sM", vt_format_fixed(value / 1e6, 0).text);
    if (fabs(value) >= 1e5)
        return gui_format("%sk", vt_format_fixed(value / 1e3, 0).text);
    return gui_format("%s", vt_format_fixed(value, decimals).text);
}

static void paint_cell(gui *g, ui_rect *line, ui_color color, const char *text)
{
    paint_text(g, cut_right(line, FIGURE_WIDTH), aligned(tinted(TEXT_SMALL, color), ALIGN_RIGHT),
               text);
}

/* Empty where the two read the same. */
static gui_text difference_text(double before, double after, int decimals)
{
    gui_text old_figure = figure_text(before, decimals);
    if (!isfinite(before + after) || vt_text_is(old_figure.text, figure_text(after, decimals).text))
        return (gui_text){""};
    if (vt_text_is(old_figure.text, figure_text(0, decimals).text))
        return gui_format("from 0");
    int percent = (int)fmin(round(100 * (after - before) / before), 9999);
    return percent ? gui_format("%+d%%", percent) : (gui_text){""};
}

static void figure_table(const ui_frame *frame, ui_rect bounds, const runner_comparison *compared)
{
    gui *g = frame->g;
    double zero = frame->status.start;
    paint_fill(g, bounds, WIDGET_RADIUS, COLOR_SHEET);
    ui_rect column = rect_inset(bounds, PADDING, GAP);
    float height = fminf(column.height / (VT_FEEL_FIGURE_COUNT + 1), 30);
    ui_rect line = cut_top(&column, height);
    paint_cell(g, &line, COLOR_MUTED, "Change");
    paint_cell(g, &line, COLOR_AFTER, "After");
    paint_cell(g, &line, COLOR_BEFORE, "Before");
    const char *title = "Feel";
    for (play_mode mode = 0; mode < MODE_RAIL; mode++)
        if (compared->cameras == MODE_BIT(mode))
            title = play_modes[mode].label;
    paint_text(g, line, TEXT_HEADING,
               gui_format("%s, %s to %s", title, clock_text(compared->start - zero, false).text,
                          clock_text(compared->end - zero, false).text)
                   .text);
    for (int i = 0; i < VT_FEEL_FIGURE_COUNT; i++) {
        line = cut_top(&column, height);
        paint_fill(g, (ui_rect){line.x, line.y, line.width, 1}, 0, COLOR_RAISED);
        const feel_label *label = &feel_figure_labels[i];
        paint_cell(g, &line, COLOR_TEXT,
                   difference_text(compared->before.figures[i], compared->after.figures[i],
                                   label->decimals)
                       .text);
        paint_cell(g, &line, COLOR_AFTER,
                   figure_text(compared->after.figures[i], label->decimals).text);
        paint_cell(g, &line, COLOR_BEFORE,
                   figure_text(compared->before.figures[i], label->decimals).text);
        paint_word(g, &line, tinted(TEXT_SMALL, COLOR_TEXT), label->name);
        if (line.width >= text_width(g, TEXT_SMALL, label->unit))
            paint_text(g, line, tinted(TEXT_SMALL, COLOR_FAINT), label->unit);
    }
}

/* Thins a series to the plot's points, keeping its peaks. */
static plot_series thinned(const feel_result *result, int series, float values[PLOT_POINTS],
                           ui_color color)
{
    size_t count = result->point_count < PLOT_POINTS ? result->point_count : PLOT_POINTS;
    for (size_t i = 0; i < count; i++)
        values[i] = NAN;
    for (size_t i = 0; i < result->point_count; i++) {
        float *peak = &values[i * count / result->point_count];
        *peak = fmaxf(*peak, result->points[i].series[series]);
    }
    return (plot_series){values, count, color};
}

static void feel_plot(const ui_frame *frame, ui_rect bounds, const runner_comparison *compared,
                      int series)
{
    gui *g = frame->g;
    const feel_label *label = &feel_series_labels[series];
    float values[2][PLOT_POINTS];
    const plot_series sides[] = {thinned(&compared->before, series, values[0], COLOR_BEFORE),
                                 thinned(&compared->after, series, values[1], COLOR_AFTER)};
    paint_fill(g, bounds, WIDGET_RADIUS, COLOR_SHEET);
    ui_rect area = gui_plot(g, bounds, label->name, label->unit, sides, VT_COUNT_OF(sides));

    float length = (float)(compared->end - compared->start);
    float elapsed = (float)(frame->status.time - compared->start);
    paint_fill(g, (ui_rect){rect_at(area, ramp(elapsed, 0, length), 0).x, area.y, 1, area.height},
               0, COLOR_TEXT);
    if (gui_claim(g, label->name, bounds, GUI_SURFACE).dragged) {
        float offset = length * ramp(g->pointer.x, area.x, rect_right(area));
        outbox_steer(frame->out, (runner_request){RUNNER_SEEK, compared->start + (double)offset});
    }
}

static bool has_values(const feel_result *result, int series)
{
    for (size_t i = 0; i < result->point_count; i++)
        if (!isnan(result->points[i].series[series]))
            return true;
    return false;
}

/* Plots each series that has values: only a rig has a spot, for one. */
static void feel_plots(const ui_frame *frame, ui_rect area, const runner_comparison *compared)
{
    int shown[FEEL_SERIES_COUNT];
    int count = 0;
    for (int series = 0; series < FEEL_SERIES_COUNT; series++)
        if (has_values(&compared->before, series) || has_values(&compared->after, series))
            shown[count++] = series;
    for (int i = 0; i < count; i++) {
        float step = (area.height + GAP) / (float)count;
        feel_plot(frame, (ui_rect){area.x, area.y + step * (float)i, area.width, step - GAP},
                  compared, shown[i]);
    }
}

void paint_around_pictures(gui *g, ui_rect area, picture_pair pictures)
{
    paint_fill(g, cut_top(&area, pictures.before.y - area.y), 0, COLOR_BACKDROP);
    ui_rect strip = cut_top(&area, pictures.before.height);
    paint_fill(g, area, 0, COLOR_BACKDROP);
    paint_fill(g, cut_left(&strip, pictures.before.x - strip.x), 0, COLOR_BACKDROP);
    cut_left(&strip, pictures.before.width);
    paint_fill(g, cut_left(&strip, pictures.after.x - strip.x), 0, COLOR_BACKDROP);
    cut_left(&strip, pictures.after.width);
    paint_fill(g, strip, 0, COLOR_BACKDROP);
}

picture_pair comparison_sheet(const ui_frame *frame, ui_rect area, float aspect,
                              const runner_comparison *compared)
{
    gui *g = frame->g;
    gui_begin_group(g, "comparison");
    area = rect_inset(area, MARGIN, MARGIN);
    ui_rect title = cut_top(&area, ROW_HEIGHT);
    cut_top(&area, MARGIN);
    float height =
        fminf((area.width - PADDING) / 2 / aspect, area.height - FIGURES_HEIGHT - MARGIN);
    height = fmaxf(height, 1);
    ui_rect band =
        rect_around(rect_center(cut_top(&area, height)), 2 * height * aspect + PADDING, height);
    picture_pair pictures = {rect_column(band, 0, 2, PADDING), rect_column(band, 1, 2, PADDING)};
    cut_top(&area, MARGIN);
    paint_around_pictures(g, g->window, pictures);

    if (gui_labelled_button(g, "end", "Stop comparing",
                            cut_right(&title, gui_button_width(g, "Stop comparing")), BUTTON_PLAIN))
        outbox_steer(frame->out, (runner_request){RUNNER_END_COMPARISON});
    cut_right(&title, GAP);
    list_changes(g, title, compared);

    label_picture(g, pictures.before, "Before", COLOR_BEFORE);
    label_picture(g, pictures.after, "After", COLOR_AFTER);
    figure_table(frame, cut_left(&area, glm_clamp(area.width / 2 - GAP, 320, 420)), compared);
    cut_left(&area, PADDING);
    feel_plots(frame, area, compared);
    gui_end_group(g);
    return pictures;
}
