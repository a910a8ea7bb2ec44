#include "text/diagnostic.h"

#include "text/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    MAX_COMPARED = 128 /* bytes of a name that a suggestion looks at */
};

/* Formats first and copies after, so that an argument may be the message itself. */
static VT_PRINTF(3, 0) void surround(vt_error *error, const char *before, const char *format,
                                     va_list arguments, const char *after)
{
    char middle[2 * VT_ERROR_SIZE];
    char whole[4 * VT_ERROR_SIZE];
    vsnprintf(middle, sizeof middle, format, arguments);
    snprintf(whole, sizeof whole, "%s%s%s", before, middle, after);
    vt_text_copy(error->message, sizeof error->message, whole);
    /* A message quotes the user's text, yet must stay one line that cannot drive a terminal. */
    for (char *c = error->message; *c; c++)
        if ((unsigned char)*c < ' ' && *c != '\t')
            *c = *c == '\n' ? ' ' : '?';
}

void vt_error_set(vt_error *error, const char *format, ...)
{
    if (!error)
        return;
    va_list arguments;
    va_start(arguments, format);
    surround(error, "", format, arguments, "");
    va_end(arguments);
    error->line = 0;
}

void vt_error_prepend(vt_error *error, const char *format, ...)
{
    if (!error)
        return;
    va_list arguments;
    va_start(arguments, format);
    surround(error, "", format, arguments, error->message);
    va_end(arguments);
}

void vt_error_append(vt_error *error, const char *format, ...)
{
    if (!error)
        return;
    va_list arguments;
    va_start(arguments, format);
    surround(error, error->message, format, arguments, "");
    va_end(arguments);
}

void vt_error_locate(vt_error *error, const char *file, int line)
{
    if (!error)
        return;
    if (line > 0)
        vt_error_prepend(error, "%s:%d: ", file, line);
    else
        vt_error_prepend(error, "%s: ", file);
    error->line = line;
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* Insertions, deletions, changes and swaps of neighbours, on three rolling rows. */
static size_t edit_distance(const char *a, const char *b)
{
    size_t rows[3][MAX_COMPARED] = {{0}};
    size_t a_length = strlen(a);
    size_t b_length = strlen(b);
    for (size_t j = 0; j <= b_length; j++)
        rows[0][j] = j;
    for (size_t i = 1; i <= a_length; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i + 2) % 3];
        const size_t *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (size_t j = 1; j <= b_length; j++) {
            size_t changed = above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
            row[j] = least(changed, least(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = least(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

void vt_suggestion_offer(vt_suggestion *suggestion, const char *name)
{
    char wrong[MAX_COMPARED];
    char offered[MAX_COMPARED];
    if (!vt_text_copy_lower(wrong, sizeof wrong, suggestion->wrong) ||
        !vt_text_copy_lower(offered, sizeof offered, name))
        return;

    size_t distance = edit_distance(wrong, offered);
    bool is_near = distance <= (strlen(wrong) + 2) / 3;
    bool is_part = strlen(wrong) >= 4 && strstr(offered, wrong);
    if ((is_near || is_part) && (!suggestion->best[0] || distance < suggestion->distance)) {
        vt_text_copy(suggestion->best, sizeof suggestion->best, name);
        suggestion->distance = distance;
    }
}

void vt_suggestion_append(const vt_suggestion *suggestion, vt_error *error)
{
    if (suggestion->best[0])
        vt_error_append(error, "; did you mean '%s'?", suggestion->best);
}

void vt_error_suggest(vt_error *error, const char *wrong, const char *const *names)
{
    vt_suggestion suggestion = {.wrong = wrong};
    for (; *names; names++)
        vt_suggestion_offer(&suggestion, *names);
    vt_suggestion_append(&suggestion, error);
}
