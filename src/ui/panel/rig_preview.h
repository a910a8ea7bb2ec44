/* The rig preview: where a rig would put the character, with a slider for each driver that it
 * watches. Dragging in the frame moves the rig's spot. */
#ifndef VANTAGE_UI_PANEL_RIG_PREVIEW_H
#define VANTAGE_UI_PANEL_RIG_PREVIEW_H

#include "ui/panel/editor.h"

#include <vantage/rig_preview.h>

/* Zeroed, every driver reads 0. */
typedef struct rig_preview {
    float drivers[VT_DRIVER_COUNT];
    bool swapped;
    bool folded; /* to its title, so that it hides none of the scene */
    gui_scroll scroll;
} rig_preview;

/* Draws a card at the top of `column`. Returns whether the user asked to play with the rig. */
bool rig_preview_card(rig_preview *preview, editor *e, ui_rect column, const vt_rig_setup *setup,
                      bool in_use);

#endif
