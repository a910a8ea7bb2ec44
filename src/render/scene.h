/* Draws one player's sight of a world: the passes, in order, and what they keep between frames. */
#ifndef VANTAGE_RENDER_SCENE_H
#define VANTAGE_RENDER_SCENE_H

#include "render/player_view.h"
#include "render/quality.h"

typedef struct scene_painter scene_painter;

/* The counters must outlive it. */
scene_painter *scene_painter_create(quality_profile profile, render_stats *stats, vt_error *error);
void scene_painter_destroy(scene_painter *painter);

/* Gets ready for frames of this size. */
bool scene_painter_resize(scene_painter *painter, int width, int height, vt_error *error);

/* Fills a rectangle of a target of that size, which may hang over its side, and leaves the target
 * bound. */
void scene_painter_draw(scene_painter *painter, const player_view *seen, const gpu_target *target,
                        pixel_rect place);

#endif
