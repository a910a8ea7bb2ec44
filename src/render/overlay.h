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

/* `scale` is the target's pixels for each of the list's. */
void overlay_draw(overlay *self, const draw_list *list, const gpu_target *target, float scale);

#endif
