#include "capture/lines.h"

#include "text/file.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_WINDOW_SIZE = 64 * 1024
};

struct line_reader {
    char *name;
    FILE *stream; /* NULL when the window holds the whole text */
    char *window;
    size_t window_length, window_capacity;
    int64_t window_offset;
    bool window_is_last;
    char *decoded; /* the last line, if it was not plain ASCII */
};

/* Takes over the stream or, if that is NULL, the whole text. */
static line_reader *reader_create(const char *name, FILE *stream, char *text, vt_error *error)
{
    line_reader *reader = malloc(sizeof *reader);
    char *own_name = vt_span_clone(vt_span_of(name));
    if (reader && own_name && (stream || text)) {
        *reader = (line_reader){own_name, stream, text, text ? strlen(text) : 0,
                                .window_is_last = !stream};
        return reader;
    }
    if (stream)
        fclose(stream);
    free(text);
    free(own_name);
    free(reader);
    vt_error_set(error, "%s: out of memory", name);
    return NULL;
}

line_reader *lines_open(const char *path, int64_t limit, vt_error *error)
{
    vt_file_info info = vt_os_file_info(path);
    if (info.kind == VT_FILE_REGULAR && info.size > limit) {
        vt_error_set(error, "%s: the file is larger than the limit of %d MB", path,
                     (int)(limit >> 20));
        return NULL;
    }
    FILE *stream = info.kind == VT_FILE_REGULAR ? vt_os_open(path, "rb") : NULL;
    char start[2];
    if (stream && !vt_is_utf16(start, fread(start, 1, sizeof start, stream)))
        return reader_create(path, stream, NULL, error);
    if (stream)
        fclose(stream);
    char *text = vt_text_load(path, LINES_MAX_HELD_BYTES, error);
    return text ? reader_create(path, NULL, text, error) : NULL;
}

line_reader *lines_from_text(const char *text, const char *name, vt_error *error)
{
    return reader_create(name, NULL, vt_span_clone(vt_span_of(text)), error);
}

void lines_close(line_reader *reader)
{
    if (!reader)
        return;
    if (reader->stream)
        fclose(reader->stream);
    free(reader->decoded);
    free(reader->window);
    free(reader->name);
    free(reader);
}

const char *lines_name(const line_reader *reader)
{
    return reader->name;
}

/* Refills the window from `offset`. It doubles if it started there already, for a long line. */
static bool move_window(line_reader *reader, int64_t offset, vt_error *error)
{
    size_t size = reader->window_capacity ? reader->window_capacity : FIRST_WINDOW_SIZE;
    if (reader->window_length == size && offset == reader->window_offset)
        size *= 2;
    char *window = vt_grow(reader->window, &reader->window_capacity, size, 1);
    if (!window)
        return vt_fail(error, "out of memory");
    reader->window = window;
    reader->window_offset = offset;
    reader->window_length = 0;
    if (!os_seek(reader->stream, offset))
        return vt_fail(error, "cannot read: %s", strerror(errno));
    reader->window_length = fread(window, 1, reader->window_capacity, reader->stream);
    reader->window_is_last = reader->window_length < reader->window_capacity;
    return !ferror(reader->stream) || vt_fail(error, "cannot read: %s", strerror(errno));
}

/* Finds the line at `offset`, and the number of bytes that it takes with its line end. */
static bool fetch_line(line_reader *reader, int64_t offset, vt_span *text, size_t *taken,
                       vt_error *error)
{
    for (;;) {
        int64_t skipped = offset - reader->window_offset;
        if (reader->window && skipped >= 0 && skipped <= (int64_t)reader->window_length) {
            const char *start = reader->window + skipped;
            size_t available = reader->window_length - (size_t)skipped;
            size_t length = 0;
            while (length < available && start[length] != '\n' && start[length] != '\r')
                length++;
            if (length > LINES_MAX_LENGTH)
                return vt_fail(error, "the line is longer than the limit of %d bytes",
                               LINES_MAX_LENGTH);
            *text = (vt_span){start, length};
            /* The line is whole once the byte after its end is known, which may be a CR's LF. */
            bool sees_past_end = length + 1 < available;
            *taken = sees_past_end
                         ? length + 1 + (start[length] == '\r' && start[length + 1] == '\n')
                         : available;
            if (sees_past_end || reader->window_is_last)
                return true;
        }
        if (!reader->stream)
            return vt_fail(error, "cannot read past the end");
        if (!move_window(reader, offset, error))
            return false;
    }
}

/* Printable ASCII, which decoding would leave as it is. */
static bool is_plain(vt_span text)
{
    for (size_t i = 0; i < text.length; i++) {
        unsigned char byte = (unsigned char)text.start[i];
        if ((byte < ' ' || byte >= 0x80) && byte != '\t')
            return false;
    }
    return true;
}

static bool decode_line(line_reader *reader, text_line *line, vt_error *error)
{
    vt_span *text = &line->text;
    /* A power cut can leave zeros where the file's last block was to go. */
    while (!line->ended && text->length > 0 && text->start[text->length - 1] == '\0')
        text->length--;
    if (is_plain(*text))
        return true;
    if (memchr(text->start, 0, text->length))
        return vt_fail(error, "this is not a text file: it holds a zero byte");
    if (!reader->stream)
        return true;
    /* A UTF-8 byte-order mark keeps the decoder from taking the line for UTF-16. */
    vt_buffer marked = {0};
    vt_buffer_add(&marked, "\xEF\xBB\xBF");
    vt_buffer_add_span(&marked, *text);
    free(reader->decoded);
    reader->decoded = marked.failed ? NULL : vt_text_decode(marked.text, marked.length, "", NULL);
    vt_buffer_free(&marked);
    if (!reader->decoded)
        return vt_fail(error, "this line is not text");
    *text = vt_span_of(reader->decoded);
    return true;
}

read_result lines_read(line_reader *reader, line_position *position, text_line *line,
                       vt_error *error)
{
    size_t taken = 0;
    line->number = position->lines_before + (position->lines_before < INT_MAX);
    if (fetch_line(reader, position->offset, &line->text, &taken, error)) {
        if (taken == 0)
            return READ_END;
        line->ended = taken > line->text.length;
        if (decode_line(reader, line, error)) {
            *position = (line_position){position->offset + (int64_t)taken, line->number};
            return READ_ITEM;
        }
    }
    vt_error_locate(error, reader->name, line->number);
    return READ_ERROR;
}
