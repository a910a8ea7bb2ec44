/* What a key or a gamepad button means to a text field, a menu or the timeline. Unlike the game's
 * bindings these are fixed, and letters go by what is printed on them. */
#ifndef VANTAGE_UI_KEYS_H
#define VANTAGE_UI_KEYS_H

#include "ui/replay/timeline.h"

/* GUI_KEY_NONE for one that means nothing. */
gui_key key_meaning(const ui_host *host, const devices *held, int input);

bool key_is_arrow(gui_key key);

/* The way that the left stick is firmly leant; GUI_KEY_NONE if it is not. */
gui_key stick_meaning(const devices *held);

/* False for one that means nothing there. */
bool key_timeline_action(const ui_host *host, int input, timeline_action *result);

#endif
