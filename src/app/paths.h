/* Building paths, and asking about the files at them. */
#ifndef VANTAGE_APP_PATHS_H
#define VANTAGE_APP_PATHS_H

#include "text/text.h"

/* A printf format's text, for the caller to free; NULL when out of memory. */
VT_PRINTF(1, 2) char *text_printf(const char *format, ...);

/* Of the file's name, from its last dot on; empty if it has none. */
const char *path_ending(const char *path);

/* A folder does not count. */
bool file_exists(const char *path);

/* Makes the folder that a file is to be written in, if it is not there. */
bool make_folder_for(const char *path, vt_error *error);

/* Whether both lead to one ordinary file. */
bool is_same_file(const char *path, const char *other);

#endif
