/* A script or capture (docs/scripts.md). Opening it checks the syntax of every line; its timed
 * lines are then read again as they fall due, so memory use does not grow with its length:
 *
 *     script_cursor commands = script_cursor_for(source, SCRIPT_COMMAND);
 *     while (script_next(source, &commands, now, &line, &error) == READ_ITEM) ... */
#ifndef VANTAGE_CAPTURE_SCRIPT_H
#define VANTAGE_CAPTURE_SCRIPT_H

#include "capture/script_header.h"
#include "capture/script_time.h"

#include <vantage/types.h>

enum {
    SCRIPT_MAX_SHOTS = 10000
};

/* Bits, so that a cursor can ask for several. */
typedef enum script_kind {
    SCRIPT_COMMAND = 1, /* for "input/command.h" */
    SCRIPT_EXPECT = 2,
    SCRIPT_SHOT = 4,
    SCRIPT_FRAME = 8,  /* a frame ends at this time */
    SCRIPT_START = 16, /* ends the setup lines, though more lines of time 0 may follow */
    SCRIPT_END = 32,
    SCRIPT_ACCEPT = 64 /* a `set` that `check --update` has taken from the map or a preset */
} script_kind;

typedef struct script_line {
    int64_t time;
    int number;
    script_kind kind;
    int player;   /* an expect's, from 0 */
    vt_span text; /* a whole command, or what follows another kind's word; until the next read */
} script_line;

typedef struct script {
    const char *name;
    script_header header;
    int64_t end;      /* the time of `end`, or else of the last line */
    unsigned kinds;   /* the script_kinds of its lines */
    vt_error warning; /* such as where a cut recording stops; else empty */

    line_reader *lines;
    line_position first_timed_line;
} script;

typedef struct script_cursor {
    line_position position;
    unsigned kinds;
    int64_t idle_until; /* no line of those kinds comes before this time */
    int64_t passed;     /* the time of the last line that it has gone past */
} script_cursor;

/* Takes over `lines`. NULL, with "FILE:LINE: cause", if any line is bad; a NULL `lines` gives NULL
 * and leaves the error alone. */
script *script_open(line_reader *lines, vt_error *error);

/* The same from a file. */
script *script_load(const char *path, vt_error *error);

/* Accepts NULL. */
void script_close(script *source);

script_cursor script_cursor_for(const script *source, unsigned kinds);

/* The cursor's next line, if it is due at `now`; READ_END if none is, for now. */
read_result script_next(const script *source, script_cursor *cursor, int64_t now, script_line *line,
                        vt_error *error);

/* Moves a cursor forward to `leader` without reading, unless that skips a line later than `now`. */
void script_skip_to(script_cursor *cursor, const script_cursor *leader, int64_t now);

/* Reads the name on a `shot` line. Fails with the bare cause. */
bool script_shot_name(vt_span text, char name[VT_NAME_SIZE], vt_error *error);

/* The path of a script's reference, for the caller to free: with `shot` NULL its trace, else that
 * picture. NULL when out of memory. */
char *script_reference_path(const char *script_path, const char *shot);

#endif
