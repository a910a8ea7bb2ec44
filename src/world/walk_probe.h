/* What a body of one size can stand on and pass through, by sweeps against the fixed solids. */
#ifndef VANTAGE_WORLD_WALK_PROBE_H
#define VANTAGE_WORLD_WALK_PROBE_H

#include "world/walk_graph.h"

enum {
    WALK_MAX_FLOORS = 16 /* over one point; the lowest are left out */
};

/* Lengths are cm. */
typedef struct walker {
    const world *sim;
    float radius, height, crouch_height;
    float step, steepness; /* what it climbs: at once, and for each cm along */
    float jump, leap;      /* how high and how far it jumps with ease; 0 if it cannot */
} walker;

walker walker_of(const world *sim, body_kind kind);

/* Writes the heights at which it has a footing and room, highest first, and returns how many. */
size_t walker_floors(const walker *self, vt_vec2 point, float heights[WALK_MAX_FLOORS]);

/* Whether it has room for this much of its height all along a line between two places of its feet.
 */
bool walker_fits(const walker *self, vt_vec3 from, vt_vec3 to, float height);

/* Whether steps or a slope join two floors that are less than its width apart. */
bool walker_climbs(const walker *self, vt_vec3 from, vt_vec3 to);

/* The bounds of a moving solid at the two ends of its trip. False past the last such solid. */
bool walker_platform_ends(const walker *self, size_t index, vt_bounds ends[2]);

#endif
