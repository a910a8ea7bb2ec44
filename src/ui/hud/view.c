#include "ui/hud/view.h"

#include "math/vector.h"

#define NEAR_DEPTH 30.0f    /* cm */
#define FARTHEST_PLACE 1e5f /* points */

/* Where the car or the hero usually begins, in shares of the picture. */
#define SUBJECT_LEFT 0.35f
#define SUBJECT_TOP 0.38f

static ui_rect in_points(const gui *g, vt_viewport viewport)
{
    return rect_scaled((ui_rect){viewport.x, viewport.y, viewport.width, viewport.height},
                       1 / g->scale);
}

hud_view hud_view_of(const ui_frame *frame, int index, ui_rect room)
{
    hud_view view = {frame, frame->g, index, game_player(frame->sim, index),
                     .world = frame->report.world};
    view.camera = view.player.output->mode;
    if (view.camera == MODE_RAIL && !view.player.rail)
        view.camera = view.player.mode;
    view.picture =
        in_points(view.g, vt_view_frame(&view.player.output->view, view.player.viewport));
    view.area = rect_intersect(room, in_points(view.g, view.player.viewport));
    return view;
}

bool hud_project(const hud_view *view, vt_vec3 point, vt_vec2 *place)
{
    vt_vec2 percent;
    if (!vt_view_project(&view->player.output->view, view->player.viewport, point, &percent))
        return false;
    *place = rect_at_percent(view->picture, percent);
    return v2_length(*place) < FARTHEST_PLACE;
}

void hud_world_line(const hud_view *view, vt_vec3 from, vt_vec3 to, float width, ui_color color)
{
    const vt_view *eye = &view->player.output->view;
    vt_vec3 forward = vt_view_basis(eye).forward;
    float from_depth = v3_dot(v3_sub(from, eye->position), forward) - NEAR_DEPTH;
    float to_depth = v3_dot(v3_sub(to, eye->position), forward) - NEAR_DEPTH;
    if (eye->ortho_width == 0 && (from_depth < 0) != (to_depth < 0)) {
        vt_vec3 crossing = v3_lerp(from, to, from_depth / (from_depth - to_depth));
        *(from_depth < 0 ? &from : &to) = crossing;
    }
    vt_vec2 start;
    vt_vec2 end;
    if (!hud_project(view, from, &start) || !hud_project(view, to, &end))
        return;
    paint_line(view->g, start, end, width + 2, faded(COLOR_SHADE, 0.6f));
    paint_line(view->g, start, end, width, color);
}

float hud_corner_height(const hud_view *view, float width)
{
    bool covers = play_modes[view->player.mode].follows_body &&
                  view->area.x + MARGIN + width > rect_at(view->picture, SUBJECT_LEFT, 0).x;
    return covers ? SUBJECT_TOP * view->area.height : view->area.height - MARGIN - CONTROLS_ROOM;
}

void hud_send(const hud_view *view, command cmd)
{
    outbox_command(view->frame->out, view->index, cmd);
}

status_note rule_status(const vt_rule_report *rule)
{
    if (rule->holds)
        return rule->wins ? (status_note){"in use", COLOR_GOOD}
                          : (status_note){"holds, not in use", COLOR_TEXT};
    if (!rule->settings->enabled)
        return (status_note){"off", COLOR_FAINT};
    if (rule->out_of_sight)
        return (status_note){"out of sight", COLOR_BAD};
    return rule->met ? (status_note){"in its delay", COLOR_COOL}
                     : (status_note){"not met", COLOR_FAINT};
}
