/* The obstacles of a level. A solid is made of up to three convex pieces, or of a mesh's
 * triangles, and those are exactly what sweeps hit and what is drawn. */
#ifndef VANTAGE_WORLD_SOLID_H
#define VANTAGE_WORLD_SOLID_H

#include "world/bvh.h"

#include <vantage/scene.h>

/* Each fills `size`: X across, Y along its heading and Z up from its base. */
typedef enum solid_shape {
    SHAPE_BOX,
    SHAPE_CYLINDER, /* size.x is the diameter, and size.y the same */
    SHAPE_CONE,     /* likewise, with its point on top */
    SHAPE_WEDGE,    /* rises along its heading from nothing to its full height */
    SHAPE_ROOF,     /* a triangular prism whose ridge runs along its heading */
    SHAPE_TREE,     /* a cylinder under two cones; never the shape of a piece */
    SHAPE_ARCH,     /* a doorway's head: a beam on two brackets; never the shape of a piece */
    SHAPE_BRACKET,  /* a wedge upside down; only a piece of an arch */
    SHAPE_MESH      /* the box round a solid's `mesh`; it has no pieces */
} solid_shape;

/* The palette, by name; the renderer chooses the colours. */
typedef enum solid_material {
    MATERIAL_STONE,
    MATERIAL_PLASTER,
    MATERIAL_BRICK,
    MATERIAL_WOOD,
    MATERIAL_TILE,  /* warm roofing */
    MATERIAL_SLATE, /* cool, dark roofing */
    MATERIAL_LEAF,
    MATERIAL_ACCENT, /* traffic cones and other things meant to catch the eye */
    MATERIAL_PAVING,
    MATERIAL_SANDSTONE,
    MATERIAL_CLOTH,
    MATERIAL_LAMP,
    MATERIAL_COUNT
} solid_material;

#define CHANNEL_BIT(channel) (1U << (unsigned)(channel))
#define DEFAULT_CHANNELS                                                                           \
    (CHANNEL_BIT(VT_CHANNEL_CAMERA) | CHANNEL_BIT(VT_CHANNEL_VISIBILITY) |                         \
     CHANNEL_BIT(VT_CHANNEL_PAWN))

typedef struct solid_form {
    solid_shape shape;
    solid_material material;
    vt_vec3 base;  /* the middle of its underside, cm */
    vt_vec3 size;  /* cm */
    float heading; /* degrees */
} solid_form;

typedef struct solid {
    vt_id id;
    char name[VT_NAME_SIZE];
    solid_form form;
    unsigned channels; /* CHANNEL_BITs; those on `pawn` also stop and carry bodies */
    vt_bounds bounds;
    struct triangle_mesh *mesh; /* NULL unless it is a SHAPE_MESH; the map owns it */
    bool ornament;              /* it fades or hides with any solid that it touches */
    bool moving;                /* it follows a trajectory, and no tree of solids finds it */
} solid;

enum {
    MAX_SOLID_PIECES = 3
};

/* Writes the form's convex pieces and returns how many. The first is the one that it stands on. */
size_t solid_pieces(const solid_form *form, solid_form pieces[MAX_SOLID_PIECES]);

bool solid_is_round(const solid_form *form);

/* The least box along the world's axes that holds the form. */
vt_bounds solid_bounds(const solid_form *form);

/* The corners of the rectangle that it stands on, anticlockwise. */
void solid_corners(const solid_form *form, vt_vec2 corners[4]);

/* The height at which a body at or beside `point` would stand on a piece. A top that rises by more
 * than `max_steepness` for each cm offers nothing below its peak. */
float piece_footing(const solid_form *piece, vt_vec2 point, float max_steepness);

/* Builds a tree, which has room for them, over the solids' bounds. */
void index_solids(bvh *tree, const solid *solids, size_t count);

#endif
