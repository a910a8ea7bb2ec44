/* Makes the tests' meshes, in the world's axes and in cm, and saves them as modellers' files. */
#ifndef VANTAGE_TESTS_WORLD_MESH_MAKER_H
#define VANTAGE_TESTS_WORLD_MESH_MAKER_H

#include "fixture.h"

/* Zeroed, it is empty. Free `triangles`, unless open_mesh has. */
typedef struct mesh_maker {
    mesh_triangle *triangles;
    size_t count, capacity;
} mesh_maker;

/* A parallelogram of `cuts` by `cuts` pairs of triangles, facing along `across` times `along`. */
void make_sheet(mesh_maker *mesh, vt_vec3 corner, vt_vec3 across, vt_vec3 along, int cuts);

/* A level sheet, 100 m square, round the origin. */
void make_floor(mesh_maker *mesh, float height);

/* Closed, and facing outwards. */
void make_box(mesh_maker *mesh, vt_vec3 min, vt_vec3 max, int cuts);

/* Rolling land of `side` by `side` cells, each `cell` wide, round the origin. */
void make_hills(mesh_maker *mesh, int side, float cell);

/* A world with the mesh as the solid "mesh", on every channel. It empties the maker. */
fixture open_mesh(mesh_maker *mesh, const char *map_text);

/* Each writes metres with Y up, and a normal and texture coordinates for every corner. */
scratch_path save_obj(const mesh_maker *mesh, const char *name);
scratch_path save_glb(const mesh_maker *mesh, const char *name);

#endif
