/* How tables and their sections nest: "rig.*" holds "rig.*.shift.*", and so "rig.aim" holds
 * "rig.aim.shift.look_up". */
#ifndef VANTAGE_UI_PANEL_SECTIONS_H
#define VANTAGE_UI_PANEL_SECTIONS_H

#include "ui/gui/gui.h"

#include <vantage/settings.h>

/* The sections of one table that share an owner, such as the shifts of one rig. */
typedef struct section_set {
    const vt_table *table;
    gui_text prefix; /* of their names, such as "rig.aim.shift." */
    gui_text noun;   /* for one of them, such as "shift" */
} section_set;

bool table_takes_names(const vt_table *table);

/* The table within whose sections this one's lie; NULL at the top. */
const vt_table *table_parent(const vt_settings *settings, const vt_table *table);

/* The table whose sections lie within this one's, such as shifts for a rig; NULL for none. */
const vt_table *table_child(const vt_settings *settings, const vt_table *table);

/* `owner` is a section of the parent table, or empty at the top. The table must take names. */
section_set section_set_of(const vt_settings *settings, const vt_table *table, const char *owner);

/* The part of a section's name that the user chose; NULL if it is not of this family. */
const char *name_in_set(const section_set *group, vt_section section);

/* The name of the section that holds this one; empty at the top. */
gui_text section_owner(const vt_settings *settings, vt_section section);

/* How many settings differ from their defaults, in it and in the sections that it holds. */
size_t section_tuned_count(const vt_settings *settings, vt_section section);

#endif
