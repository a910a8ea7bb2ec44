/* Messages that are about the program rather than the game. */
#ifndef VANTAGE_UI_NOTICES_H
#define VANTAGE_UI_NOTICES_H

#include "ui/hud/view.h"

enum {
    MAX_NOTICES = 3
};

typedef struct notice {
    gui_text words;
    bool is_error;
    bool shown;   /* its time starts when it is first drawn */
    double since; /* seconds */
} notice;

/* Zeroed, there are none. The latest is first. */
typedef struct notices {
    notice items[MAX_NOTICES];
} notices;

void notices_add(notices *list, const char *text, bool is_error);
void notices_withdraw_errors(notices *list);
void notices_show(notices *list, gui *g, ui_rect room);

/* The recording mark and the state of the network, at the bottom left. */
void status_marks(const ui_frame *frame, ui_rect room);

/* Tells a player who has touched nothing yet how to take up their half of the window. */
void joining_hint(const hud_view *view);

/* Offers the edits that were left unsaved last time. A `fresh` offer takes the focus. */
void recovery_offer(const ui_frame *frame, ui_rect room, bool fresh);

#endif
