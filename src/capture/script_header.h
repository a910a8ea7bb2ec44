/* The lines of a script that come before its first time. A recording puts a copy of each file that
 * it names under that file's line, with `|` before each line of the copy. */
#ifndef VANTAGE_CAPTURE_SCRIPT_HEADER_H
#define VANTAGE_CAPTURE_SCRIPT_HEADER_H

#include "capture/feel_limits.h"
#include "capture/lines.h"

enum {
    SCRIPT_VERSION = 2, /* the newest format, which recordings write */
    SCRIPT_MAX_FPS = 1000,
    SCRIPT_MAX_SIDE = 16384, /* pixels */
    SCRIPT_MAX_PRESETS = 16,
    SCRIPT_MAX_MESHES = 256,
    SCRIPT_PATH_SIZE = 4096
};

typedef struct script_file {
    char *name; /* as the script spells it; NULL if it names none */
    int line;
    bool has_copy;
    vt_buffer copy; /* text, whose first line is the script's `line` + 1; or a file's bytes */
    uint64_t hash;  /* a mesh file's, or a level's */
} script_file;

/* The moment at which a replay opens, and where the subject then is. */
typedef struct script_mark {
    bool given;
    int64_t time; /* ticks */
    bool has_place;
    vt_vec3 place; /* feet, cm */
} script_mark;

typedef struct script_header {
    int version;       /* of the format; an older one keeps the defaults of its time */
    bool is_recording; /* its lines move the bodies, so the controls must not */
    bool is_external;  /* another game recorded it, with <vantage/record.h> */
    int width, height, fps, players;
    uint32_t seed;
    script_file map, heightmap;
    script_file level;                     /* an external recording's, in place of a map */
    script_file meshes[SCRIPT_MAX_MESHES]; /* named as the map names them */
    size_t mesh_count;
    script_file presets[SCRIPT_MAX_PRESETS];
    size_t preset_count;
    feel_limits limits;
    script_mark mark;
} script_header;

/* What a script of the newest format gets when its header says nothing else. */
script_header script_header_defaults(void);

/* Reads from the start of the file and leaves `position` before the first timed line. Free the
 * header afterwards, whatever the result. */
bool script_header_read(script_header *header, line_reader *lines, line_position *position,
                        vt_error *error);

void script_header_write(const script_header *header, vt_buffer *out);
void script_header_free(script_header *header);

/* Parts of the same: a preset's line and copy, or those of the map and its files. A file with
 * no name adds nothing. */
void script_header_write_preset(const script_file *preset, vt_buffer *out);
void script_header_write_map(const script_header *header, vt_buffer *out);

/* Whether a line that starts with this word belongs in the header. */
bool script_header_knows(vt_span word);

/* Names a file and gives it a copy. False when out of memory. */
bool script_file_keep(script_file *file, const char *name, vt_span contents);

/* As vt_next_word, but `1,5` stays one word, so that its decimal comma can be reported. */
bool script_next_field(vt_span *rest, vt_span *field);

#endif
