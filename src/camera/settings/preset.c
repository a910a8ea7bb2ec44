#include "camera/settings/preset_line.h"

#include <vantage/table.h>

#include "camera/core/checks.h"
#include "text/file.h"

#include <stdlib.h>
#include <string.h>

struct vt_preset {
    char *name;
    vt_preset_line *lines;
    size_t count, capacity;
    bool uses_crlf; /* kept, so that saving a file from Windows changes no other line */
};

vt_preset *vt_preset_create(const char *name)
{
    vt_preset *preset = calloc(1, sizeof *preset);
    if (preset)
        preset->name = vt_span_clone(vt_span_of(name ? name : "preset"));
    if (preset && preset->name)
        return preset;
    free(preset);
    return NULL;
}

void vt_preset_destroy(vt_preset *preset)
{
    if (!preset)
        return;
    for (size_t i = 0; i < preset->count; i++)
        free(preset->lines[i].text);
    free(preset->lines);
    free(preset->name);
    free(preset);
}

static vt_status insert_line(vt_preset *preset, size_t index, vt_span text, char *header,
                             int number, vt_error *error)
{
    if (preset->count >= VT_MAX_PRESET_LINES) {
        vt_error_set(error, "the file has more than %d lines", VT_MAX_PRESET_LINES);
        return VT_FULL;
    }
    vt_preset_line *lines =
        vt_grow(preset->lines, &preset->capacity, preset->count + 1, sizeof *lines);
    if (!lines)
        return vt_out_of_memory(error);
    preset->lines = lines;

    vt_preset_line line;
    vt_status status = vt_preset_line_parse(&line, text, header, error);
    if (status != VT_OK)
        return status;
    line.entry.line = number;
    memmove(&lines[index + 1], &lines[index], (preset->count - index) * sizeof *lines);
    lines[index] = line;
    preset->count++;
    return VT_OK;
}

static void remove_line(vt_preset *preset, size_t index)
{
    vt_preset_line *line = &preset->lines[index];
    free(line->text);
    preset->count--;
    memmove(line, line + 1, (preset->count - index) * sizeof *line);
}

static bool read_lines(vt_preset *preset, vt_span rest, vt_error *error)
{
    char header[VT_KEY_SIZE] = "";
    vt_span text;
    for (int number = 1; vt_next_line(&rest, &text); number++)
        if (insert_line(preset, preset->count, text, header, number, error) != VT_OK)
            return vt_fail_at(error, preset->name, number);
    return true;
}

static bool read_bytes(vt_preset *preset, const void *bytes, size_t size, vt_error *error)
{
    if (!bytes && size > 0)
        return vt_fail(error, "%s: the text is missing", preset->name);
    if (!vt_text_fits(bytes, size, VT_MAX_PRESET_BYTES, preset->name, error))
        return false;
    preset->uses_crlf = size > 0 && memchr(bytes, '\r', size) && memchr(bytes, '\n', size);
    char *text = vt_text_decode(bytes, size, preset->name, error);
    bool whole = text && read_lines(preset, vt_span_of(text), error);
    free(text);
    return whole;
}

vt_preset *vt_preset_parse(const void *bytes, size_t size, const char *name, vt_error *error)
{
    vt_preset *preset = vt_preset_create(name);
    if (!preset)
        vt_error_set(error, "out of memory");
    else if (read_bytes(preset, bytes, size, error))
        return preset;
    vt_preset_destroy(preset);
    return NULL;
}

vt_preset *vt_preset_load(const char *path, vt_error *error)
{
    size_t size = 0;
    char *bytes = vt_text_read(path ? path : "", VT_MAX_PRESET_BYTES, &size, error);
    vt_preset *preset = bytes ? vt_preset_parse(bytes, size, path, error) : NULL;
    free(bytes);
    return preset;
}

vt_preset *vt_preset_clone(const vt_preset *preset)
{
    vt_preset *clone = preset ? vt_preset_create(preset->name) : NULL;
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
    vt_buffer text = {0};
    vt_buffer_add_span(&text, (vt_span){old->text, old->value_start});
    vt_buffer_add_value(&text, value);
    vt_buffer_add(&text, old->text + old->value_start + old->value_size);
    vt_status status = insert_text(preset, index + 1, &text);
    if (status == VT_OK)
        remove_line(preset, index);
    return status;
}

/* Finds where the section's next key goes, adding its header at the end if need be. */
static vt_status open_section(vt_preset *preset, const char *section, size_t *index)
{
    *index = find_last(preset, section, NULL) + 1;
    if (*index <= preset->count && vt_text_is(header_above(preset, *index), section))
        return VT_OK;

    vt_buffer text = {0};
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
    bool fits = vt_text_copy(lower, sizeof lower, name);
    vt_text_lower(lower);
    return fits && vt_check_dotted_name(lower, NULL);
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
    vt_buffer text = {0};
    vt_buffer_printf(&text, "%s = ", key);
    vt_buffer_add_value(&text, value);
    return insert_text(preset, index, &text);
}

/* Keys with dots in them may stand under a header without belonging to its section. */
static bool heads_other_keys(const vt_preset *preset, size_t header)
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
        if (belongs(entry, section_name, key ? key_name : NULL) &&
            !(entry->is_header && heads_other_keys(preset, i)))
            remove_line(preset, i);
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

vt_status vt_preset_save(const vt_preset *preset, const char *path, vt_error *error)
{
    if (!preset || !path)
        return vt_missing("preset or its path", error);
    char *text = vt_preset_text(preset);
    if (!text) {
        vt_error_set(error, "%s: out of memory", path);
        return VT_OUT_OF_MEMORY;
    }
    bool written = vt_file_write(path, text, strlen(text), error);
    free(text);
    return written ? VT_OK : VT_IO_ERROR;
}
