/* A moving sphere against convex shapes. Each function fills in all of the hit but its id.
 * A sphere that only rests on a shape, and does not move into it, misses. */
#ifndef VANTAGE_WORLD_CONVEX_H
#define VANTAGE_WORLD_CONVEX_H

#include "world/solid.h"
#include "world/terrain.h"

#define TOUCH_DISTANCE 0.002 /* cm; anything nearer than this touches, and deeper overlaps */

/* Orders hits by distance, then with an overlap before a touch, then by id. */
bool hit_comes_before(const vt_hit *hit, const vt_hit *other);

/* The first hit on any of the form's pieces. */
bool sweep_form(const solid_form *form, const vt_sweep *sweep, vt_hit *hit);

/* A ray sees only the upper side. */
bool sweep_triangle(const terrain_triangle *triangle, const vt_sweep *sweep, vt_hit *hit);

/* The same for a triangle with two sides. */
bool sweep_either_side(const vt_vec3 corners[3], const vt_sweep *sweep, vt_hit *hit);

#endif
