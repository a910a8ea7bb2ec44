/* The inside of a vt_preset: each line's text as written, and what it means. */
#ifndef VANTAGE_SETTINGS_PRESET_LINE_H
#define VANTAGE_SETTINGS_PRESET_LINE_H

#include <vantage/preset.h>

#include "text/text.h"

typedef struct vt_preset_line {
    char *text;                     /* owns the entry's strings too, which follow it */
    size_t value_start, value_size; /* where the value stands in `text`, with its quotes */
    vt_preset_entry entry;
} vt_preset_line;

/* Reads a line that stands under the header `*header` (VT_KEY_SIZE bytes), and updates that if the
 * line is a header. A key with dots in it belongs to a section below. Errors give the bare cause.
 */
vt_status vt_preset_line_parse(const vt_allocator *allocator, vt_preset_line *line, vt_span text,
                               char *header, vt_error *error);

/* Whether this is lower-case names joined by dots, each under VT_NAME_SIZE bytes. */
bool vt_check_dotted_name(const char *name, vt_error *error);

/* Fills an empty document from the file that it is named after. A NULL one is out of memory. */
vt_status vt_preset_read_file(vt_preset *preset, vt_error *error);

/* Whether any key stands between the header at this index and the next. */
bool vt_preset_header_has_keys(const vt_preset *preset, size_t header);

void vt_preset_remove_line(vt_preset *preset, size_t index);
vt_preset *vt_preset_clone_with(const vt_allocator *allocator, const vt_preset *preset);

#endif
