/* The targets that views are drawn in before they are copied into the frame. Each has the size of
 * its view, so that a small view clears few pixels and an enlarged one has no stray border. */
#ifndef VANTAGE_RENDER_CANVASES_H
#define VANTAGE_RENDER_CANVASES_H

#include "render/gpu.h"

enum {
    MAX_CANVASES = 4
};

typedef struct view_canvas {
    gpu_target scene;   /* its alpha is how much a shadow would still darken each pixel */
    gpu_target picture; /* a copy to read: for smoothing edges, or with its samples merged */
    bool in_use;        /* since canvases_free_unused */
} view_canvas;

/* Zeroed but for `samples`, it is empty. */
typedef struct canvases {
    int samples;
    view_canvas items[MAX_CANVASES];
} canvases;

/* Finds or makes one of this size, which lasts until the next call. NULL if the device cannot. */
const view_canvas *canvases_get(canvases *self, int width, int height, vt_error *error);

/* Frees those that were not asked for since the last call. */
void canvases_free_unused(canvases *self);

void canvases_free(canvases *self);

#endif
