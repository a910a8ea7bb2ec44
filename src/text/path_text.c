/* The parts of a path, and one path as seen from another. */
#include "text/file.h"

const char *vt_path_ending(const char *path)
{
    const char *dot = strrchr(vt_path_name(path), '.');
    return dot ? dot : "";
}

static bool is_separator(char letter)
{
    return letter != '\0' && strchr(VT_PATH_SEPARATORS, letter) != NULL;
}

size_t vt_path_root_length(const char *path)
{
    size_t length = 0;
    if (VT_PATH_HAS_DRIVES && is_separator(path[0]) && is_separator(path[1])) {
        length = 2 + strcspn(path + 2, VT_PATH_SEPARATORS);
        if (path[length])
            length += 1 + strcspn(path + length + 1, VT_PATH_SEPARATORS);
    } else if (VT_PATH_HAS_DRIVES && vt_lower(path[0]) >= 'a' && vt_lower(path[0]) <= 'z' &&
               path[1] == ':') {
        length = 2;
    }
    return length + is_separator(path[length]);
}

const char *vt_path_name(const char *path)
{
    const char *name = path + vt_path_root_length(path);
    for (const char *at = name; *at; at++)
        if (is_separator(*at))
            name = at + 1;
    return name;
}

bool vt_path_is_allowed(const char *path, vt_error *error)
{
    const char *forbidden = strpbrk(path + vt_path_root_length(path), VT_PATH_FORBIDDEN);
    return !forbidden ||
           vt_fail(error, "%s: this system allows no '%c' in a file's name", path, *forbidden);
}

void vt_buffer_add_path_beside(vt_buffer *path, const char *file, const char *relative)
{
    size_t folder_length =
        vt_path_root_length(relative) > 0 ? 0 : (size_t)(vt_path_name(file) - file);
    vt_buffer_add_span(path, (vt_span){file, folder_length});
    for (; *relative; relative++)
        vt_buffer_add_char(path, (char)(*relative == '\\' ? '/' : *relative));
}

/* Adds the path from `folder` to `file`. Both are absolute, with no links or dots in them. A file
 * on another drive keeps its absolute path. */
static void add_relative_path(vt_buffer *path, const char *folder, const char *file)
{
    size_t shared = 0; /* up to the slash after the last folder that they share */
    for (size_t i = 0; file[i] && (i == 0 || folder[i - 1]); i++) {
        if (file[i] == '/' && (folder[i] == '/' || folder[i] == '\0'))
            shared = i;
        if (file[i] != folder[i])
            break;
    }
    if (shared + 1 < vt_path_root_length(file)) {
        vt_buffer_add(path, file);
        return;
    }
    for (const char *rest = folder + shared; *rest; rest++)
        if (rest[0] == '/' && rest[1])
            vt_buffer_add(path, "../");
    vt_buffer_add(path, file + shared + 1);
}

bool vt_buffer_add_path_from(vt_buffer *path, const char *from, const char *file)
{
    vt_buffer beside = {.allocator = path->allocator};
    vt_buffer_add_path_beside(&beside, from, ".");
    char folder[VT_PATH_SIZE];
    char resolved[VT_PATH_SIZE];
    bool found =
        !beside.failed && vt_os_real_path(beside.text, folder) && vt_os_real_path(file, resolved);
    if (found)
        add_relative_path(path, folder, resolved);
    path->failed |= beside.failed;
    vt_buffer_free(&beside);
    return found;
}
