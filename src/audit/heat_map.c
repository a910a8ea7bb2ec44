#include "audit/heat_map.h"

#include "math/vector.h"

#include <stdlib.h>

#define MAX_SIDE 1000.0f   /* pixels */
#define MARGIN 400.0f      /* cm */
#define GLOW_RADIUS 350.0f /* cm round an area's worst fault */
#define FAINT_HEAT 4.0f    /* the score at which the colours start, that of one pop */

/* As 0 to 255. */
static const vt_vec3 solid_color = {38, 44, 56};
static const vt_vec3 unvisited_color = {128, 137, 152};
static const vt_vec3 low_color = {200, 207, 216};
static const vt_vec3 high_color = {255, 255, 255};
static const vt_vec3 warm_color = {255, 196, 46};
static const vt_vec3 hot_color = {208, 24, 52};

typedef struct cell {
    bool is_floor, visited;
    float height, heat;
} cell;

vt_vec2 heat_map_place(const heat_map *plan, vt_vec3 point)
{
    return (vt_vec2){(point.x - plan->north_west.x) / plan->pixel + 0.5f,
                     (plan->north_west.y - point.y) / plan->pixel + 0.5f};
}

/* Where floors lie over each other, the highest shows. */
static void lay_floors(const heat_map *plan, const area_list *areas, cell *cells)
{
    for (const area *each = areas->items; each < areas->items + areas->count; each++) {
        for (size_t i = 0; i < each->place_count; i++) {
            vt_vec3 feet = areas->places[each->first_place + i].feet;
            vt_vec2 at = heat_map_place(plan, feet);
            cell *own = &cells[(int)at.y * plan->image.width + (int)at.x];
            if (!own->is_floor || feet.z > own->height)
                *own = (cell){true, each->visits > 0, feet.z};
        }
    }
}

/* Returns the greatest heat that it leaves. */
static float add_heat(const heat_map *plan, const finding *place, cell *cells)
{
    vt_vec2 middle = heat_map_place(plan, place->worst.feet);
    float radius = fmaxf(GLOW_RADIUS / plan->pixel, 2);
    float hottest = 0;
    for (int y = (int)fmaxf(middle.y - radius, 0);
         y < plan->image.height && (float)y <= middle.y + radius; y++) {
        for (int x = (int)fmaxf(middle.x - radius, 0);
             x < plan->image.width && (float)x <= middle.x + radius; x++) {
            vt_vec2 at = {(float)x + 0.5f, (float)y + 0.5f};
            float nearness = 1 - ramp(v2_distance(middle, at), 0, radius);
            cell *own = &cells[y * plan->image.width + x];
            own->heat += (float)place->score * nearness * nearness;
            hottest = fmaxf(hottest, own->heat);
        }
    }
    return hottest;
}

static vt_vec3 color_of(const cell *own, vt_bounds bounds, float hottest)
{
    if (!own->is_floor)
        return solid_color;
    float height = ramp(own->height, bounds.min.z - 1, bounds.max.z);
    vt_vec3 floor = own->visited ? v3_lerp(low_color, high_color, height) : unvisited_color;
    float heat = ramp(log1pf(own->heat), log1pf(FAINT_HEAT), log1pf(hottest));
    return v3_lerp(floor, v3_lerp(warm_color, hot_color, heat), ramp(own->heat, 0, FAINT_HEAT));
}

bool heat_map_draw(heat_map *plan, const area_list *areas, const finding_list *by_area,
                   vt_error *error)
{
    vt_bounds bounds = {areas->places[0].feet, areas->places[0].feet};
    for (size_t i = 0; i < areas->place_count; i++)
        bounds = bounds_union(bounds, (vt_bounds){areas->places[i].feet, areas->places[i].feet});
    vt_vec3 size = v3_sub(bounds.max, bounds.min);
    /* A pixel is a whole number of the graph's cells, or the floor would show stripes. */
    float spacing = walk_graph_spacing(areas->graph);
    float pixel = spacing * ceilf(fmaxf(size.x, size.y) / spacing / MAX_SIDE + 0.001f);
    float margin = pixel * ceilf(MARGIN / pixel);
    *plan =
        (heat_map){.north_west = {bounds.min.x - margin, bounds.max.y + margin}, .pixel = pixel};
    if (!picture_create(&plan->image, 2 + (int)((size.x + 2 * margin) / pixel),
                        2 + (int)((size.y + 2 * margin) / pixel), error))
        return false;
    size_t count = picture_bytes(&plan->image) / PICTURE_CHANNELS;
    cell *cells = calloc(count, sizeof *cells);
    if (!cells)
        return vt_fail(error, "out of memory");

    lay_floors(plan, areas, cells);
    float hottest = 2 * FAINT_HEAT;
    for (size_t i = 0; i < by_area->count; i++)
        hottest = fmaxf(hottest, add_heat(plan, &by_area->items[i], cells));
    for (size_t i = 0; i < count; i++) {
        vt_vec3 color = color_of(&cells[i], bounds, hottest);
        uint8_t *out = plan->image.pixels + PICTURE_CHANNELS * i;
        out[0] = (uint8_t)color.x;
        out[1] = (uint8_t)color.y;
        out[2] = (uint8_t)color.z;
    }
    free(cells);
    return true;
}
