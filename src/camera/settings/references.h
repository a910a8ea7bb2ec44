/* The names that settings hold of other things: rigs, regions, zones, cameras and drivers. The
 * checker, renaming and saving all find them here. */
#ifndef VANTAGE_SETTINGS_REFERENCES_H
#define VANTAGE_SETTINGS_REFERENCES_H

#include "text/text.h"

#include <vantage/rule.h>
#include <vantage/settings.h>

typedef enum vt_name_kind {
    VT_NAME_OF_RIG,
    VT_NAME_OF_REGION,
    VT_NAME_OF_ZONE,
    VT_NAME_OF_CAMERA, /* as zones and rules request it: a rail or a sequence by its name */
    VT_NAME_OF_SHOT,   /* a camera, a rail or a rig */
    VT_NAME_OF_MODE,   /* as the director knows a camera: every rail is "rail" */
    VT_NAME_OF_DRIVER
} vt_name_kind;

typedef struct vt_reference {
    vt_name_kind kind;
    char name[VT_NAME_SIZE];
    const char *key; /* that holds it; NULL if it is part of the section's name */
    size_t offset;   /* of the name within that text; 0 for a driver in a rule */
    bool is_implied; /* the key is empty, which stands for the section's own name */
} vt_reference;

typedef struct vt_references {
    size_t count;
    vt_reference items[2 * VT_MAX_CONDITIONS];
} vt_references;

void vt_references_of(vt_references *found, vt_section section);

/* Whether each section of the table gives its name to a thing of this kind. */
bool vt_table_gives_names(const vt_table *table, vt_name_kind kind);

/* The section that a reference names; its table is NULL if there is none. */
vt_section vt_referenced_section(const vt_settings *settings, const vt_reference *reference);

/* Whether the table's sections say where things are, and so belong to a level. */
bool vt_is_level_table(const vt_table *table);

/* The last part of a section's name. */
const char *vt_own_name(const char *section);

#endif
