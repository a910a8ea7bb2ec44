/* Draws the interface's draw lists over the picture. */
#ifndef VANTAGE_RENDER_OVERLAY_H
#define VANTAGE_RENDER_OVERLAY_H

#include "render/font.h"
#include "render/gpu.h"
#include "render/renderer.h"

typedef struct overlay overlay;

/* The font and the counters must outlive it. */
overlay *overlay_create(font *face, render_stats *stats, vt_error *error);
void overlay_destroy(overlay *hud);

/* `scale` is the target's pixels for each of the list's. */
void overlay_draw(overlay *hud, const draw_list *list, const gpu_target *target, float scale);

#endif
