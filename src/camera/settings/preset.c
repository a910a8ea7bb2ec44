#include "camera/settings/preset_line.h"

#include <vantage/table.h>

#include "camera/core/checks.h"
#include "text/file.h"

struct vt_preset {
    vt_allocator allocator;
    vt_preset_line *lines;
    size_t count, capacity;
    bool uses_crlf; /* kept, so that saving a file from Windows changes no other line */
    char name[];
};

vt_preset *vt_preset_create_with(const vt_allocator *allocator, const char *name)
{
    name = name ? name : "preset";
    vt_preset *preset = vt_allocate(allocator, sizeof *preset + strlen(name) + 1);
    if (!preset)
        return NULL;
    preset->allocator = allocator ? *allocator : (vt_allocator){0};
    memcpy(preset->name, name, strlen(name) + 1);
    return preset;
}

vt_preset *vt_preset_create(const char *name)
{
    return vt_preset_create_with(NULL, name);
}

void vt_preset_destroy(vt_preset *preset)
{
    if (!preset)
        return;
    for (size_t i = 0; i < preset->count; i++)
        vt_free(&preset->allocator, preset->lines[i].text);
    vt_free(&preset->allocator, preset->lines);
    vt_free(&preset->allocator, preset);
}

static vt_status insert_line(vt_preset *preset, size_t index, vt_span text, char *header,
                             int number, vt_error *error)
{
    if (preset->count >= VT_MAX_PRESET_LINES) {
        vt_error_set(error, "the file has more than %d lines", VT_MAX_PRESET_LINES);
        return VT_FULL;
    }
    vt_preset_line *lines = vt_grow_with(&preset->allocator, preset->lines, &preset->capacity,
                                         preset->count + 1, sizeof *lines);
    if (!lines)
        return vt_out_of_memory(error);
    preset->lines = lines;

    vt_preset_line line;
    vt_status status = vt_preset_line_parse(&preset->allocator, &line, text, header, error);
    if (status != VT_OK)
        return status;
    line.entry.line = number;
    memmove(&lines[index + 1], &lines[index], (preset->count - index) * sizeof *lines);
    lines[index] = line;
    preset->count++;
    return VT_OK;
}

void vt_preset_remove_line(vt_preset *preset, size_t index)
{
    vt_preset_line *line = &preset->lines[index];
    vt_free(&preset->allocator, line->text);
    preset->count--;
    memmove(line, line + 1, (preset->count - index) * sizeof *line);
}

/* Fills an empty document, which is NULL if it could not be created. */
static vt_status read_bytes(vt_preset *preset, const void *bytes, size_t size, vt_error *error)
{
    if (!preset)
        return vt_out_of_memory(error);
    if (!bytes && size > 0) {
        vt_error_set(error, "%s: the text is missing", preset->name);
        return VT_INVALID_ARGUMENT;
    }
    if (!vt_text_fits(bytes, size, VT_MAX_PRESET_BYTES, preset->name, error))
        return VT_BAD_FILE;
    preset->uses_crlf = size > 0 && memchr(bytes, '\r', size) && memchr(bytes, '\n', size);
    char *text = NULL;
    vt_status status =
        vt_text_decode_with(&preset->allocator, &text, bytes, size, preset->name, error);
    if (status != VT_OK)
        return status;

    char header[VT_KEY_SIZE] = "";
    vt_span rest = vt_span_of(text);
    vt_span line;
    int number = 0;
    while (status == VT_OK && vt_next_line(&rest, &line))
        status = insert_line(preset, preset->count, line, header, ++number, error);
    vt_free(&preset->allocator, text);
    if (status != VT_OK)
        vt_error_locate(error, preset->name, number);
    return status == VT_FULL ? VT_BAD_FILE : status;
}

vt_status vt_preset_read_file(vt_preset *preset, vt_error *error)
{
    if (!preset)
        return vt_out_of_memory(error);
    vt_buffer bytes = {.allocator = &preset->allocator};
    vt_status status;
    if (vt_file_read_start(&bytes, preset->name, VT_MAX_PRESET_BYTES + 1, error))
        status = read_bytes(preset, bytes.text, bytes.length, error);
    else
        status = bytes.failed ? VT_OUT_OF_MEMORY : VT_IO_ERROR;
    vt_buffer_free(&bytes);
    return status;
}

