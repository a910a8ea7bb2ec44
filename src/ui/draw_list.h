/* What the interface wants drawn, as plain data. A renderer draws the commands in order, blending
 * each over the last:
 *
 *     for (size_t i = 0; i < list->count; i++)
 *         draw(&list->commands[i]);
 *
 * Positions and sizes are in window pixels, as the pointer's are, Y down. On a dense display the
 * renderer scales them to the drawable, and rasterises text at the scaled size. */
#ifndef VANTAGE_UI_DRAW_LIST_H
#define VANTAGE_UI_DRAW_LIST_H

#include "text/text.h"

#include <vantage/types.h>

/* sRGB, with straight (not premultiplied) alpha. */
typedef struct ui_color {
    uint8_t r, g, b, a;
} ui_color;

typedef struct ui_rect {
    float x, y, width, height;
} ui_rect;

typedef struct ui_font {
    float size; /* the em, pixels; capitals are about 0.73 of it */
    bool bold;
} ui_font;

/* How far the pen moves over UTF-8 text, in pixels. */
typedef float ui_measure_fn(void *context, ui_font font, const char *text, size_t length);

typedef enum draw_kind {
    DRAW_CLIP, /* later commands show only within `clip`; a list starts unclipped */
    DRAW_RECT,
    DRAW_LINE,
    DRAW_TRIANGLE,
    DRAW_TEXT
} draw_kind;

typedef struct draw_command {
    draw_kind kind;
    ui_color color;
    union {
        ui_rect clip;
        struct {
            ui_rect bounds;
            float radius; /* of the corners, at most half the shorter side: a square makes a disc */
            float border; /* 0 fills it; otherwise only a band this wide inside its edge */
        } rect;
        struct {
            vt_vec2 from, to;
            float width; /* the ends are round, so that joined lines show no gap */
        } line;
        vt_vec2 triangle[3]; /* wound either way; hard-edged, so that neighbours show no seam */
        struct {
            vt_vec2 origin; /* the left end of the baseline */
            ui_font font;
            size_t start, length; /* bytes of the list's `text`: UTF-8, one line */
        } text;
    };
} draw_command;

/* Zeroed, it is empty. Out of memory, it drops what it cannot hold. */
typedef struct draw_list {
    draw_command *commands;
    size_t count, capacity;
    vt_buffer text;
} draw_list;

void draw_list_add(draw_list *list, draw_command command);
void draw_list_add_text(draw_list *list, vt_vec2 origin, ui_font font, ui_color color,
                        vt_span text);

/* The words of a DRAW_TEXT command. */
vt_span draw_list_text(const draw_list *list, const draw_command *command);

/* Empties it and keeps its memory. */
void draw_list_clear(draw_list *list);
void draw_list_free(draw_list *list);

#endif
