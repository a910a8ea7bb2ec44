/* The widgets for one setting, made from its row in a table. */
#ifndef VANTAGE_UI_PANEL_SETTING_ROW_H
#define VANTAGE_UI_PANEL_SETTING_ROW_H

#include "ui/panel/editor.h"

/* Takes the height that it needs off the top of `column`. */
void setting_row(editor *e, ui_rect *column, setting_ref setting);

#endif
