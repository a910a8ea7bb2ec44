#include "app/settings_print.h"

#include "text/number.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    RANGE_TEXT_SIZE = 1024
};

/* The values that the row takes, with their unit. */
static void describe_with_unit(const vt_setting *row, char text[RANGE_TEXT_SIZE])
{
    vt_setting_describe(row, text, RANGE_TEXT_SIZE);
    size_t length = strlen(text);
    if (row->unit && !strstr(text, row->unit))
        snprintf(text + length, RANGE_TEXT_SIZE - length, " (%s)", row->unit);
}

static void add_preset_row(vt_buffer *out, const vt_section *section, const vt_setting *row)
{
    char range[RANGE_TEXT_SIZE];
    char value[VT_VALUE_SIZE];
    describe_with_unit(row, range);
    if (row->group)
        vt_buffer_printf(out, "\n# -- %s --\n", row->group);
    vt_buffer_printf(out, "\n# %s\n# Takes %s", row->help, range);
    if (!vt_setting_equal(row, section->values, section->defaults)) {
        vt_setting_format(row, section->defaults, value, sizeof value);
        vt_buffer_printf(out, ". Default: %s", value[0] ? value : "empty");
    }
    vt_setting_format(row, section->values, value, sizeof value);
    vt_buffer_printf(out, ".\n%s = ", row->key);
    vt_buffer_add_value(out, value);
    vt_buffer_add(out, "\n");
}

void print_settings_preset(vt_buffer *out, const vt_settings *settings)
{
    vt_buffer_add(out, "# Vantage settings. Edit this file and give it to --preset; any line may\n"
                       "# be left out. Lengths are centimetres, angles degrees, times seconds.\n");
    for (size_t i = 0; i < vt_settings_count(settings); i++) {
        vt_section section = vt_settings_at(settings, i);
        vt_buffer_printf(out, "\n\n# %s\n[%s]\n", section.table->title, section.name);
        for (size_t row = 0; row < section.table->row_count; row++)
            add_preset_row(out, &section, &section.table->rows[row]);
    }
}

static void add_json_string(vt_buffer *out, const char *text)
{
    vt_buffer_add(out, "\"");
    for (const char *c = text; *c; c++) {
        if (*c == '"' || *c == '\\' || (unsigned char)*c < ' ')
            vt_buffer_printf(out, "\\u%04x", (unsigned)*c);
        else
            vt_buffer_add_span(out, (vt_span){c, 1});
    }
    vt_buffer_add(out, "\"");
}

static void add_json_list(vt_buffer *out, vt_span numbers)
{
    vt_buffer_add(out, "[");
    vt_span word;
    for (const char *separator = ""; vt_next_word(&numbers, &word); separator = ", ")
        vt_buffer_printf(out, "%s%.*s", separator, VT_SPAN_ARG(word));
    vt_buffer_add(out, "]");
}

static bool holds_numbers(const vt_setting *row)
{
    return row->type != VT_SETTING_FLAG && row->type != VT_SETTING_CHOICE &&
           row->type != VT_SETTING_TEXT;
}

static void add_json_value(vt_buffer *out, const vt_setting *row, const void *values)
{
    char text[VT_VALUE_SIZE];
    vt_setting_format(row, values, text, sizeof text);
    if (row->type == VT_SETTING_FLAG)
        vt_buffer_add(out, vt_text_is(text, "on") ? "true" : "false");
    else if (!holds_numbers(row) || vt_text_is(text, "auto"))
        add_json_string(out, text);
    else if (row->type == VT_SETTING_INTEGER || row->type == VT_SETTING_NUMBER)
        vt_buffer_add(out, text);
    else
        add_json_list(out, vt_span_of(text));
}

static void add_json_row(vt_buffer *out, const vt_section *section, const vt_setting *row)
{
    char key[VT_KEY_SIZE];
    snprintf(key, sizeof key, "%s.%s", section->name, row->key);
    vt_buffer_add(out, "  {\"key\": ");
    add_json_string(out, key);
    vt_buffer_printf(out, ", \"type\": \"%s\", \"default\": ", vt_setting_type_name(row->type));
    add_json_value(out, row, section->defaults);
    vt_buffer_add(out, ", \"value\": ");
    add_json_value(out, row, section->values);
    bool limited = holds_numbers(row);
    vt_buffer_printf(out, ", \"min\": %s, \"max\": %s",
                     limited ? vt_format_float(row->min).text : "null",
                     limited ? vt_format_float(row->max).text : "null");
    for (size_t i = 0; row->type == VT_SETTING_CHOICE && row->choices[i]; i++) {
        vt_buffer_add(out, i == 0 ? ", \"choices\": [" : ", ");
        add_json_string(out, row->choices[i]);
        vt_buffer_add(out, row->choices[i + 1] ? "" : "]");
    }
    vt_buffer_add(out, ", \"unit\": ");
    add_json_string(out, row->unit ? row->unit : "");
    vt_buffer_add(out, ", \"help\": ");
    add_json_string(out, row->help);
    vt_buffer_add(out, "}");
}

