/* A file that grows a whole entry at a time. Entries are not buffered, so a killed program loses
 * nothing. One that does not fit is removed, so a full disk leaves no half line. */
#ifndef VANTAGE_CAPTURE_JOURNAL_H
#define VANTAGE_CAPTURE_JOURNAL_H

#include "text/file.h"

/* Zeroed, it is closed. */
typedef struct journal {
    char *path;
    FILE *stream;
    int64_t size;
} journal;

/* Replaces the file with `first_entry`, in one step. */
bool journal_open(journal *file, const char *path, const vt_buffer *first_entry, vt_error *error);

/* Goes on at the end of the file that now has its path, after that has been replaced. */
bool journal_reopen(journal *file, vt_error *error);

bool journal_add(journal *file, const vt_buffer *entry, vt_error *error);

/* Removes the entries added since it had this size. */
bool journal_rewind(journal *file, int64_t size);

/* Safe on a closed one. */
bool journal_close(journal *file, vt_error *error);

#endif
