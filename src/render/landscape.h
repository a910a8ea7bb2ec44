/* The meshes that depend only on the map. Every map is drawn as an island. */
#ifndef VANTAGE_RENDER_LANDSCAPE_H
#define VANTAGE_RENDER_LANDSCAPE_H

#include "render/mesh.h"
#include "text/hash.h"
#include "world/map.h"

/* cm: deeper water is all one colour. */
#define LANDSCAPE_OPEN_SEA_DEPTH 260.0f

/* cm: a little below the lowest ground that bodies can reach. */
float landscape_sea_level(const map *level);

/* The terrain's own triangles above the sea, coloured by height and slope. */
void landscape_add_land(mesh *shapes, const map *level);

/* The water that covers the rest of the terrain. */
void landscape_add_shallows(mesh *shapes, const map *level);

/* Cliffs under the terrain's border, the open sea, and islands on the horizon. */
void landscape_add_surroundings(mesh *shapes, const map *level);

/* A dome and clouds, round the origin: draw it through lens_at_infinity. */
void landscape_add_sky(mesh *shapes);

/* A repeatable number from 0 to 1, for scattering things. */
static inline float landscape_random(uint32_t seed)
{
    return random_at(0, seed);
}

/* Water that is `depth` cm deep. */
paint landscape_water(float depth);

#endif
