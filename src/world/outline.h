/* Geometry on a map's lists of points. An outline is closed: its last point joins its first. */
#ifndef VANTAGE_WORLD_OUTLINE_H
#define VANTAGE_WORLD_OUTLINE_H

#include "world/map.h"

/* The end of the side that starts at this point. */
vt_vec2 outline_next(const map_points *outline, int side);

/* Degrees to the right by which it turns at this point. */
float outline_turn(const map_points *outline, int point);

/* cm^2; positive when it runs anticlockwise. */
float outline_area(const map_points *outline);

/* Finds two sides that cut through each other, by the points that they start at. */
bool outline_crosses_itself(const map_points *outline, int *first, int *second);

bool outline_contains(const map_points *outline, vt_vec2 point);

/* The nearest point on its sides, and how far off that is. */
vt_vec2 outline_nearest(const map_points *outline, vt_vec2 point);
float outline_distance(const map_points *outline, vt_vec2 point);

/* The same as the shortest walk that keeps to the directions of X and Y. */
float outline_grid_distance(const map_points *outline, vt_vec2 point);

/* The share of the way at which the line last crosses a side; negative if it never does. */
float outline_last_crossing(const map_points *outline, vt_vec2 from, vt_vec2 to);

/* A curve on the ground that rounds off every corner, for the caller to free; NULL when out of
 * memory. It needs two points, or three if it is closed. */
vt_vec3 *smooth_line(const map_points *line, bool closed, const terrain *ground, size_t *count);

#endif
