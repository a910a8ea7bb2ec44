/* Turns a text file's bytes, in whatever encoding it was saved, into plain UTF-8. */
#include "text/file.h"

#include <stdint.h>
#include <stdlib.h>

enum {
    BYTE_ORDER_MARK = 0xFEFF,
    END_OF_FILE_MARK = 0x1A, /* Ctrl+Z, which DOS tools leave behind */
    BROKEN = 0               /* what a reader gives for bytes that make no character */
};

typedef enum encoding {
    UTF_8,
    UTF_16_LITTLE,
    UTF_16_BIG
} encoding;

typedef struct reader {
    const unsigned char *next, *end;
    encoding encoding;
} reader;

/* Without a mark, UTF-16 shows in the zero half of the first characters, which are ASCII. */
static encoding guess_encoding(const unsigned char *bytes, size_t size)
{
    if (size < 2)
        return UTF_8;
    if ((bytes[0] == 0xFF && bytes[1] == 0xFE) || (bytes[0] != 0 && bytes[1] == 0))
        return UTF_16_LITTLE;
    if ((bytes[0] == 0xFE && bytes[1] == 0xFF) || (bytes[0] == 0 && bytes[1] != 0))
        return UTF_16_BIG;
    return UTF_8;
}

bool vt_is_utf16(const void *bytes, size_t size)
{
    return guess_encoding(bytes, size) != UTF_8;
}

static bool is_surrogate(uint32_t code)
{
    return code >= 0xD800 && code <= 0xDFFF;
}

static uint32_t read_unit(reader *in)
{
    if (in->end - in->next < 2) {
        in->next = in->end;
        return BROKEN;
    }
    uint32_t first = *in->next++;
    uint32_t second = *in->next++;
    return in->encoding == UTF_16_BIG ? first << 8U | second : second << 8U | first;
}

static uint32_t read_utf16(reader *in)
{
    uint32_t high = read_unit(in);
    if (!is_surrogate(high))
        return high;
    uint32_t low = read_unit(in);
    if (high >= 0xDC00 || !is_surrogate(low) || low < 0xDC00)
        return BROKEN;
    return 0x10000 + ((high - 0xD800) << 10U) + (low - 0xDC00);
}

size_t vt_utf8_character(vt_span text, uint32_t *code)
{
    static const uint32_t least_code[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text.start;
    bool is_lead = bytes[0] >= 0xC0 && bytes[0] < 0xF8;
    size_t count = is_lead ? 1U + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0) : 0; /* that follow */
    *code = bytes[0];
    if (count == 0 || count >= text.length)
        return bytes[0] < 0x80 ? 1 : 0;

    uint32_t read = bytes[0] & (0x3FU >> count);
    for (size_t i = 1; i <= count; i++) {
        if ((bytes[i] & 0xC0U) != 0x80U)
            return 0;
        read = read << 6U | (bytes[i] & 0x3FU);
    }
    if (read < least_code[count] || read > 0x10FFFF || is_surrogate(read))
        return 0;
    *code = read;
    return count + 1;
}

static char *write_utf8(char *out, uint32_t code)
{
    static const uint32_t lead_bits[] = {0, 0xC0, 0xE0, 0xF0};
    unsigned count = 0U + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *out++ = (char)(lead_bits[count] | code >> (6 * count));
    while (count-- > 0)
        *out++ = (char)(0x80U | (code >> (6 * count) & 0x3FU));
    return out;
}

/* Returns the line of the first character that text cannot hold, or 0. */
static int transcode(reader in, char *out)
{
    int line = 1;
    for (uint32_t before = 0, code = 0; in.next < in.end; before = code) {
        if (in.encoding == UTF_8) {
            /* A byte that starts no good sequence stands for itself, which is Latin-1. */
            size_t length = vt_utf8_character(
                (vt_span){(const char *)in.next, (size_t)(in.end - in.next)}, &code);
            in.next += length > 0 ? length : 1;
        } else {
            code = read_utf16(&in);
        }
        if (code == BROKEN)
            return line;
        if (code == BYTE_ORDER_MARK || code == END_OF_FILE_MARK || (code == '\n' && before == '\r'))
            continue;
        if (code == '\r' || code == '\n') {
            *out++ = '\n';
            line++;
        } else {
            out = write_utf8(out, code);
        }
    }
    *out = '\0';
    return 0;
}

vt_status vt_text_decode_with(const vt_allocator *allocator, char **text, const void *bytes,
                              size_t size, const char *name, vt_error *error)
{
    /* Latin-1 doubles in size, and nothing grows more. */
    *text = size < INT32_MAX / 2 ? vt_reallocate(allocator, NULL, 2 * size + 1) : NULL;
    if (!*text) {
        vt_error_set(error, "%s: out of memory", name);
        return VT_OUT_OF_MEMORY;
    }
    const unsigned char *start = size > 0 ? bytes : (const void *)"";
    int bad_line = transcode((reader){start, start + size, guess_encoding(start, size)}, *text);
    if (bad_line == 0) {
        vt_replace_no_break_spaces(*text);
        return VT_OK;
    }
    vt_free(allocator, *text);
    *text = NULL;
    vt_error_set(error, "this is not UTF-8 or UTF-16 text");
    vt_error_locate(error, name, bad_line);
    return VT_BAD_FILE;
}

char *vt_text_decode(const void *bytes, size_t size, const char *name, vt_error *error)
{
    char *text;
    vt_text_decode_with(NULL, &text, bytes, size, name, error);
    return text;
}

/* The line that holds the byte at `offset`. Only line ends are looked at, so it is quick. */
static int line_at(const unsigned char *bytes, size_t offset)
{
    reader in = {bytes, bytes + offset, guess_encoding(bytes, offset)};
    int line = 1;
    for (uint32_t before = 0, unit = 0; in.next < in.end; before = unit) {
        unit = in.encoding == UTF_8 ? *in.next++ : read_unit(&in);
        line += unit == '\r' || (unit == '\n' && before != '\r');
    }
    return line;
}

bool vt_text_fits(const void *bytes, size_t size, size_t limit, const char *name, vt_error *error)
{
    if (size <= limit)
        return true;
    vt_error_set(error, "the file passes the limit of %zu bytes here", limit);
    return vt_fail_at(error, name, line_at(bytes, limit));
}

char *vt_text_load(const char *path, size_t limit, vt_error *error)
{
    vt_buffer bytes = {0};
    bool read = vt_file_read_start(&bytes, path, limit + 1, error) &&
                vt_text_fits(bytes.text, bytes.length, limit, path, error);
    char *text = read ? vt_text_decode(bytes.text, bytes.length, path, error) : NULL;
    vt_buffer_free(&bytes);
    return text;
}
