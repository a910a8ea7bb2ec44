#include "app/preset_catalog.h"

#include "assets.h"
#include "runner/tuning.h"
#include "text/file.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

static const char extension[] = ".ini";

/* The name without ".ini"; all of it if it has none. */
static vt_span stem_of(const char *name)
{
    size_t length = strlen(name);
    size_t tail = strlen(extension);
    if (length > tail && strcmp(name + length - tail, extension) == 0)
        length -= tail;
    return (vt_span){name, length};
}

/* Skips a name that is already listed. `purpose` must outlive the catalog. */
static void add_item(preset_catalog *self, vt_span name, vt_span purpose)
{
    for (size_t i = 0; i < self->count; i++)
        if (strlen(self->items[i].name) == name.length &&
            memcmp(self->items[i].name, name.start, name.length) == 0)
            return;
    ui_preset *items = vt_grow(self->items, &self->capacity, self->count + 1, sizeof *items);
    if (!items)
        return;
    self->items = items;
    items[self->count] = (ui_preset){vt_span_clone(name), purpose};
    self->count += items[self->count].name != NULL;
}

static void add_if_preset(preset_catalog *self, const char *file_name, vt_span purpose)
{
    vt_span stem = stem_of(file_name);
    if (file_name[0] != '.' && file_name[stem.length] != '\0')
        add_item(self, stem, purpose);
}

static void add_saved(void *self, const char *file_name)
{
    add_if_preset(self, file_name, vt_span_of("Saved by you."));
}

static int compare_names(const void *a, const void *b)
{
    return SDL_strcasecmp(((const ui_preset *)a)->name, ((const ui_preset *)b)->name);
}

static void clear_items(preset_catalog *self)
{
    while (self->count > 0)
        free(self->items[--self->count].name);
}

void preset_catalog_refresh(preset_catalog *self)
{
    clear_items(self);
    add_item(self, vt_span_of(CATALOG_NO_PRESET), vt_span_of("Every camera as the map has it."));
    if (self->presets)
        os_list_folder(self->presets, add_saved, self);
    for (const asset *file = asset_list; file->name; file++) {
        /* A shipped preset's first line is a comment that says what it is for. */
        const char *purpose = file->bytes + strspn(file->bytes, "# ");
        if (!tuning_asset_is_map(file))
            add_if_preset(self, file->name, (vt_span){purpose, strcspn(purpose, "\r\n")});
    }
    if (self->count > 1)
        qsort(self->items + 1, self->count - 1, sizeof *self->items, compare_names);
}

void preset_catalog_open(preset_catalog *self)
{
    /* The XDG rules say to ignore an empty or relative XDG_DATA_HOME, but SDL would use it. */
    const char *data_home = SDL_getenv("XDG_DATA_HOME");
    if (data_home && data_home[0] != '/')
        os_unset_environment("XDG_DATA_HOME");
    *self = (preset_catalog){.home = SDL_GetPrefPath("", "vantage")};
    if (self->home)
        self->presets = vt_text_printf("%spresets", self->home);
    preset_catalog_refresh(self);
}

void preset_catalog_close(preset_catalog *self)
{
    clear_items(self);
    free(self->items);
    free(self->presets);
    SDL_free(self->home);
}

static bool is_bare(const char *name)
{
    return !strchr(name, '/');
}

static char *path_in_folder(const preset_catalog *self, const char *name)
{
    vt_span stem = stem_of(name);
    return vt_text_printf("%s/%.*s%s", self->presets, (int)stem.length, stem.start, extension);
}

char *preset_catalog_find_saved(const preset_catalog *self, const char *name)
{
    char *path = self->presets && is_bare(name) ? path_in_folder(self, name) : NULL;
    if (path && vt_file_exists(path))
        return path;
    free(path);
    return NULL;
}

char *preset_catalog_destination(const preset_catalog *self, const char *name, vt_error *error)
{
    bool bare = is_bare(name);
    char *path = NULL;
    if (bare && (!name[0] || name[0] == '.' || vt_span_is(stem_of(name), CATALOG_NO_PRESET))) {
        vt_error_set(error, "Give the preset a name of its own");
    } else if (bare && !self->presets) {
        vt_error_set(error, "There is no home folder to save in; give a path");
    } else if (bare ? vt_folder_create(self->presets, error) : vt_folder_create_for(name, error)) {
        path = bare ? path_in_folder(self, name)
                    : vt_text_printf("%s%s", name, vt_path_ending(name)[0] ? "" : extension);
        if (!path)
            vt_error_set(error, "out of memory");
    }
    return path;
}

char *preset_catalog_title(const preset_catalog *self, const char *path)
{
    size_t length = self->presets ? strlen(self->presets) : 0;
    if (length > 0 && strncmp(path, self->presets, length) == 0 && path[length] == '/')
        return vt_span_clone(stem_of(path + length + 1));
    return vt_text_printf("%s%s", is_bare(path) && vt_file_exists(path) ? "./" : "", path);
}
