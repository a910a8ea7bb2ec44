#include "camera/record/level.h"

#include "text/file.h"
#include "text/hash.h"

#include <vantage/preset.h>

#include <errno.h>

static bool hash_file(const char *path, uint64_t *hash, vt_error *error)
{
    vt_file_kind kind = vt_os_file_info(path).kind;
    if (kind == VT_FILE_FOLDER || kind == VT_FILE_DEVICE)
        return vt_fail(error, "%s: a level must be a plain file", path);
    FILE *stream = vt_os_open(path, "rb");
    if (!stream)
        return vt_fail(error, "%s: cannot read it: %s", path, strerror(errno));
    char bytes[4096];
    for (size_t count; (count = fread(bytes, 1, sizeof bytes, stream)) > 0;) {
        /* Carriage returns are left out, since version control adds them to text files. */
        for (size_t i = 0; i < count; i++)
            if (bytes[i] != '\r')
                *hash = hash_bytes(*hash, &bytes[i], 1);
    }
    bool good = !ferror(stream) || vt_fail(error, "%s: cannot read it: %s", path, strerror(errno));
    fclose(stream);
    return good;
}

bool vt_level_hash(const vt_allocator *allocator, const char *path, uint64_t *hash, vt_error *error)
{
    *hash = HASH_START;
    bool good = hash_file(path, hash, error);
    if (!good || !vt_text_is(vt_path_ending(path), ".ini"))
        return good;
    vt_preset *map = vt_preset_load_with(allocator, path, error);
    good = map != NULL;
    for (size_t i = 0; good && i < vt_preset_count(map); i++) {
        vt_preset_entry line = vt_preset_at(map, i);
        if (!line.key || (strcmp(line.key, "file") != 0 && strcmp(line.key, "heightmap") != 0))
            continue;
        vt_buffer named = {.allocator = allocator};
        vt_buffer_add_path_beside(&named, path, line.value);
        good = named.failed ? vt_fail(error, "out of memory") : hash_file(named.text, hash, error);
        vt_buffer_free(&named);
    }
    vt_preset_destroy(map);
    return good;
}
