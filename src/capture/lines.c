#include "capture/lines.h"

#include "text/file.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    FIRST_WINDOW_SIZE = 64 * 1024,
    SEARCH_PIECE = 256
};

static const char utf8_mark[] = "\xEF\xBB\xBF";

struct line_reader {
    char *name;
    FILE *stream; /* NULL when the window holds the whole text */
    char *window;
    size_t window_length, window_capacity;
    int64_t window_offset;
    bool window_is_last;
    char *decoded; /* the last line, if it was not plain ASCII */
};

static line_reader *reader_create(const char *name, vt_error *error)
{
    line_reader *reader = calloc(1, sizeof *reader);
    if (reader)
        reader->name = vt_span_clone(vt_span_of(name));
    if (reader && reader->name)
        return reader;
    free(reader);
    vt_error_set(error, "%s: out of memory", name);
    return NULL;
}

static bool hold_text(line_reader *reader, char *text)
{
    reader->window = text;
    reader->window_length = text ? strlen(text) : 0;
    reader->window_is_last = true;
    return text != NULL;
}

static bool looks_like_utf16(FILE *stream)
{
    unsigned char start[4] = {1, 1, 1, 1};
    size_t count = fread(start, 1, sizeof start, stream);
    return start[0] >= 0xFE || memchr(start, 0, count) != NULL;
}

static bool open_source(line_reader *reader, int64_t limit, vt_error *error)
{
    struct stat about;
    if (stat(reader->name, &about) == 0 && S_ISREG(about.st_mode)) {
        if (about.st_size > limit)
            return vt_fail(error, "%s: the file is larger than the limit of %d MB", reader->name,
                           (int)(limit >> 20));
        FILE *stream = fopen(reader->name, "rb");
        if (stream && !looks_like_utf16(stream)) {
            reader->stream = stream;
            return true;
        }
        if (stream)
            fclose(stream);
    }
    return hold_text(reader, vt_text_load(reader->name, LINES_MAX_HELD_BYTES, error));
}

line_reader *lines_open(const char *path, int64_t limit, vt_error *error)
{
    line_reader *reader = reader_create(path, error);
    if (reader && !open_source(reader, limit, error)) {
        lines_close(reader);
        return NULL;
    }
    return reader;
}

line_reader *lines_from_text(const char *text, const char *name, vt_error *error)
{
    line_reader *reader = reader_create(name, error);
    if (reader && !hold_text(reader, vt_span_clone(vt_span_of(text)))) {
        lines_close(reader);
        vt_error_set(error, "%s: out of memory", name);
        return NULL;
    }
    return reader;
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

/* The window starts at `offset` afterwards. It doubles if it already did, for a long line. */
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
    if (fseeko(reader->stream, (off_t)offset, SEEK_SET) != 0)
        return vt_fail(error, "cannot read: %s", strerror(errno));
    reader->window_length = fread(window, 1, reader->window_capacity, reader->stream);
    reader->window_is_last = reader->window_length < reader->window_capacity;
    return !ferror(reader->stream) || vt_fail(error, "cannot read: %s", strerror(errno));
}

/* In pieces, so that a file whose lines end in CR is not searched to its end for each LF. */
static size_t length_to_line_end(const char *start, size_t available)
{
    for (size_t done = 0; done < available; done += SEARCH_PIECE) {
        const char *piece = start + done;
        size_t size = available - done < SEARCH_PIECE ? available - done : SEARCH_PIECE;
        const char *feed = memchr(piece, '\n', size);
        const char *carriage = memchr(piece, '\r', feed ? (size_t)(feed - piece) : size);
        if (carriage || feed)
            return (size_t)((carriage ? carriage : feed) - start);
    }
    return available;
}

/* Finds the line at `offset` and the bytes that it takes with its line end. False if the window
 * does not hold it whole; `text` then covers what it does hold. */
static bool find_line(const line_reader *reader, int64_t offset, vt_span *text, size_t *taken)
{
    int64_t skipped = offset - reader->window_offset;
    *text = (vt_span){"", 0};
    if (!reader->window || skipped < 0 || skipped > (int64_t)reader->window_length)
        return false;
    const char *start = reader->window + skipped;
    size_t available = reader->window_length - (size_t)skipped;
    size_t length = length_to_line_end(start, available);
    *text = (vt_span){start, length};
    *taken = length < available ? length + 1 : length;
    if (*taken == available)
        return reader->window_is_last;
    if (start[length] == '\r' && start[length + 1] == '\n')
        ++*taken;
    return true;
}

static bool fetch_line(line_reader *reader, int64_t offset, vt_span *text, size_t *taken,
                       vt_error *error)
{
    for (;;) {
        bool whole = find_line(reader, offset, text, taken);
        if (text->length > LINES_MAX_LENGTH)
            return vt_fail(error, "the line is longer than the limit of %d bytes",
                           LINES_MAX_LENGTH);
        if (whole)
            return true;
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
    /* With a mark in front, no line can be taken for the start of a UTF-16 file. */
    vt_buffer marked = {0};
    if (text->length < strlen(utf8_mark) || memcmp(text->start, utf8_mark, strlen(utf8_mark)) != 0)
        vt_buffer_add(&marked, utf8_mark);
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
