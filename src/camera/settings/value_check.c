/* What each row takes: the check, and the words for it. */
#include "camera/settings/value.h"

#include "text/number.h"

#include <stdio.h>

static bool check_number(float number, const vt_setting *row, vt_error *error)
{
    if ((number >= row->min && number <= row->max) || (row->optional && number == VT_AUTO))
        return true;
    return vt_fail(error, "%s is out of range", vt_format_float(number).text);
}

bool vt_field_check(const vt_field *field, const vt_setting *row, vt_error *error)
{
    switch (row->type) {
    case VT_SETTING_FLAG:
        return true;
    case VT_SETTING_INTEGER:
        return check_number((float)field->integer, row, error);
    case VT_SETTING_CHOICE:
        for (int i = 0; row->choices && row->choices[i]; i++)
            if (i == field->integer)
                return true;
        return vt_fail(error, "there is no choice %d", field->integer);
    case VT_SETTING_TEXT:
        if (!memchr(field->text, '\0', row->size))
            return vt_fail(error, "the text is too long");
        if (strpbrk(field->text, "\r\n"))
            return vt_fail(error, "the text has a line break");
        return !row->accepts || row->accepts(field->text, error);
    default:
        break;
    }
    if (vt_holds_points(row) && (size_t)field->points.count > vt_point_capacity(row))
        return vt_fail(error, "it cannot hold %d points", field->points.count);
    const float *numbers = NULL;
    size_t count = vt_field_numbers(field, row, &numbers);
    for (size_t i = 0; i < count; i++)
        if (!check_number(numbers[i], row, error))
            return false;
    return true;
}

void vt_setting_describe(const vt_setting *row, char *text, size_t size)
{
    static const char *const counts[] = {"a whole number", "a number", "two numbers",
                                         "three numbers"};
    if (!text || !vt_text_copy(text, size, "") || !row)
        return;
    char points[48] = "";
    if (vt_holds_points(row))
        snprintf(points, sizeof points, "up to %zu points of ", vt_point_capacity(row));
    if (row->type == VT_SETTING_FLAG)
        vt_text_copy(text, size, "on or off");
    else if (row->type == VT_SETTING_CHOICE)
        vt_list_choices(text, size, row->choices);
    else if (row->type == VT_SETTING_TEXT)
        snprintf(text, size, "text of up to %zu bytes", row->size - 1);
    else
        snprintf(text, size, "%s%s%s from %s to %s", row->optional ? "auto or " : "", points,
                 counts[vt_dimensions(row)], vt_format_float(row->min).text,
                 vt_format_float(row->max).text);
}

vt_status vt_setting_refuse(const vt_setting *row, vt_error *error)
{
    char takes[VT_ERROR_SIZE / 2];
    vt_setting_describe(row, takes, sizeof takes);
    vt_error_prepend(error, "%s: ", row->key);
    /* A text with rules of its own has already said what they are. */
    if (!row->accepts)
        vt_error_append(error, "; it takes %s", takes);
    return VT_INVALID_SETTINGS;
}
