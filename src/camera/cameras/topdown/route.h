/* Shortest ways through a concave polygon. Such a way bends only at the tips of notches, so the map
 * records which tips see each other, and a search needs no memory of its own. */
#ifndef VANTAGE_TOPDOWN_ROUTE_H
#define VANTAGE_TOPDOWN_ROUTE_H

#include "camera/cameras/topdown/footprint.h"

/* Zeroed, it is the map of a convex shape. */
typedef struct vt_route_map {
    int tip_count;
    vt_vec2 tips[VT_MAX_POLYGON_POINTS];
    uint8_t in_sight[VT_MAX_POLYGON_POINTS][VT_MAX_POLYGON_POINTS / 8]; /* a bit for each pair */
} vt_route_map;

void vt_route_map_build(vt_route_map *map, const vt_polygon *polygon);

/* What is left of the last bent way. A leg that goes on from where the last ended, with the same
 * destination and footprint, follows it with no new search. Zeroed, there is none. */
typedef struct vt_route {
    vt_footprint footprint; /* with no corners for a point */
    vt_vec2 at, to;
    int next, count; /* of the bends */
    vt_vec2 bends[VT_MAX_POLYGON_POINTS];
} vt_route;

typedef enum vt_way {
    VT_WAY_STRAIGHT,
    VT_WAY_BENT,
    VT_WAY_NONE
} vt_way;

/* A move over `share` of the length of the shortest way between two points of the polygon. */
typedef struct vt_leg {
    vt_vec2 from, to;
    float share;
} vt_leg;

/* Each writes the leg's end only if the way is bent. A point has a way unless the polygon pinches
 * itself shut. A whole footprint has none if an end or a neck between them is too tight for it. */
vt_way vt_route_point(vt_route *route, const vt_route_map *map, const vt_polygon *polygon,
                      vt_leg leg, vt_vec2 *end);
vt_way vt_route_footprint(vt_route *route, const vt_route_map *map, const vt_polygon *polygon,
                          const vt_footprint *footprint, vt_leg leg, vt_vec2 *end);

#endif
