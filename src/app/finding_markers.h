/* An audit's findings as markers in the game, from the `mark` lines of their captures. */
#ifndef VANTAGE_APP_FINDING_MARKERS_H
#define VANTAGE_APP_FINDING_MARKERS_H

#include "capture/path_list.h"
#include "game/game.h"
#include "ui/ui.h"

/* Zeroed, there are none. */
typedef struct finding_markers {
    path_list paths;
    map_sign *signs; /* one for each path */
} finding_markers;

/* Reads the captures under a folder, and fails if none marks a place. Free it either way. */
bool finding_markers_load(finding_markers *self, const char *folder, vt_error *error);
void finding_markers_free(finding_markers *self);

/* Sends the commands that take the player to the marker of a UI_VISIT_FINDING, and returns the path
 * of its capture. */
const char *finding_markers_visit(const finding_markers *self, const ui_request *request,
                                  const game *sim, command_sink sink);

#endif
