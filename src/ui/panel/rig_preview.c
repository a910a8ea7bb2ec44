#include "ui/panel/panel.h"

#include "math/vector.h"
#include "text/number.h"
#include "ui/stack/stack.h"

#include <vantage/rig_preview.h>

#define ASPECT (16.0f / 9.0f)
#define TITLE_HEIGHT 42.0f
#define LEGEND_HEIGHT 20.0f
#define VERDICT_HEIGHT 26.0f
#define DRIVER_HEIGHT 22.0f
#define FOOT_HEIGHT 4.0f /* keeps a scrolled list out of the card's corners */

/* Each part is its centre across, its foot, its width and its height, in cm. */
static const ui_rect hero_parts[] = {{0, 154, 23, 26}, {0, 84, 40, 68},  {-27, 88, 11, 60},
                                     {27, 88, 11, 60}, {-11, 0, 17, 92}, {11, 0, 17, 92}};

static const ui_rect car_parts[VT_COUNT_OF(hero_parts)] = {{0, 30, 180, 58},  {0, 80, 140, 55},
                                                           {-72, 0, 30, 50},  {72, 0, 30, 50},
                                                           {-88, 88, 22, 12}, {88, 88, 22, 12}};

/* The line is the ground under the subject, as the shifts' roll shows it. */
static void paint_subject(gui *g, ui_rect screen, const vt_rig_preview *result, float pivot_height,
                          const ui_rect parts[VT_COUNT_OF(hero_parts)])
{
    float scale = screen.height / fmaxf(result->frame_height, 1);
    vt_vec2 feet = rect_at_percent(screen, result->landing);
    feet.y += (pivot_height + result->view_shift.height) * scale;
    vt_vec2 along = v2_scale(v2_right(heading_direction(result->view_shift.roll)), screen.width);
    if (result->view_shift.roll == 0)
        paint_fill(g, (ui_rect){screen.x, feet.y, screen.width, screen.height}, 0, COLOR_RAISED);
    else
        paint_line(g, v2_sub(feet, along), v2_add(feet, along), 2, COLOR_MUTED);
    for (size_t i = 0; i < VT_COUNT_OF(hero_parts); i++) {
        ui_rect part = rect_scaled(parts[i], scale);
        paint_fill(g,
                   (ui_rect){feet.x + part.x - part.width / 2, feet.y - part.y - part.height,
                             part.width, part.height},
                   11 * scale, COLOR_FAINT);
    }
}

static void drag_spot(editor *e, ui_rect screen, const vt_rig_setup *setup, bool swapped)
{
    gui *g = e->frame->g;
    bool dragged = gui_claim(g, "frame", screen, GUI_SURFACE).dragged;
    gui_tooltip(g, "Drag to choose where the character sits on screen");
    if (!dragged)
        return;
    float x = roundf(100 * ramp(g->pointer.x, screen.x, rect_right(screen)));
    float y = roundf(100 * ramp(g->pointer.y, screen.y, rect_bottom(screen)));
    editor_set(e, gui_format("rig.%s.target", setup->name).text,
               gui_format("%d %d", (int)(swapped ? 100 - x : x), (int)y).text);
}

static void driver_slider(gui *g, ui_rect line, const vt_rig_setup *setup, vt_driver driver,
                          float *reading)
{
    /* The slider goes far enough for full strength in each shift that watches the driver. */
    vt_driver_info info = vt_driver_describe(driver);
    float top = info.natural_top;
    for (size_t i = 0; i < setup->shift_count; i++)
        if (setup->shifts[i].settings.driver == driver)
            top = fmaxf(top, vt_shift_full(&setup->shifts[i].settings));
    top = fminf(top, info.limit);
    gui_range range = {info.is_signed ? -top : 0, top, info.is_flag};

    paint_text(g, cut_left(&line, 92), TEXT_SMALL, vt_driver_names[driver]);
    ui_rect value = cut_right(&line, 38);
    gui_slider(g, vt_driver_names[driver], line, range, reading);
    gui_tooltip(g, gui_format("%s%s%s", info.label, *info.unit ? ", in " : "", info.unit).text);
    paint_text(g, value, aligned(tinted(TEXT_SMALL, COLOR_TEXT), ALIGN_RIGHT),
               vt_format_fixed((double)*reading, range.high < 10 && !range.whole ? 2 : 0).text);
}

/* Returns whether "Play it" was pressed. */
static bool title_line(rig_preview *preview, const editor *e, ui_rect line, const char *name,
                       bool in_use)
{
    gui *g = e->frame->g;
    button_look look = in_use ? BUTTON_PLAIN : BUTTON_CHOSEN;
    bool wanted =
        gui_labelled_button(g, "play", in_use ? "Playing" : "Play it", cut_right(&line, 68), look);
    gui_tooltip(g,
                preview->of_car
                    ? "Drives the car with this camera"
                    : "Makes this the hero's start rig, in play and in the preset that you save");
    cut_right(&line, GAP);
    if (gui_button_face(g, "fold", line, BUTTON_QUIET).clicked)
        preview->folded = !preview->folded;
    paint_icon(g, preview->folded ? ICON_RIGHT : ICON_DOWN, rect_center(cut_left(&line, 20)),
               COLOR_MUTED);
    paint_text(g, line, TEXT_STRONG, gui_format("Preview: %s", name).text);
    return wanted;
}

