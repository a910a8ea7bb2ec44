/* A PNG picture read as heights. */
#ifndef VANTAGE_WORLD_HEIGHTMAP_H
#define VANTAGE_WORLD_HEIGHTMAP_H

#include "world/map.h"

typedef struct heightmap {
    uint16_t *pixels; /* grey, top row first; NULL when there is no picture */
    int width, height;
} heightmap;

/* Fails with the bare cause. */
bool heightmap_decode(heightmap *picture, map_bytes file, vt_error *error);
void heightmap_free(heightmap *picture);

/* 0 for black to 1 for white, blended between pixels. `place` runs from 0 0, the middle of the
 * bottom left pixel, to 1 1, the middle of the top right one. */
float heightmap_sample(const heightmap *picture, vt_vec2 place);

#endif
