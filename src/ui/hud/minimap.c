#include "ui/hud/hud.h"

#include "math/vector.h"
#include "ui/hud/chart.h"
#include "world/outline.h"

#include <string.h>

#define LEAST_SHARE 0.01f /* of the plan that bodies can reach; a side-scroller's lane has less */
#define LARGEST_WHOLE_MAP 40000.0f /* cm; a wider one scrolls with the view */
#define SCROLLING_EXTENT 12000.0f  /* cm */
#define CONE_LENGTH 2200.0f        /* cm */
#define DRAG_SLOP 6.0f

enum {
    MAX_CHARTED_BODIES = 400
};

static const ui_color band_colors[] = {
    {0, 0, 0, 0},       {62, 104, 66, 255},  {78, 122, 72, 255},
    {96, 138, 78, 255}, {122, 150, 86, 255}, {156, 152, 102, 255},
};

static void build_relief(relief *ground, const map *level, ui_rect extent)
{
    float heights[RELIEF_CELLS][RELIEF_CELLS];
    float low = FLT_MAX;
    float high = -FLT_MAX;
    for (int row = 0; row < RELIEF_CELLS; row++) {
        for (int column = 0; column < RELIEF_CELLS; column++) {
            vt_vec2 point = rect_at(extent, ((float)column + 0.5f) / RELIEF_CELLS,
                                    1 - ((float)row + 0.5f) / RELIEF_CELLS);
            float height =
                map_contains(level, point) ? map_floor_at(level, point, MAP_MAX_COORDINATE) : NAN;
            heights[row][column] = height;
            low = fminf(low, height);
            high = fmaxf(high, height);
        }
    }
    const size_t steps = VT_COUNT_OF(band_colors) - 2;
    for (int row = 0; row < RELIEF_CELLS; row++) {
        for (int column = 0; column < RELIEF_CELLS; column++) {
            float height = heights[row][column];
            ground->bands[row][column] =
                isnan(height) ? 0
                              : (uint8_t)(1 + roundf((float)steps * ramp(height, low, high + 1)));
        }
    }
    ground->map_hash = level->hash;
}

/* A block of one band, as wide and then as tall as it can be from this cell, taken out of `rest`.
 * In cells. */
static ui_rect take_block(relief *rest, int row, int column)
{
    uint8_t *first = &rest->bands[row][column];
    size_t width = 1;
    while (column + (int)width < RELIEF_CELLS && first[width] == first[0])
        width++;
    int end = row + 1;
    for (; end < RELIEF_CELLS && memcmp(&rest->bands[end][column], first, width) == 0; end++)
        memset(&rest->bands[end][column], 0, width);
    memset(first, 0, width);
    return (ui_rect){(float)column, (float)row, (float)width, (float)(end - row)};
}

static void paint_relief(gui *g, ui_rect area, const relief *ground)
{
    relief rest = *ground;
    for (int row = 0; row < RELIEF_CELLS; row++) {
        for (int column = 0; column < RELIEF_CELLS; column++) {
            uint8_t band = rest.bands[row][column];
            if (!band)
                continue;
            ui_rect cells = rect_scaled(take_block(&rest, row, column), area.width / RELIEF_CELLS);
            paint_fill(g, (ui_rect){area.x + cells.x, area.y + cells.y, cells.width, cells.height},
                       0, band_colors[band]);
        }
    }
}

/* Draws only a sample of a crowd, but every car and hero. */
static void paint_bodies(const hud_view *view, const chart *plan)
{
    size_t count = 0;
    const body *bodies = world_bodies(view->world, &count);
    size_t stride = 1 + count / MAX_CHARTED_BODIES;
    for (size_t i = 0; i < count; i++) {
        body_kind kind = bodies[i].kind;
        vt_vec2 place = chart_place(plan, v3_planar(bodies[i].pose.position));
        if (kind == BODY_CAR || kind == BODY_HERO) {
            paint_disc(view->g, place, 4, COLOR_SHEET);
            paint_disc(view->g, place, 2.8f, kind == BODY_CAR ? COLOR_BAD : COLOR_COOL);
        } else if (i % stride != 0) {
            continue;
        } else if (game_is_selected(view->frame->sim, view->index, bodies[i].id)) {
            paint_disc(view->g, place, 2.4f, COLOR_ACCENT);
        } else {
            paint_disc(view->g, place, 1.5f, kind == BODY_UNIT ? COLOR_TEXT : COLOR_BAD);
        }
    }
}

