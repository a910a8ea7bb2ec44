/* The interface's state, and what the files at the top of src/ui offer each other. ui.c lays the
 * interface out, and routing.c decides which input is its own. */
#ifndef VANTAGE_UI_INTERFACE_H
#define VANTAGE_UI_INTERFACE_H

#include "ui/hud/hud.h"
#include "ui/menu/menu.h"
#include "ui/panel/panel.h"
#include "ui/replay/replay.h"
#include "ui/stack/stack.h"
#include "ui/tour/tour_screen.h"

enum {
    MAX_NOTICES = 3
};

typedef struct notice {
    gui_text words;
    bool is_error;
    bool shown;   /* its time starts when it is first drawn */
    double since; /* seconds */
} notice;

/* Messages about the program rather than the game. Zeroed, there are none. The latest is first. */
typedef struct notices {
    notice items[MAX_NOTICES];
} notices;

void notices_show(notices *list, gui *g, ui_rect room);

/* The recording mark and the state of the network, at the bottom left. */
void status_marks(const ui_frame *frame, ui_rect room);

/* A button that starts the guided tour, over the HUD's controls. It takes its height off `room`. */
void tour_invitation(const ui_frame *frame, ui_rect *room);

/* Offers the edits that were left unsaved last time. A `fresh` offer takes the focus. */
void recovery_offer(const ui_frame *frame, ui_rect room, bool fresh);

/* Offers to save a recording's preset beside it. During the recording the offer takes no input from
 * play; afterwards it waits for an answer, and a `fresh` one takes the focus. */
void private_preset_offer(const ui_frame *frame, ui_rect room, bool fresh);

/* Zeroed, nothing is held. */
typedef struct routing {
    devices held[GAME_MAX_PLAYERS];            /* all that is down, whoever has it */
    bool taken[GAME_MAX_PLAYERS][INPUT_COUNT]; /* a release goes where its press went */
    bool joined[GAME_MAX_PLAYERS];             /* they have pressed a key or pushed a stick */
    command pointer;                           /* the latest pointer command */
    bool game_told_hud; /* the game was last told that the pointer is over the HUD */
    bool moved;         /* the pointer, since the last pass */
    bool has_finger;    /* a finger stands in for the pointer */
    int finger;
    gui_key stick_key; /* the way that a stick is pushed in a menu */
    double stick_due;  /* when that next counts as a press */
} routing;

/* The mode that a player is in, in live play, and since when on the game's clock. */
typedef struct mode_period {
    play_mode mode;
    double since;
} mode_period;

struct ui {
    ui_host host;
    gui g;
    outbox out;
    routing input;

    relief relief;
    menu menu;
    panel panel;
    /* Each game of the guided tour has a fresh panel, so that no undo reaches the visitor's own
     * settings. Theirs waits here meanwhile. */
    panel waiting_panel;
    size_t tour_scene; /* stands for the stop and who has its controls; 0 outside the tour */
    stack stacks[GAME_MAX_PLAYERS];
    mode_period mode_periods[GAME_MAX_PLAYERS];
    notices notices;
    tour_plot tour_plot;
    picture_pair pictures;                  /* points */
    float slide;                            /* points */
    double slide_clock;                     /* when that last moved */
    bool has_timeline, has_offer, watching; /* as of the last pass; each needs the pointer */
};

/* Describes the whole interface once, with this input. */
void ui_pass(ui *self, const ui_model *model, gui_input input);

/* Does what the key of one of the interface's actions does. */
void ui_perform(ui *self, const ui_model *model, action which, int player);

/* What a key or a gamepad button means to a text field or a menu; GUI_KEY_NONE for nothing. Unlike
 * the game's bindings these are fixed, and letters go by what is printed on them. */
gui_key key_meaning(const ui_host *host, const devices *held, int input);

/* The arrow key that a firm push of the left stick stands for, or GUI_KEY_NONE. */
gui_key stick_meaning(const devices *held);

/* What a key or a gamepad button means to the guided tour; false for nothing. */
bool key_tour_action(const ui_host *host, const guided_tour *guide, int input, tour_action *result);

/* What a key or a gamepad button means to the timeline; false for nothing. */
bool key_timeline_action(const ui_host *host, int input, timeline_action *result);

#endif
