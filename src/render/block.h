/* The one shape that every model is built of: a flat base joined to a flat top of the same outline
 * and any size. Boxes, wedges, roofs, cones and wheels are all blocks. A builder lights a block's
 * faces and adds those that can be seen to a mesh. */
#ifndef VANTAGE_RENDER_BLOCK_H
#define VANTAGE_RENDER_BLOCK_H

#include "render/camera.h"
#include "render/mesh.h"
#include "render/placement.h"

typedef enum block_outline {
    OUTLINE_SQUARE,
    OUTLINE_BEVELLED, /* a square with its corners cut */
    OUTLINE_OCTAGON,
    OUTLINE_ROUND
} block_outline;

typedef struct block {
    vt_vec3 base; /* the middle of its underside */
    vt_vec3 size; /* the base's width and depth, and the height */
    vt_vec2 top;  /* the top's width and depth; either may be 0 */
    uint32_t color;
    block_outline outline;
    float lean;     /* how far forward of the base the top lies */
    bool open_top;  /* another block covers it */
    bool soft_base; /* it goes on from a block of its own colour, so the join needs no smoothing */
} block;

/* A plane that shadows fall on. */
typedef struct shadow_floor {
    vt_vec3 point, normal;
} shadow_floor;

vt_vec3 shadow_on(shadow_floor floor, vt_vec3 point);

typedef struct builder {
    mesh *shapes;                /* with NULL, build_block makes only a shadow */
    mesh *sunless;               /* if set, it takes the faces that no shadow can darken */
    const render_camera *camera; /* with NULL, every face is kept */
    bool edges;                  /* add edges for smoothing */
    float whiteness;             /* 0 to 1: washes light and colour out to white */
    float glow;                  /* as for lighting_glowing */
    mesh *shadows;               /* if set, blocks are also flattened on `floor` */
    shadow_floor floor;
    mesh *halos;      /* if set, blocks also get a bright rim */
    float halo_width; /* cm */
} builder;

/* `foot_shade` darkens the bottom of its sides, 0 to 1. */
void build_block(const builder *out, const placement *place, const block *shape, float foot_shade);

void build_blocks(const builder *out, const placement *place, const block *shapes, size_t count);

/* Adds an edge to smooth, unless it is only a few times `pixel` cm long: it would cost as much as a
 * triangle, and have no steps to smooth. */
void build_edge(mesh *shapes, float pixel, vt_vec3 from, vt_vec3 to);

/* The mesh for a face with that light. */
mesh *builder_mesh_for(const builder *out, lighting light);

/* For small trim, which needs neither shadow nor rim. */
builder builder_for_trim(const builder *out);

/* The part of a block between two shares of its height. */
block block_slice(block whole, float from, float to);

enum {
    MAX_BLOCK_SIDES = 16
};

/* Writes the base's corners, counter-clockwise from above, and returns how many. */
size_t block_footprint(const placement *place, const block *shape,
                       vt_vec3 corners[MAX_BLOCK_SIDES]);

#endif
