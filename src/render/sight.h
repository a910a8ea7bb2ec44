/* One player's sight of a world, and the meshes that it makes of the world's solids and bodies.
 * They are built afresh for each picture, from only the faces that the lens can see, so the number
 * of draw calls does not depend on how many there are. */
#ifndef VANTAGE_RENDER_SIGHT_H
#define VANTAGE_RENDER_SIGHT_H

#include "game/report.h"
#include "render/block.h"

typedef struct sight {
    const world *world;
    vt_view view;
    const scenery *scenery;
    const vt_id *selected; /* in order of id */
    size_t selected_count;
} sight;

/* In each, `detail` is the quality profile's. */

/* Every solid that is neither hidden nor fading. */
void sight_add_solids(const sight *seen, const brush *pen, float detail);

/* How much of a faded solid shows, 0 to 1. */
float sight_opacity(const faded_solid *faded);

/* One solid, if the lens sees it. */
void sight_add_solid(const solid *prop, const brush *pen, float detail);

/* The brush needs meshes for shadows and halos. */
void sight_add_bodies(const sight *seen, const brush *pen, float detail);

#endif
