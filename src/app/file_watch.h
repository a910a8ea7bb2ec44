/* Notices that a file was changed from outside, by asking the file system a few times a second. */
#ifndef VANTAGE_APP_FILE_WATCH_H
#define VANTAGE_APP_FILE_WATCH_H

#include "platform/platform.h"

typedef struct file_watch {
    vt_file_info accepted, last_seen;
} file_watch;

/* Takes the file's present state as unchanged. Call it before reading, and after writing. */
file_watch file_watch_start(const char *path);

/* True once for each change. It waits until two calls in a row find the same state, so that it does
 * not report a file that an editor has emptied and not yet written. */
bool file_watch_changed(file_watch *watch, const char *path);

#endif
