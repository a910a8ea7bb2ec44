/* A map is refused, or gives a world whose bodies stay finite. */
#include "fuzz/invariants.h"
#include "fuzz/target.h"

static const char name[] = "input.ini";

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    vt_error error = {0};
    map *level = map_parse(bytes, size, name, NULL, NULL, &error);
    if (level)
        require_playable_map(level);
    else
        require_good_refusal(&error, name);
    map_destroy(level);
    return 0;
}
