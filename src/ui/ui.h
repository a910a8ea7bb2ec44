/* Everything drawn over the scene: the HUD, the menu, the tuning tools and the timeline. It reads
 * the game and the runner and changes neither. Each frame:
 *
 *     for each device event:  ui_input(ui, &model, &command)  or  ui_type(ui, &model, text)
 *     ui_update(ui, &model);
 *     ... advance the game, unless ui_state_of(ui).menu_open ...
 *     draw(ui_draw(ui, &model));
 *
 * Input that the interface does not take comes straight out of `send`, in order with the commands
 * that it issues itself. ui_draw alone gives the HUD as a function of the game and its time. */
#ifndef VANTAGE_UI_UI_H
#define VANTAGE_UI_UI_H

#include "runner/tour.h"
#include "ui/draw_list.h"

typedef struct ui ui;

/* What only the application can do. */
typedef enum ui_request_kind {
    UI_QUIT,
    UI_TOGGLE_FULL_SCREEN,
    UI_SCREENSHOT,
    UI_TOGGLE_RECORDING,
    UI_RELEASE_MOUSE, /* until the next button press that comes out of `send` */
    UI_CLICK_ON,      /* play the sound of a switch; the game's own controls raise theirs */
    UI_CLICK_OFF,
    UI_COPY_TEXT,  /* text: for the clipboard */
    UI_PASTE_TEXT, /* answer with ui_type and the clipboard's text */

    UI_LOAD_PRESET,   /* player; text: the name of one of ui_presets.items */
    UI_SAVE_PRESET,   /* player; text: a name or a path, as typed */
    UI_RESTORE_EDITS, /* the ones left unsaved last time */
    UI_DISCARD_EDITS,
    UI_SAVE_BESIDE_CAPTURE, /* the model's `private_preset` */
    UI_LEAVE_PRESET,

    UI_OPEN_MAP,   /* index: in menu_maps, or -1 for the model's `first_map` */
    UI_PLAY_STYLE, /* player; index: in camera_styles, or -1 for the map's own cameras */

    UI_VISIT_FINDING, /* player; text: the name of one of the model's `findings` */

    UI_SHOW_FILES, /* these three only in a browser */
    UI_COPY_LINK,
    UI_LEAVE_REPLAY,

    UI_STEER_TOUR,  /* tour: pass it to tour_handle */
    UI_STEER_RUNNER /* runner: pass it to runner_handle */
} ui_request_kind;

typedef struct ui_request {
    ui_request_kind kind;
    int player;
    const char *text; /* lasts for the call */
    runner_request runner;
    int index;
    tour_request tour;
} ui_request;

/* `send` and `request` are called only once the interface has finished reading the model, so they
 * may change the game. They must not call ui_input, ui_type or ui_update. */
typedef struct ui_host {
    void *context;
    ui_measure_fn *measure;
    /* What is printed on a physical key, such as "Z" for `W` on AZERTY. NULL, or a NULL result,
     * shows the key's own name. The text need last only until the next call. */
    const char *(*key_label)(void *context, int key);
    void (*send)(void *context, const struct command *command); /* may be NULL with no input */
    void (*request)(void *context, const ui_request *request);  /* likewise */
} ui_host;

typedef struct ui_preset {
    char *name;
    vt_span purpose; /* a line on what it is for */
} ui_preset;

/* The preset files of the player being tuned. Zeroed, there are none. */
typedef struct ui_presets {
    const ui_preset *items; /* that can be loaded */
    size_t count;
    const char *current;        /* the one in use, offered as the name to save under; or NULL */
    const char *folder;         /* where a bare name is saved; or NULL */
    const char *working_folder; /* in full; or NULL */
    const vt_settings *saved;   /* as last loaded or saved, to show what has changed; or NULL */
    const char *error;          /* of the last load, reload or save, while it stands; or NULL */
    size_t recovered_edits;     /* above 0 offers to restore them */
} ui_presets;

typedef struct ui_network {
    const char *status; /* such as "Hosting on port 7777, 2 connected"; NULL when offline */
    bool lost;          /* shows the status as a fault */
} ui_network;

