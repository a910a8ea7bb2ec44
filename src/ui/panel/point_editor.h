/* A canvas on which the points of a curve, a polygon or a rail are dragged. A press away from every
 * point adds one. */
#ifndef VANTAGE_UI_PANEL_POINT_EDITOR_H
#define VANTAGE_UI_PANEL_POINT_EDITOR_H

#include "ui/panel/editor.h"

/* Edits the setting's field of `draft`. Heights, where points have them, are kept. */
void point_editor(editor *e, ui_rect *column, setting_ref setting, void *draft);

#endif
