#include "capture/plot.h"

#include "capture/markup.h"
#include "text/number.h"

#include <math.h>

/* The picture's own units. */
enum {
    WIDTH = 380,
    HEIGHT = 220,
    LEFT = 48,
    RIGHT = WIDTH - 10,
    TOP = 8,
    BOTTOM = HEIGHT - 20
};

typedef struct axis {
    double low, high; /* values */
    double from, to;  /* where they are drawn */
} axis;

static bool is_drawn(vt_vec2 point)
{
    return isfinite(point.x) && isfinite(point.y);
}

static void include(axis *along, double value)
{
    along->low = fmin(along->low, value);
    along->high = fmax(along->high, value);
}

static void include_line(axis *x, axis *y, const plot_line *line)
{
    for (size_t i = 0; i < line->count; i++) {
        if (is_drawn(line->points[i])) {
            include(x, (double)line->points[i].x);
            include(y, (double)line->points[i].y);
        }
    }
}

static void set_span(axis *along, double span)
{
    double middle = (along->low + along->high) / 2;
    along->low = middle - span / 2;
    along->high = middle + span / 2;
}

static double span_of(axis along)
{
    return along.high - along.low;
}

static void fit_axes(const plot *figure, axis *x, axis *y)
{
    if (figure->band > 0) {
        include(y, (double)figure->band);
        include(y, (double)-figure->band);
    }
    if (figure->is_map) {
        double scale =
            1.1 * fmax(fmax(span_of(*x), 100) / (RIGHT - LEFT), span_of(*y) / (BOTTOM - TOP));
        set_span(x, scale * (RIGHT - LEFT));
        set_span(y, scale * (BOTTOM - TOP));
        return;
    }
    x->high = fmax(x->high, x->low + 0.001);
    /* A level line gets room round it, or rounding in its last digit would fill the plot. */
    set_span(y, fmax(1.1 * span_of(*y), fmax(fabs(y->high) * 1e-4, 0.002)));
}

static double place(axis along, double value)
{
    return along.from + (value - along.low) / span_of(along) * (along.to - along.from);
}

static vt_number_text place_text(axis along, double value)
{
    return vt_format_fixed(place(along, value), 1);
}

/* 1, 2 or 5 times a power of ten, for three to six ticks. */
static double tick_step(axis along)
{
    double rough = span_of(along) / 6;
    double power = pow(10, floor(log10(rough)));
    if (rough <= 2 * power)
        return 2 * power;
    return rough <= 5 * power ? 5 * power : 10 * power;
}

static void add_ticks(vt_buffer *page, axis along, bool upright, const char *suffix)
{
    double step = tick_step(along);
    int decimals = (int)fmax(0, -floor(log10(step) + 0.01));
    for (int i = 0; i < 8; i++) {
        double value = (ceil(along.low / step) + i) * step;
        if (value > along.high)
            break;
        vt_number_text at = place_text(along, value);
        if (upright)
            vt_buffer_printf(page,
                             "<path class=rule d=\"M%d %sH%d\"/>"
                             "<text x=%d y=%s dy=3 text-anchor=end>",
                             LEFT, at.text, RIGHT, LEFT - 5, at.text);
        else
            vt_buffer_printf(page,
                             "<path class=rule d=\"M%s %dV%d\"/>"
                             "<text x=%s y=%d text-anchor=middle>",
                             at.text, TOP, BOTTOM, at.text, BOTTOM + 14);
        vt_buffer_printf(page, "%s%s</text>", vt_format_fixed(value, decimals).text, suffix);
    }
}

static void add_line(vt_buffer *page, const plot_line *line, const char *class_name, bool wraps,
                     axis x, axis y)
{
    vt_buffer_printf(page, "<path class=%s d=\"", class_name);
    for (size_t i = 0; i < line->count; i++) {
        vt_vec2 point = line->points[i];
        if (!is_drawn(point))
            continue;
        bool joined = i > 0 && is_drawn(line->points[i - 1]) &&
                      !(wraps && fabsf(point.y - line->points[i - 1].y) > 180);
        /* The step of no length makes a lone point show as a dot. */
        vt_buffer_printf(page, "%c%s %s%s", joined ? 'L' : 'M', place_text(x, (double)point.x).text,
                         place_text(y, (double)point.y).text, joined ? "" : "h0");
    }
    vt_buffer_add(page, "\"/>");
}

void plot_add(vt_buffer *page, const plot *figure)
{
    axis x = {(double)INFINITY, (double)-INFINITY, LEFT, RIGHT};
    axis y = {(double)INFINITY, (double)-INFINITY, BOTTOM, TOP};
    include_line(&x, &y, &figure->first);
    include_line(&x, &y, &figure->second);
    if (x.low > x.high)
        return;
    fit_axes(figure, &x, &y);
    markup_printf(page, "<figure><figcaption>%s%s%s", figure->title, figure->unit[0] ? ", " : "",
                  figure->unit);
    vt_buffer_printf(page, "</figcaption><svg viewBox=\"0 0 %d %d\" role=img>", WIDTH, HEIGHT);
    add_ticks(page, x, false, figure->is_map ? "" : " s");
    add_ticks(page, y, true, "");
    double band = (double)figure->band;
    if (band > 0)
        vt_buffer_printf(page, "<rect class=band x=%d y=%s width=%d height=\"%s\"/>", LEFT,
                         place_text(y, band).text, RIGHT - LEFT,
                         vt_format_fixed(fmax(place(y, -band) - place(y, band), 1), 1).text);
    add_line(page, &figure->first, "first", figure->wraps, x, y);
    add_line(page, &figure->second, "second", figure->wraps, x, y);
    if (figure->has_mark && is_drawn(figure->mark)) {
        vt_number_text across = place_text(x, (double)figure->mark.x);
        if (figure->is_map)
            vt_buffer_printf(page, "<circle class=mark cx=%s cy=%s r=\"7\"/>", across.text,
                             place_text(y, (double)figure->mark.y).text);
        else
            vt_buffer_printf(page, "<path class=mark d=\"M%s %dV%d\"/>", across.text, TOP, BOTTOM);
    }
    vt_buffer_add(page, "</svg></figure>\n");
}

void plot_add_legend(vt_buffer *page, const char *first, const char *second)
{
    markup_printf(page, "<p><b class=first>━━</b> %s &emsp;<b class=second>──</b> %s</p>\n", first,
                  second);
}
