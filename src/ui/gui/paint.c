#include "ui/gui/paint.h"

#include "math/vector.h"

#include <string.h>

#define ELLIPSIS "\xE2\x80\xA6"
#define CAPITAL_HEIGHT 0.73f /* of the em */

static bool is_clipped_away(const gui *g, ui_rect bounds)
{
    return !(rect_gap(bounds, g->clip) < 0);
}

static void paint_rect(gui *g, ui_rect pixels, float radius, float border, ui_color color)
{
    radius = fminf(radius * g->scale, fminf(pixels.width, pixels.height) / 2);
    draw_list_add(&g->list, (draw_command){DRAW_RECT, faded(color, g->opacity),
                                           .rect = {pixels, radius, border}});
}

/* These take points, and give draw-list pixels that are a whole number of screen pixels. */
static float whole_place(const gui *g, float points)
{
    return roundf(points * g->scale / g->screen_pixel) * g->screen_pixel;
}

static float whole_size(const gui *g, float points)
{
    return fmaxf(whole_place(g, points), g->screen_pixel);
}

static ui_rect on_whole_pixels(const gui *g, ui_rect bounds)
{
    float x = whole_place(g, bounds.x);
    float y = whole_place(g, bounds.y);
    return (ui_rect){x, y, fmaxf(whole_place(g, rect_right(bounds)) - x, g->screen_pixel),
                     fmaxf(whole_place(g, rect_bottom(bounds)) - y, g->screen_pixel)};
}

void paint_fill(gui *g, ui_rect bounds, float radius, ui_color color)
{
    if (!rect_is_empty(bounds) && !is_clipped_away(g, bounds))
        paint_rect(g, on_whole_pixels(g, bounds), radius, 0, color);
}

void paint_outline(gui *g, ui_rect bounds, float radius, float width, ui_color color)
{
    if (!is_clipped_away(g, bounds))
        paint_rect(g, on_whole_pixels(g, bounds), radius, whole_size(g, width), color);
}

void paint_ring(gui *g, vt_vec2 center, float radius, float width, ui_color color)
{
    ui_rect bounds = rect_around(center, 2 * radius, 2 * radius);
    if (!is_clipped_away(g, bounds))
        paint_rect(g, rect_scaled(bounds, g->scale), radius, width * g->scale, color);
}

void paint_disc(gui *g, vt_vec2 center, float radius, ui_color color)
{
    paint_ring(g, center, radius, 0, color);
}

void paint_line(gui *g, vt_vec2 from, vt_vec2 to, float width, ui_color color)
{
    if (is_clipped_away(g, rect_inset(rect_between(from, to), -width, -width)))
        return;
    draw_list_add(&g->list, (draw_command){DRAW_LINE, faded(color, g->opacity),
                                           .line = {v2_scale(from, g->scale),
                                                    v2_scale(to, g->scale), width * g->scale}});
}

void paint_arrow(gui *g, vt_vec2 from, vt_vec2 to, float width, ui_color color)
{
    vt_vec2 back = v2_limit(v2_sub(from, to), 4 * width);
    vt_vec2 side = {-back.y * 0.7f, back.x * 0.7f};
    paint_line(g, from, to, width, color);
    paint_line(g, to, v2_add(v2_add(to, back), side), width, color);
    paint_line(g, to, v2_sub(v2_add(to, back), side), width, color);
}

void paint_triangle(gui *g, vt_vec2 a, vt_vec2 b, vt_vec2 c, ui_color color)
{
    draw_list_add(&g->list,
                  (draw_command){DRAW_TRIANGLE, faded(color, g->opacity),
                                 .triangle = {v2_scale(a, g->scale), v2_scale(b, g->scale),
                                              v2_scale(c, g->scale)}});
}

