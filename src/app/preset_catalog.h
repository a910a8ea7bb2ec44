/* The player's own folder, and the presets to choose from: those saved there and those shipped.
 * Only the window uses it; headless commands never read the user's files. */
#ifndef VANTAGE_APP_PRESET_CATALOG_H
#define VANTAGE_APP_PRESET_CATALOG_H

#include "ui/ui.h"

/* The entry that stands for no preset at all. */
#define CATALOG_NO_PRESET "map-defaults"

typedef struct preset_catalog {
    char *home;    /* the user's folder, ending in a separator; NULL if there is none to be had */
    char *presets; /* the folder of saved presets within it; or NULL */
    ui_preset *items; /* CATALOG_NO_PRESET and then the rest in order, without ".ini" */
    size_t count, capacity;
} preset_catalog;

/* Without a home folder the catalog holds the shipped presets alone. */
void preset_catalog_open(preset_catalog *self);
void preset_catalog_close(preset_catalog *self);

/* Lists the folder again. */
void preset_catalog_refresh(preset_catalog *self);

/* The texts below are for the caller to free; NULL when out of memory. */

/* The path of the saved preset of this name; NULL if there is none. */
char *preset_catalog_find_saved(const preset_catalog *self, const char *name);

/* Where a typed name is saved: a bare name in the folder, a path where it says. */
char *preset_catalog_destination(const preset_catalog *self, const char *name, vt_error *error);

/* The reverse: the bare name for a file in the folder, else the path. */
char *preset_catalog_title(const preset_catalog *self, const char *path);

#endif
