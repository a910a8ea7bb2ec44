/* An entry as a line of text, and back. */
#include "camera/record/entry.h"

#include <math.h>
#include <string.h>

enum {
    FLOATS_IN_DOUBLE = 3
};

/* A finger's id can be any 64 bits, and only tells it from the other fingers. */
static const int64_t largest_integer = (INT64_C(1) << 53) - 1;

static bool is_unset(const vt_entry_field *field, const char *value)
{
    size_t size = field->type == VT_ENTRY_TEXT ? 1 : field->size;
    while (size > 0 && value[size - 1] == 0)
        size--;
    return size == 0;
}

/* The pipeline acts on numbers that are not finite, and atan2 on the sign of a zero. */
static void add_float(vt_buffer *line, float number, bool rough)
{
    vt_buffer_add_char(line, ' ');
    if (rough && isfinite(number)) {
        vt_buffer_add(line, vt_format_fixed((double)number, 1).text);
        return;
    }
    if (signbit(number) && (number == 0.0f || isinf(number)))
        vt_buffer_add_char(line, '-');
    vt_buffer_add(line, vt_format_float(number).text);
}

static void add_double(vt_buffer *line, double number)
{
    for (size_t i = 0; i < FLOATS_IN_DOUBLE; i++) {
        add_float(line, (float)number, false);
        number -= (double)(float)number;
    }
}

/* A control character would end the line, or make the file no text. */
static void add_text(vt_buffer *line, const char *text)
{
    vt_buffer_add_char(line, ' ');
    size_t start = line->length;
    vt_buffer_add_word(line, text);
    for (size_t i = start; i < line->length; i++)
        if ((unsigned char)line->text[i] < ' ' && line->text[i] != '\t')
            line->text[i] = '?';
}

static void add_integer(vt_buffer *line, double number)
{
    vt_buffer_add_char(line, ' ');
    vt_buffer_add(line, vt_format_fixed(number, 0).text);
}

static void add_value(vt_buffer *line, const vt_entry_field *field, const void *value)
{
    switch (field->type) {
    case VT_ENTRY_FLOATS:
    case VT_ENTRY_ROUGH_FLOATS:
        for (size_t i = 0; i < field->size / sizeof(float); i++)
            add_float(line, ((const float *)value)[i], field->type == VT_ENTRY_ROUGH_FLOATS);
        break;
    case VT_ENTRY_DOUBLE:
        add_double(line, *(const double *)value);
        break;
    case VT_ENTRY_UINT32:
        add_integer(line, *(const uint32_t *)value);
        break;
    case VT_ENTRY_INT:
        add_integer(line, *(const int *)value);
        break;
    case VT_ENTRY_INT64:
        add_integer(line, (double)(*(const int64_t *)value % largest_integer));
        break;
    case VT_ENTRY_TEXT:
        add_text(line, value);
        break;
    case VT_ENTRY_FLAG:
        break;
    }
}

void vt_entry_format(vt_entry_kind kind, const void *entry, vt_buffer *line)
{
    const vt_entry_table *table = &vt_entry_tables[kind];
    vt_buffer_add(line, table->word);
    for (size_t i = 0; i < table->field_count; i++) {
        const vt_entry_field *field = &table->fields[i];
        const char *value = (const char *)entry + field->offset;
        if (is_unset(field, value))
            continue;
        vt_buffer_add_char(line, ' ');
        vt_buffer_add(line, field->name);
        add_value(line, field, value);
    }
}

static bool read_float(vt_span word, float *number, vt_error *error)
{
    static const char *const names[] = {"nan", "inf", "-inf", NULL};
    static const float values[] = {NAN, INFINITY, -INFINITY};
    int named = vt_span_choice(word, names);
    if (named < 0)
        return vt_parse_float(word, number, error);
    *number = values[named];
    return true;
}

static bool add_part(vt_span word, double *sum, vt_error *error)
{
    float part = 0.0f;
    bool good = vt_parse_float(word, &part, error);
    *sum += (double)part;
    return good;
}

static bool read_integer(vt_span word, vt_entry_field_type type, void *value, vt_error *error)
{
    int64_t number = 0;
    if (type == VT_ENTRY_INT64)
        return vt_parse_integer(word, -largest_integer, largest_integer, value, error);
    bool is_signed = type == VT_ENTRY_INT;
    if (!vt_parse_integer(word, is_signed ? INT32_MIN : 0, is_signed ? INT32_MAX : UINT32_MAX,
                          &number, error))
        return false;
    *(uint32_t *)value = (uint32_t)number;
    return true;
}

static bool read_value(vt_span *rest, const vt_entry_field *field, void *value, vt_error *error)
{
    if (field->type == VT_ENTRY_FLAG) {
        *(bool *)value = true;
        return true;
    }
    bool is_floats = field->type == VT_ENTRY_FLOATS || field->type == VT_ENTRY_ROUGH_FLOATS;
    size_t count = field->type == VT_ENTRY_DOUBLE ? FLOATS_IN_DOUBLE : 1;
    bool good = true;
    for (size_t i = 0; good && i < (is_floats ? field->size / sizeof(float) : count); i++) {
        vt_span word;
        if (!vt_next_word(rest, &word))
            good = vt_fail(error, "a value is missing");
        else if (is_floats)
            good = read_float(word, (float *)value + i, error);
        else if (field->type == VT_ENTRY_DOUBLE)
            good = add_part(word, value, error);
        else if (field->type == VT_ENTRY_TEXT)
            good = vt_unquote(value, field->size, word, error);
        else
            good = read_integer(word, field->type, value, error);
    }
    return good;
}

/* `table` is NULL for a kind's word. */
static bool refuse(vt_span word, const vt_entry_table *table, vt_error *error)
{
    char name[VT_NAME_SIZE];
    vt_span_copy(name, sizeof name, word);
    vt_suggestion nearest = {.wrong = name};
    for (size_t i = 0; i < (table ? table->field_count : VT_ENTRY_SHOWN); i++)
        vt_suggestion_offer(&nearest, table ? table->fields[i].name : vt_entry_tables[i].word);
    if (table)
        vt_error_set(error, "call %s has no field '%s'", table->word, name);
    else
        vt_error_set(error, "there is no call '%s'", name);
    vt_suggestion_append(&nearest, error);
    if (!nearest.best[0])
        vt_error_append(error, "; a newer library may have recorded it");
    return false;
}

bool vt_entry_parse(vt_span line, vt_entry_kind *kind, vt_entry *entry, vt_error *error)
{
    vt_span word;
    vt_next_word(&line, &word);
    for (*kind = 0; !vt_span_is(word, vt_entry_tables[*kind].word);)
        if (++*kind == VT_ENTRY_SHOWN)
            return refuse(word, NULL, error);
    const vt_entry_table *table = &vt_entry_tables[*kind];
    memset(entry, 0, table->size);
    while (vt_next_word(&line, &word)) {
        size_t index = 0;
        while (index < table->field_count && !vt_span_is(word, table->fields[index].name))
            index++;
        if (index == table->field_count)
            return refuse(word, table, error);
        const vt_entry_field *field = &table->fields[index];
        if (!read_value(&line, field, (char *)entry + field->offset, error)) {
            vt_error_prepend(error, "call %s: %s: ", table->word, field->name);
            return false;
        }
    }
    return true;
}
