/* The camera stack: what each layer of one player's camera is doing right now. */
#ifndef VANTAGE_UI_STACK_STACK_H
#define VANTAGE_UI_STACK_STACK_H

#include "ui/hud/view.h"
#include "ui/stack/motion_log.h"

enum {
    MAX_SHOWN_CANDIDATES = 16
};

/* Zeroed, it is closed. */
typedef struct stack {
    bool open;
    motion_log motion;
    gui_scroll scroll;
} stack;

/* The figures and plots, at the top left. */
void stack_card(stack *self, const hud_view *view);

/* The framing, probes, zones and bounds, over the scene. */
void stack_overlay(const hud_view *view);

#endif
