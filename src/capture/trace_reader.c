#include "capture/trace_reader.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_CELLS = 1024,
    MAX_LINES_ABOVE_HEADER = 50,
    ABSENT = -1
};

static const int64_t max_file_bytes = (int64_t)16 << 30;

struct trace_reader {
    line_reader *lines;
    line_position position;
    int row_line;
    char separator;
    heading_fn *column_named;
    const void *context;
    int cell_of[TRACE_COLUMN_COUNT]; /* or ABSENT */
    double scales[TRACE_COLUMN_COUNT];
    int needed_cells, header_cells;
    vt_buffer unknown_columns;

    vt_buffer texts; /* the row's cells, each terminated */
    size_t starts[MAX_CELLS];
    int cell_count;
    bool in_quotes;
};

static const char *cell_text(const trace_reader *reader, int cell)
{
    return reader->texts.text + reader->starts[cell];
}

static void end_cell(trace_reader *reader)
{
    vt_buffer_add_span(&reader->texts, (vt_span){"", 1});
    if (++reader->cell_count < MAX_CELLS)
        reader->starts[reader->cell_count] = reader->texts.length;
}

/* A quote opens only at the start of a cell, blanks aside. */
static bool at_cell_start(const trace_reader *reader)
{
    const char *cell = vt_buffer_text(&reader->texts) + reader->starts[reader->cell_count];
    return cell[strspn(cell, " ")] == '\0';
}

static void split_line(trace_reader *reader, vt_span line)
{
    const char *end = line.start + line.length;
    for (const char *at = line.start; at < end && reader->cell_count < MAX_CELLS; at++) {
        const char *plain = at;
        while (at < end && *at != '"' && (reader->in_quotes || *at != reader->separator))
            at++;
        vt_buffer_add_span(&reader->texts, (vt_span){plain, (size_t)(at - plain)});
        if (at == end || reader->texts.failed)
            return;
        bool doubled = reader->in_quotes && at + 1 < end && at[1] == '"';
        if (*at != '"')
            end_cell(reader);
        else if (doubled || (!reader->in_quotes && !at_cell_start(reader)))
            vt_buffer_add(&reader->texts, "\"");
        else
            reader->in_quotes = !reader->in_quotes;
        at += doubled;
    }
}

static void begin_row(trace_reader *reader, const text_line *line)
{
    vt_buffer_clear(&reader->texts);
    reader->cell_count = 0;
    reader->in_quotes = false;
    reader->row_line = line->number;
    split_line(reader, line->text);
}

static bool end_row(trace_reader *reader, vt_error *error)
{
    if (reader->cell_count >= MAX_CELLS)
        return vt_fail(error, "the row has more than %d cells", MAX_CELLS);
    end_cell(reader);
    return !reader->texts.failed || vt_fail(error, "out of memory");
}

/* "Pivot X" is pivot_x. */
static int trace_column_named(const void *context, const char *heading, double *scale)
{
    (void)context;
    *scale = 1;
    char name[32];
    vt_span_copy(name, sizeof name, vt_span_trim(vt_span_of(heading)));
    for (char *blank; (blank = strchr(name, ' ')) != NULL;)
        *blank = '_';
    return vt_span_choice(vt_span_of(name), vt_trace_column_names);
}

/* A header names `t` and at least one more column. */
static bool is_header(trace_reader *reader, const text_line *line, char separator)
{
    reader->separator = separator;
    begin_row(reader, line);
    if (!end_row(reader, NULL))
        return false;
    bool has_time = false;
    bool has_other = false;
    for (int cell = 0; cell < reader->cell_count; cell++) {
        int column = reader->column_named(reader->context, cell_text(reader, cell), &(double){1});
        has_time = has_time || column == TRACE_T;
        has_other = has_other || column > TRACE_PLAYER;
    }
    return has_time && has_other;
}

static bool map_columns(trace_reader *reader, vt_error *error)
{
    for (trace_column column = 0; column < TRACE_COLUMN_COUNT; column++)
        reader->cell_of[column] = ABSENT;
    reader->header_cells = reader->cell_count;
    for (int cell = 0; cell < reader->cell_count; cell++) {
        double scale = 1;
        int column = reader->column_named(reader->context, cell_text(reader, cell), &scale);
        vt_span heading = vt_span_trim(vt_span_of(cell_text(reader, cell)));
        if (column == HEADING_UNKNOWN && heading.length > 0)
            vt_buffer_printf(&reader->unknown_columns, "%s%.*s",
                             reader->unknown_columns.length > 0 ? ", " : "", VT_SPAN_ARG(heading));
        if (column < 0)
            continue;
        if (reader->cell_of[column] != ABSENT) {
            vt_error_set(error, "two columns are called '%s'", vt_trace_column_names[column]);
            return vt_fail_at(error, lines_name(reader->lines), reader->row_line);
        }
        reader->cell_of[column] = cell;
        reader->scales[column] = scale;
        /* Some programs leave off the empty cells at the end of a row. */
        if (column <= TRACE_ARM)
            reader->needed_cells = cell + 1;
    }
    return true;
}

static bool read_header(trace_reader *reader, vt_error *error)
{
    for (int i = 0; i < MAX_LINES_ABOVE_HEADER; i++) {
        text_line line;
        read_result result = lines_read(reader->lines, &reader->position, &line, error);
        if (result == READ_ERROR)
            return false;
        if (result == READ_END)
            break;
        for (const char *separator = ",;\t"; *separator; separator++)
            if (is_header(reader, &line, *separator))
                return map_columns(reader, error);
    }
    vt_error_set(error, "this is not a trace: no header names 't' and a column such as 'yaw'");
    return vt_fail_at(error, lines_name(reader->lines), 1);
}

