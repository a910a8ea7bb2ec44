/* One line of UTF-8 text being edited: its caret, its selection, and what each key does to them. */
#ifndef VANTAGE_UI_GUI_TEXT_EDIT_H
#define VANTAGE_UI_GUI_TEXT_EDIT_H

#include "text/text.h"

#include <vantage/table.h>

/* What a key or a gamepad button means to the interface. */
typedef enum gui_key {
    GUI_KEY_NONE,
    GUI_KEY_LEFT,
    GUI_KEY_RIGHT,
    GUI_KEY_UP,
    GUI_KEY_DOWN,
    GUI_KEY_HOME,
    GUI_KEY_END,
    GUI_KEY_BACKSPACE,
    GUI_KEY_DELETE,
    GUI_KEY_ACCEPT,
    GUI_KEY_CANCEL,
    GUI_KEY_LEAVE, /* the user has turned to something else: accept if possible, and stop */
    GUI_KEY_SELECT_ALL,
    GUI_KEY_COPY,
    GUI_KEY_CUT,
    GUI_KEY_PASTE,
    GUI_KEY_UNDO,
    GUI_KEY_REDO,
    GUI_KEY_FIND
} gui_key;

typedef struct text_edit {
    char text[VT_VALUE_SIZE];
    size_t caret, anchor; /* bytes; the selection lies between them */
    /* What an input method is composing. It shows in place of the selection, and is no part of
     * `text` until it is inserted. */
    char composed[512];
    size_t composed_caret;
} text_edit;

/* Starts with all of it selected, so that typing replaces it. */
void text_edit_begin(text_edit *edit, const char *text);

vt_span text_edit_selection(const text_edit *edit);

/* Replaces the selection with as much as fits, and ends any composition. Line breaks and tabs
 * become spaces. */
void text_edit_insert(text_edit *edit, const char *text);

/* `caret` counts characters; negative is the end. Empty text ends the composition. */
void text_edit_compose(text_edit *edit, const char *text, int caret);

/* `extend` keeps the anchor where it is, as Shift does. */
void text_edit_key(text_edit *edit, gui_key key, bool extend);

/* The offset of the character after the one at `offset`, which must not be the text's end. */
size_t next_character(const char *text, size_t offset);

#endif
