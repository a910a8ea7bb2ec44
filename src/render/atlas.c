#include "render/atlas.h"

#include <string.h>

static atlas_glyph *slot_for(atlas *glyphs, glyph_shape shape)
{
    uint32_t hash = shape.character * 2654435761U + (uint32_t)(shape.style.size * 64.0f) * 40503U +
                    (uint32_t)(shape.shift * 997.0f);
    for (;; hash++) {
        atlas_glyph *slot = &glyphs->slots[hash % SLOT_COUNT];
        glyph_shape held = slot->shape;
        if (held.style.size == 0.0f ||
            (held.character == shape.character && held.style.size == shape.style.size &&
             held.style.bold == shape.style.bold && held.shift == shape.shift))
            return slot;
    }
}

const atlas_glyph *atlas_find(atlas *glyphs, glyph_shape shape)
{
    atlas_glyph *slot = slot_for(glyphs, shape);
    if (slot->shape.style.size != 0.0f)
        return slot;

    atlas_glyph glyph = {.shape = shape, .box = font_glyph_box(glyphs->face, shape)};
    if (glyph.box.width > MAX_GLYPH_SIZE || glyph.box.height > MAX_GLYPH_SIZE)
        glyph.box = (glyph_box){0};
    if (glyphs->row_x + glyph.box.width > ATLAS_SIZE) {
        glyphs->row_y += glyphs->row_height;
        glyphs->row_x = glyphs->row_height = 0;
    }
    if (glyphs->row_y + glyph.box.height > ATLAS_SIZE || glyphs->used == SLOT_COUNT / 2)
        return NULL;

    glyph.x = glyphs->row_x;
    glyph.y = glyphs->row_y;
    glyphs->row_x += glyph.box.width;
    if (glyph.box.height > glyphs->row_height)
        glyphs->row_height = glyph.box.height;
    glyphs->used++;
    if (glyph.box.width > 0 && glyph.box.height > 0) {
        font_draw_glyph(glyphs->face, glyph.shape, glyphs->coverage);
        gpu_bind(UNIT_GLYPHS, glyphs->texture);
        glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
        glTexSubImage2D(GL_TEXTURE_2D, 0, glyph.x, glyph.y, glyph.box.width, glyph.box.height,
                        GL_RED, GL_UNSIGNED_BYTE, glyphs->coverage);
    }
    *slot = glyph;
    return slot;
}

void atlas_clear(atlas *glyphs)
{
    memset(glyphs->slots, 0, sizeof glyphs->slots);
    glyphs->used = 0;
    glyphs->row_x = glyphs->row_y = glyphs->row_height = 0;
}
