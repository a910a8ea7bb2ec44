#include "capture/path_list.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool path_list_add(path_list *list, const char *path, vt_error *error)
{
    char **paths = vt_grow(list->paths, &list->capacity, list->count + 1, sizeof *paths);
    if (paths)
        list->paths = paths;
    char *copy = paths ? vt_span_clone(vt_span_of(path)) : NULL;
    if (!copy)
        return vt_fail(error, "out of memory");
    list->paths[list->count++] = copy;
    return true;
}

static bool sort_entry(path_list *scripts, path_list *folders, const char *folder, const char *name,
                       vt_error *error)
{
    vt_buffer joined = {0};
    vt_buffer_printf(&joined, "%s%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/", name);
    const char *path = vt_buffer_text(&joined);
    const char *dot = strrchr(name, '.');
    struct stat status;
    bool sorted = true;
    if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode))
        sorted = path_list_add(folders, path, error);
    else if (dot && vt_text_is(dot, ".vcap"))
        sorted = path_list_add(scripts, path, error);
    vt_buffer_free(&joined);
    return sorted;
}

static bool read_folder(path_list *scripts, path_list *folders, const char *folder, vt_error *error)
{
    DIR *entries = opendir(folder);
    if (!entries)
        return vt_fail(error, "%s: cannot open it: %s", folder, strerror(errno));
    bool read = true;
    for (const struct dirent *entry; read && (entry = readdir(entries)) != NULL;)
        if (entry->d_name[0] != '.')
            read = sort_entry(scripts, folders, folder, entry->d_name, error);
    closedir(entries);
    return read;
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool path_list_add_scripts(path_list *list, const char *path, vt_error *error)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISDIR(status.st_mode))
        return path_list_add(list, path, error);
    size_t first = list->count;
    path_list folders = {0};
    bool read = path_list_add(&folders, path, error);
    for (size_t i = 0; read && i < folders.count; i++)
        read = read_folder(list, &folders, folders.paths[i], error);
    path_list_free(&folders);
    if (!read)
        return false;
    if (list->count == first)
        return vt_fail(error, "%s: the folder holds no .vcap file", path);
    qsort(list->paths + first, list->count - first, sizeof *list->paths, compare_paths);
    return true;
}

void path_list_free(path_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->paths[i]);
    free(list->paths);
    *list = (path_list){0};
}
