/* A list of paths that owns its strings. */
#ifndef VANTAGE_CAPTURE_PATH_LIST_H
#define VANTAGE_CAPTURE_PATH_LIST_H

#include "text/text.h"

/* Zeroed, it is empty. */
typedef struct path_list {
    char **paths;
    size_t count, capacity;
} path_list;

/* Adds a file, or every .vcap under a folder in the order of their paths, skipping hidden names.
 * Links are followed, and each folder is searched once. A link that leads nowhere is added if it
 * may have been a folder, and a folder with no script is an error, so that both fail in CI. */
bool path_list_add_scripts(path_list *list, const char *path, vt_error *error);

/* Adds a copy of the path. False when out of memory. */
bool path_list_add(path_list *list, const char *path, vt_error *error);

void path_list_free(path_list *list);

#endif
