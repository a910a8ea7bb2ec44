/* A clear path for the eye between two points, found by sweeps alone. */
#ifndef VANTAGE_AVOID_DETOUR_H
#define VANTAGE_AVOID_DETOUR_H

#include <vantage/avoid.h>

#include "camera/modifiers/avoid/space.h"

typedef struct vt_detour {
    size_t count; /* 0 for no route */
    vt_vec3 points[VT_MAX_ROUTE_POINTS];
} vt_detour;

typedef struct vt_detour_query {
    vt_vec3 from, to;
    vt_vec3 subject;
    float berth; /* cm that the route keeps from them */
} vt_detour_query;

/* With `berth` reduced if either end is already nearer to the subject. */
vt_detour_query vt_detour_between(vt_vec3 from, vt_vec3 to, vt_vec3 subject, float berth);

/* Whether a straight move keeps the query's berth. */
static inline bool vt_detour_allows(const vt_detour_query *query, vt_vec3 from, vt_vec3 to)
{
    return v3_distance_to_segment(query->subject, from, to) >= query->berth;
}

/* Finds a short route with rounded corners. The search is the same every time, and gives up after
 * about 1500 sweeps: false, with no points. */
bool vt_detour_find(vt_detour *route, const vt_space *space, const vt_detour_query *query);

float vt_detour_length(const vt_detour *route);

/* The point `distance` cm along a route that has points, or its end. */
vt_vec3 vt_detour_point(const vt_detour *route, float distance);

void vt_detour_shift_origin(vt_detour *route, vt_vec3 offset);

#endif