vt_preset *vt_preset_parse_with(const vt_allocator *allocator, const void *bytes, size_t size,
                                const char *name, vt_error *error)
{
    vt_preset *preset = vt_preset_create_with(allocator, name);
    if (read_bytes(preset, bytes, size, error) == VT_OK)
        return preset;
    vt_preset_destroy(preset);
    return NULL;
}

vt_preset *vt_preset_parse(const void *bytes, size_t size, const char *name, vt_error *error)
{
    return vt_preset_parse_with(NULL, bytes, size, name, error);
}

vt_preset *vt_preset_load_with(const vt_allocator *allocator, const char *path, vt_error *error)
{
    vt_preset *preset = vt_preset_create_with(allocator, path ? path : "");
    if (vt_preset_read_file(preset, error) == VT_OK)
        return preset;
    vt_preset_destroy(preset);
    return NULL;
}

vt_preset *vt_preset_load(const char *path, vt_error *error)
{
    return vt_preset_load_with(NULL, path, error);
}

vt_preset *vt_preset_clone_with(const vt_allocator *allocator, const vt_preset *preset)
{
    vt_preset *clone = vt_preset_create_with(allocator, preset->name);
    if (!clone)
        return NULL;
    clone->uses_crlf = preset->uses_crlf;
    char header[VT_KEY_SIZE] = "";
    for (size_t i = 0; i < preset->count; i++) {
        const vt_preset_line *line = &preset->lines[i];
        if (insert_line(clone, i, vt_span_of(line->text), header, line->entry.line, NULL)) {
            vt_preset_destroy(clone);
            return NULL;
        }
    }
    return clone;
}

vt_preset *vt_preset_clone(const vt_preset *preset)
{
    return preset ? vt_preset_clone_with(&preset->allocator, preset) : NULL;
}

const char *vt_preset_name(const vt_preset *preset)
{
    return preset ? preset->name : "";
}

size_t vt_preset_count(const vt_preset *preset)
{
    return preset ? preset->count : 0;
}

vt_preset_entry vt_preset_at(const vt_preset *preset, size_t index)
{
    if (!preset || index >= preset->count)
        return (vt_preset_entry){.section = ""};
    return preset->lines[index].entry;
}

/* With a NULL key: whether it is the section's header or any of its keys. */
static bool belongs(const vt_preset_entry *entry, const char *section, const char *key)
{
    bool has_key = key ? entry->key && vt_text_is(entry->key, key) : entry->key || entry->is_header;
    return has_key && vt_text_is(entry->section, section);
}

/* The count of lines if there is none. */
static size_t find_last(const vt_preset *preset, const char *section, const char *key)
{
    for (size_t i = preset->count; i-- > 0;)
        if (belongs(&preset->lines[i].entry, section, key))
            return i;
    return preset->count;
}

vt_preset_entry vt_preset_find(const vt_preset *preset, const char *section, const char *key)
{
    bool usable = preset && section && key;
    return vt_preset_at(preset, usable ? find_last(preset, section, key) : SIZE_MAX);
}

/* The header that a new line at `index` would stand under. */
static const char *header_above(const vt_preset *preset, size_t index)
{
    while (index-- > 0)
        if (preset->lines[index].entry.is_header)
            return preset->lines[index].entry.section;
    return "";
}

/* Inserts and frees the text. */
static vt_status insert_text(vt_preset *preset, size_t index, vt_buffer *text)
{
    char header[VT_KEY_SIZE];
    vt_text_copy(header, sizeof header, header_above(preset, index));
    int number = index > 0 ? preset->lines[index - 1].entry.line : 0;
    vt_status status = VT_OUT_OF_MEMORY;
    if (!text->failed)
        status = insert_line(preset, index, vt_span_of(vt_buffer_text(text)), header, number, NULL);
    vt_buffer_free(text);
    return status == VT_BAD_FILE ? VT_INVALID_ARGUMENT : status;
}

