#include "camera/record/trace_row.h"

#include <math.h>
#include <string.h>

const char *const vt_trace_column_names[TRACE_COLUMN_COUNT + 1] = {
    "t",         "player",        "mode",     "x",          "y",           "z",
    "yaw",       "pitch",         "roll",     "fov",        "ortho_width", "pivot_x",
    "pivot_y",   "pivot_z",       "zoom",     "arm",        "subject_x",   "subject_y",
    "subject_z", "screen_x",      "screen_y", "spot_x",     "spot_y",      "phase",
    "lock",      "lock_alpha",    "bias_yaw", "bias_pitch", "hidden",      "selected",
    "events",    "subject_alpha", NULL};

trace_row vt_trace_empty_row(void)
{
    trace_row row;
    for (trace_column column = 0; column < TRACE_COLUMN_COUNT; column++)
        row.cells[column] = (trace_cell){(double)NAN, ""};
    return row;
}

vt_number_text vt_trace_format(trace_column column, double number)
{
    if (isnan(number))
        return (vt_number_text){""};
    if (column == TRACE_PLAYER)
        return vt_format_fixed(number, 0);
    return vt_format_fixed(number, column == TRACE_T ? 6 : 4);
}

bool vt_trace_needs_guard(const char *text)
{
    text += strspn(text, "'");
    return text[0] != '\0' && strchr("=+-@", text[0]) != NULL;
}

static void add_text(vt_buffer *csv, const char *text)
{
    bool quoted = strpbrk(text, "\",; \t\r\n") != NULL;
    if (quoted)
        vt_buffer_add(csv, "\"");
    if (vt_trace_needs_guard(text))
        vt_buffer_add(csv, "'");
    for (const char *quote; (quote = strchr(text, '"')) != NULL; text = quote + 1) {
        vt_buffer_add_span(csv, (vt_span){text, (size_t)(quote - text)});
        vt_buffer_add(csv, "\"\"");
    }
    vt_buffer_add(csv, text);
    if (quoted)
        vt_buffer_add(csv, "\"");
}

static void end_cell(vt_buffer *csv, trace_column column)
{
    vt_buffer_add_char(csv, column + 1 < TRACE_COLUMN_COUNT ? ',' : '\n');
}

void vt_trace_add_header(vt_buffer *csv)
{
    for (trace_column column = 0; column < TRACE_COLUMN_COUNT; column++) {
        vt_buffer_add(csv, vt_trace_column_names[column]);
        end_cell(csv, column);
    }
}

void vt_trace_add_row(vt_buffer *csv, const trace_row *row)
{
    for (trace_column column = 0; column < TRACE_COLUMN_COUNT; column++) {
        trace_cell cell = row->cells[column];
        if (cell.text[0] != '\0')
            add_text(csv, cell.text);
        else if (!isnan(cell.number))
            vt_buffer_add(csv, vt_trace_format(column, cell.number).text);
        end_cell(csv, column);
    }
}
