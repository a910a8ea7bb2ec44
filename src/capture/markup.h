/* HTML and XML: text that stays text, and the frame that both reports share. */
#ifndef VANTAGE_CAPTURE_MARKUP_H
#define VANTAGE_CAPTURE_MARKUP_H

#include "text/text.h"

/* Safe between tags and within quotes. What XML cannot hold, such as a control character or a byte
 * that is not UTF-8, becomes U+FFFD. */
void markup_add_span(vt_buffer *out, vt_span text);
void markup_add_text(vt_buffer *out, const char *text);

/* `opening` may carry attributes, as in "td class=number". */
void markup_add_element(vt_buffer *out, const char *opening, const char *text);

/* A list with an item for each line; nothing if there are none. */
void markup_add_list(vt_buffer *out, const char *class_name, const char *lines);

/* A page that needs no other file, and runs no script. */
void markup_begin_page(vt_buffer *page, const char *title);

/* Ends the page and writes it as index.html in this folder, which is made if need be. */
bool markup_save_page(vt_buffer *page, const char *folder, vt_error *error);

/* Writes a finished document in one step. */
bool markup_save(const vt_buffer *document, const char *path, vt_error *error);

#endif
