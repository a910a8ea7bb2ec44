/* Glyphs kept in a texture. Each is rasterised at its exact size when it is first drawn. */
#ifndef VANTAGE_RENDER_ATLAS_H
#define VANTAGE_RENDER_ATLAS_H

#include "render/font.h"

#define ATLAS_MAX_FONT_SIZE 400.0f /* drawable pixels */

typedef struct atlas atlas;

typedef struct atlas_glyph {
    glyph_shape shape;
    glyph_box box;
    int x, y; /* its place in the texture */
} atlas_glyph;

/* NULL when out of memory. */
atlas *atlas_create(const font *face);
void atlas_destroy(atlas *glyphs);

/* To UNIT_GLYPHS. */
void atlas_bind(const atlas *glyphs);

/* NULL when there is no room: draw what is waiting, clear the atlas and ask again. */
const atlas_glyph *atlas_find(atlas *glyphs, glyph_shape shape);

void atlas_clear(atlas *glyphs);

#endif
