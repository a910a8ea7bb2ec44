#include "camera/settings/preset_line.h"

#include <vantage/table.h>

#include "camera/core/checks.h"

#include <stdio.h>
#include <string.h>

/* Bytes above ASCII pass, so that names may be in any language. */
static bool is_name_byte(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_' || c == '-' ||
           (unsigned char)c >= 0x80U;
}

bool vt_check_dotted_name(const char *name, vt_error *error)
{
    vt_span whole = vt_span_of(name);
    size_t length = 0;
    for (size_t i = 0; i <= whole.length; i++) {
        bool ends = name[i] == '.' || name[i] == '\0';
        if (ends ? length == 0 : !is_name_byte(name[i]))
            return vt_fail(error, "'%.*s' is not a name: use letters, digits, _ and -",
                           VT_SPAN_ARG(whole));
        length = ends ? 0 : length + 1;
        if (length >= VT_NAME_SIZE)
            return vt_fail(error, "'%.*s' has a name longer than %d bytes", VT_SPAN_ARG(whole),
                           VT_NAME_SIZE - 1);
    }
    return true;
}

/* `parent.written` in lower case, or `written` alone under no parent. */
static bool read_name(char name[VT_KEY_SIZE], const char *parent, vt_span written, vt_error *error)
{
    written = vt_span_trim(written);
    if (strlen(parent) + written.length + 2 > VT_KEY_SIZE)
        return vt_fail(error, "'%.*s' is too long for a name", VT_SPAN_ARG(written));
    int own = snprintf(name, VT_KEY_SIZE, "%s%s", parent, parent[0] ? "." : "");
    vt_span_copy(name + own, VT_KEY_SIZE - (size_t)own, written);
    vt_text_lower(name);
    return vt_check_dotted_name(name + own, error);
}

static char *append(char **next, vt_span text)
{
    char *start = *next;
    vt_span_copy(start, text.length + 1, text);
    *next += text.length + 1;
    return start;
}

/* `next` has room for the line's section, key and value. */
static bool read_assignment(vt_preset_line *line, vt_span content, const char *header, char *next,
                            vt_error *error)
{
    const char *equals = memchr(content.start, '=', content.length);
    if (!equals)
        return vt_fail(error, "expected 'key = value' or '[section]', not '%.*s'",
                       VT_SPAN_ARG(content));
    size_t key_length = (size_t)(equals - content.start);
    char full[VT_KEY_SIZE];
    if (!read_name(full, header, (vt_span){content.start, key_length}, error))
        return false;
    const char *dot = strrchr(full, '.');
    if (!dot)
        return vt_fail(error, "'%s' needs a [section] above it", full);

    vt_span value = vt_span_trim((vt_span){equals + 1, content.length - key_length - 1});
    line->value_start = (size_t)(value.start - line->text);
    line->value_size = value.length;
    line->entry.section = append(&next, (vt_span){full, (size_t)(dot - full)});
    line->entry.key = append(&next, vt_span_of(dot + 1));
    line->entry.value = next;
    return vt_unquote(next, value.length + 1, value, error);
}

static bool read_content(vt_preset_line *line, size_t length, char *header, vt_error *error)
{
    char *next = line->text + length + 1;
    vt_span content = vt_span_trim(vt_strip_comment((vt_span){line->text, length}));
    line->entry.is_header = content.length > 0 && content.start[0] == '[';
    if (content.length > 0 && !line->entry.is_header)
        return read_assignment(line, content, header, next, error);
    if (line->entry.is_header && content.start[content.length - 1] != ']')
        return vt_fail(error, "a section header must end with ']'");
    if (line->entry.is_header &&
        !read_name(header, "", (vt_span){content.start + 1, content.length - 2}, error))
        return false;
    line->entry.section = append(&next, vt_span_of(header));
    return true;
}

vt_status vt_preset_line_parse(const vt_allocator *allocator, vt_preset_line *line, vt_span text,
                               char *header, vt_error *error)
{
    /* The text, and then its parts: together no longer than the text again and the header. */
    *line = (vt_preset_line){.text = vt_allocate(allocator, 2 * text.length + strlen(header) + 8)};
    if (!line->text)
        return vt_out_of_memory(error);
    vt_span_copy(line->text, text.length + 1, text);
    if (read_content(line, text.length, header, error))
        return VT_OK;
    vt_free(allocator, line->text);
    return VT_BAD_FILE;
}
