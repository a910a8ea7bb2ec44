/* An OBJ file is refused, or gives a level in which the hero stays finite. */
#include "fuzz/invariants.h"
#include "fuzz/target.h"

#include <string.h>

static const char map_name[] = "level.ini";
static const char map_text[] = "[map]\n[mesh.level]\nfile = input.obj\n[body.hero]\nkind = hero\n";

static bool fetch_input(void *context, const char *name, map_bytes *file, vt_error *error)
{
    const vt_span *input = context;
    if (strcmp(name, "input.obj") != 0)
        return vt_fail(error, "there is no such file");
    return map_bytes_copy(file, input->start, input->length, error);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    vt_error error = {0};
    vt_span input = {(const char *)bytes, size};
    map *level = map_parse(map_text, strlen(map_text), map_name, fetch_input, &input, &error);
    if (level)
        require_playable_map(level);
    else
        require_good_refusal(&error, map_name);
    map_destroy(level);
    return 0;
}