void paint_cross(gui *g, vt_vec2 center, float inner, float outer, float width, ui_color color)
{
    static const vt_vec2 arms[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (size_t i = 0; i < VT_COUNT_OF(arms); i++)
        paint_line(g, v2_add_scaled(center, arms[i], inner), v2_add_scaled(center, arms[i], outer),
                   width, color);
}

void paint_grid(gui *g, ui_rect area, int cells, ui_color color)
{
    for (int i = 1; i < cells; i++) {
        float share = (float)i / (float)cells;
        vt_vec2 crossing = rect_at(area, share, share);
        paint_fill(g, (ui_rect){crossing.x, area.y, 1, area.height}, 0, color);
        paint_fill(g, (ui_rect){area.x, crossing.y, area.width, 1}, 0, color);
    }
}

enum {
    MAX_STROKES = 7
};

/* Each stroke is x y x y, in points from the centre. A mirrored icon shares its twin's. */
static const signed char icon_strokes[][MAX_STROKES][4] = {
    [ICON_CLOSE] = {{-4, -4, 4, 4}, {-4, 4, 4, -4}},
    [ICON_MENU] = {{-5, -4, 5, -4}, {-5, 0, 5, 0}, {-5, 4, 5, 4}},
    [ICON_UNDO] = {{-2, -5, -5, -2},
                   {-5, -2, -2, 1},
                   {-5, -2, 3, -2},
                   {3, -2, 5, 0},
                   {5, 0, 5, 3},
                   {5, 3, 3, 5},
                   {3, 5, -1, 5}},
    [ICON_LEFT] = {{2, -4, -2, 0}, {-2, 0, 2, 4}},
    [ICON_DOWN] = {{-4, -2, 0, 2}, {0, 2, 4, -2}},
    [ICON_MINUS] = {{-4, 0, 4, 0}},
    [ICON_PLUS] = {{-4, 0, 4, 0}, {0, -4, 0, 4}},
    [ICON_PLAY] = {{-3, -5, 5, 0}, {5, 0, -3, 5}, {-3, 5, -3, -5}},
    [ICON_PAUSE] = {{-3, -5, -3, 5}, {3, -5, 3, 5}},
    [ICON_STEP_BACK] = {{0, -4, -4, 0}, {-4, 0, 0, 4}, {4, -4, 4, 4}},
};

void paint_icon(gui *g, gui_icon icon, vt_vec2 center, ui_color color)
{
    bool mirrored = icon == ICON_REDO || icon == ICON_RIGHT || icon == ICON_STEP_FORWARD;
    float side = mirrored ? -1 : 1;
    for (int i = 0; i < MAX_STROKES; i++) {
        const signed char *ends = icon_strokes[mirrored ? icon - 1 : icon][i];
        vt_vec2 from = {center.x + side * (float)ends[0], center.y + (float)ends[1]};
        vt_vec2 to = {center.x + side * (float)ends[2], center.y + (float)ends[3]};
        if (v2_distance(from, to) > 0)
            paint_line(g, from, to, 1.6f, color);
    }
}

static ui_font font_of(const gui *g, text_style style)
{
    return (ui_font){whole_size(g, style.size), style.bold};
}

float span_width(const gui *g, text_style style, vt_span text)
{
    return g->measure(g->measure_context, font_of(g, style), text.start, text.length) / g->scale;
}

float text_width(const gui *g, text_style style, const char *text)
{
    return span_width(g, style, vt_span_of(text));
}

void paint_span(gui *g, float left, float middle, text_style style, vt_span text)
{
    ui_font font = font_of(g, style);
    float baseline = middle + font.size / g->scale * CAPITAL_HEIGHT / 2;
    vt_vec2 origin = {whole_place(g, left), whole_place(g, baseline)};
    draw_list_add_text(&g->list, origin, font, faded(style.color, g->opacity), text);
}

/* The most whole characters that fit in the width. */
static vt_span fitting_prefix(const gui *g, text_style style, vt_span text, float width)
{
    size_t fits = 0;
    size_t too_long = text.length + 1;
    while (too_long - fits > 1) {
        size_t middle = (fits + too_long) / 2;
        if (span_width(g, style, vt_span_prefix(text, middle)) <= width)
            fits = middle;
        else
            too_long = middle;
    }
    return vt_span_prefix(text, fits);
}

static void paint_aligned(gui *g, ui_rect bounds, text_style style, vt_span text)
{
    if (is_clipped_away(g, bounds))
        return;
    float middle = rect_center(bounds).y;
    float spare = bounds.width - span_width(g, style, text);
    if (spare > -0.5f) {
        paint_span(g, bounds.x + spare * (float)style.align / ALIGN_RIGHT, middle, style, text);
        return;
    }
    vt_span kept = fitting_prefix(g, style, text, bounds.width - text_width(g, style, ELLIPSIS));
    paint_span(g, bounds.x, middle, style, kept);
    paint_span(g, bounds.x + span_width(g, style, kept), middle, style, vt_span_of(ELLIPSIS));
}

void paint_text(gui *g, ui_rect bounds, text_style style, const char *text)
{
    paint_aligned(g, bounds, style, vt_span_of(text));
}

void paint_word(gui *g, ui_rect *row, text_style style, const char *text)
{
    paint_text(g, *row, style, text);
    cut_left(row, fminf(text_width(g, style, text) + GAP, row->width));
}

void paint_tag(gui *g, vt_vec2 center, text_style style, const char *text)
{
    float height = roundf(line_height(style)) + 4;
    ui_rect bounds = rect_around(center, text_width(g, style, text) + height, height);
    paint_fill(g, bounds, height / 2, COLOR_CARD);
    paint_text(g, bounds, aligned(style, ALIGN_CENTER), text);
}

/* Takes the words that fit off the front of the text. A word wider than the line is broken. */
static vt_span take_line(const gui *g, text_style style, const char **rest, float width)
{
    const char *text = *rest;
    size_t end = strcspn(text, "\n");
    size_t length = fitting_prefix(g, style, (vt_span){text, end}, width + 0.01f).length;
    if (length < end) {
        size_t space = length;
        while (space > 0 && text[space] != ' ')
            space--;
        if (space > 0)
            length = space;
        else if (length == 0)
            length = next_character(text, 0);
    }
    *rest = text + length + (text[length] == ' ' || text[length] == '\n');
    return (vt_span){text, length};
}

void paint_paragraph(gui *g, ui_rect *column, text_style style, const char *text)
{
    while (*text) {
        vt_span line = take_line(g, style, &text, column->width);
        paint_aligned(g, cut_top(column, line_height(style)), style, line);
    }
}

float paragraph_height(const gui *g, float width, text_style style, const char *text)
{
    int lines = 0;
    for (; *text; lines++)
        take_line(g, style, &text, width);
    return (float)lines * line_height(style);
}
