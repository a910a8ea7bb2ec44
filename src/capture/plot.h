/* Two lines on shared axes, as an SVG figure for a page of "capture/markup.h". */
#ifndef VANTAGE_CAPTURE_PLOT_H
#define VANTAGE_CAPTURE_PLOT_H

#include "text/text.h"

#include <vantage/types.h>

enum {
    PLOT_MAX_POINTS = 1024
};

/* A point that is not finite leaves a gap. */
typedef struct plot_line {
    vt_vec2 points[PLOT_MAX_POINTS];
    size_t count;
} plot_line;

typedef struct plot {
    const char *title, *unit; /* the unit is the vertical axis's, and may be empty */
    bool is_map;              /* both axes are lengths, at one scale; otherwise X is seconds */
    bool wraps;               /* Y is a heading, so a leap across the seam is not drawn */
    plot_line first, second;  /* the reference or old one, and the new one on top of it */
    bool has_mark;
    vt_vec2 mark; /* a ring on a map; otherwise a line at this X */
    float band;   /* shades Y from -band to band, if above 0 */
} plot;

void plot_add(vt_buffer *page, const plot *figure);

/* Says which colour is which. */
void plot_add_legend(vt_buffer *page, const char *first, const char *second);

#endif
