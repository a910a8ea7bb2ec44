#include "ui/panel/pages.h"

#include "math/vector.h"
#include "ui/hud/chart.h"

#include <float.h>
#include <string.h>

#define PICK_RADIUS 11.0f
#define CURVE_STEP 0.01f   /* the least between neighbours */
#define LOCAL_REACH 500.0f /* cm from the centre that show, unless a point lies farther */
#define WIDEST_MAP_REACH 10000.0f

typedef enum point_list_kind {
    POINTS_CURVE, /* over 0 to 1 both ways, from left to right */
    POINTS_POLYGON,
    POINTS_PATH
} point_list_kind;

/* A points field of either width, and where it is drawn. */
typedef struct point_list {
    point_list_kind kind;
    int *count, capacity;
    char *items;
    size_t stride;
    chart canvas;
} point_list;

static point_list point_list_of(setting_ref setting, void *draft)
{
    const vt_setting *row = setting.row;
    char *field = setting_field(setting, draft);
    point_list shape = {POINTS_PATH, (int *)(void *)field, .items = field + sizeof(int),
                        .stride = sizeof(vt_vec3)};
    if (row->type == VT_SETTING_POINTS2) {
        shape.kind = row->max <= 1 ? POINTS_CURVE : POINTS_POLYGON;
        shape.stride = sizeof(vt_vec2);
    }
    shape.capacity = (int)((row->size - sizeof(int)) / shape.stride);
    return shape;
}

static char *item_at(const point_list *shape, int index)
{
    return shape->items + (size_t)index * shape->stride;
}

/* One past either end, a polygon comes round and a curve runs on to its corner. */
static vt_vec2 point_at(const point_list *shape, int index)
{
    int count = *shape->count;
    if (shape->kind == POINTS_CURVE && (index < 0 || index >= count))
        return index < 0 ? (vt_vec2){0, 0} : (vt_vec2){1, 1};
    if (index < 0 || index >= count)
        index = (index < 0) == (shape->kind == POINTS_POLYGON) ? count - 1 : 0;
    vt_vec2 point;
    memcpy(&point, item_at(shape, index), sizeof point);
    return point;
}

static vt_vec2 shown_at(const point_list *shape, int index)
{
    return chart_place(&shape->canvas, point_at(shape, index));
}

/* A square about the map, or else the origin, with room to drag outward. */
static ui_rect extent_of(const point_list *shape, const map *level)
{
    if (shape->kind == POINTS_CURVE)
        return (ui_rect){0, 0, 1, 1};
    vt_vec2 center = level ? rect_center(chart_extent_of(level)) : (vt_vec2){0};
    float reach = level ? fminf(chart_extent_of(level).width / 2, WIDEST_MAP_REACH) : LOCAL_REACH;
    for (int i = 0; i < *shape->count; i++) {
        vt_vec2 offset = v2_sub(point_at(shape, i), center);
        reach = fmaxf(reach, 1.2f * fmaxf(fabsf(offset.x), fabsf(offset.y)));
    }
    return rect_around(center, 2 * reach, 2 * reach);
}

/* The index of the point under the pointer, or -1. */
static int nearest_point(const point_list *shape, vt_vec2 pointer)
{
    int nearest = -1;
    float best = PICK_RADIUS;
    for (int i = 0; i < *shape->count; i++) {
        float distance = v2_distance(shown_at(shape, i), pointer);
        if (distance < best) {
            best = distance;
            nearest = i;
        }
    }
    return nearest;
}

/* The index at which a new point lengthens the line least; on a curve, its place from the left. */
static int insertion_index(const point_list *shape, vt_vec2 point)
{
    int index = *shape->count;
    float least = FLT_MAX;
    for (int i = *shape->count; *shape->count > 0 && i >= 0; i--) {
        vt_vec2 before = point_at(shape, i - 1);
        vt_vec2 after = point_at(shape, i);
        float cost =
            v2_distance(before, point) + v2_distance(point, after) - v2_distance(before, after);
        if (shape->kind == POINTS_CURVE)
            cost = fmaxf(before.x - point.x, point.x - after.x);
        if (cost < least) {
            least = cost;
            index = i;
        }
    }
    return index;
}

/* How far left and right a curve's point may lie between these two, which may be past the ends. */
static gui_range room_between(const point_list *shape, int before, int after)
{
    return (gui_range){before >= 0 ? point_at(shape, before).x + CURVE_STEP : 0,
                       after < *shape->count ? point_at(shape, after).x - CURVE_STEP : 1};
}

