/* Writes entries as a capture and its trace. Time 0 is the end of the first frame that is shown;
 * the entries up to there are the capture's setup. */
#ifndef VANTAGE_RECORD_WRITER_H
#define VANTAGE_RECORD_WRITER_H

#include "camera/record/entry.h"

typedef struct vt_writer vt_writer;

typedef struct vt_writer_setup {
    const vt_record_desc *desc;
    const vt_pipeline *pipeline;
    const vt_settings *settings; /* those in force at the first entry */
    const vt_settings *defaults; /* of the library's tables alone */
    double shown_from;           /* frames that end before this time are a lead-in */
} vt_writer_setup;

/* Writes the header and any triangles. A bad desc, preset or level leaves the old files alone. */
vt_status vt_writer_open(vt_writer **writer, const vt_writer_setup *setup, vt_error *error);

/* Allocates nothing. After a failure it takes no more. */
void vt_writer_add(vt_writer *writer, vt_entry_kind kind, const void *entry);

/* Ends the capture, whole, where it is. vt_writer_close then reports this cause. */
void vt_writer_stop(vt_writer *writer, vt_status status, const char *cause);

/* Whether a frame has been shown, without which a capture does not play. */
bool vt_writer_has_started(const vt_writer *writer);

/* Ends the capture and frees the writer. */
vt_status vt_writer_close(vt_writer *writer, vt_error *error);

/* Whether the tools know a full key of `settings`, which may also have a game's own tables. */
bool vt_is_library_key(const vt_settings *settings, const vt_settings *defaults, const char *key);

#endif
