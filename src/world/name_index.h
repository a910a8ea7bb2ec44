/* Finds ids by name, in any letter case, in constant time. The names stay with their owner. */
#ifndef VANTAGE_WORLD_NAME_INDEX_H
#define VANTAGE_WORLD_NAME_INDEX_H

#include <vantage/types.h>

/* Zeroed, it is empty. */
typedef struct name_index {
    struct name_slot *slots;
    size_t count, capacity;
} name_index;

/* The name that the owner has under an id in the index. */
typedef const char *name_reader(const void *owner, vt_id id);

/* False when out of memory. */
bool name_index_add(name_index *index, const char *name, vt_id id);
void name_index_remove(name_index *index, const char *name, vt_id id);

/* VT_NO_ID if nothing has that name. */
vt_id name_index_find(const name_index *index, const char *name, name_reader *read,
                      const void *owner);

/* Overwrites `to` without freeing it. False when out of memory. */
bool name_index_clone(name_index *to, const name_index *from);
void name_index_free(name_index *index);

#endif
