/* A row's field, seen as the numbers it holds, so that one loop serves every numeric type. */
#ifndef VANTAGE_SETTINGS_VALUE_H
#define VANTAGE_SETTINGS_VALUE_H

#include <vantage/table.h>

#include <string.h>

enum {
    VT_MAX_FIELD_SIZE = 4096 /* bytes in one field */
};

/* Any field, aligned for any of the types. */
typedef union vt_field {
    bool flag;
    int integer;
    float numbers[3];
    struct {
        int count;
        float numbers[VT_MAX_FIELD_SIZE / sizeof(float) - 1];
    } points;
    char text[VT_MAX_FIELD_SIZE];
} vt_field;

static inline void vt_field_read(vt_field *field, const vt_setting *row, const void *values)
{
    memcpy(field, (const char *)values + row->offset, row->size);
}

static inline bool vt_holds_points(const vt_setting *row)
{
    return row->type == VT_SETTING_POINTS2 || row->type == VT_SETTING_POINTS3;
}

/* Floats in the value, or in each of its points; 0 for the other types. */
static inline size_t vt_dimensions(const vt_setting *row)
{
    if (row->type == VT_SETTING_VEC3 || row->type == VT_SETTING_POINTS3)
        return 3;
    if (row->type == VT_SETTING_VEC2 || row->type == VT_SETTING_POINTS2)
        return 2;
    return row->type == VT_SETTING_NUMBER ? 1 : 0;
}

static inline size_t vt_point_capacity(const vt_setting *row)
{
    size_t point_size = row->type == VT_SETTING_POINTS3 ? sizeof(vt_vec3) : sizeof(vt_vec2);
    return (row->size - sizeof(int)) / point_size;
}

/* The field's floats, and how many. A count that cannot be right gives none. */
static inline size_t vt_field_numbers(const vt_field *field, const vt_setting *row,
                                      const float **numbers)
{
    *numbers = vt_holds_points(row) ? field->points.numbers : field->numbers;
    if (!vt_holds_points(row))
        return vt_dimensions(row);
    size_t count = (size_t)field->points.count;
    return count <= vt_point_capacity(row) ? count * vt_dimensions(row) : 0;
}

/* vt_setting_parse, into a field of its own. */
vt_status vt_field_parse(vt_field *field, const vt_setting *row, const char *text, vt_error *error);

/* Whether two fields of the row hold the same value. */
bool vt_field_equal(const vt_field *field, const vt_field *other, const vt_setting *row);

/* Whether the row takes this value; the error is the bare cause. */
bool vt_field_check(const vt_field *field, const vt_setting *row, vt_error *error);

/* Turns a bare cause into "KEY: cause; it takes ...". */
vt_status vt_setting_refuse(const vt_setting *row, vt_error *error);

#endif