static vt_status replace_value(vt_preset *preset, size_t index, const char *value)
{
    const vt_preset_line *old = &preset->lines[index];
    if (strcmp(old->entry.value, value) == 0)
        return VT_OK;
    vt_buffer text = {.allocator = &preset->allocator};
    vt_buffer_add_span(&text, (vt_span){old->text, old->value_start});
    vt_buffer_add_value(&text, value);
    vt_buffer_add(&text, old->text + old->value_start + old->value_size);
    vt_status status = insert_text(preset, index + 1, &text);
    if (status == VT_OK)
        vt_preset_remove_line(preset, index);
    return status;
}

/* Finds where the section's next key goes, adding its header at the end if need be. */
static vt_status open_section(vt_preset *preset, const char *section, size_t *index)
{
    *index = find_last(preset, section, NULL) + 1;
    if (*index <= preset->count && vt_text_is(header_above(preset, *index), section))
        return VT_OK;

    vt_buffer text = {.allocator = &preset->allocator};
    vt_status status = VT_OK;
    if (preset->count > 0 && preset->lines[preset->count - 1].text[0])
        status = insert_text(preset, preset->count, &text);
    if (status != VT_OK)
        return status;
    vt_buffer_printf(&text, "[%s]", section);
    *index = preset->count + 1;
    return insert_text(preset, preset->count, &text);
}

static bool is_usable_name(const char *name)
{
    char lower[VT_KEY_SIZE];
    return vt_text_copy_lower(lower, sizeof lower, name) && vt_check_dotted_name(lower, NULL);
}

vt_status vt_preset_set(vt_preset *preset, const char *section, const char *key, const char *value)
{
    if (!preset || !section || !is_usable_name(section) ||
        (key && (!value || !is_usable_name(key) || strchr(key, '.') || strpbrk(value, "\r\n"))))
        return VT_INVALID_ARGUMENT;
    size_t index = find_last(preset, section, key);
    if (index < preset->count)
        return key ? replace_value(preset, index, value) : VT_OK;

    vt_status status = open_section(preset, section, &index);
    if (status != VT_OK || !key)
        return status;
    vt_buffer text = {.allocator = &preset->allocator};
    vt_buffer_printf(&text, "%s = ", key);
    vt_buffer_add_value(&text, value);
    return insert_text(preset, index, &text);
}

bool vt_preset_header_has_keys(const vt_preset *preset, size_t header)
{
    for (size_t i = header + 1; i < preset->count && !preset->lines[i].entry.is_header; i++)
        if (preset->lines[i].entry.key)
            return true;
    return false;
}

void vt_preset_remove(vt_preset *preset, const char *section, const char *key)
{
    /* Copied, because the caller's strings may belong to a line that goes. */
    char section_name[VT_KEY_SIZE];
    char key_name[VT_KEY_SIZE];
    if (!preset || !section || !vt_text_copy(section_name, sizeof section_name, section) ||
        !vt_text_copy(key_name, sizeof key_name, key ? key : ""))
        return;
    for (size_t i = preset->count; i-- > 0;) {
        const vt_preset_entry *entry = &preset->lines[i].entry;
        /* A header stays while keys with dots, which belong to other sections, stand under it. */
        if (belongs(entry, section_name, key ? key_name : NULL) &&
            !(entry->is_header && vt_preset_header_has_keys(preset, i)))
            vt_preset_remove_line(preset, i);
    }
}

char *vt_preset_text(const vt_preset *preset)
{
    vt_buffer text = {0};
    vt_buffer_add(&text, "");
    for (size_t i = 0; preset && i < preset->count; i++) {
        vt_buffer_add(&text, preset->lines[i].text);
        vt_buffer_add(&text, preset->uses_crlf ? "\r\n" : "\n");
    }
    if (text.failed)
        vt_buffer_free(&text);
    return text.text;
}

void vt_preset_text_free(char *text)
{
    free(text);
}

vt_status vt_preset_save(const vt_preset *preset, const char *path, vt_error *error)
{
    if (!preset || !path)
        return vt_missing("preset or its path", error);
    vt_output output;
    if (!vt_output_open(&output, path, error))
        return VT_IO_ERROR;
    for (size_t i = 0; i < preset->count; i++)
        fprintf(output.stream, "%s%s", preset->lines[i].text, preset->uses_crlf ? "\r\n" : "\n");
    return vt_output_commit(&output, error) ? VT_OK : VT_IO_ERROR;
}
