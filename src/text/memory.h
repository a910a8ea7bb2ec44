/* Memory through a vt_allocator, which may be NULL for the C library's. */
#ifndef VANTAGE_TEXT_MEMORY_H
#define VANTAGE_TEXT_MEMORY_H

#include <vantage/allocator.h>

#include <stdlib.h>
#include <string.h>

/* Aligned for anything that malloc's blocks are. MSVC's C has no max_align_t. */
#ifdef _MSC_VER
typedef struct vt_max_align {
    _Alignas(2 * sizeof(void *)) char first;
} vt_max_align;
#else
typedef max_align_t vt_max_align;
#endif

/* `size` is above 0. NULL, with `memory` still good, when out of memory. */
static inline void *vt_reallocate(const vt_allocator *allocator, void *memory, size_t size)
{
    if (allocator && allocator->reallocate)
        return allocator->reallocate(allocator->context, memory, size);
    return realloc(memory, size);
}

/* A zeroed block; NULL when out of memory. */
static inline void *vt_allocate(const vt_allocator *allocator, size_t size)
{
    void *memory = vt_reallocate(allocator, NULL, size > 0 ? size : 1);
    return memory ? memset(memory, 0, size) : NULL;
}

/* Accepts NULL memory. */
static inline void vt_free(const vt_allocator *allocator, void *memory)
{
    if (!allocator || !allocator->reallocate)
        free(memory);
    else if (memory)
        allocator->reallocate(allocator->context, memory, 0);
}

#endif
