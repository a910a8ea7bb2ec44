/* The tuning panel: every setting of one player, made from the tables, with presets and the
 * checker. It changes a setting as anything else does, by a `set` command. */
#ifndef VANTAGE_UI_PANEL_PANEL_H
#define VANTAGE_UI_PANEL_PANEL_H

#include "ui/hud/view.h"
#include "ui/panel/history.h"
#include "ui/panel/rig_preview.h"

/* Zeroed, it is closed. */
typedef struct panel {
    bool open;
    bool placed;    /* it has opened the page of a camera */
    play_mode mode; /* of that camera */
    editor editor;
    history histories[GAME_MAX_PLAYERS];
    rig_preview preview;
    char preset_name[GUI_TEXT_SIZE];
} panel;

void panel_free(panel *self);
void panel_toggle(panel *self, int player);

/* Opens it at once on the page of the camera that the player is using. */
void panel_open_on_camera(panel *self, const game *played, int player);

/* Starts a pass. If it is open, takes its place off one side of `room`. */
ui_rect panel_place(panel *self, const ui_frame *frame, ui_rect *room);
void panel_show(panel *self, const ui_frame *frame, ui_rect bounds);

/* The page of a rig, or of one of its shifts, has a preview beside the panel. */
bool panel_shows_preview(const panel *self);
void panel_preview(panel *self, const hud_view *view, bool at_right);

#endif
