/* The pause menu, the help and the bookmarks. The game stands still under each. Whatever sits on a
 * function key is here too, for keyboards that have none and for gamepads. */
#ifndef VANTAGE_UI_MENU_MENU_H
#define VANTAGE_UI_MENU_MENU_H

#include "ui/frame.h"

typedef enum menu_page {
    MENU_CLOSED,
    MENU_MAIN,
    MENU_HELP,
    MENU_BOOKMARKS
} menu_page;

/* Zeroed, it is closed. */
typedef struct menu {
    menu_page page;
    menu_page behind; /* where going back leads */
    int player;       /* who opened it */
    bool fresh;       /* the page has not been shown yet */
    int help_mode;    /* a play_mode */
    bool help_for_pad;
    gui_scroll scroll;
    gui_text name;    /* typed for a new bookmark */
    vt_error refusal; /* of that name */
} menu;

static inline bool menu_is_open(const menu *self)
{
    return self->page != MENU_CLOSED;
}

/* Opens a page, or goes back from it if it is the one showing. */
void menu_toggle(menu *self, menu_page page, int player);
void menu_back(menu *self);

void menu_show(menu *self, const ui_frame *frame);

/* One page alone, for menu_show. */
void help_show(menu *self, const ui_frame *frame);
void bookmarks_show(menu *self, const ui_frame *frame);

#endif
