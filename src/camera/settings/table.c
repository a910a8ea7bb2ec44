#include "camera/settings/value.h"

#include "text/text.h"

void vt_table_defaults(const vt_table *table, const char *section, void *values)
{
    if (!table || !values)
        return;
    memset(values, 0, table->size);
    for (size_t i = 0; i < table->row_count; i++)
        vt_setting_parse(&table->rows[i], table->rows[i].default_text, values, NULL);
    if (section && table->adjust_defaults)
        table->adjust_defaults(section, values);
}

vt_status vt_table_validate(const vt_table *table, const void *values, vt_error *error)
{
    if (!table || !values) {
        vt_error_set(error, "the settings are missing");
        return VT_INVALID_ARGUMENT;
    }
    for (size_t i = 0; i < table->row_count; i++) {
        const vt_setting *row = &table->rows[i];
        vt_field field;
        if (row->size > sizeof field) {
            vt_error_set(error, "%s: the field is larger than %zu bytes", row->key, sizeof field);
            return VT_INVALID_ARGUMENT;
        }
        vt_field_read(&field, row, values);
        if (!vt_field_check(&field, row, error)) {
            vt_setting_refuse(row, error);
            vt_error_prepend(error, "%s.", table->section);
            return VT_INVALID_SETTINGS;
        }
    }
    return VT_OK;
}

const vt_setting *vt_table_find(const vt_table *table, const char *key)
{
    if (!table || !key)
        return NULL;
    vt_span wanted = vt_span_of(key);
    for (size_t i = 0; i < table->row_count; i++)
        if (vt_span_is(wanted, table->rows[i].key))
            return &table->rows[i];
    return NULL;
}

bool vt_field_equal(const vt_field *field, const vt_field *other, const vt_setting *row)
{
    if (row->type == VT_SETTING_TEXT)
        return strncmp(field->text, other->text, row->size) == 0;
    if (vt_dimensions(row) == 0)
        return memcmp(field->text, other->text, row->size) == 0;
    const float *numbers = NULL;
    const float *other_numbers = NULL;
    size_t count = vt_field_numbers(field, row, &numbers);
    if (count != vt_field_numbers(other, row, &other_numbers))
        return false;
    for (size_t i = 0; i < count; i++)
        if (numbers[i] != other_numbers[i])
            return false;
    return true;
}

bool vt_setting_equal(const vt_setting *row, const void *values, const void *other_values)
{
    if (!row || !values || !other_values || row->size > sizeof(vt_field))
        return false;
    vt_field field;
    vt_field other;
    vt_field_read(&field, row, values);
    vt_field_read(&other, row, other_values);
    return vt_field_equal(&field, &other, row);
}

const char *vt_setting_type_name(vt_setting_type type)
{
    static const char *const names[] = {
        [VT_SETTING_FLAG] = "flag",       [VT_SETTING_INTEGER] = "integer",
        [VT_SETTING_NUMBER] = "number",   [VT_SETTING_CHOICE] = "choice",
        [VT_SETTING_VEC2] = "vec2",       [VT_SETTING_VEC3] = "vec3",
        [VT_SETTING_POINTS2] = "points2", [VT_SETTING_POINTS3] = "points3",
        [VT_SETTING_TEXT] = "text",
    };
    return (size_t)type < VT_COUNT_OF(names) ? names[type] : "unknown";
}