static trace_reader *open_with(line_reader *lines, heading_fn *column_named, const void *context,
                               vt_error *error)
{
    if (!lines)
        return NULL;
    trace_reader *reader = calloc(1, sizeof *reader);
    if (!reader) {
        vt_error_set(error, "%s: out of memory", lines_name(lines));
        lines_close(lines);
        return NULL;
    }
    reader->lines = lines;
    reader->column_named = column_named;
    reader->context = context;
    if (read_header(reader, error))
        return reader;
    trace_reader_close(reader);
    return NULL;
}

trace_reader *trace_reader_open(line_reader *lines, vt_error *error)
{
    return open_with(lines, trace_column_named, NULL, error);
}

trace_reader *trace_reader_load(const char *path, vt_error *error)
{
    return trace_reader_load_with(path, trace_column_named, NULL, error);
}

trace_reader *trace_reader_load_with(const char *path, heading_fn *column_named,
                                     const void *context, vt_error *error)
{
    return open_with(lines_open(path, max_file_bytes, error), column_named, context, error);
}

void trace_reader_close(trace_reader *reader)
{
    if (!reader)
        return;
    lines_close(reader->lines);
    vt_buffer_free(&reader->texts);
    vt_buffer_free(&reader->unknown_columns);
    free(reader);
}

bool trace_reader_has(const trace_reader *reader, trace_column column)
{
    return reader->cell_of[column] != ABSENT;
}

const char *trace_reader_unknown_columns(const trace_reader *reader)
{
    return vt_buffer_text(&reader->unknown_columns);
}

int trace_reader_line(const trace_reader *reader)
{
    return reader->row_line;
}

static bool parse_cell(trace_reader *reader, trace_column column, trace_cell *cell, vt_error *error)
{
    char *text = reader->texts.text + reader->starts[reader->cell_of[column]];
    vt_span trimmed = vt_span_trim(vt_span_of(text));
    if (trimmed.length == 0)
        return true;
    text += trimmed.start - text;
    text[trimmed.length] = '\0';
    if (trace_is_text(column)) {
        cell->text = text + (text[0] == '\'' && vt_trace_needs_guard(text));
        return true;
    }
    char *comma = strchr(text, ',');
    if (comma && reader->separator != ',' && !strchr(text, '.') && !strchr(comma + 1, ','))
        *comma = '.';
    if (vt_parse_double(trimmed, &cell->number, error)) {
        cell->number *= reader->scales[column];
        return true;
    }
    vt_error_prepend(error, "%s: ", vt_trace_column_names[column]);
    return false;
}

static bool has_text_from(const trace_reader *reader, int first_cell)
{
    for (int cell = first_cell; cell < reader->cell_count; cell++)
        if (vt_span_trim(vt_span_of(cell_text(reader, cell))).length > 0)
            return true;
    return false;
}

static bool parse_row(trace_reader *reader, trace_row *row, vt_error *error)
{
    if (reader->cell_count < reader->needed_cells || has_text_from(reader, reader->header_cells))
        return vt_fail(error, "the row has %d cells where the header has %d", reader->cell_count,
                       reader->header_cells);
    *row = vt_trace_empty_row();
    for (trace_column column = 0; column < TRACE_COLUMN_COUNT; column++) {
        bool present =
            trace_reader_has(reader, column) && reader->cell_of[column] < reader->cell_count;
        if (present && !parse_cell(reader, column, &row->cells[column], error))
            return false;
    }
    return !isnan(row->cells[TRACE_T].number) || vt_fail(error, "the row has no time");
}

/* A spreadsheet's error, such as #REF!, starts a row and not a comment. `line` is not empty. */
static bool is_comment(vt_span line, char separator)
{
    if (line.start[0] != '#')
        return false;
    const char *end = memchr(line.start, separator, line.length);
    vt_span cell = {line.start, end ? (size_t)(end - line.start) : 0};
    bool is_error = cell.length > 0 && !memchr(cell.start, ' ', cell.length) &&
                    (end[-1] == '!' || end[-1] == '?' || vt_span_is(cell, "#N/A"));
    return !is_error;
}

read_result trace_reader_next(trace_reader *reader, trace_row *row, vt_error *error)
{
    for (;;) {
        text_line line;
        read_result result = lines_read(reader->lines, &reader->position, &line, error);
        if (result != READ_ITEM)
            return result;
        vt_span trimmed = vt_span_trim(line.text);
        if (trimmed.length == 0 || is_comment(trimmed, reader->separator))
            continue;
        begin_row(reader, &line);
        /* A quoted cell may run over several lines. */
        while (reader->in_quotes && reader->texts.length <= LINES_MAX_LENGTH &&
               lines_read(reader->lines, &reader->position, &line, NULL) == READ_ITEM) {
            vt_buffer_add(&reader->texts, "\n");
            split_line(reader, line.text);
        }
        bool split =
            reader->in_quotes ? vt_fail(error, "a quote is never closed") : end_row(reader, error);
        if (split && !has_text_from(reader, 0))
            continue;
        if (split && parse_row(reader, row, error))
            return READ_ITEM;
        vt_error_locate(error, lines_name(reader->lines), reader->row_line);
        return READ_ERROR;
    }
}
