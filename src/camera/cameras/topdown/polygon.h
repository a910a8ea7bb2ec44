/* Geometry on a simple polygon wound anticlockwise. Edges are measured in double, so that a point
 * near the origin is still placed exactly against an edge that is kilometres long. */
#ifndef VANTAGE_TOPDOWN_POLYGON_H
#define VANTAGE_TOPDOWN_POLYGON_H

#include <vantage/boundary.h>

typedef struct vt_edge {
    double x, y;   /* its first corner */
    double dx, dy; /* its direction, of unit length */
    double length;
} vt_edge;

/* cm. A point this near an edge is on it: a few times what a float can resolve there. */
float vt_edge_tolerance(vt_vec2 point);

/* Edge `index` runs from that corner to the next. Indices wrap round, either way. */
vt_edge vt_polygon_edge(const vt_polygon *polygon, int index);

/* A point's place in the edge's own frame: cm from its first corner, and cm beyond its line. */
double vt_edge_along(vt_edge edge, vt_vec2 point);
double vt_edge_beyond(vt_edge edge, vt_vec2 point);

vt_vec2 vt_edge_point(vt_edge edge, double along);
vt_vec2 vt_edge_outward(vt_edge edge);

/* Whether the corner juts into the polygon, as the tip of a notch does. */
bool vt_polygon_is_reflex(const vt_polygon *polygon, int corner);

/* Drops repeated corners and winds the rest anticlockwise. Fails if they enclose no simple area. */
bool vt_polygon_prepare(vt_polygon *polygon, vt_error *error);

/* cm to the closest point of the edge, which it writes; negative outside. */
float vt_polygon_depth(const vt_polygon *polygon, vt_vec2 point, vt_vec2 *closest);

/* Whether the straight line between two points of the polygon stays within it. */
bool vt_polygon_sees(const vt_polygon *polygon, vt_vec2 from, vt_vec2 to);

/* Where a move from a point of the polygon ends if it slides along each edge that it meets. */
vt_vec2 vt_polygon_slide(const vt_polygon *polygon, vt_vec2 from, vt_vec2 to);

/* Moves a boundary of any shape. */
void vt_boundary_move(vt_boundary *boundary, vt_vec2 offset);

#endif
