#include "camera/topdown/route.h"

#include "camera/core/vector.h"
#include "camera/topdown/polygon.h"

enum {
    NO_TIP = -1
};

typedef struct waypoint {
    float to_go; /* cm to the destination by the best way found so far */
    int next;    /* the tip after it on that way, or NO_TIP for the destination */
    bool final;
} waypoint;

static void mark_in_sight(vt_route_map *map, int from, int to)
{
    map->in_sight[from][to / 8] |= (uint8_t)(1U << (unsigned)(to % 8));
}

static bool is_in_sight(const vt_route_map *map, int from, int to)
{
    return (map->in_sight[from][to / 8] & (1U << (unsigned)(to % 8))) != 0;
}

void vt_route_map_build(vt_route_map *map, const vt_polygon *polygon)
{
    *map = (vt_route_map){0};
    for (int i = 0; i < polygon->count; i++)
        if (vt_polygon_is_reflex(polygon, i))
            map->tips[map->tip_count++] = polygon->items[i];

    for (int i = 0; i < map->tip_count; i++) {
        for (int j = 0; j < i; j++) {
            if (vt_polygon_sees(polygon, map->tips[i], map->tips[j])) {
                mark_in_sight(map, i, j);
                mark_in_sight(map, j, i);
            }
        }
    }
}

bool vt_route_is_straight(const vt_route_map *map, const vt_polygon *polygon, vt_vec2 from,
                          vt_vec2 to)
{
    return map->tip_count == 0 || vt_polygon_sees(polygon, from, to);
}

static int nearest_open(const waypoint *ways, int count)
{
    int nearest = NO_TIP;
    for (int i = 0; i < count; i++)
        if (!ways[i].final && (nearest == NO_TIP || ways[i].to_go < ways[nearest].to_go))
            nearest = i;
    return nearest;
}

/* Dijkstra's search, outward from the destination. */
static void find_ways(const vt_route_map *map, const vt_polygon *polygon, vt_vec2 to,
                      waypoint *ways)
{
    for (int i = 0; i < map->tip_count; i++) {
        bool direct = vt_polygon_sees(polygon, map->tips[i], to);
        ways[i] = (waypoint){direct ? v2_distance(map->tips[i], to) : INFINITY, NO_TIP, false};
    }
    for (int tip; (tip = nearest_open(ways, map->tip_count)) != NO_TIP;) {
        ways[tip].final = true;
        for (int i = 0; i < map->tip_count; i++) {
            if (ways[i].final || !is_in_sight(map, tip, i))
                continue;
            float to_go = ways[tip].to_go + v2_distance(map->tips[tip], map->tips[i]);
            if (to_go < ways[i].to_go)
                ways[i] = (waypoint){to_go, tip, false};
        }
    }
}

static waypoint way_from(const vt_route_map *map, const vt_polygon *polygon, const waypoint *ways,
                         vt_vec2 from)
{
    waypoint best = {INFINITY, NO_TIP, true};
    for (int i = 0; i < map->tip_count; i++) {
        float to_go = ways[i].to_go + v2_distance(from, map->tips[i]);
        if (to_go < best.to_go && vt_polygon_sees(polygon, from, map->tips[i]))
            best = (waypoint){to_go, i, true};
    }
    return best;
}

vt_vec2 vt_route_point(const vt_route_map *map, const vt_polygon *polygon, vt_vec2 from, vt_vec2 to,
                       float share)
{
    waypoint ways[VT_MAX_POLYGON_POINTS];
    find_ways(map, polygon, to, ways);
    waypoint start = way_from(map, polygon, ways, from);
    /* Only a polygon that pinches itself shut has no way through. */
    if (start.next == NO_TIP)
        return vt_polygon_slide(polygon, from, v2_lerp(from, to, share));

    float distance = start.to_go * share;
    int tip = start.next;
    while (tip != NO_TIP && v2_distance(from, map->tips[tip]) <= distance) {
        distance -= v2_distance(from, map->tips[tip]);
        from = map->tips[tip];
        tip = ways[tip].next;
    }
    vt_vec2 ahead = tip == NO_TIP ? to : map->tips[tip];
    return v2_add(from, v2_limit(v2_sub(ahead, from), distance));
}
