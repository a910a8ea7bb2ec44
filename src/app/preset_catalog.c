#include "app/preset_catalog.h"

#include "app/paths.h"
#include "assets.h"
#include "runner/tuning.h"
#include "text/file.h"

#include <SDL.h>
#include <dirent.h>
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

/* The first of a name wins. `purpose` must outlast the shelf. */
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

/* A shipped preset's first line is a comment that says what it is for. */
static vt_span purpose_of(const asset *file)
{
    const char *words = file->bytes + strspn(file->bytes, "# ");
    return (vt_span){words, strcspn(words, "\r\n")};
}

static void add_saved_presets(preset_catalog *self)
{
    DIR *folder = self->presets ? opendir(self->presets) : NULL;
    if (!folder)
        return;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
        add_if_preset(self, entry->d_name, vt_span_of("Saved by you."));
    closedir(folder);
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
    add_saved_presets(self);
    for (const asset *file = asset_list; file->name; file++)
        if (!tuning_asset_is_map(file))
            add_if_preset(self, file->name, purpose_of(file));
    if (self->count > 1)
        qsort(self->items + 1, self->count - 1, sizeof *self->items, compare_names);
}

/* An empty or relative XDG_DATA_HOME is meant to be ignored. SDL takes it at its word, and for an
 * empty one would make the folder in the root. */
static char *find_home(void)
{
    const char *data_home = getenv("XDG_DATA_HOME");
    if (data_home && data_home[0] != '/')
        unsetenv("XDG_DATA_HOME");
    return SDL_GetPrefPath("", "vantage");
}

void preset_catalog_open(preset_catalog *self)
{
    *self = (preset_catalog){.home = find_home()};
    if (self->home)
        self->presets = text_printf("%spresets", self->home);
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
    return text_printf("%s/%.*s%s", self->presets, (int)stem.length, stem.start, extension);
}

char *preset_catalog_locate(const preset_catalog *self, const char *name)
{
    if (self->presets && is_bare(name)) {
        char *path = path_in_folder(self, name);
        if (!path || file_exists(path))
            return path;
        free(path);
    }
    return text_printf("%s", name);
}

static bool prepare_folder(const preset_catalog *self, const char *name, vt_error *error)
{
    if (name[0] == '\0' || name[0] == '.' || vt_span_is(stem_of(name), CATALOG_NO_PRESET))
        return vt_fail(error, "Give the preset a name of its own");
    if (!self->presets)
        return vt_fail(error, "There is no home folder to save in; give a path");
    return vt_folder_create(self->presets, error);
}

char *preset_catalog_destination(const preset_catalog *self, const char *name, vt_error *error)
{
    if (is_bare(name) ? !prepare_folder(self, name, error) : !make_folder_for(name, error))
        return NULL;
    char *path = is_bare(name) ? path_in_folder(self, name)
                               : text_printf("%s%s", name, path_ending(name)[0] ? "" : extension);
    if (!path)
        vt_error_set(error, "out of memory");
    return path;
}

char *preset_catalog_title(const preset_catalog *self, const char *path)
{
    size_t length = self->presets ? strlen(self->presets) : 0;
    if (length > 0 && strncmp(path, self->presets, length) == 0 && path[length] == '/')
        return vt_span_clone(stem_of(path + length + 1));
    return text_printf("%s%s", is_bare(path) && file_exists(path) ? "./" : "", path);
}
