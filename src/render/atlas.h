/* Glyphs kept in a texture. Each is rasterised at its exact size when it is first drawn. */
#ifndef VANTAGE_RENDER_ATLAS_H
#define VANTAGE_RENDER_ATLAS_H

#include "render/font.h"
#include "render/gpu.h"

#define ATLAS_MAX_FONT_SIZE 400.0f /* drawable pixels */

typedef struct atlas_glyph {
    glyph_shape shape;
    glyph_box box;
    int x, y; /* its place in the texture */
} atlas_glyph;

enum {
    ATLAS_SIZE = 2048,
    SLOT_COUNT = 8192,
    MAX_GLYPH_SIZE = 768
};

/* Zero it, and give it a font and a GL_R8 texture of ATLAS_SIZE each way. */
typedef struct atlas {
    font *face;
    GLuint texture;
    atlas_glyph slots[SLOT_COUNT]; /* a hash table; a free slot's font size is 0 */
    size_t used;
    int row_x, row_y, row_height; /* glyphs are packed in rows */
    unsigned char coverage[MAX_GLYPH_SIZE * MAX_GLYPH_SIZE];
} atlas;

/* NULL when there is no room: draw what is waiting, clear the atlas and ask again. */
const atlas_glyph *atlas_find(atlas *glyphs, glyph_shape shape);

void atlas_clear(atlas *glyphs);

#endif
