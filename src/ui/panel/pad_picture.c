#include "ui/panel/pages.h"

#include "text/number.h"

#define STICK_SIDE 112.0f
#define TRIGGER_WIDTH 14.0f
#define TRIGGER_ROOM 44.0f /* for the bar and its caption */
#define COLOR_ZONE faded(COLOR_GOOD, 0.22f)

/* Cuts two lines off the foot of `area`: a name, and under it the raw reading. */
static void paint_caption(gui *g, ui_rect *area, const char *name, const char *reading, bool acts)
{
    text_style style = aligned(TEXT_SMALL, ALIGN_CENTER);
    paint_text(g, cut_bottom(area, line_height(style)),
               tinted(style, acts ? COLOR_ACCENT : COLOR_MUTED), reading);
    paint_text(g, cut_bottom(area, line_height(style)), style, name);
}

/* Each axis has its own dead zone, so together they make a cross. */
static void paint_stick(gui *g, ui_rect area, const devices *held, int x_axis, const char *name)
{
    vt_vec2 raw = {held->levels[x_axis], held->levels[x_axis + 1]};
    bool acts = devices_level(held, x_axis) != 0 || devices_level(held, x_axis + 1) != 0;
    gui_text reading = gui_format("%s, %s", vt_format_fixed((double)raw.x, 2).text,
                                  vt_format_fixed((double)raw.y, 2).text);
    paint_caption(g, &area, name, reading.text, acts);

    ui_rect travel = rect_fit(cut_top(&area, STICK_SIDE), 1);
    vt_vec2 center = rect_center(travel);
    float zone = travel.width * held->zones.stick_dead_zone;
    paint_fill(g, travel, WIDGET_RADIUS, COLOR_WELL);
    paint_fill(g, rect_around(center, zone, travel.height), 0, faded(COLOR_ZONE, 0.3f));
    paint_fill(g, rect_around(center, travel.width, zone), 0, faded(COLOR_ZONE, 0.3f));
    paint_fill(g, rect_around(center, zone, zone), 0, COLOR_ZONE);
    paint_ring(g, center, travel.width / 2, 1, COLOR_HOVER);
    paint_disc(g, rect_at(travel, (1 + raw.x) / 2, (1 - raw.y) / 2), 3.5f,
               acts ? COLOR_ACCENT : COLOR_MUTED);
}

static void paint_trigger(gui *g, ui_rect area, const devices *held, int input, const char *name)
{
    float raw = held->levels[input];
    bool acts = devices_level(held, input) != 0;
    paint_caption(g, &area, name, vt_format_fixed((double)raw, 2).text, acts);

    ui_rect travel = rect_inset(cut_top(&area, STICK_SIDE), (area.width - TRIGGER_WIDTH) / 2, 0);
    ui_rect pull = rect_inset(travel, 4, 0);
    paint_fill(g, travel, 0, COLOR_WELL);
    paint_fill(g, cut_bottom(&travel, STICK_SIDE * held->zones.trigger_dead_zone), 0, COLOR_ZONE);
    paint_fill(g, cut_bottom(&pull, STICK_SIDE * raw), 0, acts ? COLOR_ACCENT : COLOR_MUTED);
}

void pad_picture(editor *e, ui_rect *column)
{
    gui *g = e->frame->g;
    const devices *held = game_player(e->frame->sim, e->player).devices;
    cut_top(column, 4);
    ui_rect area = cut_top(column, STICK_SIDE + 4 + 2 * line_height(TEXT_SMALL));
    gui_claim(g, "pad", area, GUI_CARD);
    paint_trigger(g, cut_left(&area, TRIGGER_ROOM), held, INPUT_LEFT_TRIGGER, "LT");
    paint_trigger(g, cut_right(&area, TRIGGER_ROOM), held, INPUT_RIGHT_TRIGGER, "RT");
    paint_stick(g, rect_column(area, 0, 2, GAP), held, INPUT_LEFT_STICK_X, "Left stick");
    paint_stick(g, rect_column(area, 1, 2, GAP), held, INPUT_RIGHT_STICK_X, "Right stick");
    cut_top(column, 4);
    paint_paragraph(g, column, TEXT_SMALL,
                    "Let go of the gamepad. If a dot or a bar stays lit, raise its dead zone.");
    cut_top(column, 4);
}
