/* Draws a game into memory, for screenshots, video and reports. The first picture opens OpenGL, or
 * borrows the window's context if there is one. */
#ifndef VANTAGE_APP_OFFSCREEN_RENDERER_H
#define VANTAGE_APP_OFFSCREEN_RENDERER_H

#include "render/context.h"
#include "render/font.h"
#include "render/renderer.h"
#include "ui/ui.h"

/* Set `quality` and leave the rest zero. RENDER_QUALITY_AUTO means medium here, so that reference
 * pictures do not depend on the driver. */
typedef struct offscreen_renderer {
    render_quality quality;
    render_context context; /* zeroed while it borrows the window's */
    renderer *renderer;
    font *face;
    ui *hud;
} offscreen_renderer;

void offscreen_renderer_close(offscreen_renderer *self);

/* A screenshot_source's `draw`, whose context is the renderer. It draws every player's view. */
bool offscreen_renderer_draw(void *context, const struct game *sim, bool with_hud, picture *out,
                             vt_error *error);

/* Draws the two sides of a tour's stop and its caption, at the size that `out` already has. */
bool offscreen_renderer_draw_tour(offscreen_renderer *self, const guided_tour *guide, picture *out,
                                  vt_error *error);

#endif
