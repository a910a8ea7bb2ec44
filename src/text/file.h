/* Reading text files as people save them, and writing files in one step. Errors name the file. */
#ifndef VANTAGE_TEXT_FILE_H
#define VANTAGE_TEXT_FILE_H

#include "platform/platform.h"
#include "text/text.h"

/* The file's bytes with a terminator after them, for the caller to free. NULL if it cannot be read
 * or holds more than `limit` bytes. */
char *vt_file_read(const char *path, size_t limit, size_t *size, vt_error *error);

/* Reads no more than the file's first `count` bytes into an empty buffer. */
bool vt_file_read_start(vt_buffer *bytes, const char *path, size_t count, vt_error *error);

/* Fails on more than `limit` bytes of text, naming the line in which they pass it. */
bool vt_text_fits(const void *bytes, size_t size, size_t limit, const char *name, vt_error *error);

/* Whether a text file's first bytes show it to be UTF-16. Two are enough. */
bool vt_is_utf16(const void *bytes, size_t size);

/* UTF-8 or UTF-16, with or without a byte-order mark, as terminated UTF-8 whose lines end in \n,
 * for the caller to free. Bytes that are not UTF-8 are taken as Latin-1, and a no-break space
 * outside quotes as a space. NULL if it is not text. */
char *vt_text_decode(const void *bytes, size_t size, const char *name, vt_error *error);

/* The same into `*text`, which is from the allocator and is left NULL on failure. */
vt_status vt_text_decode_with(const vt_allocator *allocator, char **text, const void *bytes,
                              size_t size, const char *name, vt_error *error);

/* Reads a file, checks it with vt_text_fits and decodes it. */
char *vt_text_load(const char *path, size_t limit, vt_error *error);

/* A file written beside its destination and moved over it only when whole. A link is followed, and
 * a device or pipe is written directly. */
typedef struct vt_output {
    FILE *stream;
    char path[VT_PATH_SIZE];
    char temporary_path[VT_PATH_SIZE + 48]; /* empty when writing directly */
} vt_output;

bool vt_output_open(vt_output *output, const char *path, vt_error *error);

/* Each ends the output. A failed commit, like a discard, leaves the old file as it was. */
bool vt_output_commit(vt_output *output, vt_error *error);
void vt_output_discard(vt_output *output);

/* Open, write and commit. */
bool vt_file_write(const char *path, const void *bytes, size_t size, vt_error *error);

/* The file's name from its last dot on; empty if it has none. */
const char *vt_path_ending(const char *path);

/* The length of the "/", "C:", "C:/" or "//server/share/" that a path starts with; 0 if it is
 * relative. Only Windows has the last three, and there a backslash counts as a slash. */
size_t vt_path_root_length(const char *path);

/* The part of a path after its folder. */
const char *vt_path_name(const char *path);

static inline bool vt_path_has_folder(const char *path)
{
    return vt_path_name(path) != path;
}

/* Fails on a character that this system forbids in the name of a file. */
bool vt_path_is_allowed(const char *path, vt_error *error);

/* Adds what vt_path_beside gives. */
void vt_buffer_add_path_beside(vt_buffer *path, const char *file, const char *relative);

/* The reverse: adds the path of `file` as seen from the folder that holds `from`. False if that
 * folder or the file does not exist. */
bool vt_buffer_add_path_from(vt_buffer *path, const char *from, const char *file);

/* The rest is not in the library: link platform_dep. */

/* Makes a folder and any missing parents. */
bool vt_folder_create(const char *path, vt_error *error);

/* Makes the folder in which a file is to be written. */
bool vt_folder_create_for(const char *file, vt_error *error);

/* A folder does not count. */
bool vt_file_exists(const char *path);

/* A printf format's text, for the caller to free; NULL when out of memory. */
VT_PRINTF(1, 2) char *vt_text_printf(const char *format, ...);

/* `relative` as seen from the folder that holds `file`, for the caller to free; an absolute path
 * stays as it is, and backslashes count as slashes. NULL when out of memory. */
char *vt_path_beside(const char *file, const char *relative);

#endif
