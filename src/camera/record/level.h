/* The level that a recording names. */
#ifndef VANTAGE_RECORD_LEVEL_H
#define VANTAGE_RECORD_LEVEL_H

#include <vantage/allocator.h>
#include <vantage/types.h>

/* A hash of a mesh file's bytes; for a map, of those of the map and of the files that it names. */
bool vt_level_hash(const vt_allocator *allocator, const char *path, uint64_t *hash,
                   vt_error *error);

#endif
