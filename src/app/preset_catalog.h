/* The player's own folder, and the presets to choose from: those saved there, those in the working
 * folder and those shipped. Only the window uses it; headless commands never read the user's files.
 */
#ifndef VANTAGE_APP_PRESET_CATALOG_H
#define VANTAGE_APP_PRESET_CATALOG_H

#include "capture/path_list.h"
#include "platform/platform.h"
#include "ui/ui.h"

/* The entry that stands for no preset at all. */
#define CATALOG_NO_PRESET "map-defaults"

typedef struct preset_catalog {
    char *home;    /* the user's folder, ending in a separator; NULL if there is none to be had */
    char *presets; /* the folder of saved presets within it; or NULL */
    char working_folder[VT_PATH_SIZE]; /* in full; empty if that is unknown */
    path_list nearby;                  /* the presets in it, each as "./NAME.ini" */
    ui_preset *items; /* CATALOG_NO_PRESET and then the rest in order, without ".ini" */
    size_t count, capacity;
} preset_catalog;

/* Without a home folder the catalog holds the shipped presets alone. */
void preset_catalog_open(preset_catalog *self);
void preset_catalog_close(preset_catalog *self);

/* Lists the user's folder again. With `thorough` it lists the working folder too, where it must
 * read each .ini file to know a preset. */
void preset_catalog_refresh(preset_catalog *self, bool thorough);

/* The texts below are for the caller to free; NULL when out of memory. */

/* The path of the saved preset of this name; NULL if there is none. */
char *preset_catalog_find_saved(const preset_catalog *self, const char *name);

/* Where a typed name is saved: a bare name in the folder, a path where it says. */
char *preset_catalog_destination(const preset_catalog *self, const char *name, vt_error *error);

/* The reverse: the bare name for a file in the user's folder, else its path, from "." if it can be.
 */
char *preset_catalog_title(const preset_catalog *self, const char *path);

/* Copies a preset into the folder of the file `neighbour`, and returns the copy's path. A file of
 * that name with the same text is used as it is, and one with other text is left alone. */
char *preset_copy_beside(const char *neighbour, const char *preset, vt_error *error);

#endif
