/* Changes a recording on disk, keeping every other line as it is. */
#ifndef VANTAGE_CAPTURE_SCRIPT_REWRITE_H
#define VANTAGE_CAPTURE_SCRIPT_REWRITE_H

#include "capture/script.h"

/* Each file that `files` names takes the place of the recording's at that position, and the map
 * brings its other files. `accepted` has a `set` command on each line, for new `accept` lines in
 * place of the old; NULL keeps those. The file is replaced in one step, so `source` goes on reading
 * the old one. */
bool script_rewrite(const script *source, const script_header *files, const char *accepted,
                    vt_error *error);

#endif
