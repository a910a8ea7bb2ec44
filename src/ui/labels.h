/* Keys and bindings as a player reads them. Keys go by what is printed on them. */
#ifndef VANTAGE_UI_LABELS_H
#define VANTAGE_UI_LABELS_H

#include "ui/frame.h"

gui_text input_label(const ui_host *host, int input);

/* With its modifier, such as "Ctrl+F5" or "Middle drag". */
gui_text binding_label(const ui_host *host, binding bound);

/* The first thing that does it on the device that the player is using; empty if nothing does. */
gui_text action_label(const ui_host *host, const player_report *player, action which);

enum {
    MAX_SHORTCUTS = 64,
    MAX_SHORTCUT_KEYS = 8
};

/* The bindings of all the actions of one context that share their words. */
typedef struct shortcut {
    const char *label;
    binding_context context;
    action first_action;
    size_t key_count;
    binding keys[MAX_SHORTCUT_KEYS];
} shortcut;

typedef struct shortcut_list {
    size_t count;
    shortcut items[MAX_SHORTCUTS];
} shortcut_list;

/* Either a gamepad's, or the keyboard's and mouse's. `contexts` holds CONTEXT_BITs. */
void shortcuts_gather(shortcut_list *list, const binding_set *set, unsigned contexts, bool for_pad);

/* The words at the left of the line, and as many keys as fit at its right. */
void shortcut_paint(const ui_frame *frame, ui_rect line, const shortcut *item);

#endif
