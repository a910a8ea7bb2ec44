/* What a shift's table cannot say: its range and unit depend on the driver that it watches. */
#ifndef VANTAGE_UI_PANEL_SHIFT_HELP_H
#define VANTAGE_UI_PANEL_SHIFT_HELP_H

#include "ui/panel/editor.h"

/* The setting's row; for a shift's `start` and `full`, with its driver's unit and slider. */
vt_setting row_for_driver(setting_ref setting);

/* Such as "As look_down goes from 15 to 60 deg, move the character by 0, -15". */
gui_text shift_sentence(const vt_shift_settings *shift);

#endif
