/* Draws the interface's draw lists over the picture. */
#ifndef VANTAGE_RENDER_OVERLAY_H
#define VANTAGE_RENDER_OVERLAY_H

#include "render/gpu.h"
#include "render/renderer.h"
#include "ui/draw_list.h"

typedef struct overlay overlay;

/* The counters must outlive it. */
overlay *overlay_create(render_stats *stats, vt_error *error);
void overlay_destroy(overlay *self);

/* `scale` is the target's pixels for each of the list's. With `keep_cards`, parts that have stopped
 * changing are drawn from pictures of them, whose colours may be a step or two out. */
void overlay_draw(overlay *self, const draw_list *list, const gpu_target *target, float scale,
                  bool keep_cards);

#endif
