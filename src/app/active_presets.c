#include "app/active_presets.h"

#include "app/paths.h"
#include "runner/tuning.h"

#include <stdlib.h>

static void send_set(void *context, const char *key, const char *before, const char *after)
{
    (void)before;
    const settings_access *access = context;
    command cmd = command_named(COMMAND_SET, key);
    cmd.player = access->player;
    cmd.text = after;
    access->sink.take(access->sink.context, &cmd);
}

bool send_differences(const vt_settings *from, const vt_settings *to, settings_access access,
                      vt_error *error)
{
    /* `from` may be the game's own, which each command changes. */
    vt_settings *still = vt_settings_clone(from);
    if (!still)
        return vt_fail(error, "out of memory");
    vt_settings_diff(still, to, send_set, &access);
    vt_settings_destroy(still);
    return true;
}

static vt_settings *tuned_copy(const vt_settings *base, tuning changes, vt_error *error)
{
    vt_settings *settings = vt_settings_clone(base);
    if (!settings)
        vt_error_set(error, "out of memory");
    else if (tuning_apply(settings, &changes, NULL, error))
        return settings;
    vt_settings_destroy(settings);
    return NULL;
}

static bool copy_sources(active_presets *self, const tuning *given, vt_error *error)
{
    self->sources = calloc(given->preset_count + 1, sizeof *self->sources);
    self->watches = calloc(given->preset_count + 1, sizeof *self->watches);
    if (!self->sources || !self->watches)
        return vt_fail(error, "out of memory");
    for (size_t i = 0; i < given->preset_count; i++) {
        self->watches[i] = file_watch_start(given->presets[i]);
        self->sources[self->source_count++] = vt_span_clone(vt_span_of(given->presets[i]));
        if (!self->sources[i])
            return vt_fail(error, "out of memory");
    }
    return true;
}

bool active_presets_open(active_presets *self, const tuning *given, const vt_settings *base,
                         vt_error *error)
{
    *self = (active_presets){.sets = given->sets, .set_count = given->set_count};
    if (copy_sources(self, given, error))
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
    for (size_t i = 0; i < self->source_count; i++)
        free(self->sources[i]);
    free(self->sources);
    free(self->watches);
    vt_settings_destroy(self->saved);
    vt_settings_destroy(self->unedited);
    *self = (active_presets){0};
}

const char *active_presets_source(const active_presets *self)
{
    return self->source_count > 0 ? self->sources[self->source_count - 1] : NULL;
}

/* Becomes what `wanted` gives, and sends its differences from `from`, unless that is NULL. */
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

bool active_presets_is_stale(active_presets *self)
{
    bool stale = false;
    for (size_t i = 0; i < self->source_count; i++)
        stale |= file_watch_changed(&self->watches[i], self->sources[i]);
    return stale;
}

static tuning tuning_in_use(const active_presets *self)
{
    return (tuning){(const char *const *)self->sources, self->source_count, self->sets,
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

/* The file being replaced, which must have no error; else the one in use, for its comments. */
static vt_preset *starting_document(const active_presets *self, const char *path,
                                    settings_access access, vt_error *error)
{
    if (file_exists(path)) {
        vt_settings *trial = tuned_copy(access.base, (tuning){&path, 1}, error);
        bool is_sound = trial != NULL;
        vt_settings_destroy(trial);
        return is_sound ? vt_preset_load(path, error) : NULL;
    }
    const char *source = active_presets_source(self);
    vt_preset *document = source ? vt_preset_load(source, NULL) : NULL;
    vt_error_set(error, "out of memory");
    return document ? document : vt_preset_create(path);
}

bool active_presets_save(active_presets *self, const char *path, settings_access access,
                         vt_error *error)
{
    vt_preset *document = starting_document(self, path, access, error);
    bool written = document &&
                   vt_settings_store(access.current, access.base, document, error) == VT_OK &&
                   vt_preset_save(document, path, error) == VT_OK;
    vt_preset_destroy(document);
    return written && change_to(self, (tuning){&path, 1}, NULL, access, error);
}
