/* Moving among controls by arrow keys or a gamepad. Only those in a focus group can be reached. The
 * focus starts in the top group, and leaves a group only when nothing in it lies that way. */
#ifndef VANTAGE_UI_GUI_FOCUS_H
#define VANTAGE_UI_GUI_FOCUS_H

#include "ui/gui/gui.h"

/* The widgets declared between these make one group. Groups do not nest. */
void gui_begin_focus_group(gui *g);
void gui_end_focus_group(gui *g);

/* Keeps the focus from the widgets declared so far. */
void gui_confine_focus(gui *g);

/* For gui_end: drops a focus that can no longer be reached, and moves it by an unused arrow key. */
void gui_settle_focus(gui *g);

#endif
