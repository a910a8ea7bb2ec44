/* Pictures of a game that are never shown, for shots, video and reports. Creating a studio costs
 * nothing: the first picture opens OpenGL, or borrows the window's context if there is one. */
#ifndef VANTAGE_APP_OFFSCREEN_RENDERER_H
#define VANTAGE_APP_OFFSCREEN_RENDERER_H

#include "render/renderer.h"
#include "runner/runner.h"

typedef struct offscreen_renderer offscreen_renderer;

/* NULL when out of memory. RENDER_QUALITY_AUTO is the same on every machine here, so that reference
 * pictures do not depend on the driver. */
offscreen_renderer *offscreen_renderer_create(render_quality quality);
void offscreen_renderer_destroy(offscreen_renderer *self);

/* Draws a game as it stands, all players, at its window's size. */
screenshot_source offscreen_renderer_source(offscreen_renderer *self);

#endif
