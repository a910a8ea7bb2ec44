/* Short texts for the interface to show. Each is returned by value, so that `gui_format(...).text`
 * can be an argument. */
#ifndef VANTAGE_UI_GUI_FORMAT_H
#define VANTAGE_UI_GUI_FORMAT_H

#include "text/text.h"

enum {
    GUI_TEXT_SIZE = 512
};

typedef struct gui_text {
    char text[GUI_TEXT_SIZE];
} gui_text;

/* Never use %f or %g here, which follow the locale: see "text/number.h". */
VT_PRINTF(1, 2) gui_text gui_format(const char *format, ...);

/* Such as "Min pitch" for min_pitch. */
gui_text name_as_words(const char *name);

typedef struct change_words {
    gui_text subject; /* the key, or the section that was added or removed */
    gui_text change;  /* the two values with an arrow between; or "added" or "removed" */
} change_words;

change_words describe_change(const char *key, const char *before, const char *after);

/* Such as "1:05.3". */
gui_text clock_text(double seconds, bool with_tenths);

#endif
