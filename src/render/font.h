/* The embedded font: lays out UTF-8 text and rasterises its glyphs. It needs no OpenGL. Give the
 * interface font_measure with a font as its context. */
#ifndef VANTAGE_RENDER_FONT_H
#define VANTAGE_RENDER_FONT_H

#include "ui/draw_list.h"

typedef struct font font;

font *font_create(vt_error *error);
void font_destroy(font *face);

/* A ui_measure_fn. Widths are proportional to the size, so a layout holds at any density. */
float font_measure(void *face, ui_font style, const char *text, size_t length);

/* Walks along a line: start with {.rest = text}. */
typedef struct font_pen {
    vt_span rest;
    uint32_t character; /* the one just taken; U+FFFD for bytes that are not UTF-8 */
    float x, end;       /* pixels from the line's start to that character, and past it */
} font_pen;

/* Takes the next character. False at the end. */
bool font_next(font *face, ui_font style, font_pen *pen);

typedef struct glyph_shape {
    uint32_t character;
    ui_font style;
    float shift; /* the part of a pixel by which its origin lies to the right */
} glyph_shape;

/* Whole pixels from a glyph's origin on the baseline, Y down. */
typedef struct glyph_box {
    int left, top, width, height;
} glyph_box;

glyph_box font_glyph_box(const font *face, glyph_shape shape);

/* Fills the box's width by height bytes with coverage, top row first. */
void font_draw_glyph(const font *face, glyph_shape shape, unsigned char *coverage);

#endif
