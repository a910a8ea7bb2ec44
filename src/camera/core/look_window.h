/* Tells a look from jitter: the look input of the last quarter of a second, kept against the clock
 * and not by frames. Plain data; zeroed, it is empty. */
#ifndef VANTAGE_CORE_LOOK_WINDOW_H
#define VANTAGE_CORE_LOOK_WINDOW_H

#include <vantage/types.h>

enum {
    VT_LOOK_PIECES = 64 /* one a frame at 240 Hz; beyond that the oldest are merged */
};

/* Input spread evenly over a stretch of time; an impulse has none. Doubles, because a held stick
 * sums thousands of steps into one piece. */
typedef struct vt_look_piece {
    double start, end; /* s on the window's clock */
    double yaw, pitch; /* degrees */
} vt_look_piece;

typedef struct vt_look_window {
    double now; /* s */
    int count;
    vt_look_piece pieces[VT_LOOK_PIECES]; /* oldest first */
} vt_look_window;

/* The first and last instants within a step at which the input made a look, s from its start. */
typedef struct vt_looks {
    bool any;
    float first, last;
} vt_looks;

/* Takes an impulse in degrees. Returns whether it made a look, which empties the window. */
bool vt_look_window_add(vt_look_window *window, vt_vec2 impulse, float threshold);

/* Moves on by a short step, with `rate` degrees a second held throughout. */
vt_looks vt_look_window_hold(vt_look_window *window, vt_vec2 rate, float threshold, float step);

#endif