static void card_body(rig_preview *preview, editor *e, ui_rect area, const vt_rig_setup *setup,
                      const vt_rig_preview *result)
{
    gui *g = e->frame->g;
    ui_rect screen = rect_inset(cut_top(&area, (area.width - 2 * PADDING) / ASPECT), PADDING, 0);
    if (!preview->of_car)
        drag_spot(e, screen, setup, preview->swapped);

    framing layout = {result->target,     result->spot,      result->landing,
                      result->dead_zone,  result->soft_zone, result->arrows,
                      setup->shift_count, result->shortfall, result->hard_zone};
    paint_fill(g, screen, 0, COLOR_WELL);
    ui_rect outer = gui_push_clip(g, screen);
    paint_subject(g, screen, result, setup->settings.pivot_height,
                  preview->of_car ? car_parts : hero_parts);
    paint_framing(g, screen, &layout);
    paint_text(g, (ui_rect){screen.x + 4, screen.y, screen.width - 8, LEGEND_HEIGHT},
               tinted(TEXT_SMALL, COLOR_TEXT), view_shift_words(result->view_shift).text);
    gui_restore_clip(g, outer);
    paint_outline(g, screen, 0, 1, COLOR_HOVER);

    ui_rect legend = rect_inset(cut_top(&area, LEGEND_HEIGHT), PADDING, 0);
    paint_word(g, &legend, tinted(TEXT_SMALL, COLOR_SPOT), "Spot");
    cut_left(&legend, GAP);
    if (!preview->of_car) {
        paint_word(g, &legend, tinted(TEXT_SMALL, COLOR_DEAD_ZONE), "Free Drift");
        cut_left(&legend, GAP);
        paint_word(g, &legend, tinted(TEXT_SMALL, COLOR_SOFT_ZONE), "Full Strength At");
        cut_left(&legend, GAP);
    }
    if (v2_length(result->hard_zone) > 0)
        paint_word(g, &legend, tinted(TEXT_SMALL, COLOR_BAD), "Hard Zone");

    ui_rect line = rect_inset(cut_top(&area, VERDICT_HEIGHT), PADDING, 2);
    if (!preview->of_car && gui_button(g, "Mirror", cut_right(&line, 56),
                                       preview->swapped ? BUTTON_CHOSEN : BUTTON_PLAIN))
        preview->swapped = !preview->swapped;

    float shortfall = fmaxf(result->shortfall.x, result->shortfall.y);
    if (shortfall > FRAMING_TOLERANCE)
        paint_text(g, line, tinted(TEXT_SMALL, COLOR_BAD),
                   gui_format("Reach is %d cm short", (int)ceilf(shortfall)).text);
    else if (result->shifts_capped)
        paint_text(g, line, tinted(TEXT_SMALL, COLOR_ACCENT), "Held by the Shift Limit");
    else
        paint_text(g, line, TEXT_SMALL,
                   gui_format("Lands at %d, %d", (int)roundf(result->landing.x),
                              (int)roundf(result->landing.y))
                       .text);

    cut_bottom(&area, FOOT_HEIGHT);
    ui_rect list = gui_begin_scroll(g, "drivers", area, &preview->scroll);

    bool any = false;
    for (int driver = 0; driver < VT_DRIVER_COUNT; driver++) {
        any |= result->watched[driver];
        if (result->watched[driver])
            driver_slider(g, cut_top(&list, DRIVER_HEIGHT), setup, (vt_driver)driver,
                          &preview->drivers[driver]);
    }
    if (!any)
        paint_paragraph(g, &list, TEXT_SMALL,
                        "Give a shift something to move, and its driver gets a slider here.");

    gui_end_scroll(g, &preview->scroll, list);
}

bool rig_preview_card(rig_preview *preview, editor *e, ui_rect column, const vt_rig_setup *setup,
                      bool in_use)
{
    gui *g = e->frame->g;
    vt_rig_preview_input input = vt_rig_preview_input_defaults();
    input.swapped = preview->swapped && !preview->of_car;
    for (int driver = 0; driver < VT_DRIVER_COUNT; driver++)
        input.drivers[driver] = preview->drivers[driver];
    vt_rig_preview result;
    if (vt_rig_preview_compute(&result, setup, &input) != VT_OK)
        return false;
    bool folded = preview->folded;
    float body_height = (column.width - 2 * PADDING) / ASPECT + LEGEND_HEIGHT + VERDICT_HEIGHT +
                        preview->scroll.content_height + FOOT_HEIGHT;
    column.height = fminf(column.height, TITLE_HEIGHT + (folded ? 0 : body_height));

    gui_begin_group(g, "preview");
    gui_card(g, "card", column, COLOR_SHEET);
    bool wanted = title_line(preview, e, rect_inset(cut_top(&column, TITLE_HEIGHT), PADDING, 9),
                             setup->name, in_use);
    if (!folded)
        card_body(preview, e, column, setup, &result);
    gui_end_group(g);
    return wanted;
}
