/* The scripts that a command line names: files as they are, and every .vcap under a folder. */
#ifndef VANTAGE_CAPTURE_SCRIPT_LIST_H
#define VANTAGE_CAPTURE_SCRIPT_LIST_H

#include "text/text.h"

/* Zeroed, it is empty. */
typedef struct script_list {
    char **paths;
    size_t count, capacity;
} script_list;

/* A folder's scripts come in the order of their paths; hidden names and links to folders are passed
 * over. One with no script in it is an error, so that a mistyped path cannot pass in CI. */
bool script_list_add(script_list *list, const char *path, vt_error *error);

void script_list_free(script_list *list);

#endif
