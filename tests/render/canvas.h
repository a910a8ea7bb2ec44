/* An off-screen renderer for tests, and ways to look at what it drew. */
#ifndef VANTAGE_TESTS_RENDER_CANVAS_H
#define VANTAGE_TESTS_RENDER_CANVAS_H

#include "render/renderer.h"
#include "support/support.h"

enum {
    CANVAS_WIDTH = 480,
    CANVAS_HEIGHT = 270
};

typedef struct rgb {
    uint8_t red, green, blue;
} rgb;

typedef struct canvas {
    rgb pixels[CANVAS_HEIGHT][CANVAS_WIDTH];
} canvas;

#define WHOLE_CANVAS ((vt_viewport){0, 0, CANVAS_WIDTH, CANVAS_HEIGHT})

/* For a cmocka group: they open and close OpenGL and a renderer of low quality. */
int canvas_set_up(void **state);
int canvas_tear_down(void **state);

/* Replaces the renderer, unless it has that quality already. */
void canvas_use_quality(render_quality quality);

/* Starts a frame. */
renderer *canvas_begin(float scale);

void canvas_read(canvas *picture);

/* 0 to 255. */
float brightness(rgb color);

/* The largest difference in one channel. */
int color_gap(rgb a, rgb b);

/* How many pixels of an area differ visibly between two pictures. */
int count_changes(const canvas *a, const canvas *b, vt_viewport area);

#endif
