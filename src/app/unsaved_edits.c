#include "app/unsaved_edits.h"

#include "text/file.h"

#include <stdlib.h>
#include <string.h>

static char *session_path(const preset_catalog *catalog)
{
    return catalog->home ? vt_text_printf("%ssession.ini", catalog->home) : NULL;
}

/* A file's full path, since the next session may start in another folder; or a shipped map's or
 * preset's name as it is. The result may point into `buffer`. */
static const char *lasting_name(const char *name, char buffer[VT_PATH_SIZE])
{
    return vt_file_exists(name) && vt_os_real_path(name, buffer) ? buffer : name;
}

/* A preset holds its map's settings too, so it is not carried over to another map. */
char *last_preset_recall(const preset_catalog *catalog, const char *map_name)
{
    char *path = session_path(catalog);
    vt_preset *session = path ? vt_preset_load(path, NULL) : NULL;
    free(path);
    if (!session)
        return NULL;
    char buffer[VT_PATH_SIZE];
    const char *last_map = vt_preset_find(session, "last", "map").value;
    const char *source = vt_preset_find(session, "last", "preset").value;
    bool applies = source && last_map && strcmp(last_map, lasting_name(map_name, buffer)) == 0;
    char *copy = applies ? vt_span_clone(vt_span_of(source)) : NULL;
    vt_preset_destroy(session);
    return copy;
}

void last_preset_remember(const preset_catalog *catalog, const char *map_name, const char *source)
{
    char *path = session_path(catalog);
    vt_preset *session = path ? vt_preset_create(path) : NULL;
    if (session) {
        char buffer[VT_PATH_SIZE];
        vt_preset_set(session, "last", "map", lasting_name(map_name, buffer));
        if (source)
            vt_preset_set(session, "last", "preset", lasting_name(source, buffer));
        vt_preset_save(session, path, NULL); /* only a convenience is lost if this fails */
    }
    vt_preset_destroy(session);
    free(path);
}

static size_t count_values(const vt_preset *preset)
{
    size_t count = 0;
    for (size_t i = 0; i < vt_preset_count(preset); i++)
        count += vt_preset_at(preset, i).key != NULL;
    return count;
}

void unsaved_open(unsaved_edits *self, const preset_catalog *catalog, int player)
{
    *self = (unsaved_edits){0};
    if (catalog->home)
        self->path = vt_text_printf("%sunsaved-p%d.ini", catalog->home, player + 1);
    if (self->path)
        self->offered = vt_preset_load(self->path, NULL);
    if (self->offered)
        self->offered_count = count_values(self->offered);
}

void unsaved_close(unsaved_edits *self)
{
    unsaved_discard(self);
    free(self->path);
}

void unsaved_discard(unsaved_edits *self)
{
    vt_preset_destroy(self->offered);
    self->offered = NULL;
    self->offered_count = 0;
}

bool unsaved_restore(unsaved_edits *self, settings_access access, vt_error *error)
{
    vt_settings *edited = tuning_copy(access.current, error);
    bool restored = edited && vt_settings_apply(edited, self->offered, error) == VT_OK &&
                    send_differences(access.current, edited, access, error);
    vt_settings_destroy(edited);
    if (restored)
        unsaved_discard(self);
    return restored;
}

static void write_edit(void *preset, const char *key, const char *before, const char *after)
{
    (void)before;
    char section[VT_KEY_SIZE];
    const char *dot = strrchr(key, '.');
    vt_span_copy(section, sizeof section, (vt_span){key, (size_t)(dot - key)});
    vt_preset_set(preset, section, dot + 1, after);
}

void preset_add_changes(vt_preset *preset, const vt_settings *before, const vt_settings *after)
{
    vt_settings_diff(before, after, write_edit, preset);
}

bool unsaved_keep(const unsaved_edits *self, const vt_settings *unedited,
                  const vt_settings *current, vt_error *error)
{
    if (!self->path)
        return true;
    vt_preset *edits =
        self->offered ? vt_preset_clone(self->offered) : vt_preset_create(self->path);
    if (!edits)
        return vt_fail(error, "out of memory");
    preset_add_changes(edits, unedited, current);
    bool kept = true;
    if (count_values(edits) == 0)
        vt_os_remove(self->path);
    else
        kept = vt_preset_save(edits, self->path, error) == VT_OK;
    vt_preset_destroy(edits);
    return kept;
}
