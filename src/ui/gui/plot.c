#include "ui/gui/widgets.h"

#include "text/number.h"

/* The least of 10, 20, 50, 100 and so on that no value exceeds. */
static float round_top(const plot_series *series, size_t series_count)
{
    float peak = 10;
    for (size_t s = 0; s < series_count; s++)
        for (size_t i = 0; i < series[s].count; i++)
            peak = fmaxf(peak, series[s].values[i]);
    float decade = powf(10, floorf(log10f(peak)));
    static const float multiples[] = {1, 2, 5};
    for (size_t i = 0; i < VT_COUNT_OF(multiples); i++)
        if (peak <= multiples[i] * decade)
            return multiples[i] * decade;
    return 10 * decade;
}

ui_rect gui_plot(gui *g, ui_rect bounds, const char *title, const char *unit,
                 const plot_series *series, size_t series_count)
{
    float top = round_top(series, series_count);
    ui_rect area = rect_inset(bounds, GAP, 3);
    ui_rect caption = cut_top(&area, line_height(TEXT_SMALL));
    paint_word(g, &caption, TEXT_SMALL, title);
    paint_text(g, caption, aligned(tinted(TEXT_SMALL, COLOR_FAINT), ALIGN_RIGHT),
               gui_format("0\xE2\x80\x93%s %s", vt_format_fixed((double)top, 0).text, unit).text);
    cut_bottom(&area, 2);
    paint_fill(g, (ui_rect){area.x, area.y, area.width, 1}, 0, COLOR_RAISED);
    /* A series underneath is wider, so that it shows where both agree. */
    for (size_t s = 0; s < series_count; s++) {
        const plot_series *line = &series[s];
        float width = s + 1 < series_count ? 3 : 1.4f;
        vt_vec2 last = {0};
        for (size_t i = 0; line->count > 1 && i < line->count; i++) {
            vt_vec2 point = rect_at(area, (float)i / (float)(line->count - 1),
                                    1 - fmaxf(line->values[i], 0) / top);
            if (i > 0 && !isnan(line->values[i - 1] + line->values[i]))
                paint_line(g, last, point, width, line->color);
            last = point;
        }
    }
    return area;
}
