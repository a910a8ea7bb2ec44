/* Pictures of a game that are never shown, for shots, video and reports. Creating a studio costs
 * nothing: the first picture opens OpenGL, or borrows the window's context if there is one. */
#ifndef VANTAGE_APP_STUDIO_H
#define VANTAGE_APP_STUDIO_H

#include "render/renderer.h"
#include "runner/runner.h"

typedef struct studio studio;

/* NULL when out of memory. RENDER_QUALITY_AUTO is the same on every machine here, so that reference
 * pictures do not depend on the driver. */
studio *studio_create(render_quality quality);
void studio_destroy(studio *self);

/* Draws a game as it stands, all players, at its window's size. */
painter studio_painter(studio *self);

#endif
