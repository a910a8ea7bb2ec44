/* Pictures of a game with no window, for shots, video and reports. Creating a studio costs nothing:
 * OpenGL is opened by the first picture. */
#ifndef VANTAGE_APP_STUDIO_H
#define VANTAGE_APP_STUDIO_H

#include "app/options.h"

#include <stdint.h>

struct game;

typedef struct studio studio;

/* NULL when out of memory. QUALITY_OPTION_AUTO is the same on every machine here, so that reference
 * pictures do not depend on the driver. */
studio *studio_create(quality_option quality);
void studio_destroy(studio *studio);

/* Draws the game as it stands, all players, at its window's size. Gives 8-bit RGB rows, top first
 * and unpadded, which last until the next call. NULL means that the machine cannot draw. */
const uint8_t *studio_draw(studio *studio, const struct game *game, bool with_hud, int *width,
                           int *height, vt_error *error);

#endif
