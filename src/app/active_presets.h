/* The presets that one player has in use: loading, saving, and reloading when a file is edited.
 * Settings only ever change by `set` commands, which go to the sink. */
#ifndef VANTAGE_APP_ACTIVE_PRESETS_H
#define VANTAGE_APP_ACTIVE_PRESETS_H

#include "app/file_watch.h"
#include "capture/path_list.h"
#include "game/game.h"
#include "runner/runner.h"

/* Settings as they now stand, and the way to change them. */
typedef struct settings_access {
    const vt_settings *current;
    const vt_settings *base; /* what presets are applied over */
    const map *level;
    int player; /* as commands number them */
    command_sink sink;
} settings_access;

typedef struct active_presets {
    path_list sources;       /* files or shipped presets' names, in the order applied */
    file_watch *watches;     /* one for each */
    const char *const *sets; /* the command line's, which apply until another preset is chosen */
    size_t set_count;
    vt_settings *saved;    /* the base with the sources on top */
    vt_settings *unedited; /* and then the sets */
} active_presets;

/* Each failure leaves the presets, the settings and any file as they were. */

/* Starts from what the command line gave, which the game has applied already. */
bool active_presets_open(active_presets *self, const tuning *given, const vt_settings *base,
                         vt_error *error);
void active_presets_close(active_presets *self);

/* The last of the sources; NULL if there are none. */
const char *active_presets_source(const active_presets *self);

/* Replaces every setting with the base's and the preset's. A NULL source leaves just the base. */
bool active_presets_load(active_presets *self, const char *source, settings_access access,
                         vt_error *error);

/* Writes the settings, but for the map's own places, into the file, keeping its comments, and makes
 * it the source. */
bool active_presets_save(active_presets *self, const char *path, settings_access access,
                         vt_error *error);

/* Takes the file `to`, a copy of `from`, as the source in its place. */
void active_presets_move(active_presets *self, const char *from, const char *to);

/* Whether a source has been edited. Ask a few times a second. */
bool active_presets_is_stale(active_presets *self);

/* Reads the sources again and applies what has changed in them, so that other edits stay. */
bool active_presets_reload(active_presets *self, settings_access access, vt_error *error);

/* Takes a new base, which the game has applied already. */
void active_presets_rebase(active_presets *self, const vt_settings *base);

/* Sends the `set` commands that turn one set of settings into the other. */
bool send_differences(const vt_settings *from, const vt_settings *to, settings_access access,
                      vt_error *error);

#endif
