/* Undo and redo. It watches the settings rather than the widgets, so that a whole drag, a loaded
 * preset and a removed rig are each one step, whoever made them. */
#ifndef VANTAGE_UI_PANEL_HISTORY_H
#define VANTAGE_UI_PANEL_HISTORY_H

#include <vantage/settings.h>

enum {
    HISTORY_DEPTH = 100 /* states; the oldest is forgotten */
};

/* Zeroed, it is empty. */
typedef struct history {
    vt_settings *states[HISTORY_DEPTH];
    size_t count, present;
    bool returning; /* the next change seen is the one that history_go asked for */
} history;

void history_free(history *past);

/* Makes a step of whatever has changed since the last call. Call it between gestures. */
void history_observe(history *past, const vt_settings *settings);

/* A direction is -1 to undo and 1 to redo. */
bool history_can_go(const history *past, int direction);

/* Reports the changes that take `settings` one step that way. */
void history_go(history *past, int direction, const vt_settings *settings, vt_change_fn *report,
                void *context);

#endif
