#include "assets.h"

#include <string.h>

const asset *asset_find(const char *name)
{
    for (const asset *each = asset_list; each->name; each++)
        if (strcmp(each->name, name) == 0)
            return each;
    return NULL;
}
