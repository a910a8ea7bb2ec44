/* The files built into the game, so that it runs from any folder. */
#ifndef VANTAGE_ASSETS_H
#define VANTAGE_ASSETS_H

#include <stddef.h>

typedef struct asset {
    const char *name;  /* the file's name without its folder; the HUD font is "font" */
    const char *bytes; /* followed by a terminator, so that text can be used as it is */
    size_t size;
} asset;

/* Every file; the last entry's name is NULL. */
extern const asset asset_list[];

/* NULL if there is no such file. */
const asset *asset_find(const char *name);

#endif
