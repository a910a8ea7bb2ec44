/* A setting's value from text and back. */
#include "camera/settings/value.h"

#include "text/number.h"

#include <vantage/checker.h>

#include <limits.h>
#include <stdio.h>

static bool parse_number(vt_span text, const vt_setting *row, vt_field *field, vt_error *error)
{
    if (row->optional && vt_span_is(text, "auto")) {
        field->numbers[0] = VT_AUTO;
        return true;
    }
    if (!vt_parse_float(text, &field->numbers[0], error))
        return false;
    /* The number that stands for `auto` is not a way to write it. */
    if (row->optional && field->numbers[0] == VT_AUTO)
        return vt_fail(error, "%.*s is out of range", VT_SPAN_ARG(text));
    return true;
}

static bool parse_choice(vt_span text, const vt_setting *row, vt_field *field, vt_error *error)
{
    field->integer = vt_span_choice(text, row->choices);
    bool flag = false;
    /* A list with "off" in it takes the other spellings of off too. */
    if (field->integer < 0 && vt_parse_flag(text, &flag, NULL))
        field->integer = vt_span_choice(vt_span_of(flag ? "on" : "off"), row->choices);
    return field->integer >= 0 || vt_fail(error, "'%.*s' is not a choice", VT_SPAN_ARG(text));
}

/* Counts every number, and keeps those that fit. */
static bool parse_list(vt_span text, float *numbers, size_t capacity, size_t *count,
                       vt_error *error)
{
    vt_span word;
    for (*count = 0; vt_next_word(&text, &word); ++*count)
        if (*count < capacity && !vt_parse_float(word, &numbers[*count], error))
            return false;
    return true;
}

static bool parse_vector(vt_span text, const vt_setting *row, vt_field *field, vt_error *error)
{
    size_t count = 0;
    if (!parse_list(text, field->numbers, vt_dimensions(row), &count, error))
        return false;
    return count == vt_dimensions(row) || vt_fail(error, "'%.*s' has %zu number%s",
                                                  VT_SPAN_ARG(text), count, count == 1 ? "" : "s");
}

/* How many numbers stand between each two of these marks; 0 if that varies. */
static size_t group_size(vt_span text, const char *marks)
{
    size_t size = 0;
    for (size_t start = 0, end = 0; start < text.length; start = ++end) {
        while (end < text.length && !strchr(marks, text.start[end]))
            end++;
        size_t count = 0;
        parse_list((vt_span){text.start + start, end - start}, NULL, 0, &count, NULL);
        if (count > 0 && size > 0 && count != size)
            return 0;
        size = count > 0 ? count : size;
    }
    return size;
}

static bool parse_points(vt_span text, const vt_setting *row, vt_field *field, vt_error *error)
{
    size_t dimensions = row->type == VT_SETTING_POINTS3 ? 3 : 2;
    size_t capacity = vt_point_capacity(row) * dimensions;
    size_t count = 0;
    if (!parse_list(text, field->points.numbers, capacity, &count, error))
        return false;
    if (count % dimensions != 0)
        return vt_fail(error, "%zu numbers leave the last point unfinished", count);
    /* Two points of three numbers would otherwise pass for three points of two. */
    const size_t groups[] = {group_size(text, ","), group_size(text, " \t")};
    for (size_t i = 0; i < VT_COUNT_OF(groups); i++)
        if (groups[i] > 1 && groups[i] % dimensions != 0)
            return vt_fail(error, "its points have %zu numbers each", groups[i]);
    if (count > capacity)
        return vt_fail(error, "%zu points are too many", count / dimensions);
    field->points.count = (int)(count / dimensions);
    return true;
}

static bool parse_by_type(const char *text, const vt_setting *row, vt_field *field, vt_error *error)
{
    vt_span trimmed = vt_span_trim(vt_span_of(text));
    int64_t integer = 0;
    switch (row->type) {
    case VT_SETTING_FLAG:
        return vt_parse_flag(trimmed, &field->flag, error);
    case VT_SETTING_INTEGER:
        if (!vt_parse_integer(trimmed, INT_MIN, INT_MAX, &integer, error))
            return false;
        field->integer = (int)integer;
        return true;
    case VT_SETTING_NUMBER:
        return parse_number(trimmed, row, field, error);
    case VT_SETTING_CHOICE:
        return parse_choice(trimmed, row, field, error);
    case VT_SETTING_TEXT:
        return vt_text_copy(field->text, row->size, text) ||
               vt_fail(error, "the text is longer than %zu bytes", row->size - 1);
    default:
        return vt_holds_points(row) ? parse_points(trimmed, row, field, error)
                                    : parse_vector(trimmed, row, field, error);
    }
}

