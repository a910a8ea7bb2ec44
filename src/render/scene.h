/* Draws one player's view of a world: the passes, in order, and what they keep between frames. */
#ifndef VANTAGE_RENDER_SCENE_H
#define VANTAGE_RENDER_SCENE_H

#include "render/player_view.h"
#include "render/quality.h"

typedef struct scene_pass scene_pass;

/* The counters must outlive it. */
scene_pass *scene_pass_create(quality_profile profile, render_stats *stats, vt_error *error);
void scene_pass_destroy(scene_pass *self);

/* Gets ready for a frame of this size. */
bool scene_pass_start_frame(scene_pass *self, int width, int height, vt_error *error);

/* Fills a rectangle of a target of that size, which may hang over its side, and leaves the target
 * bound. The view is drawn at `resolution` times the rectangle's size, and enlarged. */
void scene_pass_draw(scene_pass *self, const player_view *seen, const gpu_target *target,
                     pixel_rect place, float resolution);

#endif
