/* A replay keeps the size that it was recorded at. A window of another size shows it scaled and
 * centred between two bars, and neither the game nor the interface knows. */
#ifndef VANTAGE_APP_LETTERBOX_H
#define VANTAGE_APP_LETTERBOX_H

#include "ui/draw_list.h"

/* Lengths are in the picture's pixels, which commands and the interface use. */
typedef struct letterbox {
    vt_vec2 window;
    ui_rect picture; /* within the window */
    float shrink;    /* how many of its pixels go to one of the window's */
} letterbox;

/* Each size is in its own pixels, and above zero. */
letterbox letterbox_fit(vt_vec2 picture_size, vt_vec2 window_size);

/* Where a point in the window's pixels lies in the picture; outside it, on a bar. */
vt_vec2 letterbox_to_picture(const letterbox *box, vt_vec2 point);

/* Where a part of the picture lies in the window. */
ui_rect letterbox_place(const letterbox *box, ui_rect area);

/* The list moved onto the picture and followed by the bars, built in `spare`; or, if there are no
 * bars, the list itself. */
const draw_list *letterbox_frame(const letterbox *box, const draw_list *list, draw_list *spare);

#endif
