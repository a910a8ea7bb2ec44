/* Public structs that start with their size, so that a program and a library of different versions
 * can share them. */
#ifndef VANTAGE_CORE_SIZED_H
#define VANTAGE_CORE_SIZED_H

#include <string.h>

/* Copies a struct that starts with its size, leaving that size, and any fields beyond the smaller
 * of the two, as they are. */
static inline void vt_copy_sized(void *to, const void *from)
{
    size_t to_size = *(const size_t *)to;
    size_t from_size = *(const size_t *)from;
    size_t size = to_size < from_size ? to_size : from_size;
    if (size > sizeof size)
        memcpy((char *)to + sizeof size, (const char *)from + sizeof size, size - sizeof size);
}

/* Fills the caller's struct of `size` bytes from ours. */
static inline void vt_init_sized(void *theirs, size_t size, const void *ours)
{
    if (!theirs || size < sizeof size)
        return;
    memset(theirs, 0, size);
    memcpy(theirs, &size, sizeof size);
    vt_copy_sized(theirs, ours);
}

#endif
