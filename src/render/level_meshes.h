/* A map's mesh solids on the GPU. They are too large to build for each picture as other solids are,
 * so they are uploaded once, in chunks of neighbouring triangles that are culled one by one. */
#ifndef VANTAGE_RENDER_LEVEL_MESHES_H
#define VANTAGE_RENDER_LEVEL_MESHES_H

#include "render/player_view.h"

/* Zeroed, it is empty. Out of memory, it stays so. */
typedef struct level_meshes {
    GLuint array, buffer;
    struct mesh_chunk *chunks; /* in the order of their solids */
    size_t chunk_count;
    struct mesh_crease *creases; /* likewise */
    size_t crease_count;
} level_meshes;

/* Starts again with another map. `with_creases` finds the edges that are worth smoothing. */
void level_meshes_build(level_meshes *self, const map *level, bool with_creases);
void level_meshes_free(level_meshes *self);

/* Uploads the solids that are new or have moved. Call it before drawing. */
void level_meshes_update(level_meshes *self, const world *sim);

/* Each draws with the program in use, which takes position, front colour and back colour. */

/* Every one that is neither hidden nor fading. */
void level_meshes_draw(const level_meshes *self, const player_view *seen,
                       const render_camera *camera, render_stats *stats);

void level_meshes_draw_one(const level_meshes *self, vt_id id, const render_camera *camera,
                           render_stats *stats);

/* Those that cast shadows: all that stand still. */
void level_meshes_draw_casters(const level_meshes *self, const world *sim);

/* Adds the creases in view of those that level_meshes_draw draws. */
void level_meshes_add_edges(const level_meshes *self, const player_view *seen, const builder *out);

#endif
