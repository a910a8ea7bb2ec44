/* Paths and folders, which only programs need. */
#include "text/file.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static bool make_folder(const char *path)
{
    if (vt_os_file_info(path).kind == VT_FILE_FOLDER || os_make_folder(path))
        return true;
    if (errno != EEXIST)
        return false;
    bool made_meanwhile = vt_os_file_info(path).kind == VT_FILE_FOLDER;
    errno = ENOTDIR;
    return made_meanwhile;
}

bool vt_folder_create(const char *path, vt_error *error)
{
    if (!vt_path_is_allowed(path, error))
        return false;
    char parent[VT_PATH_SIZE];
    size_t length = vt_path_root_length(path);
    bool made = true;
    do {
        length += strspn(path + length, VT_PATH_SEPARATORS);
        length += strcspn(path + length, VT_PATH_SEPARATORS);
        errno = ENAMETOOLONG;
        made = vt_span_copy(parent, sizeof parent, (vt_span){path, length}) && make_folder(parent);
    } while (made && path[length]);
    return made || vt_fail(error, "%s: cannot make the folder: %s", path, strerror(errno));
}

bool vt_folder_create_for(const char *file, vt_error *error)
{
    char *folder = vt_span_clone((vt_span){file, (size_t)(vt_path_name(file) - file)});
    bool ok =
        folder ? !folder[0] || vt_folder_create(folder, error) : vt_fail(error, "out of memory");
    free(folder);
    return ok;
}

bool vt_file_exists(const char *path)
{
    vt_file_kind kind = vt_os_file_info(path).kind;
    return kind != VT_FILE_MISSING && kind != VT_FILE_FOLDER;
}

char *vt_text_printf(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *text = length < 0 ? NULL : malloc((size_t)length + 1);
    if (!text)
        return NULL;
    va_start(arguments, format);
    vsnprintf(text, (size_t)length + 1, format, arguments);
    va_end(arguments);
    return text;
}

char *vt_path_beside(const char *file, const char *relative)
{
    vt_buffer path = {0};
    vt_buffer_add_path_beside(&path, file, relative);
    if (path.failed)
        vt_buffer_free(&path);
    return path.text;
}
