/* Light that changes only when the solids do, worked out once into two textures: the sun's depth
 * map, which solids and bodies look up, and a plan of the ground. The plan holds soft shadow,
 * roads, the dimness at the foot of walls and a mottle, so that the ground costs one lookup a
 * pixel. Solids that move are left out, and cast a shadow as bodies do. */
#ifndef VANTAGE_RENDER_SUNLIGHT_H
#define VANTAGE_RENDER_SUNLIGHT_H

#include "render/level_meshes.h"
#include "render/mesh.h"
#include "render/quality.h"
#include "world/world.h"

typedef struct sunlight {
    gpu_target depths, plan;
    GLuint plan_program;
    float filter_reach; /* texels, across and along together, that a solid's lookup may stray */
    vt_matrix to_depths, to_plan; /* from the world to the clip space of each */
    uint64_t baked;               /* a hash of the map and solids that the textures show */
} sunlight;

/* Start with a zeroed one. It can be freed after a failure too. */
bool sunlight_init(sunlight *sun, const quality_profile *profile, vt_error *error);
void sunlight_free(sunlight *sun);

/* Binds the textures. If the map or its solids differ from last time it bakes them again, which
 * leaves another target bound. `land` is the map's, uploaded. */
void sunlight_update(sunlight *sun, const world *sim, const mesh *land, const level_meshes *meshes,
                     GLuint plain_program);

/* Tells the current program how to read the textures. */
void sunlight_use(const sunlight *sun, GLuint program);

#endif