/* A view along the ground has no far edge, so it is shown as a cone. */
static void paint_footprint(const hud_view *view, const chart *plan)
{
    vt_vec2 corners[4];
    if (view->camera == MODE_TOPDOWN) {
        vt_topdown_report report = vt_topdown_get_report(view->player.topdown);
        memcpy(corners, report.footprint, sizeof corners);
    } else {
        const vt_view *eye = &view->player.output->view;
        float aspect = view->picture.width / view->picture.height;
        float half = glm_deg(atanf(tanf(glm_rad(eye->fov / 2)) * aspect));
        corners[3] = v3_planar(eye->position);
        for (int i = 0; i < 3; i++)
            corners[i] = v2_add_scaled(
                corners[3], heading_direction(eye->yaw + half * (float)(i - 1)), CONE_LENGTH);
    }
    chart_paint_quad(view->g, plan, corners, faded(COLOR_TEXT, 0.13f));
    chart_paint_loop(view->g, plan, corners, 4, 1.3f, COLOR_TEXT);
}

/* A click moves the top-down camera there, and a drag holds it under the pointer. */
static void minimap_input(const hud_view *view, const chart *plan, ui_rect bounds, bool can_drag)
{
    gui *g = view->g;
    gui_response response = gui_claim(g, "minimap", bounds, GUI_SURFACE);
    bool dragged = can_drag && response.dragged &&
                   v2_distance(g->pointer, v2_add(rect_at(bounds, 0, 0), g->grip)) > DRAG_SLOP;
    if (!response.pressed && !dragged)
        return;
    if (view->player.mode != MODE_TOPDOWN)
        hud_send(view, (command){COMMAND_MODE, .code = MODE_TOPDOWN});
    vt_vec2 point =
        chart_point(plan, (vt_vec2){glm_clamp(g->pointer.x, bounds.x, rect_right(bounds)),
                                    glm_clamp(g->pointer.y, bounds.y, rect_bottom(bounds))});
    hud_send(view, (command){COMMAND_FOCUS_POINT, .count = dragged ? 3 : 2,
                             .numbers = {roundf(point.x), roundf(point.y), 0}});
}

void minimap_show(const hud_view *view, relief *ground, bool clickable)
{
    gui *g = view->g;
    float side = view->area.width < NARROW_AREA ? 120 : 160;
    ui_rect bounds =
        gui_rise_clear(g, (ui_rect){rect_right(view->area) - MARGIN - side,
                                    rect_bottom(view->area) - MARGIN - side, side, side});
    if (bounds.y < rect_center(view->area).y - side / 2)
        return;
    const map *level = world_map(view->world);
    chart plan = {rect_inset(bounds, 6, 6), chart_extent_of(level)};
    if (fabsf(outline_area(&level->edge)) < LEAST_SHARE * plan.extent.width * plan.extent.height)
        return;
    bool whole = plan.extent.width <= LARGEST_WHOLE_MAP;
    if (!whole)
        plan.extent =
            rect_around(v3_planar(view->player.output->pivot), SCROLLING_EXTENT, SCROLLING_EXTENT);
    else if (ground->map_hash != level->hash)
        build_relief(ground, level, plan.extent);

    gui_card(g, "minimap card", bounds, COLOR_CARD);
    if (clickable)
        minimap_input(view, &plan, bounds, whole);
    if (whole)
        paint_relief(g, plan.area, ground);
    chart_paint_map(g, &plan, level);
    ui_rect outer = gui_push_clip(g, rect_inset(bounds, 3, 3));

    const scenery *seen = view->player.scenery;
    for (size_t i = 0; seen->outline_visibility > 0 && i < OUTLINE_POINTS; i += 3)
        paint_disc(view->g, chart_place(&plan, seen->outline[i]), 0.9f,
                   faded(COLOR_ACCENT, seen->outline_visibility));

    paint_footprint(view, &plan);
    paint_bodies(view, &plan);
    vt_vec3 shared;
    if (ping_point(view, &shared))
        paint_ping(view, chart_place(&plan, v3_planar(shared)), 14);
    gui_restore_clip(g, outer);
}
