/* Turns a terrain's grid into its mesh. Only terrain_build needs this. */
#ifndef VANTAGE_WORLD_TERRAIN_MESH_H
#define VANTAGE_WORLD_TERRAIN_MESH_H

#include "world/terrain.h"

/* Fills `mesh` and `triangle_count`. False when out of memory. */
bool terrain_make_mesh(terrain *ground);

#endif
