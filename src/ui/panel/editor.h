/* What the pages of the tuning panel share: the settings being edited, where the user is among
 * them, and the one way to change them. */
#ifndef VANTAGE_UI_PANEL_EDITOR_H
#define VANTAGE_UI_PANEL_EDITOR_H

#include "ui/frame.h"

#include <vantage/checker.h>

enum {
    MAX_FINDINGS = 64 /* that are shown */
};

typedef enum panel_tab {
    TAB_SETTINGS,
    TAB_SCENE,
    TAB_PRESETS,
    TAB_CHECKER,
    TAB_SOLVE, /* only with a timeline */
    TAB_COUNT
} panel_tab;

typedef struct finding {
    char key[VT_KEY_SIZE];
    gui_text message;
} finding;

/* The point of a curve or polygon that was last touched. */
typedef struct point_grip {
    gui_id canvas;
    int index;
    ui_rect extent; /* held still through a drag */
} point_grip;

/* Where the Presets tab will save. Zeroed, it is where the preset in use is. */
typedef struct save_choice {
    bool chosen; /* the user has changed either field below */
    char name[GUI_TEXT_SIZE];
    bool in_working_folder;
} save_choice;

/* What a name is being typed for. */
typedef enum naming {
    NAMING_NEW,
    NAMING_COPY,
    NAMING_RENAME
} naming;

/* Zeroed, it shows the list of all tables. */
typedef struct editor {
    const ui_frame *frame; /* these two last for one pass */
    const vt_settings *settings;
    int player;

    panel_tab tab;
    char search[VT_KEY_SIZE];  /* not empty shows what matches, over the page */
    const vt_table *listed;    /* a list of this table's sections; or NULL */
    char section[VT_KEY_SIZE]; /* a page of this section's settings; or empty */
    char group[VT_NAME_SIZE];  /* the part of a long section that shows; else its first */
    naming naming;             /* of the page's own section, while its field is open */
    gui_scroll scroll;

    gui_id refused; /* the field whose text `refusal` is about */
    vt_error refusal;
    point_grip grip;
    finding findings[MAX_FINDINGS];
    size_t finding_count; /* may exceed MAX_FINDINGS */

    void *draft; /* for the owner to free */
    size_t draft_capacity;
} editor;

/* One setting of one section. */
typedef struct setting_ref {
    vt_section section;
    const vt_setting *row;
} setting_ref;

/* Starts a pass, and runs the checker. */
void editor_begin(editor *e, const ui_frame *frame, const vt_settings *settings);

/* Each goes to the top of another page. A NULL table is the list of all tables. */
void editor_open_tab(editor *e, panel_tab tab);
void editor_open_list(editor *e, const vt_table *table);
void editor_open_section(editor *e, const char *section);
void editor_open_search(editor *e, const char *words);

gui_text setting_key(setting_ref setting);

/* Whether the setting does anything in this game, given the other values of its section. If not,
 * `reason` completes a sentence that begins with its key. */
bool setting_acts(setting_ref setting, gui_text *reason);

/* The setting's field within a struct of its table. */
void *setting_field(setting_ref setting, void *values);

/* A copy of the section's struct to change and then commit; NULL when out of memory. It lasts until
 * the next draft. */
void *editor_draft(editor *e, setting_ref setting);

/* Asks for the setting to become what it is in `values`, unless it already is. */
void editor_commit(editor *e, setting_ref setting, const void *values);

void editor_set(editor *e, const char *key, const char *value);

/* editor_set as a vt_change_fn, whose context is the editor. */
vt_change_fn editor_take_change;

/* After a field's text was accepted: keeps editing it, and has editor_show_refusal say why. */
void editor_refuse(editor *e, const char *field, const vt_error *reason);
void editor_show_refusal(editor *e, ui_rect *column, const char *field);

/* The sections of one table that share an owner, such as the shifts of one rig. Sections nest as
 * their tables do: "rig.*" holds "rig.*.shift.*", so "rig.aim" holds "rig.aim.shift.look_up". */
typedef struct section_set {
    const vt_table *table;
    gui_text prefix; /* of their names, such as "rig.aim.shift." */
    gui_text noun;   /* for one of them, such as "shift" */
} section_set;

bool table_takes_names(const vt_table *table);
bool table_is_of_shifts(const vt_table *table);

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

/* False for settings of a feature that this platform lacks. */
bool editor_offers(const editor *e, const vt_table *table);

#endif
