/* Open addressing in a table whose size is a power of two and which is at most half full. */
#include "world/name_index.h"

#include "text/hash.h"
#include "text/text.h"

#include <stdlib.h>
#include <string.h>

typedef struct name_slot {
    uint32_t hash;
    vt_id id; /* VT_NO_ID in an empty slot */
} name_slot;

static uint32_t short_hash(const char *name)
{
    uint64_t hash = hash_name(name);
    return (uint32_t)(hash ^ (hash >> 32U));
}

static size_t wrap(const name_index *index, size_t position)
{
    return position & (index->capacity - 1);
}

static void insert(name_index *index, name_slot slot)
{
    size_t at = wrap(index, slot.hash);
    while (index->slots[at].id != VT_NO_ID)
        at = wrap(index, at + 1);
    index->slots[at] = slot;
}

bool name_index_add(name_index *index, const char *name, vt_id id)
{
    if (2 * (index->count + 1) > index->capacity) {
        size_t capacity = index->slots ? 2 * index->capacity : 16;
        name_index grown = {calloc(capacity, sizeof(name_slot)), index->count, capacity};
        if (!grown.slots)
            return false;
        for (size_t i = 0; index->slots && i < index->capacity; i++)
            if (index->slots[i].id != VT_NO_ID)
                insert(&grown, index->slots[i]);
        free(index->slots);
        *index = grown;
    }
    insert(index, (name_slot){short_hash(name), id});
    index->count++;
    return true;
}

/* The slots that follow are put in again, so that no search stops early at the hole. */
void name_index_remove(name_index *index, const char *name, vt_id id)
{
    for (size_t at = wrap(index, short_hash(name)); index->slots[at].id != VT_NO_ID;
         at = wrap(index, at + 1)) {
        name_slot slot = index->slots[at];
        index->slots[at].id = VT_NO_ID;
        if (slot.id == id)
            index->count--;
        else
            insert(index, slot);
    }
}

vt_id name_index_find(const name_index *index, const char *name, name_reader *read,
                      const void *owner)
{
    if (index->count == 0)
        return VT_NO_ID;
    uint32_t hash = short_hash(name);
    for (size_t at = wrap(index, hash); index->slots[at].id != VT_NO_ID; at = wrap(index, at + 1)) {
        name_slot slot = index->slots[at];
        if (slot.hash == hash && vt_text_is(read(owner, slot.id), name))
            return slot.id;
    }
    return VT_NO_ID;
}

bool name_index_clone(name_index *to, const name_index *from)
{
    size_t size = from->capacity * sizeof(name_slot);
    *to = (name_index){size > 0 ? malloc(size) : NULL, from->count, from->capacity};
    if (to->slots)
        memcpy(to->slots, from->slots, size);
    return to->slots || size == 0;
}

void name_index_free(name_index *index)
{
    free(index->slots);
    *index = (name_index){0};
}
