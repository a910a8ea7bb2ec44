#include "render/font.h"

#include "assets.h"

#include <math.h>
#include <stb_truetype.h>
#include <stdlib.h>
#include <string.h>

enum {
    ASCII_COUNT = 128,
    UNKNOWN_KERNING = INT16_MIN,
    REPLACEMENT_CHARACTER = 0xFFFD
};

/* Bold is the regular face with its stems widened by this share of the em. */
static const float bold_spread = 0.04f;

struct font {
    stbtt_fontinfo info;
    float em_scale; /* ems for each font unit */
    /* stb_truetype searches the font's tables on every call, and the interface asks each frame. */
    int ascii_glyphs[ASCII_COUNT];
    int16_t ascii_kerning[ASCII_COUNT][ASCII_COUNT];
};

font *font_create(vt_error *error)
{
    font *face = malloc(sizeof *face);
    const unsigned char *bytes = (const unsigned char *)asset_find("font")->bytes;
    int offset = stbtt_GetFontOffsetForIndex(bytes, 0);
    if (!face || offset < 0 || !stbtt_InitFont(&face->info, bytes, offset)) {
        vt_error_set(error, "%s", face ? "the embedded font cannot be read" : "out of memory");
        free(face);
        return NULL;
    }
    face->em_scale = stbtt_ScaleForMappingEmToPixels(&face->info, 1.0f);
    for (int first = 0; first < ASCII_COUNT; first++) {
        face->ascii_glyphs[first] = stbtt_FindGlyphIndex(&face->info, first);
        for (int second = 0; second < ASCII_COUNT; second++)
            face->ascii_kerning[first][second] = UNKNOWN_KERNING;
    }
    return face;
}

void font_destroy(font *face)
{
    free(face);
}

/* A character that the font lacks gives glyph 0, a box. */
static int glyph_of(const font *face, uint32_t character)
{
    if (character < ASCII_COUNT)
        return face->ascii_glyphs[character < ' ' ? ' ' : character];
    return stbtt_FindGlyphIndex(&face->info, (int)character);
}

static int kerning(font *face, uint32_t first, uint32_t second)
{
    int16_t uncached = UNKNOWN_KERNING;
    bool ascii = first < ASCII_COUNT && second < ASCII_COUNT;
    int16_t *known = ascii ? &face->ascii_kerning[first][second] : &uncached;
    if (*known == UNKNOWN_KERNING)
        *known = (int16_t)stbtt_GetGlyphKernAdvance(&face->info, glyph_of(face, first),
                                                    glyph_of(face, second));
    return *known;
}

static float spread_of(ui_font style)
{
    return style.bold ? bold_spread * style.size : 0.0f;
}

bool font_next(font *face, ui_font style, font_pen *pen)
{
    if (pen->rest.length == 0)
        return false;
    uint32_t previous = pen->character;
    size_t taken = vt_utf8_character(pen->rest, &pen->character);
    if (taken == 0) {
        pen->character = REPLACEMENT_CHARACTER;
        taken = 1;
    }
    pen->rest = (vt_span){pen->rest.start + taken, pen->rest.length - taken};

    float scale = face->em_scale * style.size;
    int advance = 0;
    stbtt_GetGlyphHMetrics(&face->info, glyph_of(face, pen->character), &advance, NULL);
    pen->x = pen->end + (previous ? (float)kerning(face, previous, pen->character) * scale : 0.0f);
    pen->end = pen->x + (float)advance * scale + spread_of(style) * 0.6f;
    return true;
}

float font_measure(void *face, ui_font style, const char *text, size_t length)
{
    font_pen pen = {.rest = {text, length}};
    while (font_next(face, style, &pen))
        continue;
    return pen.end;
}

glyph_box font_glyph_box(const font *face, glyph_shape shape)
{
    float scale = face->em_scale * shape.style.size;
    glyph_box box = {0};
    int right = 0;
    int bottom = 0;
    stbtt_GetGlyphBitmapBoxSubpixel(&face->info, glyph_of(face, shape.character), scale, scale,
                                    shape.shift, 0.0f, &box.left, &box.top, &right, &bottom);
    box.width = right - box.left + (int)ceilf(spread_of(shape.style));
    box.height = bottom - box.top;
    return box;
}

void font_draw_glyph(const font *face, glyph_shape shape, unsigned char *coverage)
{
    float scale = face->em_scale * shape.style.size;
    glyph_box box = font_glyph_box(face, shape);
    memset(coverage, 0, (size_t)box.width * (size_t)box.height);
    stbtt_MakeGlyphBitmapSubpixel(&face->info, coverage, box.width, box.height, box.width, scale,
                                  scale, shape.shift, 0.0f, glyph_of(face, shape.character));

    /* For bold, each pass smears every row to the right by up to one pixel. */
    float spread = spread_of(shape.style);
    for (int pass = 0; (float)pass < spread; pass++) {
        float share = fminf(spread - (float)pass, 1.0f);
        for (int i = box.width * box.height - 1; i > 0; i--) {
            float left = coverage[i - 1];
            float here = coverage[i];
            if (i % box.width > 0 && left > here)
                coverage[i] = (unsigned char)fminf(here + left * share, left);
        }
    }
}
