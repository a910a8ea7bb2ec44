#include "capture/path_list.h"

#include "text/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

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

typedef struct folder_search {
    path_list *scripts;
    path_list folders;      /* every one found so far */
    const char *folder;     /* the one being listed */
    vt_file_info *searched; /* those that have been */
    size_t searched_count, searched_capacity;
    vt_error *error;
    bool ok;
} folder_search;

static void visit_entry(void *context, const char *name)
{
    folder_search *search = context;
    if (!search->ok || name[0] == '.')
        return;
    const char *folder = search->folder;
    char *path = vt_text_printf("%s%s%s", folder, vt_path_name(folder)[0] ? "/" : "", name);
    const char *ending = vt_path_ending(name);
    if (!path)
        search->ok = vt_fail(search->error, "out of memory");
    else if (vt_os_file_info(path).kind == VT_FILE_FOLDER)
        search->ok = path_list_add(&search->folders, path, search->error);
    else if (vt_text_is(ending, ".vcap") ||
             (!ending[0] && os_is_link(path) && !vt_file_exists(path)))
        search->ok = path_list_add(search->scripts, path, search->error);
    free(path);
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void sort_from(path_list *list, size_t first)
{
    if (list->count > first)
        qsort(list->paths + first, list->count - first, sizeof *list->paths, compare_paths);
}

/* Lists a folder, unless a link has led to it already. */
static bool search_folder(folder_search *search, const char *path)
{
    vt_file_info folder = vt_os_file_info(path);
    for (size_t i = 0; i < search->searched_count; i++)
        if (search->searched[i].volume == folder.volume && search->searched[i].id == folder.id)
            return true;
    vt_file_info *searched = vt_grow(search->searched, &search->searched_capacity,
                                     search->searched_count + 1, sizeof *searched);
    if (!searched)
        return vt_fail(search->error, "out of memory");
    search->searched = searched;
    searched[search->searched_count++] = folder;

    size_t first = search->folders.count;
    search->folder = path;
    if (!os_list_folder(path, visit_entry, search))
        return vt_fail(search->error, "%s: cannot open it: %s", path, strerror(errno));
    sort_from(&search->folders, first); /* so that the same one of two names wins everywhere */
    return search->ok;
}

bool path_list_add_scripts(path_list *list, const char *path, vt_error *error)
{
    if (vt_os_file_info(path).kind != VT_FILE_FOLDER)
        return path_list_add(list, path, error);
    size_t first = list->count;
    folder_search search = {.scripts = list, .error = error};
    search.ok = path_list_add(&search.folders, path, error);
    for (size_t i = 0; search.ok && i < search.folders.count; i++)
        search.ok = search_folder(&search, search.folders.paths[i]);
    free(search.searched);
    path_list_free(&search.folders);
    if (!search.ok)
        return false;
    if (list->count == first)
        return vt_fail(error, "%s: the folder holds no .vcap file", path);
    sort_from(list, first);
    return true;
}

void path_list_free(path_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->paths[i]);
    free(list->paths);
    *list = (path_list){0};
}
