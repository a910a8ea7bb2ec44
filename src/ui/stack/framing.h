/* The picture of a rig's framing, which the preview draws in a frame and the camera stack draws
 * over the live view. */
#ifndef VANTAGE_UI_STACK_FRAMING_H
#define VANTAGE_UI_STACK_FRAMING_H

#include "ui/gui/gui.h"

#define FRAMING_TOLERANCE 0.5f /* cm of shortfall that are not worth showing */

#define COLOR_SPOT COLOR_ACCENT
#define COLOR_DEAD_ZONE COLOR_GOOD
#define COLOR_SOFT_ZONE COLOR_COOL

/* In percent of the picture. */
typedef struct framing {
    vt_vec2 target, spot, subject;
    vt_vec2 dead_zone, soft_zone; /* either side of the spot */
    const vt_vec2 *shifts;        /* drawn end to end from the target */
    size_t shift_count;
    vt_vec2 shortfall; /* cm */
} framing;

void paint_framing(gui *g, ui_rect screen, const framing *composed);

#endif