void print_settings_json(vt_buffer *out, const vt_settings *settings)
{
    const char *separator = "\n";
    vt_buffer_add(out, "[");
    for (size_t i = 0; i < vt_settings_count(settings); i++) {
        vt_section section = vt_settings_at(settings, i);
        for (size_t row = 0; row < section.table->row_count; row++, separator = ",\n") {
            vt_buffer_add(out, separator);
            add_json_row(out, &section, &section.table->rows[row]);
        }
    }
    vt_buffer_add(out, "\n]\n");
}

/* Adds text with each `special` character spelt as `replacement`. */
static void add_replacing(vt_buffer *out, const char *text, char special, const char *replacement)
{
    for (const char *c = text; *c; c++)
        vt_buffer_add_span(out, *c == special ? vt_span_of(replacement) : (vt_span){c, 1});
}

/* Adds a table cell's text between two marks; an empty text gets no marks. */
static void add_cell(vt_buffer *out, const char *mark, const char *text)
{
    vt_buffer_printf(out, " | %s", text[0] ? mark : "");
    add_replacing(out, text, '|', "\\|");
    vt_buffer_add(out, text[0] ? mark : "");
}

static void add_reference_rows(vt_buffer *out, const vt_table *table, const void *defaults)
{
    for (const vt_setting *row = table->rows; row < table->rows + table->row_count; row++) {
        if (row->group)
            vt_buffer_printf(out, "\n### %s\n", row->group);
        if (row->group || row == table->rows)
            vt_buffer_add(out, "\n| Key | Default | Takes | Effect |\n|---|---|---|---|\n");
        vt_buffer_printf(out, "| `%s`", row->key);
        if (row->label)
            vt_buffer_printf(out, " (%s)", row->label);
        char text[VT_VALUE_SIZE];
        vt_setting_format(row, defaults, text, sizeof text);
        add_cell(out, "`", text);
        char range[RANGE_TEXT_SIZE];
        describe_with_unit(row, range);
        add_cell(out, "", range);
        add_cell(out, "", row->help);
        vt_buffer_add(out, " |\n");
    }
}

/* The earlier table whose rows this one shares, or NULL. */
static const vt_table *original_of(const vt_settings *settings, size_t index)
{
    for (size_t i = 0; i < index; i++)
        if (vt_settings_table_at(settings, i)->rows == vt_settings_table_at(settings, index)->rows)
            return vt_settings_table_at(settings, i);
    return NULL;
}

/* Describes a built-in section of a `*` table by how its defaults differ from `plain`. */
static void add_built_in_section(vt_buffer *out, const vt_section *section, const void *plain)
{
    const vt_table *table = section->table;
    vt_buffer_printf(out, "\n`[%s]` exists from the start", section->name);
    const char *separator = ", with ";
    for (const vt_setting *row = table->rows; row < table->rows + table->row_count; row++) {
        char value[VT_VALUE_SIZE];
        if (vt_setting_equal(row, section->defaults, plain))
            continue;
        vt_setting_format(row, section->defaults, value, sizeof value);
        vt_buffer_printf(out, "%s`%s = %s`", separator, row->key, value);
        separator = ", ";
    }
    vt_buffer_add(out, ".\n");
}

static void add_reference_table(vt_buffer *out, const vt_settings *settings, size_t index)
{
    const vt_table *table = vt_settings_table_at(settings, index);
    void *defaults = calloc(1, table->size);
    if (!defaults) {
        out->failed = true;
        return;
    }
    vt_table_defaults(table, NULL, defaults);
    const vt_table *original = original_of(settings, index);
    vt_buffer_printf(out, "\n## %s: `[", table->title);
    add_replacing(out, table->section, '*', "NAME");
    vt_buffer_add(out, "]`\n");
    if (original) {
        vt_buffer_add(out, "\nThe same keys as `[");
        add_replacing(out, original->section, '*', "NAME");
        vt_buffer_add(out, "]`.\n");
    } else {
        add_reference_rows(out, table, defaults);
    }

    for (size_t i = 0; strchr(table->section, '*') && i < vt_settings_count(settings); i++) {
        vt_section section = vt_settings_at(settings, i);
        if (section.table == table)
            add_built_in_section(out, &section, defaults);
    }
    free(defaults);
}

void print_settings_reference(vt_buffer *out, const vt_settings *settings)
{
    vt_buffer_add(out,
                  "# Settings\n\n"
                  "<!-- Generated: vantage settings --markdown > docs/settings.md -->\n\n"
                  "Every setting, at the library's default. A map sets its own values on top:\n"
                  "`vantage settings --map demo` prints those. A key's full name starts with its\n"
                  "section, as in `--set topdown.speed=900`. Where a section has `NAME`, naming a\n"
                  "new one creates it, and `removed = on` deletes it.\n");
    for (size_t i = 0; vt_settings_table_at(settings, i); i++)
        add_reference_table(out, settings, i);
}
