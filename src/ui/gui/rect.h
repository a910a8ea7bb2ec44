/* Layout by cutting: each cut takes a strip off one side of a rectangle and returns it. */
#ifndef VANTAGE_UI_GUI_RECT_H
#define VANTAGE_UI_GUI_RECT_H

#include "ui/draw_list.h"

#include <math.h>

static inline float rect_right(ui_rect rect)
{
    return rect.x + rect.width;
}

static inline float rect_bottom(ui_rect rect)
{
    return rect.y + rect.height;
}

/* The point at these fractions of the width and height. */
static inline vt_vec2 rect_at(ui_rect rect, float across, float down)
{
    return (vt_vec2){rect.x + rect.width * across, rect.y + rect.height * down};
}

static inline vt_vec2 rect_at_percent(ui_rect rect, vt_vec2 percent)
{
    return rect_at(rect, percent.x / 100, percent.y / 100);
}

static inline vt_vec2 rect_center(ui_rect rect)
{
    return rect_at(rect, 0.5f, 0.5f);
}

static inline ui_rect rect_around(vt_vec2 center, float width, float height)
{
    return (ui_rect){center.x - width / 2, center.y - height / 2, width, height};
}

static inline ui_rect rect_between(vt_vec2 a, vt_vec2 b)
{
    return (ui_rect){fminf(a.x, b.x), fminf(a.y, b.y), fabsf(a.x - b.x), fabsf(a.y - b.y)};
}

/* Negative margins grow it. */
static inline ui_rect rect_inset(ui_rect rect, float across, float down)
{
    return (ui_rect){rect.x + across, rect.y + down, rect.width - 2 * across,
                     rect.height - 2 * down};
}

static inline ui_rect rect_scaled(ui_rect rect, float factor)
{
    return (ui_rect){rect.x * factor, rect.y * factor, rect.width * factor, rect.height * factor};
}

/* The largest rectangle of this width over height, in the middle. */
static inline ui_rect rect_fit(ui_rect rect, float aspect)
{
    float width = fminf(rect.width, rect.height * aspect);
    return rect_around(rect_center(rect), width, width / aspect);
}

static inline bool rect_is_empty(ui_rect rect)
{
    return !(rect.width > 0 && rect.height > 0);
}

static inline bool rect_contains(ui_rect rect, vt_vec2 point)
{
    return point.x >= rect.x && point.x < rect_right(rect) && point.y >= rect.y &&
           point.y < rect_bottom(rect);
}

static inline ui_rect rect_intersect(ui_rect a, ui_rect b)
{
    float x = fmaxf(a.x, b.x);
    float y = fmaxf(a.y, b.y);
    return (ui_rect){x, y, fmaxf(0, fminf(rect_right(a), rect_right(b)) - x),
                     fmaxf(0, fminf(rect_bottom(a), rect_bottom(b)) - y)};
}

/* The space between two rectangles; negative when they overlap. */
static inline float rect_gap(ui_rect a, ui_rect b)
{
    return fmaxf(fmaxf(a.x - rect_right(b), b.x - rect_right(a)),
                 fmaxf(a.y - rect_bottom(b), b.y - rect_bottom(a)));
}

static inline ui_rect cut_left(ui_rect *rect, float width)
{
    ui_rect strip = {rect->x, rect->y, width, rect->height};
    rect->x += width;
    rect->width -= width;
    return strip;
}

static inline ui_rect cut_right(ui_rect *rect, float width)
{
    rect->width -= width;
    return (ui_rect){rect_right(*rect), rect->y, width, rect->height};
}

static inline ui_rect cut_top(ui_rect *rect, float height)
{
    ui_rect strip = {rect->x, rect->y, rect->width, height};
    rect->y += height;
    rect->height -= height;
    return strip;
}

static inline ui_rect cut_bottom(ui_rect *rect, float height)
{
    rect->height -= height;
    return (ui_rect){rect->x, rect_bottom(*rect), rect->width, height};
}

/* One of `count` equal columns with gaps between them. */
static inline ui_rect rect_column(ui_rect rect, int index, int count, float gap)
{
    float step = (rect.width + gap) / (float)count;
    return (ui_rect){rect.x + step * (float)index, rect.y, step - gap, rect.height};
}

#endif
