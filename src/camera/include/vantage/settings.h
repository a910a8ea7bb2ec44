/* A set of settings structs, one for each section, found by name and filled from presets:
 *
 *     void tune(vt_chase *camera, vt_settings *settings, vt_error *error)
 *     {
 *         vt_settings_load(settings, "sedan.ini", error);
 *         const void *values = vt_settings_values(settings, "chase");
 *         vt_chase_configure(camera, (const vt_chase_settings *)values, error);
 *     }
 *
 * Naming a section under a table's `*` creates it with its defaults. Each such section also takes
 * the key `removed`: on deletes it with its children, and off only makes sure that it exists.
 *
 * A rig that `inherits` reads its parent's value for each key that has not been set in it, as do
 * its shifts from the parent's of the same name. The value `inherit` takes a key's setting back. */
#ifndef VANTAGE_SETTINGS_H
#define VANTAGE_SETTINGS_H

#include <vantage/preset.h>
#include <vantage/table.h>

VT_BEGIN_DECLS

enum {
    VT_MAX_TABLES = 128, /* the library's own included */
    VT_MAX_SECTIONS = 32768
};

typedef struct vt_settings vt_settings;

/* The pointers last until a section is removed or the set is copied over. */
typedef struct vt_section {
    const char *name;      /* in full, lower case, such as "rig.aim.shift.look_up" */
    const vt_table *table; /* NULL when there is no such section */
    const void *values;    /* the table's struct */
    const void *defaults;  /* the same struct as it started, or as it is inherited */
    bool removable;
    bool inherits; /* it is a rig with a parent, or a shift of one */
} vt_section;

/* One difference between two sets. Setting `key` to `after` makes the first like the second. */
typedef void vt_change_fn(void *context, const char *key, const char *before, const char *after);

/* Every table of the library, at its defaults. NULL when out of memory. */
VT_API vt_settings *vt_settings_create(void);

/* The same with an allocator, which may be NULL. The set keeps a copy of it, and takes all of its
 * memory from it, loading included. So do its clones. */
VT_API vt_settings *vt_settings_create_with(const vt_allocator *allocator);

/* No tables at all. NULL when out of memory. */
VT_API vt_settings *vt_settings_create_empty(void);

/* NULL when out of memory. */
VT_API vt_settings *vt_settings_clone(const vt_settings *settings);

/* Makes `to` the same as `from`, but for its allocator. VT_OUT_OF_MEMORY leaves it alone. */
VT_API vt_status vt_settings_copy(vt_settings *to, const vt_settings *from);

/* Accepts NULL. */
VT_API void vt_settings_destroy(vt_settings *settings);

/* Adds a table, which must outlive the set. VT_FULL beyond VT_MAX_TABLES; VT_INVALID_ARGUMENT if
 * its section is taken or one of its defaults is not valid. It takes its sections over from any
 * table that `yields`, so check vt_section.table before casting the values of such a section. */
VT_API vt_status vt_settings_register(vt_settings *settings, const vt_table *table);

/* Refuses any section of a registered table beyond the first `most`, as VT_FULL with its file and
 * line. It is for a host with room for only so many. VT_NOT_FOUND if the table is not registered.
 */
VT_API vt_status vt_settings_limit(vt_settings *settings, const vt_table *table, size_t most);

/* The registered tables in order, then NULL. */
VT_API const vt_table *vt_settings_table_at(const vt_settings *settings, size_t index);

/* The table that a section of this name has or would have; NULL if nobody registered one. */
VT_API const vt_table *vt_settings_table_for(const vt_settings *settings, const char *section);

/* Sections are listed in the order that they were made. */
VT_API size_t vt_settings_count(const vt_settings *settings);
VT_API vt_section vt_settings_at(const vt_settings *settings, size_t index);
VT_API vt_section vt_settings_find(const vt_settings *settings, const char *section);

/* The section's struct; NULL if there is no such section. */
VT_API const void *vt_settings_values(const vt_settings *settings, const char *section);

/* Sets a full key, such as "topdown.speed", from text. VT_NOT_FOUND offers the nearest key;
 * VT_INVALID_SETTINGS says what the key takes. Neither changes anything. */
VT_API vt_status vt_settings_set(vt_settings *settings, const char *key, const char *value,
                                 vt_error *error);

/* Makes a new section of the same table with this one's values, and copies of the sections below
 * it. Both names are in full, such as "rig.aim". VT_REFUSED if the new one is taken. A failure
 * changes nothing. */
VT_API vt_status vt_settings_duplicate(vt_settings *settings, const char *section,
                                       const char *new_section, vt_error *error);

/* The same, but the old section goes, and the library's settings that named it follow. VT_REFUSED
 * too for a section that always exists. */
VT_API vt_status vt_settings_rename(vt_settings *settings, const char *section,
                                    const char *new_section, vt_error *error);

/* Writes a full key's value as text. VT_NOT_FOUND writes an empty text. */
VT_API vt_status vt_settings_get(const vt_settings *settings, const char *key, char *text,
                                 size_t size);

/* Sets all of the preset's values or, with "FILE:LINE: cause", none. Sections that nobody
 * registered, and unknown keys of a table that `yields`, are passed over. */
VT_API vt_status vt_settings_apply(vt_settings *settings, const vt_preset *preset, vt_error *error);

/* Reads a preset file and applies it. */
VT_API vt_status vt_settings_load(vt_settings *settings, const char *path, vt_error *error);

/* Finds the next section or key that vt_settings_apply passes over, from line `*cursor` on (start
 * at 0), and words it as "FILE:LINE: ..." with the nearest known name. It leaves out the sections
 * that `declare.sections` lists. Returns false at the end. */
VT_API bool vt_settings_next_unknown(const vt_settings *settings, const vt_preset *preset,
                                     size_t *cursor, vt_error *notice);

/* Writes into the preset each value that it already holds, that differs from its default, or that
 * differs from `base`: the settings that the preset will be applied over, or NULL. Comments, and
 * whatever vt_settings_apply passes over, stay. It fails as vt_settings_apply does on a section it
 * cannot upgrade. */
VT_API vt_status vt_settings_store(const vt_settings *settings, const vt_settings *base,
                                   vt_preset *preset, vt_error *error);

/* vt_settings_store for a preset that will be used in other levels too. It leaves out the boundary
 * and each region, zone, rail and bookmark that is just as `level` has it, unless the preset holds
 * it already or one that is written refers to it. */
VT_API vt_status vt_settings_store_feel(const vt_settings *settings, const vt_settings *level,
                                        vt_preset *preset, vt_error *error);

/* Reports each difference, sections added and removed included. Returns how many; `report` may be
 * NULL. Both sets must have the same tables. */
VT_API size_t vt_settings_diff(const vt_settings *before, const vt_settings *after,
                               vt_change_fn *report, void *context);

VT_END_DECLS
#endif
