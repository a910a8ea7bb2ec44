#include "world/mesh_import.h"

#include "text/text.h"

bool mesh_import(imported_mesh *mesh, const char *name, map_file_reader *fetch, void *context,
                 vt_error *error)
{
    (void)mesh, (void)fetch, (void)context;
    return vt_fail(
        error,
        "%s: a mesh needs assimp, and this build has none; use a desktop build made with "
        "it (Debian's libassimp-dev) and -Dmeshes=enabled",
        name);
}
