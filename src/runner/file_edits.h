/* The edits made to a recording's map and presets since it was recorded, found by comparing its
 * copies of them with today's files. */
#ifndef VANTAGE_RUNNER_FILE_EDITS_H
#define VANTAGE_RUNNER_FILE_EDITS_H

#include "capture/script.h"
#include "world/map.h"

typedef enum edits_wanted {
    EDITS_NONE,
    EDITS_ALL,        /* and a file that is gone is an error */
    EDITS_AS_RECORDED /* those of the presets that are still there, and none of the map */
} edits_wanted;

/* Zeroed, there are none. */
typedef struct file_edits {
    vt_settings *before, *after;  /* the map's settings with the presets on top, then and now */
    vt_buffer in_presets, in_map; /* a line for each change */
    script_header files;          /* today's copies, as script_rewrite takes them */
} file_edits;

/* `*level` is the recorded map. If today's is to be played, that takes its place, with the recorded
 * bodies, since those are the action. `notices` receives a line for each edit or file that is not
 * followed. Free the edits afterwards, whatever the result. */
bool file_edits_find(file_edits *edits, const script *source, edits_wanted wanted, map **level,
                     vt_buffer *notices, vt_error *error);

void file_edits_free(file_edits *edits);

#endif
