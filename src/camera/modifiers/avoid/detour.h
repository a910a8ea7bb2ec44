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
    float cone;  /* cm that it keeps from over their head, for each cm up */
} vt_detour_query;

/* `steepest` is the most degrees at which the route may look down on the subject. That and `berth`
 * give way to an end that is already steeper or nearer. */
vt_detour_query vt_detour_between(vt_vec3 from, vt_vec3 to, vt_vec3 subject, float berth,
                                  float steepest);

/* Whether a straight move keeps clear of the query's subject. */
bool vt_detour_allows(const vt_detour_query *query, vt_vec3 from, vt_vec3 to);

/* Finds a short route with rounded corners. The search is the same every time, and gives up after
 * about 1500 sweeps: false, with no points. */
bool vt_detour_find(vt_detour *route, const vt_space *space, const vt_detour_query *query);

float vt_detour_length(const vt_detour *route);

/* The point `distance` cm along a route that has points, or its end. */
vt_vec3 vt_detour_point(const vt_detour *route, float distance);

void vt_detour_shift_origin(vt_detour *route, vt_vec3 offset);

#endif
