#include "app/paths.h"

#include "text/file.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

char *text_printf(const char *format, ...)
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

const char *path_ending(const char *path)
{
    const char *dot = strrchr(vt_path_name(path), '.');
    return dot ? dot : "";
}

bool file_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
}

bool make_folder_for(const char *path, vt_error *error)
{
    size_t length = (size_t)(vt_path_name(path) - path);
    if (length == 0)
        return true;
    char *folder = vt_span_clone((vt_span){path, length});
    bool made = folder ? vt_folder_create(folder, error) : vt_fail(error, "out of memory");
    free(folder);
    return made;
}

bool is_same_file(const char *path, const char *other)
{
    struct stat a;
    struct stat b;
    return stat(path, &a) == 0 && stat(other, &b) == 0 && S_ISREG(a.st_mode) &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}
