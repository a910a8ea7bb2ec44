/* The game's window: opening it where it can be seen, its two sizes, and the mouse's capture. */
#ifndef VANTAGE_APP_WINDOW_H
#define VANTAGE_APP_WINDOW_H

#include "app/options.h"
#include "render/context.h"

typedef struct window {
    render_context context;
    bool mouse_captured;
    uint64_t text_field; /* these two as last given to window_accept_text */
    SDL_Rect text_area;
} window;

typedef struct window_size {
    int width, height;             /* in the pointer's pixels */
    int pixel_width, pixel_height; /* of the drawable: more on a HiDPI screen */
    float scale;                   /* drawable pixels for each of the pointer's */
} window_size;

/* A size of zero takes one that suits the screen. Call window_close whatever the result. */
bool window_open(window *self, size_option size, bool full_screen, vt_error *error);
void window_close(window *self);

window_size window_measure(const window *self);

/* False while minimised or hidden. */
bool window_is_visible(const window *self);

/* How long the screen shows one frame, in seconds. */
double window_frame_period(const window *self);

void window_toggle_full_screen(window *self);

/* A captured mouse is hidden and gives relative motion only. Cheap enough to call every frame. */
void window_capture_mouse(window *self, bool capture);

/* Turns text events, and with them any input method or screen keyboard, on for a field, or off if
 * `field` is 0. An input method shows its choices beside `area`, which is in the pointer's pixels.
 * Cheap enough to call every frame. */
void window_accept_text(window *self, uint64_t field, SDL_Rect area);

#endif
