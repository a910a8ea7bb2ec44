/* Tufts and flowers on open grass. Too small to be solids, they give the eye a sense of scale. */
#ifndef VANTAGE_RENDER_PLANTS_H
#define VANTAGE_RENDER_PLANTS_H

#include "render/block.h"
#include "world/map.h"

enum {
    MAX_PLANT_PATCHES = 200
};

typedef struct plants {
    vt_vec3 patches[MAX_PLANT_PATCHES];
    uint32_t count;
} plants;

/* Chooses places inside the map's edge and off its roads. */
void plants_sow(plants *meadow, const map *level);

/* They shrink away with distance, before they would become specks. */
void plants_add(const plants *meadow, const terrain *ground, const brush *pen, float detail);

#endif
