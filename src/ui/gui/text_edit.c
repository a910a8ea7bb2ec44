#include "ui/gui/text_edit.h"

#include <string.h>

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

size_t next_character(const char *text, size_t offset)
{
    do
        offset++;
    while (continues_character(text[offset]));
    return offset;
}

static size_t before_caret(const text_edit *edit)
{
    size_t offset = edit->caret;
    while (offset > 0 && continues_character(edit->text[--offset]))
        continue;
    return offset;
}

static size_t after_caret(const text_edit *edit)
{
    return edit->text[edit->caret] ? next_character(edit->text, edit->caret) : edit->caret;
}

static size_t selection_start(const text_edit *edit)
{
    return edit->caret < edit->anchor ? edit->caret : edit->anchor;
}

static size_t selection_end(const text_edit *edit)
{
    return edit->caret < edit->anchor ? edit->anchor : edit->caret;
}

void text_edit_begin(text_edit *edit, const char *text)
{
    vt_text_copy(edit->text, sizeof edit->text, text);
    text_edit_key(edit, GUI_KEY_SELECT_ALL, false);
    edit->composed[0] = '\0';
}

vt_span text_edit_selection(const text_edit *edit)
{
    size_t start = selection_start(edit);
    return (vt_span){edit->text + start, selection_end(edit) - start};
}

void text_edit_insert(text_edit *edit, const char *text)
{
    size_t start = selection_start(edit);
    const char *tail = edit->text + selection_end(edit);
    size_t tail_size = strlen(tail) + 1;
    size_t length = vt_span_prefix(vt_span_of(text), sizeof edit->text - start - tail_size).length;

    memmove(edit->text + start + length, tail, tail_size);
    for (size_t i = 0; i < length; i++)
        edit->text[start + i] = (char)((unsigned char)text[i] < ' ' ? ' ' : text[i]);
    edit->caret = edit->anchor = start + length;
    edit->composed[0] = '\0';
}

void text_edit_compose(text_edit *edit, const char *text, int caret)
{
    vt_text_copy(edit->composed, sizeof edit->composed, text);
    edit->composed_caret = 0;
    for (int i = 0; i != caret && edit->composed[edit->composed_caret]; i++)
        edit->composed_caret = next_character(edit->composed, edit->composed_caret);
}

static void move_caret(text_edit *edit, size_t offset, bool extend)
{
    edit->caret = offset;
    if (!extend)
        edit->anchor = offset;
}

void text_edit_key(text_edit *edit, gui_key key, bool extend)
{
    bool collapses = edit->caret != edit->anchor && !extend;
    switch (key) {
    case GUI_KEY_LEFT:
        move_caret(edit, collapses ? selection_start(edit) : before_caret(edit), extend);
        break;
    case GUI_KEY_RIGHT:
        move_caret(edit, collapses ? selection_end(edit) : after_caret(edit), extend);
        break;
    case GUI_KEY_HOME:
        move_caret(edit, 0, extend);
        break;
    case GUI_KEY_END:
        move_caret(edit, strlen(edit->text), extend);
        break;
    case GUI_KEY_BACKSPACE:
    case GUI_KEY_DELETE:
    case GUI_KEY_CUT:
        if (edit->caret == edit->anchor && key != GUI_KEY_CUT)
            edit->anchor = key == GUI_KEY_DELETE ? after_caret(edit) : before_caret(edit);
        text_edit_insert(edit, "");
        break;
    case GUI_KEY_SELECT_ALL:
        edit->anchor = 0;
        edit->caret = strlen(edit->text);
        break;
    default:
        break;
    }
}
