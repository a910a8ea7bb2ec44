#include "ui/stack/framing.h"

#include "camera/core/vector.h"
#include "ui/gui/paint.h"

vt_vec2 framing_place(ui_rect picture, vt_vec2 percent)
{
    return rect_at(picture, percent.x / 100, percent.y / 100);
}

static void paint_thirds(gui *g, ui_rect picture)
{
    for (int i = 1; i <= 2; i++) {
        vt_vec2 crossing = rect_at(picture, (float)i / 3, (float)i / 3);
        paint_fill(g, (ui_rect){crossing.x, picture.y, 1, picture.height}, 0, COLOR_EDGE);
        paint_fill(g, (ui_rect){picture.x, crossing.y, picture.width, 1}, 0, COLOR_EDGE);
    }
}

static ui_rect zone_bounds(ui_rect picture, vt_vec2 spot, vt_vec2 zone)
{
    return rect_between(framing_place(picture, v2_sub(spot, zone)),
                        framing_place(picture, v2_add(spot, zone)));
}

static void paint_shifts(gui *g, ui_rect picture, const framing *shot)
{
    vt_vec2 tail = shot->target;
    for (size_t i = 0; i < shot->shift_count; i++) {
        vt_vec2 head = v2_add(tail, shot->shifts[i]);
        if (v2_length(shot->shifts[i]) > 0.1f)
            paint_arrow(g, framing_place(picture, tail), framing_place(picture, head), 1.6f,
                        COLOR_TEXT);
        tail = head;
    }
}

void paint_framing(gui *g, ui_rect picture, const framing *shot)
{
    vt_vec2 spot = framing_place(picture, shot->spot);
    vt_vec2 subject = framing_place(picture, shot->subject);
    ui_rect dead_zone = zone_bounds(picture, shot->spot, shot->dead_zone);
    paint_thirds(g, picture);
    paint_outline(g, zone_bounds(picture, shot->spot, shot->soft_zone), 0, 1, COLOR_COOL);
    paint_fill(g, dead_zone, 0, faded(COLOR_GOOD, 0.12f));
    paint_outline(g, dead_zone, 0, 1, COLOR_GOOD);
    paint_shifts(g, picture, shot);
    if (fmaxf(shot->shortfall.x, shot->shortfall.y) > FRAMING_TOLERANCE)
        paint_line(g, subject, spot, 2.5f, COLOR_BAD);
    paint_ring(g, framing_place(picture, shot->target), 4, 1.2f, COLOR_TEXT);
    paint_cross(g, spot, 4, 9, 1.8f, COLOR_ACCENT);
    paint_disc(g, subject, 2.5f, COLOR_TEXT);
}
