#include "audit/areas.h"

#include "math/vector.h"
#include "world/outline.h"

#include <stdlib.h>

#define AREA_SIDE 200.0f     /* cm */
#define STOREY 250.0f        /* cm */
#define STOREY_BASE (-60.0f) /* cm; off the round heights at which floors lie */
#define EDGE_CELLS 2.5f      /* of the graph, within which a closed side is the map's edge */

enum {
    KEY_BITS = 20, /* for each axis, which covers WORLD_MAX_COORDINATE */
    ALL_SIDES = 8
};

static uint64_t key_part(float cells)
{
    return (uint64_t)((int64_t)floorf(cells) + (INT64_C(1) << (KEY_BITS - 1)));
}

uint64_t area_key(vt_vec3 feet)
{
    return key_part((feet.z - STOREY_BASE) / STOREY) << (2U * KEY_BITS) |
           key_part(feet.y / AREA_SIDE) << (unsigned)KEY_BITS | key_part(feet.x / AREA_SIDE);
}

static int compare_places(const void *one, const void *other)
{
    vt_vec3 a = ((const walk_place *)one)->feet;
    vt_vec3 b = ((const walk_place *)other)->feet;
    if (area_key(a) != area_key(b))
        return area_key(a) < area_key(b) ? -1 : 1;
    if (a.x != b.x)
        return a.x < b.x ? -1 : 1;
    return a.y != b.y ? (a.y > b.y) - (a.y < b.y) : (a.z > b.z) - (a.z < b.z);
}

/* Out of memory, the list is dropped and the count goes on. */
static void add_place(void *context, walk_place place)
{
    area_list *areas = context;
    size_t index = areas->place_count++;
    if (index > 0 && !areas->places)
        return;
    walk_place *places = vt_grow(areas->places, &areas->place_capacity, index + 1, sizeof place);
    if (places)
        places[index] = place;
    else
        free(areas->places);
    areas->places = places;
}

/* Its open sides, less all of them where a body cannot stand up. */
static int room_at(const walk_place *place)
{
    return place->open_sides - (place->low ? ALL_SIDES : 0);
}

static area area_of(const walk_place *places, size_t first, size_t count)
{
    const walk_place *open = &places[first + count / 2];
    const walk_place *corner = open;
    for (const walk_place *each = places + first; each < places + first + count; each++) {
        if (room_at(each) > room_at(open))
            open = each;
        if (each->open_sides < corner->open_sides)
            corner = each;
    }
    return (area){area_key(open->feet),           first,    count, open->feet, corner->feet,
                  corner->open_sides < ALL_SIDES, open->low};
}

bool areas_survey(area_list *areas, const world *sim, const body *walker, vt_error *error)
{
    *areas = (area_list){walk_graph_create(sim, walker->kind)};
    if (!areas->graph)
        return vt_fail(error, "out of memory");
    areas->is_whole = walk_graph_flood(areas->graph, walker->pose.position, add_place, areas);
    if (areas->place_count < 2)
        return vt_fail(error, "the %s '%s' has no room to move where it starts",
                       body_kind_names[walker->kind], walker->name);
    if (!areas->places)
        return vt_fail(error, "out of memory");
    qsort(areas->places, areas->place_count, sizeof *areas->places, compare_places);
    size_t capacity = 0;
    for (size_t first = 0, end = 0; first < areas->place_count; first = end) {
        uint64_t key = area_key(areas->places[first].feet);
        while (end < areas->place_count && area_key(areas->places[end].feet) == key)
            end++;
        area *items = vt_grow(areas->items, &capacity, areas->count + 1, sizeof *items);
        if (!items)
            return vt_fail(error, "out of memory");
        areas->items = items;
        items[areas->count++] = area_of(areas->places, first, end - first);
    }

    areas->by_walls = calloc(areas->count, sizeof *areas->by_walls);
    if (!areas->by_walls)
        return vt_fail(error, "out of memory");
    float edge_zone = EDGE_CELLS * walk_graph_spacing(areas->graph);
    for (size_t i = 0; i < areas->count; i++) {
        area *each = &areas->items[i];
        each->has_wall &=
            outline_distance(&world_map(sim)->edge, v3_planar(each->corner)) > edge_zone;
        if (each->has_wall)
            areas->by_walls[areas->wall_count++] = i;
    }
    return true;
}

void areas_free(area_list *areas)
{
    walk_graph_destroy(areas->graph);
    free(areas->places);
    free(areas->items);
    free(areas->by_walls);
}

static int compare_keys(const void *wanted, const void *item)
{
    uint64_t key = *(const uint64_t *)wanted;
    return (key > ((const area *)item)->key) - (key < ((const area *)item)->key);
}

const area *areas_find(const area_list *areas, vt_vec3 feet)
{
    uint64_t key = area_key(feet);
    return bsearch(&key, areas->items, areas->count, sizeof *areas->items, compare_keys);
}

double areas_size(const area_list *areas)
{
    double side = (double)walk_graph_spacing(areas->graph) / 100;
    return side * side * (double)areas->place_count;
}

double areas_coverage(const area_list *areas)
{
    size_t reached = 0;
    for (size_t i = 0; i < areas->count; i++)
        reached += areas->items[i].visits > 0 ? areas->items[i].place_count : 0;
    return 100 * (double)reached / (double)areas->place_count;
}
