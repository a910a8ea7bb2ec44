/* The functions that every plain-data object and every settings struct has in the same form. */
#ifndef VANTAGE_CORE_OBJECT_H
#define VANTAGE_CORE_OBJECT_H

#include <vantage/table.h>

#include <stdlib.h>

/* Defines TYPE_create, TYPE_copy and TYPE_destroy, given a TYPE_init for zeroed memory. */
#define VT_DEFINE_CREATE_COPY_DESTROY(type)                                                        \
    struct type *type##_create(void)                                                               \
    {                                                                                              \
        struct type *object = calloc(1, sizeof *object);                                           \
        if (object)                                                                                \
            type##_init(object);                                                                   \
        return object;                                                                             \
    }                                                                                              \
    vt_status type##_copy(struct type *to, const struct type *from)                                \
    {                                                                                              \
        if (!to || !from)                                                                          \
            return VT_INVALID_ARGUMENT;                                                            \
        *to = *from;                                                                               \
        return VT_OK;                                                                              \
    }                                                                                              \
    void type##_destroy(struct type *object)                                                       \
    {                                                                                              \
        free(object);                                                                              \
    }

/* Defines TYPE_defaults, which returns the table's default values. */
#define VT_DEFINE_DEFAULTS(type, table)                                                            \
    type type##_defaults(void)                                                                     \
    {                                                                                              \
        type values;                                                                               \
        vt_table_defaults(&(table), NULL, &values);                                                \
        return values;                                                                             \
    }

#endif
