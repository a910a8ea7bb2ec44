/* Notices that a file was changed from outside, by asking the file system a few times a second. */
#ifndef VANTAGE_APP_FILE_WATCH_H
#define VANTAGE_APP_FILE_WATCH_H

#include <stdbool.h>
#include <stdint.h>

/* All zero for a missing file. */
typedef struct file_stamp {
    int64_t seconds, nanoseconds, size;
    uint64_t identity;
} file_stamp;

typedef struct file_watch {
    file_stamp accepted, last_seen;
} file_watch;

/* Takes the file as it now stands for unchanged. Call it before reading, and after writing. */
file_watch file_watch_start(const char *path);

/* True once for each change, and only when two calls in a row found the file the same: an editor
 * that empties a file before it writes is not caught half-way. */
bool file_watch_changed(file_watch *watch, const char *path);

#endif
