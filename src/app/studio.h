/* Pictures of a game that are never shown, for shots, video and reports. Creating a studio costs
 * nothing: the first picture opens OpenGL, or borrows the window's context if there is one. */
#ifndef VANTAGE_APP_STUDIO_H
#define VANTAGE_APP_STUDIO_H

#include "app/options.h"
#include "runner/runner.h"

#include <stdint.h>

typedef struct studio studio;

/* NULL when out of memory. QUALITY_OPTION_AUTO is the same on every machine here, so that reference
 * pictures do not depend on the driver. */
studio *studio_create(quality_option quality);
void studio_destroy(studio *self);

/* Draws the game as it stands, all players, at its window's size. Gives 8-bit RGB rows, top first
 * and unpadded, which last until the next call. NULL means that the machine cannot draw. */
const uint8_t *studio_draw(studio *self, const struct game *scene, bool with_hud, int *width,
                           int *height, vt_error *error);

/* The same as the runner asks for it. */
painter studio_painter(studio *self);

#endif
