#include "app/active_presets.h"

#include "runner/tuning.h"
#include "text/file.h"

#include <vantage/boundary.h>

#include <stdlib.h>
#include <string.h>

bool send_differences(const vt_settings *from, const vt_settings *to, settings_access access,
                      vt_error *error)
{
    /* `from` may be the game's own, which each command changes. */
    vt_settings *before = tuning_copy(from, error);
    if (!before)
        return false;
    tuning_send_changes(before, to, access.player, access.sink);
    vt_settings_destroy(before);
    return true;
}

static vt_settings *tuned_copy(const vt_settings *base, tuning changes, vt_error *error)
{
    vt_settings *settings = tuning_copy(base, error);
    if (settings && tuning_apply(settings, &changes, NULL, error))
        return settings;
    vt_settings_destroy(settings);
    return NULL;
}

bool active_presets_open(active_presets *self, const tuning *given, const vt_settings *base,
                         vt_error *error)
{
    *self = (active_presets){.sets = given->sets, .set_count = given->set_count};
    self->watches = calloc(given->preset_count + 1, sizeof *self->watches);
    bool ok = self->watches || vt_fail(error, "out of memory");
    for (size_t i = 0; ok && i < given->preset_count; i++) {
        self->watches[i] = file_watch_start(given->presets[i]);
        ok = path_list_add(&self->sources, given->presets[i], error);
    }
    if (ok)
        self->saved = tuned_copy(base, (tuning){given->presets, given->preset_count}, error);
    if (self->saved)
        self->unedited =
            tuned_copy(self->saved, (tuning){NULL, 0, self->sets, self->set_count}, error);
    if (self->unedited)
        return true;
    active_presets_close(self);
    return false;
}

void active_presets_close(active_presets *self)
{
    path_list_free(&self->sources);
    free(self->watches);
    vt_settings_destroy(self->saved);
    vt_settings_destroy(self->unedited);
    *self = (active_presets){0};
}

const char *active_presets_source(const active_presets *self)
{
    return self->sources.count > 0 ? self->sources.paths[self->sources.count - 1] : NULL;
}

/* Switches to the wanted presets, and sends their differences from `from` unless that is NULL. */
static bool change_to(active_presets *self, tuning wanted, const vt_settings *from,
                      settings_access access, vt_error *error)
{
    active_presets next;
    if (!active_presets_open(&next, &wanted, access.base, error))
        return false;
    if (from && !send_differences(from, next.unedited, access, error)) {
        active_presets_close(&next);
        return false;
    }
    active_presets_close(self);
    *self = next;
    return true;
}

bool active_presets_load(active_presets *self, const char *source, settings_access access,
                         vt_error *error)
{
    return change_to(self, (tuning){&source, source ? 1 : 0}, access.current, access, error);
}

void active_presets_move(active_presets *self, const char *from, const char *to)
{
    for (size_t i = 0; i < self->sources.count; i++) {
        char **source = &self->sources.paths[i];
        char *moved = strcmp(*source, from) == 0 ? vt_span_clone(vt_span_of(to)) : NULL;
        if (moved) {
            free(*source);
            *source = moved;
            self->watches[i] = file_watch_start(moved);
        }
    }
}

bool active_presets_is_stale(active_presets *self)
{
    bool stale = false;
    for (size_t i = 0; i < self->sources.count; i++)
        stale |= file_watch_changed(&self->watches[i], self->sources.paths[i]);
    return stale;
}

static tuning tuning_in_use(const active_presets *self)
{
    return (tuning){(const char *const *)self->sources.paths, self->sources.count, self->sets,
                    self->set_count};
}

bool active_presets_reload(active_presets *self, settings_access access, vt_error *error)
{
    return change_to(self, tuning_in_use(self), self->unedited, access, error);
}

void active_presets_rebase(active_presets *self, const vt_settings *base)
{
    change_to(self, tuning_in_use(self), NULL, (settings_access){.base = base}, NULL);
}

/* Stores the settings without what the map has supplied. */
static bool store(settings_access access, vt_preset *document, vt_error *error)
{
    vt_settings *current = vt_settings_clone(access.current);
    vt_settings *base = vt_settings_clone(access.base);
    bool copied = current && base && game_drop_idle_rules(current, access.level);
    /* The idle rules leave the base too, or they would be stored as removed by the user. */
    bool stored = (copied || vt_fail(error, "out of memory")) &&
                  tuning_carry_changes(base, access.current, current, NULL, error) &&
                  vt_settings_store_feel(current, base, document, error) == VT_OK;
    vt_settings_destroy(base);
    vt_settings_destroy(current);
    return stored;
}

/* A copy of the preset in use, without the map's places, which release 1.0 saved too. NULL if it
 * cannot be read. */
static vt_preset *copy_of_source(const char *source, settings_access access)
{
    vt_preset *copy = vt_preset_load(source, NULL);
    vt_preset *fresh = vt_preset_create(source);
    vt_settings *saved = game_settings_create();
    bool known = saved && fresh && store(access, fresh, NULL) &&
                 vt_settings_apply(saved, fresh, NULL) == VT_OK;
    for (size_t i = vt_settings_count(access.current); known && i-- > 0;) {
        vt_section section = vt_settings_at(access.current, i);
        if (section.table == &vt_boundary_table || !vt_settings_values(saved, section.name))
            vt_preset_remove(copy, section.name, NULL);
    }
    vt_settings_destroy(saved);
    vt_preset_destroy(fresh);
    return copy;
}

/* The document that a save edits, to keep its comments: the file at `path`, which must be free of
 * errors; or else the preset in use; or else a new one. */
static vt_preset *starting_document(const active_presets *self, const char *path,
                                    settings_access access, vt_error *error)
{
    if (vt_file_exists(path)) {
        vt_settings *trial = tuned_copy(access.base, (tuning){&path, 1}, error);
        bool is_sound = trial != NULL;
        vt_settings_destroy(trial);
        return is_sound ? vt_preset_load(path, error) : NULL;
    }
    const char *source = active_presets_source(self);
    vt_preset *document = source ? copy_of_source(source, access) : NULL;
    vt_error_set(error, "out of memory");
    return document ? document : vt_preset_create(path);
}

bool active_presets_save(active_presets *self, const char *path, settings_access access,
                         vt_error *error)
{
    vt_preset *document = starting_document(self, path, access, error);
    bool written = document && store(access, document, error) &&
                   vt_preset_save(document, path, error) == VT_OK;
    vt_preset_destroy(document);
    return written && change_to(self, (tuning){&path, 1}, NULL, access, error);
}
