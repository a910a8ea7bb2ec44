/* A text file read a line at a time, so that memory use does not grow with its size. It takes what
 * "text/file.h" takes: UTF-8, UTF-16 or Latin-1, with any line ends. */
#ifndef VANTAGE_CAPTURE_LINES_H
#define VANTAGE_CAPTURE_LINES_H

#include "text/text.h"

enum {
    LINES_MAX_LENGTH = 1024 * 1024,          /* bytes in a line */
    LINES_MAX_HELD_BYTES = 128 * 1024 * 1024 /* in UTF-16 or a pipe, which are read whole */
};

typedef struct line_reader line_reader;

/* Zeroed, it is the start of the file. */
typedef struct line_position {
    int64_t offset;
    int lines_before;
} line_position;

/* The text lasts until the next read. */
typedef struct text_line {
    vt_span text;
    int number; /* from 1 */
    bool ended; /* false on a last line that has no line end */
} text_line;

typedef enum read_result {
    READ_ITEM,
    READ_END,
    READ_ERROR
} read_result;

/* NULL if it cannot be read or holds more than `limit` bytes. */
line_reader *lines_open(const char *path, int64_t limit, vt_error *error);

/* Reads a copy of UTF-8 text, called `name` in errors. */
line_reader *lines_from_text(const char *text, const char *name, vt_error *error);

/* Accepts NULL. */
void lines_close(line_reader *reader);

const char *lines_name(const line_reader *reader);

/* Reads the line at `position` and moves the position past it. Any number of positions may share
 * one reader. */
read_result lines_read(line_reader *reader, line_position *position, text_line *line,
                       vt_error *error);

#endif
