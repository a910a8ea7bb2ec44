/* The interface's state, shared by its two halves: ui.c lays it out, and routing.c decides which
 * input is its own. */
#ifndef VANTAGE_UI_INTERFACE_H
#define VANTAGE_UI_INTERFACE_H

#include "ui/hud/hud.h"
#include "ui/menu/menu.h"
#include "ui/notices.h"
#include "ui/panel/panel.h"
#include "ui/replay/comparison.h"
#include "ui/stack/stack.h"

/* Zeroed, nothing is held. */
typedef struct routing {
    devices held[GAME_MAX_PLAYERS];            /* all that is down, whoever has it */
    bool taken[GAME_MAX_PLAYERS][INPUT_COUNT]; /* a release goes where its press went */
    bool joined[GAME_MAX_PLAYERS];             /* they have pressed or leant something */
    command pointer;                           /* its latest position, as it came */
    bool game_told_hud;                        /* the game believes that it is over the HUD */
    bool moved;                                /* since the last pass */
    bool has_finger;                           /* a finger stands in for it */
    int finger;
    gui_key stick_key; /* the way that a stick leans in a menu */
    double stick_due;  /* when that next counts as a press */
} routing;

/* The mode that a player is in, in live play, and since when on the game's clock. */
typedef struct stint {
    play_mode mode;
    double since;
} stint;

struct ui {
    ui_host host;
    gui g;
    outbox out;
    routing input;

    relief relief;
    menu menu;
    panel panel;
    stack stacks[GAME_MAX_PLAYERS];
    stint stints[GAME_MAX_PLAYERS];
    notices notices;
    picture_pair pictures;                 /* pixels */
    float slide;                           /* points */
    double slide_clock;                    /* when that last moved */
    bool has_timeline, has_offer, touring; /* as of the last pass; each needs the pointer */
};

/* Describes the whole interface once, with this input. */
void interface_pass(ui *self, const ui_scene *scene, gui_input input);

/* Does what the key of one of the interface's actions does. */
void interface_perform(ui *self, const ui_scene *scene, action which, int player);

#endif
