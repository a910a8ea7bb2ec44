/* Solids that are made of triangles. A mesh is a surface with two sides and no inside, so it need
 * not be closed or wound consistently. */
#ifndef VANTAGE_WORLD_TRIANGLE_MESH_H
#define VANTAGE_WORLD_TRIANGLE_MESH_H

#include "world/solid.h"

typedef struct mesh_triangle {
    vt_vec3 corners[3]; /* cm */
    uint32_t color;     /* sRGB, as 0xRRGGBB; or MESH_NO_COLOR */
} mesh_triangle;

#define MESH_NO_COLOR UINT32_MAX

/* Never changed once it is made. Its solid's form moves and turns it. */
typedef struct triangle_mesh {
    mesh_triangle *triangles; /* where the solid starts; each has some area */
    size_t count;
    vt_bounds bounds;
    bvh tree;
} triangle_mesh;

/* False for a triangle whose corners lie in a line, which no sweep could be tested against. */
bool triangle_has_area(const vt_vec3 corners[3]);

/* The box round one or more triangles. */
vt_bounds triangle_bounds(const mesh_triangle *triangles, size_t count);

/* Takes one or more triangles with area, from malloc. NULL, with them freed, when out of memory. */
triangle_mesh *triangle_mesh_create(mesh_triangle *triangles, size_t count);

/* Accepts NULL. */
void triangle_mesh_destroy(triangle_mesh *mesh);

/* The form of a solid that leaves the triangles where they are. */
solid_form triangle_mesh_form(const triangle_mesh *mesh);

/* Where a corner of a mesh solid is now. */
vt_vec3 mesh_point_in_world(const solid *owner, vt_vec3 corner);

/* The first hit on a solid of any shape, with all but its id. */
bool sweep_solid(const solid *owner, const vt_sweep *sweep, vt_hit *hit);

/* Finds the triangles that may stop or carry a body, in a box round an upright line:
 *
 *     triangle_search search = triangles_near(solids, tree, feet, radius, -depth, height);
 *     for (vt_vec3 corners[3]; next_triangle(&search, corners);)      measured from `feet` */
typedef struct triangle_search {
    const solid *solids, *owner;
    bvh_walk among_solids, in_mesh;
    vt_vec3 origin, middle, half_size;
} triangle_search;

triangle_search triangles_near(const solid *solids, const bvh *tree, vt_vec3 origin, float radius,
                               float low, float high);
bool next_triangle(triangle_search *search, vt_vec3 corners[3]);

/* Goes on among the triangles of one more solid. The tree leaves out those that move. */
void triangle_search_enter(triangle_search *search, const solid *owner);

/* A triangle's point that is nearest to the Z axis. X and Y are exactly 0 if the axis meets it. */
vt_vec3 triangle_nearest_to_axis(const vt_vec3 corners[3]);

/* Points to the side from which the corners run anticlockwise; its length is twice the area. */
vt_vec3 triangle_normal(const vt_vec3 corners[3]);

#endif
