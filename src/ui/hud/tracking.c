/* Which units the top-down camera tracks, and with what weights. */
#include "ui/hud/hud.h"

#include "math/vector.h"
#include "ui/labels.h"

#define CARD_WIDTH 392.0f
#define TAG_RISE 14.0f /* points above a unit's head */

enum {
    MAX_TAGS = 64 /* more would hide the units */
};

void weight_tags(const hud_view *view)
{
    if (view->camera != MODE_TOPDOWN || view->player.selected_count == 0)
        return;
    size_t count = 0;
    const body *bodies = world_bodies(view->world, &count);
    int tags = 0;
    for (const body *unit = bodies; unit < bodies + count && tags < MAX_TAGS; unit++) {
        vt_vec3 head = v2_at_height(v3_planar(unit->pose.position), body_bounds(unit).max.z);
        vt_vec2 place;
        if (unit->weight <= 0 || !hud_project(view, head, &place) ||
            !rect_contains(view->area, place))
            continue;
        paint_tag(view->g, (vt_vec2){place.x, place.y - TAG_RISE}, tinted(TEXT_SMALL, COLOR_TEXT),
                  gui_format("%g", (double)unit->weight).text);
        tags++;
    }
}

static void weigh_button(const hud_view *view, const char *name, const char *label, ui_rect bounds,
                         action which, button_look look)
{
    if (gui_button_face(view->g, name, bounds, look).clicked)
        hud_send(view, game_weigh_command(view->frame->sim, view->index, which));
    bool chosen = look == BUTTON_CHOSEN;
    ui_rect words = rect_inset(bounds, 8, 0);
    paint_word(view->g, &words, tinted(TEXT_BODY, chosen ? COLOR_ON_ACCENT : COLOR_TEXT), label);
    paint_text(view->g, words,
               aligned(tinted(TEXT_SMALL, chosen ? COLOR_ON_ACCENT : COLOR_MUTED), ALIGN_RIGHT),
               action_label(view->frame->host, &view->player, which).text);
}

void selection_card(const hud_view *view)
{
    gui *g = view->g;
    if (view->player.mode != MODE_TOPDOWN || view->player.selected_count == 0)
        return;
    vt_vec2 center = {rect_center(view->area).x, rect_bottom(view->area) - CONTROLS_ROOM};
    ui_rect bounds =
        rect_around(center, fminf(CARD_WIDTH, view->area.width - 2 * MARGIN), ROW_HEIGHT + 2 * GAP);
    bounds.y = center.y - bounds.height + MARGIN;
    gui_card(g, "selection", bounds, COLOR_CARD);
    ui_rect line = rect_inset(bounds, GAP, GAP);

    float weight = game_selection_weight(view->frame->sim, view->index);
    bool tracked = weight > 0;
    weigh_button(view, "track", tracked ? "Tracked" : "Track", rect_column(line, 0, 4, GAP),
                 ACTION_TRACK, tracked ? BUTTON_CHOSEN : BUTTON_PLAIN);
    weigh_button(view, "lighter", "Less", rect_column(line, 1, 4, GAP), ACTION_LIGHTER,
                 tracked ? BUTTON_PLAIN : BUTTON_DISABLED);
    paint_text(g, rect_column(line, 2, 4, GAP), aligned(TEXT_BODY, ALIGN_CENTER),
               gui_format("Weight %g", (double)weight).text);
    weigh_button(view, "heavier", "More", rect_column(line, 3, 4, GAP), ACTION_HEAVIER,
                 BUTTON_PLAIN);
}
