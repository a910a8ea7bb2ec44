#include "ui/stack/stack.h"

#include "math/vector.h"
#include "text/number.h"

static ui_rect zone_bounds(ui_rect screen, vt_vec2 spot, vt_vec2 zone)
{
    return rect_between(rect_at_percent(screen, v2_sub(spot, zone)),
                        rect_at_percent(screen, v2_add(spot, zone)));
}

/* A dark edge keeps a zone legible over a bright scene. */
static void paint_zone(gui *g, ui_rect bounds, ui_color color)
{
    paint_outline(g, rect_inset(bounds, -1, -1), 3, 4.5f, COLOR_SHADE);
    paint_outline(g, bounds, 2, 2.5f, color);
}

void paint_framing(gui *g, ui_rect screen, const framing *layout)
{
    vt_vec2 spot = rect_at_percent(screen, layout->spot);
    vt_vec2 subject = rect_at_percent(screen, layout->subject);
    ui_rect dead_zone = zone_bounds(screen, layout->spot, layout->dead_zone);
    paint_grid(g, screen, 3, COLOR_EDGE);
    vt_vec2 hard = layout->hard_zone;
    if (hard.x > 0 || hard.y > 0)
        paint_zone(g,
                   zone_bounds(screen, (vt_vec2){50, 50},
                               (vt_vec2){hard.x > 0 ? hard.x : 50, hard.y > 0 ? hard.y : 50}),
                   COLOR_BAD);
    paint_zone(g, zone_bounds(screen, layout->spot, layout->soft_zone), COLOR_SOFT_ZONE);
    paint_fill(g, dead_zone, 0, faded(COLOR_DEAD_ZONE, 0.12f));
    paint_zone(g, dead_zone, COLOR_DEAD_ZONE);

    vt_vec2 tail = layout->target;
    for (size_t i = 0; i < layout->shift_count; i++) {
        vt_vec2 head = v2_add(tail, layout->shifts[i]);
        if (v2_length(layout->shifts[i]) > 0.1f)
            paint_arrow(g, rect_at_percent(screen, tail), rect_at_percent(screen, head), 1.6f,
                        COLOR_TEXT);
        tail = head;
    }

    paint_ring(g, rect_at_percent(screen, layout->target), 4, 1.2f, COLOR_TEXT);
    paint_cross(g, spot, 4, 9, 4.5f, COLOR_SHADE);
    paint_cross(g, spot, 4, 9, 1.8f, COLOR_SPOT);
    if (fmaxf(layout->shortfall.x, layout->shortfall.y) > FRAMING_TOLERANCE)
        paint_line(g, subject, spot, 2.5f, COLOR_BAD);
    paint_disc(g, subject, 2.5f, COLOR_TEXT);
}

gui_text view_shift_words(vt_view_shift shift)
{
    static const char *const names[] = {"fov", "distance", "height", "pitch", "yaw", "roll"};
    const float values[] = {shift.fov,   shift.distance, shift.height,
                            shift.pitch, shift.yaw,      shift.roll};
    gui_text words = {""};
    for (size_t i = 0; i < VT_COUNT_OF(names); i++) {
        float value = roundf(values[i] * 10) / 10;
        if (value != 0)
            words = gui_format("%s%s%s %s%s", words.text, *words.text ? ", " : "", names[i],
                               value > 0 ? "+" : "",
                               vt_format_float(fabsf(value) < 20 ? value : roundf(value)).text);
    }
    return words;
}
