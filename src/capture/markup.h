/* HTML and XML: text that stays text, and the frame that both reports share. */
#ifndef VANTAGE_CAPTURE_MARKUP_H
#define VANTAGE_CAPTURE_MARKUP_H

#include "text/text.h"

/* Adds the format as it is, and each argument escaped, so that it is safe between tags and within
 * quotes. The only conversions are %s and %.*s. What XML cannot hold, such as a control character
 * or a byte that is not UTF-8, becomes U+FFFD. */
VT_PRINTF(2, 3) void markup_printf(vt_buffer *out, const char *format, ...);

/* A list with an item for each line; nothing if there are none. */
void markup_add_list(vt_buffer *out, const char *class_name, const char *lines);

/* A page that needs no other file, and runs no script. */
void markup_begin_page(vt_buffer *page, const char *title);

/* Ends the page and writes it as index.html in this folder, which is made if need be. */
bool markup_save_page(vt_buffer *page, const char *folder, vt_error *error);

/* Writes a finished document in one step. */
bool markup_save(const vt_buffer *document, const char *path, vt_error *error);

#endif
