/* Shortest ways through a concave polygon. Such a way bends only at the tips of notches, so the map
 * records which tips see each other, and a search needs no memory of its own. */
#ifndef VANTAGE_TOPDOWN_ROUTE_H
#define VANTAGE_TOPDOWN_ROUTE_H

#include <vantage/boundary.h>

/* Zeroed, it is the map of a convex shape. */
typedef struct vt_route_map {
    int tip_count;
    vt_vec2 tips[VT_MAX_POLYGON_POINTS];
    uint8_t in_sight[VT_MAX_POLYGON_POINTS][VT_MAX_POLYGON_POINTS / 8]; /* a bit for each pair */
} vt_route_map;

void vt_route_map_build(vt_route_map *map, const vt_polygon *polygon);

/* Whether the straight line is the shortest way between two points of the polygon. */
bool vt_route_is_straight(const vt_route_map *map, const vt_polygon *polygon, vt_vec2 from,
                          vt_vec2 to);

/* The point at `share` of the length of a way that is not straight. */
vt_vec2 vt_route_point(const vt_route_map *map, const vt_polygon *polygon, vt_vec2 from, vt_vec2 to,
                       float share);

#endif
