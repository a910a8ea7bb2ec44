/* A moving sphere against one convex shape. Each function fills in all of the hit but its id.
 * A sphere that only rests on a shape, and does not move into it, misses. */
#ifndef VANTAGE_WORLD_CONVEX_H
#define VANTAGE_WORLD_CONVEX_H

#include "world/solid.h"
#include "world/terrain.h"

#define TOUCH_DISTANCE 0.002 /* cm; anything nearer than this touches, and deeper overlaps */

bool sweep_piece(const solid_form *piece, const vt_sweep *sweep, vt_hit *hit);

/* A ray sees only the upper side. */
bool sweep_triangle(const terrain_triangle *triangle, const vt_sweep *sweep, vt_hit *hit);

#endif