/* Reads a list as if its commas were decimal ones. False if the row does not take it so. */
static bool parse_decimal_commas(const char *text, const vt_setting *row, vt_field *field)
{
    char pointed[VT_VALUE_SIZE];
    memset(field, 0, row->size);
    return vt_dimensions(row) > 1 &&
           vt_point_decimal_commas(pointed, sizeof pointed, vt_span_of(text)) &&
           parse_by_type(pointed, row, field, NULL) && vt_field_check(field, row, NULL);
}

vt_status vt_field_parse(vt_field *field, const vt_setting *row, const char *text, vt_error *error)
{
    if (!row || !text || !field || row->size > sizeof *field) {
        vt_error_set(error, "the row, its text or its struct is not usable");
        return VT_INVALID_ARGUMENT;
    }
    memset(field, 0, row->size);
    if (parse_by_type(text, row, field, error) && vt_field_check(field, row, error))
        return VT_OK;
    if (parse_decimal_commas(text, row, field))
        vt_error_append(error, " (write decimals with a point, not a decimal comma)");
    vt_setting_refuse(row, error);
    if (row->type == VT_SETTING_CHOICE)
        vt_error_suggest(error, text, row->choices);
    return VT_INVALID_SETTINGS;
}

vt_status vt_setting_parse(const vt_setting *row, const char *text, void *values, vt_error *error)
{
    vt_field field;
    vt_status status = vt_field_parse(values ? &field : NULL, row, text, error);
    if (status == VT_OK)
        memcpy((char *)values + row->offset, &field, row->size);
    return status;
}

/* Commas go between points, so that a long list can still be read. */
static void format_numbers(const vt_field *field, const vt_setting *row, char *text, size_t size)
{
    const float *numbers = NULL;
    size_t count = vt_field_numbers(field, row, &numbers);
    for (size_t i = 0, used = 0; i < count && used < size; i++) {
        const char *joint = i % vt_dimensions(row) == 0 ? ", " : " ";
        used += (size_t)snprintf(text + used, size - used, "%s%s", i == 0 ? "" : joint,
                                 vt_format_float(numbers[i]).text);
    }
}

bool vt_setting_is_ambiguous(const vt_setting *row, const char *text, vt_error *notice)
{
    vt_field as_read;
    vt_field as_decimals;
    if (vt_field_parse(&as_read, row, text, NULL) != VT_OK ||
        !parse_decimal_commas(text, row, &as_decimals))
        return false;
    char read_text[VT_ERROR_SIZE];
    char decimal_text[VT_ERROR_SIZE];
    format_numbers(&as_read, row, read_text, sizeof read_text);
    format_numbers(&as_decimals, row, decimal_text, sizeof decimal_text);
    vt_error_set(notice,
                 "%s: these could be decimal commas, but are read as splitting the numbers; write "
                 "'%.*s' to keep that, or '%.*s' for decimals",
                 row->key, VT_SPAN_ARG(vt_span_of(read_text)),
                 VT_SPAN_ARG(vt_span_of(decimal_text)));
    return true;
}

void vt_setting_format(const vt_setting *row, const void *values, char *text, size_t size)
{
    if (!text || !vt_text_copy(text, size, "") || !row || !values || row->size > sizeof(vt_field))
        return;
    vt_field field;
    vt_field_read(&field, row, values);
    if (row->type == VT_SETTING_FLAG)
        vt_text_copy(text, size, field.flag ? "on" : "off");
    else if (row->type == VT_SETTING_CHOICE && vt_field_check(&field, row, NULL))
        vt_text_copy(text, size, row->choices[field.integer]);
    else if (row->type == VT_SETTING_CHOICE || row->type == VT_SETTING_INTEGER)
        snprintf(text, size, "%d", field.integer);
    else if (row->type == VT_SETTING_TEXT)
        vt_span_copy(text, size, (vt_span){field.text, strnlen(field.text, row->size)});
    else if (row->optional && field.numbers[0] == VT_AUTO)
        vt_text_copy(text, size, "auto");
    else
        format_numbers(&field, row, text, size);
}
