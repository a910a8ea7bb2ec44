#include "text/text.h"

#include <stdio.h>
#include <string.h>

static bool is_blank(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static bool splits_words(char c)
{
    return is_blank(c) || c == ',';
}

static bool is_quote(char c)
{
    return c == '"' || c == '\'';
}

char vt_lower(char c)
{
    if (c >= 'A' && c <= 'Z')
        return (char)(c - 'A' + 'a');
    return c;
}

static vt_span skip(vt_span span, size_t count)
{
    return (vt_span){span.start + count, span.length - count};
}

vt_span vt_span_of(const char *text)
{
    return (vt_span){text, strlen(text)};
}

vt_span vt_span_trim(vt_span span)
{
    while (span.length > 0 && is_blank(span.start[0]))
        span = skip(span, 1);
    while (span.length > 0 && is_blank(span.start[span.length - 1]))
        span.length--;
    return span;
}

vt_span vt_span_prefix(vt_span span, size_t max_length)
{
    if (span.length <= max_length)
        return span;
    span.length = max_length;
    while (span.length > 0 && ((unsigned char)span.start[span.length] & 0xC0U) == 0x80U)
        span.length--;
    return span;
}

bool vt_span_is(vt_span span, const char *word)
{
    for (size_t i = 0; i < span.length; i++)
        if (!word[i] || vt_lower(span.start[i]) != vt_lower(word[i]))
            return false;
    return word[span.length] == '\0';
}

bool vt_text_is(const char *text, const char *word)
{
    for (size_t i = 0;; i++) {
        while (text[i] == word[i])
            if (text[i++] == '\0')
                return true;
        if (vt_lower(text[i]) != vt_lower(word[i]))
            return false;
    }
}

int vt_span_choice(vt_span span, const char *const *choices)
{
    for (int i = 0; choices[i]; i++)
        if (vt_span_is(span, choices[i]))
            return i;
    return -1;
}

void vt_list_choices(char *to, size_t size, const char *const *choices)
{
    to[0] = '\0';
    for (size_t i = 0, used = 0; choices && choices[i] && used < size; i++) {
        const char *joint = choices[i + 1] ? ", " : " or ";
        used += (size_t)snprintf(to + used, size - used, "%s%s", i == 0 ? "" : joint, choices[i]);
    }
}

bool vt_span_copy(char *to, size_t size, vt_span span)
{
    if (size == 0)
        return false;
    size_t length = vt_span_prefix(span, size - 1).length;
    if (length > 0)
        memmove(to, span.start, length);
    to[length] = '\0';
    return length == span.length;
}

bool vt_text_copy(char *to, size_t size, const char *text)
{
    return vt_span_copy(to, size, vt_span_of(text));
}

char *vt_span_clone(vt_span span)
{
    char *copy = malloc(span.length + 1);
    if (copy)
        vt_span_copy(copy, span.length + 1, span);
    return copy;
}

void vt_text_lower(char *text)
{
    for (; *text; text++)
        *text = vt_lower(*text);
}

bool vt_text_copy_lower(char *to, size_t size, const char *text)
{
    bool fits = vt_text_copy(to, size, text);
    vt_text_lower(to);
    return fits;
}

bool vt_next_line(vt_span *rest, vt_span *line)
{
    if (rest->length == 0)
        return false;
    const char *end = memchr(rest->start, '\n', rest->length);
    *line = (vt_span){rest->start, end ? (size_t)(end - rest->start) : rest->length};
    *rest = skip(*rest, line->length + (end ? 1 : 0));
    return true;
}

/* The length of the quoted text that `span` starts with, quotes included; 0 if there is none. */
static size_t quoted_length(vt_span span)
{
    if (span.length == 0 || !is_quote(span.start[0]))
        return 0;
    for (size_t i = 1; i < span.length; i++) {
        if (span.start[i] != span.start[0])
            continue;
        if (i + 1 == span.length || span.start[i + 1] != span.start[0])
            return i + 1;
        i++;
    }
    return 0;
}

/* Only a word's first character opens a quote, so an apostrophe is ordinary text. */
static bool can_precede_quote(char c)
{
    return splits_words(c) || c == '=';
}

vt_span vt_strip_comment(vt_span line)
{
    for (size_t i = 0; i < line.length; i++) {
        if (line.start[i] == '#' || line.start[i] == ';')
            return (vt_span){line.start, i};
        if (i == 0 || can_precede_quote(line.start[i - 1])) {
            size_t quoted = quoted_length(skip(line, i));
            i += quoted > 0 ? quoted - 1 : 0;
        }
    }
    return line;
}

void vt_replace_no_break_spaces(char *text)
{
    if (!strstr(text, VT_NO_BREAK_SPACE))
        return;
    char *out = text;
    for (vt_span rest = vt_span_of(text), line; vt_next_line(&rest, &line);) {
        for (size_t length; line.length > 0; line = skip(line, length)) {
            length = out == text || can_precede_quote(out[-1]) ? quoted_length(line) : 0;
            if (length > 0) {
                out = (char *)memmove(out, line.start, length) + length;
            } else if (strncmp(line.start, VT_NO_BREAK_SPACE, 2) == 0) {
                length = 2;
                *out++ = ' ';
            } else {
                length = 1;
                *out++ = line.start[0];
            }
        }
        if (line.start[0] == '\n')
            *out++ = '\n';
    }
    *out = '\0';
}

bool vt_next_word(vt_span *rest, vt_span *word)
{
    while (rest->length > 0 && splits_words(rest->start[0]))
        *rest = skip(*rest, 1);
    size_t length = quoted_length(*rest);
    while (length < rest->length && !splits_words(rest->start[length]))
        length++;
    *word = (vt_span){rest->start, length};
    *rest = skip(*rest, length);
    return length > 0;
}

static bool too_long(vt_span span, size_t size, vt_error *error)
{
    return vt_fail(error, "'%.*s' is longer than %zu bytes", VT_SPAN_ARG(span), size - 1);
}

bool vt_unquote(char *to, size_t size, vt_span span, vt_error *error)
{
    size_t quoted = quoted_length(span);
    if (quoted == 0 && span.length > 0 && is_quote(span.start[0]))
        return vt_fail(error, "the quote in %.*s is never closed", VT_SPAN_ARG(span));
    if (quoted == 0 || quoted < span.length)
        return vt_span_copy(to, size, span) || too_long(span, size, error);

    size_t length = 0;
    for (size_t i = 1; i + 1 < span.length; i++) {
        if (length + 1 >= size)
            return too_long(span, size, error);
        to[length++] = span.start[i];
        if (span.start[i] == span.start[0])
            i++;
    }
    to[length] = '\0';
    return true;
}
