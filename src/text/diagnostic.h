/* Building error messages: a cause first, then where it is and what might have been meant. Every
 * function accepts a NULL error. */
#ifndef VANTAGE_TEXT_DIAGNOSTIC_H
#define VANTAGE_TEXT_DIAGNOSTIC_H

#include <vantage/error.h>

#include <stdbool.h>
#include <stddef.h>

#if defined(__MINGW32__) && !defined(__clang__) /* where "printf" means that of C89 */
#define VT_PRINTF(format_index, first_index)                                                       \
    __attribute__((format(gnu_printf, format_index, first_index)))
#elif defined(__GNUC__)
#define VT_PRINTF(format_index, first_index)                                                       \
    __attribute__((format(printf, format_index, first_index)))
#else
#define VT_PRINTF(format_index, first_index)
#endif

VT_PRINTF(2, 3) void vt_error_set(vt_error *error, const char *format, ...);
VT_PRINTF(2, 3) void vt_error_prepend(vt_error *error, const char *format, ...);
VT_PRINTF(2, 3) void vt_error_append(vt_error *error, const char *format, ...);

/* Puts "FILE:LINE: " in front, or "FILE: " for line 0. */
void vt_error_locate(vt_error *error, const char *file, int line);

/* For `return vt_fail(...)`. Macros, so that static analysis sees the false. */
#define vt_fail(error, ...) (vt_error_set(error, __VA_ARGS__), false)
#define vt_fail_at(error, file, line) (vt_error_locate(error, file, line), false)

/* Finds the name nearest to a misspelt one: start with {.wrong = name}, offer each, then append. */
typedef struct vt_suggestion {
    const char *wrong;
    char best[256]; /* empty while nothing is near enough */
    size_t distance;
} vt_suggestion;

void vt_suggestion_offer(vt_suggestion *suggestion, const char *name);

/* Appends "; did you mean 'NAME'?" if there is one. */
void vt_suggestion_append(const vt_suggestion *suggestion, vt_error *error);

/* Both steps, for a list that ends in NULL. */
void vt_error_suggest(vt_error *error, const char *wrong, const char *const *names);

#endif
