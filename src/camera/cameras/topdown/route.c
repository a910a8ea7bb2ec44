#include "camera/cameras/topdown/route.h"

#include "camera/cameras/topdown/polygon.h"
#include "math/vector.h"

#include <string.h>

enum {
    NO_TIP = -1,
    MOST_BENDS = 48 /* a footprint's map may be made afresh at each step, so it has to be small */
};

/* What goes through a polygon: a footprint, or with NULL a point. */
typedef struct passage {
    const vt_polygon *polygon;
    const vt_footprint *footprint;
} passage;

typedef struct waypoint {
    float to_go; /* cm to the destination by the best way found so far */
    int next;    /* the tip after it on that way, or NO_TIP for the destination */
    bool final;
} waypoint;

static uint8_t bit_of(int tip)
{
    return (uint8_t)(1U << (unsigned)(tip % 8));
}

static bool is_open(passage through, vt_vec2 from, vt_vec2 to)
{
    if (through.footprint && !vt_footprint_passes(through.footprint, through.polygon, from, to))
        return false;
    return vt_polygon_sees(through.polygon, from, to);
}

static void join_tips(vt_route_map *map, passage through)
{
    for (int i = 0; i < map->tip_count; i++) {
        for (int j = 0; j < i; j++) {
            if (is_open(through, map->tips[i], map->tips[j])) {
                map->in_sight[i][j / 8] |= bit_of(j);
                map->in_sight[j][i / 8] |= bit_of(i);
            }
        }
    }
}

void vt_route_map_build(vt_route_map *map, const vt_polygon *polygon)
{
    *map = (vt_route_map){0};
    for (int i = 0; i < polygon->count; i++)
        if (vt_polygon_is_reflex(polygon, i))
            map->tips[map->tip_count++] = polygon->items[i];
    join_tips(map, (passage){polygon});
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
static void find_ways(const vt_route_map *map, passage through, vt_vec2 to, waypoint *ways)
{
    for (int i = 0; i < map->tip_count; i++) {
        bool direct = is_open(through, map->tips[i], to);
        ways[i] = (waypoint){direct ? v2_distance(map->tips[i], to) : INFINITY, NO_TIP, false};
    }
    for (int tip; (tip = nearest_open(ways, map->tip_count)) != NO_TIP;) {
        ways[tip].final = true;
        for (int i = 0; i < map->tip_count; i++) {
            if (ways[i].final || !(map->in_sight[tip][i / 8] & bit_of(i)))
                continue;
            float to_go = ways[tip].to_go + v2_distance(map->tips[tip], map->tips[i]);
            if (to_go < ways[i].to_go)
                ways[i] = (waypoint){to_go, tip, false};
        }
    }
}

static bool goes_on(const vt_route *route, passage through, vt_leg leg)
{
    int corners = through.footprint ? through.footprint->count : 0;
    return route->next < route->count && v2_distance(route->at, leg.from) == 0.0f &&
           v2_distance(route->to, leg.to) == 0.0f && route->footprint.count == corners &&
           (corners == 0 || memcmp(route->footprint.corners, through.footprint->corners,
                                   (size_t)corners * sizeof(vt_vec2)) == 0);
}

/* Goes over a share of what is left of the route. */
static vt_way follow(vt_route *route, float share, vt_vec2 *end)
{
    const vt_vec2 *bends = route->bends;
    float length = v2_distance(bends[route->count - 1], route->to);
    for (int i = route->count - 1; i > route->next; i--)
        length += v2_distance(bends[i - 1], bends[i]);
    float distance = share * (length + v2_distance(route->at, bends[route->next]));

    while (route->next < route->count && v2_distance(route->at, bends[route->next]) <= distance) {
        distance -= v2_distance(route->at, bends[route->next]);
        route->at = bends[route->next++];
    }
    vt_vec2 ahead = route->next < route->count ? bends[route->next] : route->to;
    *end = route->at = v2_add(route->at, v2_limit(v2_sub(ahead, route->at), distance));
    return VT_WAY_BENT;
}

static vt_way go_round(vt_route *route, const vt_route_map *map, passage through, vt_leg leg,
                       vt_vec2 *end)
{
    waypoint ways[VT_MAX_POLYGON_POINTS];
    find_ways(map, through, leg.to, ways);
    waypoint start = {INFINITY, NO_TIP, true};
    for (int i = 0; i < map->tip_count; i++) {
        float to_go = ways[i].to_go + v2_distance(leg.from, map->tips[i]);
        if (to_go < start.to_go && is_open(through, leg.from, map->tips[i]))
            start = (waypoint){to_go, i, true};
    }
    if (start.next == NO_TIP)
        return VT_WAY_NONE;

    route->footprint = through.footprint ? *through.footprint : (vt_footprint){0};
    route->at = leg.from;
    route->to = leg.to;
    route->next = route->count = 0;
    for (int tip = start.next; tip != NO_TIP; tip = ways[tip].next)
        route->bends[route->count++] = map->tips[tip];
    return follow(route, leg.share, end);
}

vt_way vt_route_point(vt_route *route, const vt_route_map *map, const vt_polygon *polygon,
                      vt_leg leg, vt_vec2 *end)
{
    passage through = {polygon};
    if (goes_on(route, through, leg))
        return follow(route, leg.share, end);
    if (map->tip_count == 0 || is_open(through, leg.from, leg.to))
        return VT_WAY_STRAIGHT;
    return go_round(route, map, through, leg, end);
}

static float detour(vt_leg leg, vt_vec2 by)
{
    return v2_distance(leg.from, by) + v2_distance(by, leg.to);
}

/* A full map keeps those that lie least out of the way. */
static void offer_bend(vt_route_map *bends, vt_leg leg, vt_vec2 bend)
{
    if (bends->tip_count < MOST_BENDS) {
        bends->tips[bends->tip_count++] = bend;
        return;
    }
    vt_vec2 *worst = bends->tips;
    for (int i = 1; i < MOST_BENDS; i++)
        if (detour(leg, bends->tips[i]) > detour(leg, *worst))
            worst = &bends->tips[i];
    if (detour(leg, bend) < detour(leg, *worst))
        *worst = bend;
}

static bool has_room(passage through, vt_vec2 pivot)
{
    return vt_footprint_passes(through.footprint, through.polygon, pivot, pivot);
}

/* A footprint's way bends at the pivots that put one of its corners on a tip. */
vt_way vt_route_footprint(vt_route *route, const vt_route_map *map, const vt_polygon *polygon,
                          const vt_footprint *footprint, vt_leg leg, vt_vec2 *end)
{
    passage through = {polygon, footprint};
    if (goes_on(route, through, leg))
        return follow(route, leg.share, end);
    if (map->tip_count == 0 || is_open(through, leg.from, leg.to))
        return VT_WAY_STRAIGHT;
    if (!has_room(through, leg.from) || !has_room(through, leg.to))
        return VT_WAY_NONE;

    vt_route_map bends = {0};
    for (int i = 0; i < map->tip_count; i++) {
        for (int corner = 0; corner < footprint->count; corner++) {
            vt_vec2 bend = v2_sub(map->tips[i], footprint->corners[corner]);
            if (has_room(through, bend))
                offer_bend(&bends, leg, bend);
        }
    }
    join_tips(&bends, through);
    return go_round(route, &bends, through, leg, end);
}