/* Everything that the interface reads in one call. */
typedef struct ui_model {
    float width, height;         /* of the window, in the pointer's pixels */
    double clock;                /* seconds of real time, for notices, tooltips and the caret */
    const struct game *game;     /* the one on screen; in a comparison, the new side */
    const struct runner *runner; /* NULL for a plain HUD */
    bool mouse_captured;         /* the pointer is hidden and turns the camera */
    ui_presets presets;
    /* The latest recording uses this preset, which only this machine has, so offer to save it
     * beside the capture; or NULL. */
    const char *private_preset;
    ui_network network;
    const struct map_sign *findings; /* an audit's, to show as markers */
    size_t finding_count;
    float shrink; /* how many of these pixels go to one of the window's; 0 counts as 1 */
    const char *map,
        *first_map;          /* the names of the one in play and of the session's first; or NULL */
    bool invites;            /* point a newcomer to the guided tour */
    const guided_tour *tour; /* the guided tour, while it has the window: see ui_model_of_tour */
    bool in_browser;         /* there is no quitting and no choice of folder, but there are links */
} ui_model;

/* The model while a tour is open: only the window, of `base`, and the tour's own game. */
ui_model ui_model_of_tour(const ui_model *base, const guided_tour *guide);

/* A view of the game's world that no player has. An empty area shows none. */
typedef struct ui_picture {
    ui_rect area;
    vt_view view;
} ui_picture;

typedef struct ui_state {
    bool menu_open;      /* the game stands still */
    bool wants_pointer;  /* show the pointer, and do not capture it */
    uint64_t text_field; /* stands for the one that has the keyboard; 0 for none */
    ui_rect text_area;   /* where its next text will go, for an input method to keep clear */
    bool panel_open;
    int tuned_player;
    /* In a comparison, where to draw the tuned player's old and new pictures, in place of the
     * players' own viewports. Both have that viewport's shape; zero at other times. */
    ui_rect old_picture, new_picture;
    float slide; /* how far left to draw the game, so that the panel does not hide its subject */
    /* While the scene is edited: the first in place of the players' pictures, and the second over
     * the draw list. */
    ui_picture free_picture, inset;
} ui_state;

/* NULL when out of memory. */
ui *ui_create(const ui_host *host);
void ui_destroy(ui *self);

/* Offers a device command: key (repeats too), button, pointer, mouse, wheel, stick, trigger, pad,
 * touch or window. Returns whether the interface took it; if not, it has been sent on. */
bool ui_input(ui *self, const ui_model *model, const struct command *command);

/* Offers typed or pasted UTF-8 text. */
void ui_type(ui *self, const ui_model *model, const char *text);

/* Shows the text that an input method is composing, until ui_type or empty text ends it. `caret`
 * counts characters; negative is the end. */
void ui_compose(ui *self, const char *text, int caret);

/* Acts on drags and held sticks, so that their changes reach the game in this frame. */
void ui_update(ui *self, const ui_model *model);

/* The picture, which lasts until the next call. It sends nothing. */
const draw_list *ui_draw(ui *self, const ui_model *model);

/* The same for a file that is still opening, with `progress` from 0 to 1. */
const draw_list *ui_draw_loading(ui *self, vt_vec2 window, const char *name, float progress);

ui_state ui_state_of(const ui *self);

/* Shows a line for a few seconds, such as where a screenshot went. An error stays longer. */
void ui_notice(ui *self, const char *text);
void ui_error(ui *self, const char *text);

/* Takes down the errors on show, once their cause is fixed. */
void ui_withdraw_errors(ui *self);

/* Where a widget was last drawn, as far as it shows; false if it does not. Names are paths:
 *
 *     p1/control/Movement   p1/mode/Car   p1/minimap   p1/tour   p1/sign/NAME
 *     p1/finding/NAME
 *     menu/Resume   menu/Quit   menu/Cliffs   menu/Street racer
 *     panel/search   panel/undo   panel/redo   panel/tab/Presets   panel/compare
 *     panel/topdown.speed/slider   panel/topdown.speed/value   panel/topdown.speed/reset
 *     panel/presets/name   panel/presets/save   panel/presets/load/NAME   recovery/Restore
 *     panel/scene/New zone   panel/scene/rail/scrub   scene/rail.NAME/point 1   scene/picture
 *     private_preset/Save beside it
 *     invitation   tour/next   tour/controls   tour/settings   tour/stop/NAME
 *     timeline/play   timeline/back   timeline/forward   timeline/track */
bool ui_find(const ui *self, const char *name, ui_rect *bounds);

#endif
