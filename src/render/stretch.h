/* Draws a target's texture over a rectangle of another, in the way that is fastest in software. */
#ifndef VANTAGE_RENDER_STRETCH_H
#define VANTAGE_RENDER_STRETCH_H

#include "render/gpu.h"
#include "render/renderer.h"

typedef struct stretch {
    GLuint program;
    GLuint no_vertices; /* an empty vertex array */
} stretch;

/* Start with a zeroed one. It can be freed after a failure too. */
bool stretch_init(stretch *self, vt_error *error);
void stretch_free(stretch *self);

/* A negative height turns the picture upside down. It is blended as already set, and `target` is
 * left bound. */
void stretch_draw(const stretch *self, const gpu_target *target, pixel_rect place,
                  const gpu_target *picture, render_stats *stats);

#endif
