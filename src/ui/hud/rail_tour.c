/* A map's own tour: a flight along its rail of that name, with a caption at each stop. */
#include "ui/hud/hud.h"

#include "math/vector.h"

#define CARD_WIDTH 620.0f

static bool has_rail_tour(const hud_view *view)
{
    return vt_settings_values(view->player.settings, "rail." TOUR_RAIL) != NULL;
}

bool tour_can_start(const hud_view *view)
{
    return has_rail_tour(view) || view->frame->model->map;
}

void tour_start(const hud_view *view)
{
    const ui_model *model = view->frame->model;
    if (model->tour)
        outbox_tour(view->frame->out, (tour_request){TOUR_TOGGLE_CONTROLS});
    else if (has_rail_tour(view) && !(model->map && vt_text_is(model->map, DEFAULT_MAP)))
        hud_send(view, command_named(COMMAND_RAIL, TOUR_RAIL));
    else
        outbox_tour(view->frame->out, (tour_request){TOUR_GO_TO});
}

bool rail_tour_is_running(const player_report *player)
{
    return player->rail && vt_text_is(player->rail_name, TOUR_RAIL);
}

/* `stop` counts from 0. */
static void skip_button(const hud_view *view, ui_rect bounds, gui_icon icon, int stop, int count)
{
    button_look look = stop >= 0 && stop < count ? BUTTON_PLAIN : BUTTON_DISABLED;
    if (!gui_icon_button(view->g, icon == ICON_LEFT ? "back" : "next", icon, bounds, look))
        return;
    command cmd = command_named(COMMAND_RAIL, TOUR_RAIL);
    cmd.numbers[cmd.count++] = (float)(stop + 1);
    hud_send(view, cmd);
}

void rail_tour_card(const hud_view *view, bool with_buttons)
{
    gui *g = view->g;
    vt_rail_report tour = vt_rail_get_report(view->player.rail);
    float width = fminf(CARD_WIDTH, view->area.width - 2 * MARGIN);
    float text_height = paragraph_height(g, width - 2 * (PADDING + 4), TEXT_LARGE, tour.caption);
    float height = 2 * PADDING + ROW_HEIGHT + 2 * GAP + text_height + 6;
    ui_rect bounds = {rect_center(view->area).x - width / 2,
                      rect_bottom(view->area) - 2 * MARGIN - height, width, height};

    size_t outer = gui_enter(g, "tour");
    ui_rect inside = rect_inset(gui_card(g, "card", bounds, COLOR_CARD), 4, 0);
    ui_rect line = cut_top(&inside, ROW_HEIGHT);
    if (with_buttons) {
        if (gui_button(view->g, "End tour", cut_right(&line, 76), BUTTON_PLAIN))
            hud_send(view, (command){COMMAND_RAIL_END});
        cut_right(&line, GAP);
        skip_button(view, cut_right(&line, 30), ICON_RIGHT, tour.stop + 1, tour.stop_count);
        cut_right(&line, 3);
        skip_button(view, cut_right(&line, 30), ICON_LEFT, tour.stop - 1, tour.stop_count);
        cut_right(&line, PADDING);
    }
    if (tour.stop >= 0)
        paint_text(g, cut_right(&line, 52), aligned(TEXT_SMALL, ALIGN_RIGHT),
                   gui_format("%d of %d", tour.stop + 1, tour.stop_count).text);
    paint_text(g, line, tinted(TEXT_TITLE, COLOR_ACCENT), *tour.title ? tour.title : "Guided tour");
    cut_top(&inside, GAP);
    paint_paragraph(g, &inside, TEXT_LARGE, tour.caption);

    ui_rect progress = cut_bottom(&inside, 3);
    paint_fill(g, progress, 1.5f, COLOR_HOVER);
    progress.width *= tour.total_time > 0 ? ramp(tour.time, 0, tour.total_time) : 0;
    paint_fill(g, progress, 1.5f, COLOR_ACCENT);
    gui_leave(g, outer);
}
