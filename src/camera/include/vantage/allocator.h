/* Memory from the caller. A NULL allocator, or one with no function, stands for the C library's. */
#ifndef VANTAGE_ALLOCATOR_H
#define VANTAGE_ALLOCATOR_H

#include <vantage/api.h>

#include <stddef.h>

VT_BEGIN_DECLS

typedef struct vt_allocator {
    void *context; /* handed back to the function */
    /* As realloc: a NULL `memory` allocates, and a failure returns NULL and keeps the old block.
     * A `size` of 0 frees `memory`, which is then never NULL. Blocks are aligned as malloc's. */
    void *(*reallocate)(void *context, void *memory, size_t size);
} vt_allocator;

VT_END_DECLS
#endif
