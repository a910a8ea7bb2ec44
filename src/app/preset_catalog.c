#include "app/preset_catalog.h"

#include "assets.h"
#include "game/game.h"
#include "runner/tuning.h"
#include "text/file.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

enum {
    LARGEST_NEARBY_PRESET = 256 * 1024, /* bytes; a larger file is not read to be listed */
    MAX_PRESET_COPIES = 100             /* NAME.ini, NAME-2.ini and so on, in one folder */
};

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

/* Whether the file sets something of the game's, and is not a map. */
static bool is_preset(const char *path, const vt_settings *known)
{
    vt_file_info file = vt_os_file_info(path);
    bool is_small = file.kind == VT_FILE_REGULAR && file.size <= LARGEST_NEARBY_PRESET;
    vt_preset *document = is_small ? vt_preset_load(path, NULL) : NULL;
    bool has_setting = false;
    for (size_t i = 0; i < vt_preset_count(document); i++)
        has_setting |= vt_settings_table_for(known, vt_preset_at(document, i).section) != NULL;
    bool is_map = map_is_map_document(document);
    vt_preset_destroy(document);
    return has_setting && !is_map;
}

typedef struct nearby_search {
    path_list *found;
    vt_settings *known;
} nearby_search;

static void note_nearby(void *context, const char *file_name)
{
    const nearby_search *search = context;
    bool may_be = file_name[0] != '.' && file_name[stem_of(file_name).length] != '\0';
    char *path = may_be ? vt_text_printf("./%s", file_name) : NULL;
    if (path && is_preset(path, search->known))
        path_list_add(search->found, path, NULL);
    free(path);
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

void preset_catalog_refresh(preset_catalog *self, bool thorough)
{
    if (thorough) {
        nearby_search search = {&self->nearby, game_settings_create()};
        path_list_free(&self->nearby);
        os_list_folder(".", note_nearby, &search);
        vt_settings_destroy(search.known);
    }
    clear_items(self);
    add_item(self, vt_span_of(CATALOG_NO_PRESET), vt_span_of("Every camera as the map has it."));
    for (size_t i = 0; i < self->nearby.count; i++)
        add_item(self, vt_span_of(self->nearby.paths[i]), vt_span_of("In the working folder."));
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
    /* With slashes, as a real path has them, it can be compared with one. */
    for (char *at = self->home; at && (at = strpbrk(at, VT_PATH_SEPARATORS)) != NULL; at++)
        *at = '/';
    if (self->home)
        self->presets = vt_text_printf("%spresets", self->home);
    if (!vt_os_real_path(".", self->working_folder))
        self->working_folder[0] = '\0';
    preset_catalog_refresh(self, false);
}

void preset_catalog_close(preset_catalog *self)
{
    clear_items(self);
    free(self->items);
    path_list_free(&self->nearby);
    free(self->presets);
    SDL_free(self->home);
}

static char *path_in_folder(const preset_catalog *self, const char *name)
{
    vt_span stem = stem_of(name);
    return vt_text_printf("%s/%.*s%s", self->presets, (int)stem.length, stem.start, extension);
}

char *preset_catalog_find_saved(const preset_catalog *self, const char *name)
{
    char *path = self->presets && !vt_path_has_folder(name) ? path_in_folder(self, name) : NULL;
    if (path && vt_file_exists(path))
        return path;
    free(path);
    return NULL;
}

char *preset_catalog_destination(const preset_catalog *self, const char *name, vt_error *error)
{
    bool bare = !vt_path_has_folder(name);
    const char *file_name = vt_path_name(name);
    char *path = NULL;
    if (!file_name[0] ||
        (bare && (name[0] == '.' || vt_span_is(stem_of(name), CATALOG_NO_PRESET)))) {
        vt_error_set(error, "Give the preset a name of its own");
    } else if (bare && !self->presets) {
        vt_error_set(error, "There is no home folder to save in; give a path");
    } else if (bare ? vt_folder_create(self->presets, error) : vt_folder_create_for(name, error)) {
        path = bare ? path_in_folder(self, name)
                    : vt_text_printf("%s%s", name, vt_path_ending(name)[0] ? "" : extension);
        if (!path)
            vt_error_set(error, "out of memory");
    }
    if (path && bare && vt_os_file_info(path).kind == VT_FILE_DEVICE) {
        vt_error_set(error, "'%s' is the name of a device; choose another", name);
        free(path);
        return NULL;
    }
    return path;
}

char *preset_catalog_title(const preset_catalog *self, const char *path)
{
    size_t length = self->presets ? strlen(self->presets) : 0;
    if (length > 0 && strncmp(path, self->presets, length) == 0 && path[length] == '/')
        return vt_span_clone(stem_of(path + length + 1));
    length = strlen(self->working_folder);
    if (length > 0 && strncmp(path, self->working_folder, length) == 0 && path[length] == '/')
        return vt_text_printf(".%s", path + length);
    return vt_text_printf("%s%s", !vt_path_has_folder(path) && vt_file_exists(path) ? "./" : "",
                          path);
}

char *preset_copy_beside(const char *neighbour, const char *preset, vt_error *error)
{
    size_t size = 0;
    char *text = vt_file_read(preset, VT_MAX_PRESET_BYTES, &size, error);
    if (!text)
        return NULL;
    const char *name = vt_path_name(preset);
    const char *ending = vt_path_ending(preset);
    char *path = NULL;
    bool saved = false;
    vt_error_set(error, "%s: too many presets of this name are in the folder", name);
    for (int copy = 1; copy <= MAX_PRESET_COPIES && !saved; copy++) {
        char suffix[16] = "";
        if (copy > 1)
            snprintf(suffix, sizeof suffix, "-%d", copy);
        free(path);
        path = vt_text_printf("%.*s%.*s%s%s", (int)(vt_path_name(neighbour) - neighbour), neighbour,
                              (int)(strlen(name) - strlen(ending)), name, suffix, ending);
        if (!path || vt_os_file_info(path).kind == VT_FILE_MISSING) {
            saved = path ? vt_file_write(path, text, size, error) : vt_fail(error, "out of memory");
            break;
        }
        size_t existing_size = 0;
        char *existing = vt_file_read(path, size, &existing_size, NULL);
        saved = existing && existing_size == size && memcmp(existing, text, size) == 0;
        free(existing);
    }
    free(text);
    if (saved)
        return path;
    free(path);
    return NULL;
}
