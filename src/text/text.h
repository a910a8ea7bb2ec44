/* Text in memory: spans of it, its lines and words, and a growing buffer. Nothing here depends on
 * the locale. Names carry the library's prefix because this part is linked into it. */
#ifndef VANTAGE_TEXT_TEXT_H
#define VANTAGE_TEXT_TEXT_H

#include "text/diagnostic.h"
#include "text/memory.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define VT_COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define VT_NO_BREAK_SPACE "\xC2\xA0"

/* Part of a text that it does not own; not terminated. Print it with "%.*s" and VT_SPAN_ARG. */
typedef struct vt_span {
    const char *start;
    size_t length;
} vt_span;

/* Cut short, so that a huge word cannot crowd the cause out of a message. */
#define VT_SPAN_ARG(span) (int)vt_span_prefix(span, 80).length, (span).start

vt_span vt_span_of(const char *text);
vt_span vt_span_trim(vt_span span);

/* At most `max_length` bytes, ending on a whole UTF-8 character. */
vt_span vt_span_prefix(vt_span span, size_t max_length);

/* Reads the character that a text, not empty, starts with, and returns its length in bytes. If that
 * is not good UTF-8 it returns 0, and `code` is the first byte. */
size_t vt_utf8_character(vt_span text, uint32_t *code);

/* Equal apart from ASCII letter case. */
bool vt_span_is(vt_span span, const char *word);
bool vt_text_is(const char *text, const char *word);

/* The word's index in a list that ends in NULL, in any letter case; -1 if it is not there. */
int vt_span_choice(vt_span span, const char *const *choices);

/* Writes such a list, which may be NULL, as "a, b or c". `size` is above 0. */
void vt_list_choices(char *to, size_t size, const char *const *choices);

/* Each terminates what it writes, and returns false if it had to cut the text short. */
bool vt_span_copy(char *to, size_t size, vt_span span);
bool vt_text_copy(char *to, size_t size, const char *text);

/* A terminated copy for the caller to free; NULL when out of memory. */
char *vt_span_clone(vt_span span);

/* ASCII only: tolower() follows the locale, and Turkish has another small I. */
char vt_lower(char c);
void vt_text_lower(char *text);

/* As vt_text_copy, in lower case. `size` is above 0. */
bool vt_text_copy_lower(char *to, size_t size, const char *text);

/* Takes the next line off the front of `rest`, without its line end. False at the end. */
bool vt_next_line(vt_span *rest, vt_span *line);

/* The line up to its comment: a `#` or `;` outside quotes. */
vt_span vt_strip_comment(vt_span line);

/* Turns each no-break space outside quotes into a space. Text pasted from a web page has them. */
void vt_replace_no_break_spaces(char *text);

/* Takes the next word off the front of `rest`. Blanks and commas split words, except within quotes,
 * which the word keeps. False when none is left. */
bool vt_next_word(vt_span *rest, vt_span *word);

/* Copies a word or value without the quotes round it; inside, a doubled quote stands for one.
 * Fails on an unclosed quote or when `size` is too small. */
bool vt_unquote(char *to, size_t size, vt_span span, vt_error *error);

/* Zeroed, it is empty. After a failed allocation it keeps `failed` set and takes nothing more. */
typedef struct vt_buffer {
    char *text; /* terminated; NULL until something is added */
    size_t length, capacity;
    bool failed;
    const vt_allocator *allocator; /* or NULL */
} vt_buffer;

void vt_buffer_add(vt_buffer *buffer, const char *text);
void vt_buffer_add_span(vt_buffer *buffer, vt_span span);
void vt_buffer_add_char(vt_buffer *buffer, char letter);

/* Never use %f or %g here, which follow the locale: see "text/number.h". */
VT_PRINTF(2, 3) void vt_buffer_printf(vt_buffer *buffer, const char *format, ...);

/* Adds text so that it reads back as one word, or as the rest of a line, quoted only if need be. */
void vt_buffer_add_word(vt_buffer *buffer, const char *text);
void vt_buffer_add_value(vt_buffer *buffer, const char *text);

/* The text so far; never NULL. */
const char *vt_buffer_text(const vt_buffer *buffer);

/* Empties it and keeps its memory. */
void vt_buffer_clear(vt_buffer *buffer);
void vt_buffer_free(vt_buffer *buffer);

/* Returns `items` with room for `count` of them, moved if need be; NULL, with `items` still good,
 * when out of memory. */
void *vt_grow(void *items, size_t *capacity, size_t count, size_t item_size);
void *vt_grow_with(const vt_allocator *allocator, void *items, size_t *capacity, size_t count,
                   size_t item_size);

#endif
