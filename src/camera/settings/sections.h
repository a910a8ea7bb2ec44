/* The inside of a vt_settings: its tables, and the sections made from them. */
#ifndef VANTAGE_SETTINGS_SECTIONS_H
#define VANTAGE_SETTINGS_SECTIONS_H

#include <vantage/settings.h>

/* The key that adds or deletes a whole section. */
#define VT_REMOVED_KEY "removed"

enum {
    VT_MAX_INHERITED_ROWS = 128 /* in the rig's table, and in the shift's */
};

typedef struct vt_stored_section {
    uint64_t hash; /* of the name, so that a map's thousands of sections are searched quickly */
    bool removable;
    const vt_table *table;
    char *values; /* owns the defaults and the name too, which follow it */
    char *defaults;
    char *name;
    bool inherits;
    uint8_t given[VT_MAX_INHERITED_ROWS / 8]; /* a bit for each row that has been set here */
} vt_stored_section;

struct vt_settings {
    vt_allocator allocator;
    const vt_table *tables[VT_MAX_TABLES];
    size_t most_sections[VT_MAX_TABLES]; /* of each table, as the host has limited them */
    size_t table_count;
    vt_stored_section *sections;
    size_t count, capacity;
};

vt_settings *vt_settings_create_empty_with(const vt_allocator *allocator);

/* Each takes a name in lower case. */
vt_stored_section *vt_section_find(const vt_settings *settings, const char *name);

/* Whether `child`, which lies below `parent`, creates it and is removed with it. A host's section
 * never belongs to one of a table that yields. */
bool vt_section_can_own(const vt_settings *settings, const char *parent, const char *child);

/* Whether the set may gain a section of this table and name. Fails with the bare cause. */
bool vt_section_fits(const vt_settings *settings, const vt_table *table, const char *name,
                     vt_error *error);

/* Makes the section, with its parent and children, unless it exists. It must have a table. */
vt_status vt_section_ensure(vt_settings *settings, const char *name, vt_error *error);
void vt_section_remove(vt_settings *settings, const char *name);

/* Takes on the changes made to a clone, which is then fit only to be destroyed. The sections that
 * remain stay where they are in memory, because callers hold pointers to their values. */
void vt_settings_commit(vt_settings *settings, vt_settings *changed);

/* Appends the known section name, or full key, nearest to this one, if any is near, and says
 * whether one was. */
bool vt_suggest_name(const vt_settings *settings, const char *wrong, bool with_key,
                     vt_error *error);

/* Words the error for a key that the section does not have, with the nearest known one. */
void vt_describe_unknown_key(const vt_settings *settings, const char *section, const char *key,
                             vt_error *error);

/* vt_settings_set, with the key already split and in lower case. It leaves
 * vt_closes_loop and vt_inherit to the caller. */
vt_status vt_section_set(vt_settings *settings, const char *section, const char *key,
                         const char *value, vt_error *error);

#endif
