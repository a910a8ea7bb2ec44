/* What one session leaves in the user's folder for the next: the preset last in use, and the edits
 * that were never saved. With no folder nothing is kept. */
#ifndef VANTAGE_APP_UNSAVED_EDITS_H
#define VANTAGE_APP_UNSAVED_EDITS_H

#include "app/active_presets.h"
#include "app/preset_catalog.h"

/* The preset that was last in use on this map, for the caller to free; NULL if there was none. */
char *last_preset_recall(const preset_catalog *catalog, const char *map_name);

/* A NULL source forgets it. */
void last_preset_remember(const preset_catalog *catalog, const char *map_name, const char *source);

/* Adds the lines that turn one set of settings into the other. */
void preset_add_changes(vt_preset *preset, const vt_settings *before, const vt_settings *after);

/* One player's unsaved edits, kept as a preset. */
typedef struct unsaved_edits {
    char *path;
    vt_preset *offered; /* an earlier session's, until restored or discarded; or NULL */
    size_t offered_count;
} unsaved_edits;

/* Reads what the last session left for this player, counted from 0. */
void unsaved_open(unsaved_edits *self, const preset_catalog *catalog, int player);
void unsaved_close(unsaved_edits *self);

bool unsaved_restore(unsaved_edits *self, settings_access access, vt_error *error);
void unsaved_discard(unsaved_edits *self);

/* Writes the differences between the two, on top of any offer that is still unanswered. With
 * neither, it removes the file. */
bool unsaved_keep(const unsaved_edits *self, const vt_settings *unedited,
                  const vt_settings *current, vt_error *error);

#endif
