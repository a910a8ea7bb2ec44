/* The land, sea and sky of a map, and what lies on its ground. Every map is drawn as an island. */
#ifndef VANTAGE_RENDER_LANDSCAPE_H
#define VANTAGE_RENDER_LANDSCAPE_H

#include "render/block.h"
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

/* A dome and clouds, round the origin: draw it through camera_at_infinity. */
void landscape_add_sky(mesh *shapes);

/* A repeatable number from 0 to 1, for scattering things. */
static inline float landscape_random(uint32_t seed)
{
    return random_at(0, seed);
}

/* Water that is `depth` cm deep. */
vertex_color landscape_water(float depth);

/* A dot at each point, on the ground or the sea, as squares for dot.glsl. `size` shrinks them, from
 * 1 down to nothing. */
void markings_add_dots(const builder *out, const terrain *ground, float sea, const vt_vec2 *points,
                       size_t count, float size);

void markings_add_road_dashes(const builder *out, const terrain *ground, const map_road *road);

enum {
    MAX_PLANT_PATCHES = 200
};

/* Tufts and flowers on open grass. Too small to be solids, they give a sense of scale. */
typedef struct plants {
    vt_vec3 patches[MAX_PLANT_PATCHES];
    uint32_t count;
    /* These are not drawn. They stay listed, since a patch's look depends on its index. */
    bool paved[MAX_PLANT_PATCHES];
} plants;

/* Chooses places inside the map's edge and off its roads. */
void plants_place(plants *grass, const map *level);

/* Plants shrink away with distance, before they would become specks. */
void plants_add(const plants *grass, const terrain *ground, const builder *out, float detail);

/* One of the ground's triangles, cut into rock and grass. Curved ground is cut along the line where
 * its slope passes the limit, which hides the grid; a flat face is one or the other as a whole. */
typedef struct rock_cut {
    terrain_triangle parts[3];
    bool is_rock[3];
    size_t count;
    vt_vec3 border[2]; /* the line between the two, if there is more than one part */
} rock_cut;

/* Whether a face is steeper than 26 degrees. */
bool is_rock_face(vt_vec3 normal);

/* A number for each point of the grid, for rock_cut_of and then free. NULL when out of memory. */
float *rock_survey(const terrain *ground);

/* Without a survey nothing is cut. */
rock_cut rock_cut_of(const terrain *ground, const float *survey, const terrain_triangle *triangle);

#endif
