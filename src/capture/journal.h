/* A file that grows a whole entry at a time. Each entry goes straight to the system, so a killed
 * program loses nothing, and one that does not fit is taken back, so a full disk cuts no line. */
#ifndef VANTAGE_CAPTURE_JOURNAL_H
#define VANTAGE_CAPTURE_JOURNAL_H

#include "text/text.h"

#include <stdint.h>

/* Zeroed, it is closed. */
typedef struct journal {
    char *path;
    int descriptor;
    int64_t size;
} journal;

/* Replaces the file with `opening`, in one step. */
bool journal_open(journal *file, const char *path, const vt_buffer *opening, vt_error *error);

bool journal_add(journal *file, const vt_buffer *entry, vt_error *error);

/* Takes back the entries added since it had this size. */
bool journal_rewind(journal *file, int64_t size);

/* Safe on a closed one. */
bool journal_close(journal *file, vt_error *error);

#endif
