/* The tuning panel: every setting of one player, made from the tables, with presets and the
 * checker. It changes a setting as anything else does, by a `set` command. */
#ifndef VANTAGE_UI_PANEL_PANEL_H
#define VANTAGE_UI_PANEL_PANEL_H

#include "ui/hud/view.h"
#include "ui/panel/editor.h"
#include "ui/scene/scene_editor.h"

enum {
    HISTORY_DEPTH = 100 /* states; the oldest is forgotten */
};

/* Undo and redo. It watches the settings rather than the widgets, so that a whole drag, a loaded
 * preset and a removed rig are each one step. Zeroed, it is empty. */
typedef struct history {
    vt_settings *states[HISTORY_DEPTH];
    size_t count, present;
    bool returning; /* the next change seen is the one that history_go asked for */
} history;

void history_free(history *self);

/* Makes a step of whatever has changed since the last call. Call it between gestures. */
void history_observe(history *self, const vt_settings *settings);

/* A direction is -1 to undo and 1 to redo. */
bool history_can_go(const history *self, int direction);

/* Reports the changes that take `settings` one step that way. */
void history_go(history *self, int direction, const vt_settings *settings, vt_change_fn *report,
                void *context);

/* Shows where a rig would put the character, with a slider for each driver that it watches.
 * Dragging in its frame moves the rig's spot. Zeroed, every driver reads 0. */
typedef struct rig_preview {
    float drivers[VT_DRIVER_COUNT];
    bool of_car; /* the setup stands for the chase camera */
    bool swapped;
    bool folded; /* to its title, so that it hides none of the scene */
    gui_scroll scroll;
} rig_preview;

/* Draws a card at the top of `column`. Returns whether the user asked to play with the rig. */
bool rig_preview_card(rig_preview *preview, editor *e, ui_rect column, const vt_rig_setup *setup,
                      bool in_use);

/* Zeroed, it is closed. */
typedef struct panel {
    bool open;
    bool placed;    /* it has opened the page of a camera */
    play_mode mode; /* of that camera */
    editor editor;
    history histories[GAME_MAX_PLAYERS];
    rig_preview preview;
    save_choice save;
    scene_editor scene;
    runner_goal goal;
} panel;

void panel_free(panel *self);
void panel_toggle(panel *self, int player);

/* Opens it at once on the page of the camera that the player is using. */
void panel_open_on_camera(panel *self, const game *sim, int player);

/* Starts a pass. If it is open, takes its place off one side of `room`. */
ui_rect panel_place(panel *self, const ui_frame *frame, ui_rect *room);
void panel_show(panel *self, const ui_frame *frame, ui_rect bounds);

/* The Scene tab takes the picture, except from a replay or from a sequence that is playing. */
bool panel_edits_scene(const panel *self, const ui_frame *frame);

/* The page of a rig, or of one of its shifts, has a preview beside the panel. */
bool panel_shows_preview(const panel *self);
void panel_preview(panel *self, const hud_view *view, bool at_right);

/* The page of a region or a zone draws that region over the scene, as a low fence. */
void panel_outline_region(const panel *self, const hud_view *view);

#endif
