/* One player's view of a world, and the meshes that it makes of the world's solids and bodies.
 * They are built afresh for each picture, from only the faces that the camera can see, so the
 * number of draw calls does not depend on how many there are. */
#ifndef VANTAGE_RENDER_PLAYER_VIEW_H
#define VANTAGE_RENDER_PLAYER_VIEW_H

#include "game/report.h"
#include "render/block.h"

struct visibility;

typedef struct player_view {
    const world *world;
    vt_view view;
    const scenery *scenery;
    const vt_id *selected; /* in order of id */
    size_t selected_count;
    float near_depth; /* cm */
    vt_id subject;
    float subject_alpha;
} player_view;

/* In each, `detail` is the quality profile's. */

bool player_view_is_opaque(const player_view *seen, vt_id id);

/* For an ornament, the faintest fade among its own and those of the solids that it touches. NULL if
 * it is opaque, or no ornament. */
const faded_solid *player_view_ornament_fade(const player_view *seen, const solid *prop);

/* How much of a faded solid shows, 0 to 1. */
float player_view_opacity(const faded_solid *faded);

/* One solid, if the camera sees it. */
void player_view_add_solid(const solid *prop, const builder *out, float detail);

/* The sun's baked maps leave out solids that move. This adds only to the builder's shadows. */
void player_view_add_moving_shadows(const player_view *seen, const builder *out);

/* The builder needs meshes for shadows and halos. A subject who is fading goes to `faded`. */
void player_view_add_bodies(const player_view *seen, const struct visibility *shown,
                            const builder *out, mesh *faded, float detail);

#endif
