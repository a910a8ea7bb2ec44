#include "ui/gui/format.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

gui_text gui_format(const char *format, ...)
{
    /* Longer than the result, so that the copy can end on a whole character. */
    char whole[GUI_TEXT_SIZE + 4];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(whole, sizeof whole, format, arguments);
    va_end(arguments);

    gui_text result;
    vt_text_copy(result.text, sizeof result.text, whole);
    return result;
}

gui_text name_as_words(const char *name)
{
    gui_text words = gui_format("%s", name);
    for (char *c = words.text; *c; c++)
        if (*c == '_')
            *c = ' ';
    if (words.text[0] >= 'a' && words.text[0] <= 'z')
        words.text[0] += 'A' - 'a';
    return words;
}

change_words describe_change(const char *key, const char *before, const char *after)
{
    const char *last_dot = strrchr(key, '.');
    if (last_dot && strcmp(last_dot, ".removed") == 0)
        return (change_words){gui_format("%.*s", (int)(last_dot - key), key),
                              gui_format("%s", strcmp(after, "on") == 0 ? "removed" : "added")};
    return (change_words){gui_format("%s", key),
                          gui_format("%.*s \xE2\x86\x92 %.*s",
                                     VT_SPAN_ARG(vt_span_of(*before ? before : "none")),
                                     VT_SPAN_ARG(vt_span_of(*after ? after : "none")))};
}

gui_text clock_text(double seconds, bool with_tenths)
{
    long tenths = lround(floor(fmax(seconds, 0) * 10 + 1e-6));
    gui_text whole = gui_format("%ld:%02ld", tenths / 600, tenths / 10 % 60);
    return with_tenths ? gui_format("%s.%ld", whole.text, tenths % 10) : whole;
}
