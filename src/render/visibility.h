/* Which solids a view shows, and in what order to draw them. A software renderer pays for every
 * triangle that it is given and for every pixel that is painted twice. */
#ifndef VANTAGE_RENDER_VISIBILITY_H
#define VANTAGE_RENDER_VISIBILITY_H

#include "render/player_view.h"

enum {
    MAX_OCCLUDERS = 16
};

/* An opaque box that hides what is behind it. */
typedef struct occluder {
    placement place;
    vt_bounds box; /* this and the eye are along the placement's axes */
    vt_vec3 eye;
} occluder;

typedef struct ranked_solid {
    const solid *prop;
    float rank; /* the lowest comes first */
} ranked_solid;

/* Zeroed, it is empty. Out of memory, it drops what it cannot hold. */
typedef struct visibility {
    /* Those that are opaque, in the picture and not hidden. They keep the world's order, but for a
     * hurried camera the nearest come first. */
    ranked_solid *solids;
    size_t count, capacity;
    occluder occluders[MAX_OCCLUDERS];
    size_t occluder_count;
} visibility;

void visibility_find(visibility *self, const player_view *seen, const render_camera *camera);

/* True only if none of the box can show. */
bool visibility_hides(const visibility *self, vt_bounds bounds);

void visibility_free(visibility *self);

#endif
