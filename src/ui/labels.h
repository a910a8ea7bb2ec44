/* What keys and bindings are called on screen. Keys go by what is printed on them. */
#ifndef VANTAGE_UI_LABELS_H
#define VANTAGE_UI_LABELS_H

#include "ui/frame.h"

gui_text input_label(const ui_host *host, int input);

/* With its modifier, such as "Ctrl+F5" or "Middle drag". */
gui_text binding_label(const ui_host *host, binding bound);

/* The first thing that does it on the device that the player is using; empty if nothing does. */
gui_text action_label(const ui_host *host, const player_report *player, action which);

#endif
