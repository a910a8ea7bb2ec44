/* Bytes as text, for a heightmap or a mesh inside a capture and a picture inside a report. */
#ifndef VANTAGE_CAPTURE_BASE64_H
#define VANTAGE_CAPTURE_BASE64_H

#include "text/text.h"

void base64_encode(vt_buffer *text, vt_span bytes);

/* Adds the decoded bytes. False unless `text` is a whole number of valid four-character groups. */
bool base64_decode(vt_buffer *bytes, vt_span text);

#endif
