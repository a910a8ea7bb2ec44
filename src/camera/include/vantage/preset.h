/* A preset document: an .ini file held with its comments, order and spacing, so that saving changes
 * only the values that changed. It knows syntax alone; <vantage/settings.h> gives it meaning. */
#ifndef VANTAGE_PRESET_H
#define VANTAGE_PRESET_H

#include <vantage/allocator.h>
#include <vantage/types.h>

VT_BEGIN_DECLS

enum {
    VT_MAX_PRESET_BYTES = 8 * 1024 * 1024,
    VT_MAX_PRESET_LINES = 250000
};

typedef struct vt_preset vt_preset;

/* One line of the document. The strings last until the document is next changed. */
typedef struct vt_preset_entry {
    const char *section; /* lower case; empty above the first header */
    const char *key;     /* lower case; NULL on a header, a comment or a blank line */
    const char *value;   /* without its quotes and comment; NULL when the key is */
    int line;            /* in the file that was read; an added line has its neighbour's */
    bool is_header;
} vt_preset_entry;

/* An empty document, called `name` in errors. NULL when out of memory. */
VT_API vt_preset *vt_preset_create(const char *name);

/* Reads UTF-8 or UTF-16 text. NULL, with "NAME:LINE: cause", on bad syntax or beyond a limit. */
VT_API vt_preset *vt_preset_parse(const void *bytes, size_t size, const char *name,
                                  vt_error *error);

/* The same from a file; NULL too if it cannot be read. */
VT_API vt_preset *vt_preset_load(const char *path, vt_error *error);

/* The same three with an allocator, which may be NULL. The document keeps a copy of it, and takes
 * all of its memory from it. So do its clones. */
VT_API vt_preset *vt_preset_create_with(const vt_allocator *allocator, const char *name);
VT_API vt_preset *vt_preset_parse_with(const vt_allocator *allocator, const void *bytes,
                                       size_t size, const char *name, vt_error *error);
VT_API vt_preset *vt_preset_load_with(const vt_allocator *allocator, const char *path,
                                      vt_error *error);

/* NULL when out of memory. */
VT_API vt_preset *vt_preset_clone(const vt_preset *preset);

/* Accepts NULL. */
VT_API void vt_preset_destroy(vt_preset *preset);

VT_API const char *vt_preset_name(const vt_preset *preset);
VT_API size_t vt_preset_count(const vt_preset *preset);

/* An index past the end gives a blank line. */
VT_API vt_preset_entry vt_preset_at(const vt_preset *preset, size_t index);

/* The last line that sets this key; its `value` is NULL if none does. */
VT_API vt_preset_entry vt_preset_find(const vt_preset *preset, const char *section,
                                      const char *key);

/* Changes a value in place, keeping its comment, or adds it at the end of its section. A NULL key
 * only adds the header. VT_INVALID_ARGUMENT for a bad name or a value with a line break. */
VT_API vt_status vt_preset_set(vt_preset *preset, const char *section, const char *key,
                               const char *value);

/* Removes every line that sets the key; with a NULL key, the header and all of the keys. */
VT_API void vt_preset_remove(vt_preset *preset, const char *section, const char *key);

/* The document as UTF-8, from malloc whatever its allocator. NULL if out of memory. */
VT_API char *vt_preset_text(const vt_preset *preset);

/* The library's own free(). A Windows DLL may have another C runtime than its caller. */
VT_API void vt_preset_text_free(char *text);

/* Replaces the file in one step. On VT_IO_ERROR the old file is untouched. */
VT_API vt_status vt_preset_save(const vt_preset *preset, const char *path, vt_error *error);

VT_END_DECLS
#endif
