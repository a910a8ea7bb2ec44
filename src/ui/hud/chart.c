#include "ui/hud/chart.h"

#include "math/vector.h"

#define COLOR_ROAD ((ui_color){72, 80, 96, 255})
#define COLOR_SOLID ((ui_color){176, 172, 160, 255})
#define COLOR_TREE ((ui_color){42, 92, 62, 255})

enum {
    MAX_CHARTED_SOLIDS = 300
};

vt_vec2 chart_place(const chart *plan, vt_vec2 point)
{
    return rect_at(plan->area, (point.x - plan->extent.x) / plan->extent.width,
                   1 - (point.y - plan->extent.y) / plan->extent.height);
}

vt_vec2 chart_point(const chart *plan, vt_vec2 place)
{
    return rect_at(plan->extent, (place.x - plan->area.x) / plan->area.width,
                   1 - (place.y - plan->area.y) / plan->area.height);
}

ui_rect chart_extent_of(const map *level)
{
    vt_vec2 low = level->edge.items[0];
    vt_vec2 high = low;
    for (int i = 1; i < level->edge.count; i++) {
        vt_vec2 corner = level->edge.items[i];
        low = (vt_vec2){fminf(low.x, corner.x), fminf(low.y, corner.y)};
        high = (vt_vec2){fmaxf(high.x, corner.x), fmaxf(high.y, corner.y)};
    }
    float side = fmaxf(fmaxf(high.x - low.x, high.y - low.y), 100) * 1.04f;
    return rect_around(v2_lerp(low, high, 0.5f), side, side);
}

void chart_paint_loop(gui *g, const chart *plan, const vt_vec2 *points, size_t count, float width,
                      ui_color color)
{
    for (size_t i = 0; i < count; i++)
        paint_line(g, chart_place(plan, points[i]), chart_place(plan, points[(i + 1) % count]),
                   width, color);
}

void chart_paint_quad(gui *g, const chart *plan, const vt_vec2 corners[4], ui_color color)
{
    for (int i = 0; i < 2; i++)
        paint_triangle(g, chart_place(plan, corners[3]), chart_place(plan, corners[i]),
                       chart_place(plan, corners[i + 1]), color);
}

static float points_per_cm(const chart *plan)
{
    return plan->area.width / plan->extent.width;
}

static void paint_road(gui *g, const chart *plan, const map_road *road)
{
    float width = fmaxf(road->width * points_per_cm(plan) * 0.7f, 1.5f);
    size_t end = road->point_count + road->closed;
    vt_vec2 last = chart_place(plan, v3_planar(road->points[0]));
    for (size_t i = 1; i < end; i++) {
        vt_vec2 next = chart_place(plan, v3_planar(road->points[i % road->point_count]));
        if (v2_distance(last, next) < 5 && i + 1 < end)
            continue;
        paint_line(g, last, next, width, COLOR_ROAD);
        last = next;
    }
}

/* A thin solid is drawn as a line, so that it cannot fall between the pixels. */
static void paint_solid(gui *g, const chart *plan, const solid_form *form)
{
    vt_vec2 size = v2_scale(v3_planar(form->size), points_per_cm(plan));
    if (solid_is_round(form)) {
        paint_disc(g, chart_place(plan, v3_planar(form->base)), size.x / 2,
                   form->shape == SHAPE_TREE ? COLOR_TREE : COLOR_SOLID);
        return;
    }
    vt_vec2 corners[4];
    solid_corners(form, corners);
    if (fminf(size.x, size.y) < 2.5f) {
        paint_line(g, chart_place(plan, corners[0]), chart_place(plan, corners[2]), 1.3f,
                   COLOR_SOLID);
        return;
    }
    chart_paint_quad(g, plan, corners, COLOR_SOLID);
}

/* Cones, floors, meshes, which the relief shows, scenery beyond the edge and what lies off the
 * chart are left out. */
static bool is_charted(const chart *plan, const map *level, const solid_form *form)
{
    vt_vec2 base = v3_planar(form->base);
    float reach = v2_length(v3_planar(form->size)) / 2;
    return form->material != MATERIAL_ACCENT && form->material != MATERIAL_PAVING &&
           form->shape != SHAPE_MESH &&
           rect_contains(rect_inset(plan->extent, -reach, -reach), base) &&
           map_contains(level, base);
}

void chart_paint_map(gui *g, const chart *plan, const map *level)
{
    ui_rect outer = gui_push_clip(g, plan->area);
    for (size_t i = 0; i < level->road_count; i++)
        paint_road(g, plan, &level->roads[i]);
    size_t painted = 0;
    for (size_t i = 0; i < level->solid_count && painted < MAX_CHARTED_SOLIDS; i++) {
        if (is_charted(plan, level, &level->solids[i].form)) {
            paint_solid(g, plan, &level->solids[i].form);
            painted++;
        }
    }
    chart_paint_loop(g, plan, level->edge.items, (size_t)level->edge.count, 2, COLOR_FAINT);
    gui_restore_clip(g, outer);
}