/* The new point starts as a copy of a neighbour, for its height. -1 when there is no room. */
static int insert_point(point_list *shape, vt_vec2 point)
{
    int count = *shape->count;
    int index = insertion_index(shape, point);
    if (count >= shape->capacity)
        return -1;
    if (shape->kind == POINTS_CURVE) {
        gui_range room = room_between(shape, index - 1, index);
        if (room.high - room.low <= -CURVE_STEP / 2)
            return -1;
    }
    int source = index < count ? index : count - 1;
    if (count > 0)
        memmove(item_at(shape, source + 1), item_at(shape, source),
                (size_t)(count - source) * shape->stride);
    else
        memset(shape->items, 0, shape->stride);
    ++*shape->count;
    return index;
}

static void move_point(point_list *shape, int index, vt_vec2 to, const vt_setting *row)
{
    ui_rect extent = shape->canvas.extent;
    gui_range across = {fmaxf(extent.x, row->min), fminf(rect_right(extent), row->max)};
    gui_range up = {fmaxf(extent.y, row->min), fminf(rect_bottom(extent), row->max)};
    if (shape->kind == POINTS_CURVE) {
        gui_range room = room_between(shape, index - 1, index + 1);
        to.x = glm_clamp(to.x, room.low, room.high);
    }
    to = (vt_vec2){gui_round(across, to.x), gui_round(up, to.y)};
    memcpy(item_at(shape, index), &to, sizeof to);
}

static void drag_points(editor *e, point_list *shape, gui_response response, const vt_setting *row)
{
    gui *g = e->frame->g;
    vt_vec2 point = chart_point(&shape->canvas, g->pointer);
    bool moves = response.dragged;
    if (response.pressed) {
        int picked = nearest_point(shape, g->pointer);
        moves = picked < 0; /* a click that only selects leaves the point where it is */
        e->grip = (point_grip){response.id, moves ? insert_point(shape, point) : picked,
                               shape->canvas.extent};
    }
    if (moves && e->grip.index >= 0 && e->grip.index < *shape->count)
        move_point(shape, e->grip.index, point, row);
}

void point_editor(editor *e, ui_rect *column, setting_ref setting, void *draft)
{
    gui *g = e->frame->g;
    point_list shape = point_list_of(setting, draft);
    /* A region's points are about its own origin; all others but a curve's lie on the map. */
    bool local = shape.kind == POINTS_CURVE || vt_table_find(setting.section.table, "position");
    const map *level = local ? NULL : world_map(e->frame->report.world);
    ui_rect bounds = cut_top(column, shape.kind == POINTS_CURVE ? 130 : 250);
    ui_rect area = rect_inset(bounds, PADDING, PADDING);
    gui_response response = gui_claim(g, "canvas", bounds, GUI_SURFACE);
    bool gripped = e->grip.canvas == response.id;
    shape.canvas.area = shape.kind == POINTS_CURVE ? area : rect_fit(area, 1);
    shape.canvas.extent =
        gripped && response.held && !response.pressed ? e->grip.extent : extent_of(&shape, level);
    drag_points(e, &shape, response, setting.row);

    int selected = gripped && e->grip.index < *shape.count ? e->grip.index : -1;
    paint_fill(g, bounds, WIDGET_RADIUS, COLOR_WELL);
    if (level)
        chart_paint_map(g, &shape.canvas, level);
    paint_grid(g, shape.canvas.area, 4, COLOR_RAISED);
    paint_outline(g, shape.canvas.area, 0, 1, COLOR_RAISED);

    int hovered = response.hovered ? nearest_point(&shape, g->pointer) : -1;
    int count = *shape.count;
    for (int i = 0; (count > 0 || shape.kind == POINTS_CURVE) && i <= count; i++)
        paint_line(g, shown_at(&shape, i - 1), shown_at(&shape, i), 2, COLOR_ACCENT);
    for (int i = 0; i < count; i++) {
        paint_disc(g, shown_at(&shape, i), i == hovered ? 7.5f : 6, COLOR_SHEET);
        paint_disc(g, shown_at(&shape, i), i == hovered ? 6 : 4.5f,
                   i == selected ? COLOR_COOL : COLOR_TEXT);
    }

    ui_rect line = rect_inset(cut_top(column, ROW_HEIGHT + 4), 0, 4);
    if (gui_button(g, "Remove point", cut_right(&line, gui_button_width(g, "Remove point")),
                   selected >= 0 ? BUTTON_PLAIN : BUTTON_DISABLED)) {
        --*shape.count;
        memmove(item_at(&shape, selected), item_at(&shape, selected + 1),
                (size_t)(*shape.count - selected) * shape.stride);
        e->grip.index = -1;
    }
    paint_text(g, line, TEXT_SMALL, "Drag a point, or click to add one");
}
