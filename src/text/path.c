/* Paths and folders, which only programs need. */
#include "text/file.h"

#include <errno.h>
#include <string.h>

bool vt_folder_create(const char *path, vt_error *error)
{
    return os_make_folders(path) ||
           vt_fail(error, "%s: cannot make the folder: %s", path, strerror(errno));
}

const char *vt_path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *vt_path_beside(const char *file, const char *relative)
{
    size_t folder_length = relative[0] == '/' ? 0 : (size_t)(vt_path_name(file) - file);
    vt_buffer path = {0};
    vt_buffer_add_span(&path, (vt_span){file, folder_length});
    vt_buffer_add(&path, relative);
    if (path.failed)
        vt_buffer_free(&path);
    for (size_t i = folder_length; i < path.length; i++)
        if (path.text[i] == '\\')
            path.text[i] = '/';
    return path.text;
}
