/* Rigs that inherit. Each section notes the rows that have been given in it. The other rows of a
 * rig with a parent, and of its shifts, are copied from the nearest ancestor that gives them. */
#ifndef VANTAGE_SETTINGS_INHERITANCE_H
#define VANTAGE_SETTINGS_INHERITANCE_H

#include "camera/settings/sections.h"

#define VT_INHERITS_KEY "inherits"

/* The value that takes a row's setting back. */
#define VT_INHERIT_VALUE "inherit"

enum {
    VT_MAX_LINEAGE = 16 /* rigs in a chain */
};

/* The names of a rig's section and of its ancestors', nearest first. */
typedef struct vt_lineage {
    size_t count;
    const char *rigs[VT_MAX_LINEAGE];
} vt_lineage;

/* What a rig's section gives as `inherits`. */
const char *vt_parent_name(const vt_stored_section *rig);

/* Whether the section of a rig, or of a rig's shift, belongs to a rig that names a parent. */
bool vt_has_parent(const vt_settings *settings, const char *section);

/* For an existing section "rig.NAME". It fails, with as much as it found, at a missing parent or a
 * chain that is too long. */
bool vt_lineage_of(vt_lineage *lineage, const vt_settings *settings, const char *rig,
                   vt_error *error);

/* Whether this key and value would make a rig inherit from itself, which the error then spells out.
 * A loop that is longer than a chain may be is left to vt_lineage_of. */
bool vt_closes_loop(const vt_settings *settings, const char *section, const char *key,
                    const char *value, vt_error *error);

/* Whether this row of this table can be inherited. */
bool vt_is_inheritable(const vt_table *table, const vt_setting *row);

/* False for a row that cannot be inherited. */
bool vt_is_given(const vt_stored_section *section, const vt_setting *row);
void vt_set_given(vt_stored_section *section, const vt_setting *row, bool given);

/* Brings every inherited value, and the defaults that show them, up to date. */
void vt_inherit(vt_settings *settings);

#endif
