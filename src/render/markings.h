/* What is painted on the ground. */
#ifndef VANTAGE_RENDER_MARKINGS_H
#define VANTAGE_RENDER_MARKINGS_H

#include "render/block.h"
#include "world/map.h"

/* A dot at each point, on the ground or the sea, as squares for dot.glsl. `size` shrinks them, from
 * 1 down to nothing. */
void markings_add_dots(const brush *pen, const terrain *ground, float sea, const vt_vec2 *points,
                       size_t count, float size);

void markings_add_road_dashes(const brush *pen, const map *level);

#endif
