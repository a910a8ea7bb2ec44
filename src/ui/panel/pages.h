/* What the tuning panel's tabs show. Each function takes its height off the top of `column`. */
#ifndef VANTAGE_UI_PANEL_PAGES_H
#define VANTAGE_UI_PANEL_PAGES_H

#include "ui/panel/editor.h"

/* What stays above a page as it scrolls: the way back up, the buttons that act on its section, and
 * a long section's groups. */
void browser_header(editor *e, ui_rect *column);

/* All tables, one table's sections, or one section's settings. */
void browser_page(editor *e, ui_rect *column);

/* Every setting that matches all of the search's words; those that match by name come first. */
void search_page(editor *e, ui_rect *column);

/* The settings behind the guided tour's present stop. */
void tour_page(editor *e, ui_rect *column);

void presets_page(editor *e, ui_rect *column, save_choice *save);

void checker_page(editor *e, ui_rect *column);

/* These two need a timeline. The footer has the Solve button. */
void solve_page(editor *e, ui_rect *column, runner_goal *goal);
void solve_footer(const editor *e, ui_rect line, runner_goal *goal);

/* The tuned player's sticks and triggers as they stand now, over their dead zones. */
void pad_picture(editor *e, ui_rect *column);

/* The widgets for one setting, made from its row in a table. */
void setting_row(editor *e, ui_rect *column, setting_ref setting);

/* For a setting that takes a name, the names; for one that takes a place, the player's. */
void value_offers(editor *e, ui_rect *column, setting_ref setting);

/* A canvas on which the points of a curve, a polygon or a rail in `draft` are dragged. A press away
 * from every point adds one. Heights are kept. */
void point_editor(editor *e, ui_rect *column, setting_ref setting, void *draft);

#endif
