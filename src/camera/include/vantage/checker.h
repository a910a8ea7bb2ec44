/* Finds settings that are each in range but cannot mean what their author wanted: limits that
 * cross, a spot beyond `reach`, a shift that can never act, a name that refers to nothing. */
#ifndef VANTAGE_CHECKER_H
#define VANTAGE_CHECKER_H

#include <vantage/scene.h>
#include <vantage/settings.h>

VT_BEGIN_DECLS

enum {
    VT_NAME_LIST_SIZE = 512
};

/* The section [declare], in which a preset lists what its own game supplies. Each is a list of
 * names, split by commas or spaces. */
typedef struct vt_declare_settings {
    char sections[VT_NAME_LIST_SIZE]; /* each covers the sections below it too */
    char cameras[VT_NAME_LIST_SIZE];
    char drivers[VT_NAME_LIST_SIZE];
} vt_declare_settings;

VT_API extern const vt_table vt_declare_table;

/* Its texts last only for the callback. */
typedef struct vt_finding {
    const char *key;       /* in full, such as "rig.aim.reach"; a blend's section for its names */
    const char *other_key; /* the key that it contradicts, in full; empty if there is none */
    const char *message;   /* starts with `key` */
    const char *missing;   /* the name that refers to nothing, if that is the fault; else empty */
} vt_finding;

typedef void vt_finding_fn(void *context, const vt_finding *finding);

/* What exists beyond the settings. */
typedef struct vt_check_scope {
    const char *const *cameras; /* your own, beside `declare.cameras`, ending in NULL; or NULL */
    bool has_level; /* the settings include a level's, so a zone that a rule names must be there */
    const vt_scene *scene; /* in the library's axes, to find rails that meet a solid; or NULL */
} vt_check_scope;

/* Checks every section that belongs to the library, judging framing on a 16:9 screen. It passes
 * over the names of cameras and drivers, since your program may have its own. Returns the number of
 * findings: 0 for null settings. `report` may be NULL. */
VT_API size_t vt_settings_check(const vt_settings *settings, vt_finding_fn *report, void *context);

/* The same, and unless `scope` is NULL, the names of cameras and drivers too. */
VT_API size_t vt_settings_check_in(const vt_settings *settings, const vt_check_scope *scope,
                                   vt_finding_fn *report, void *context);

/* Whether the row takes this text both as it is and with its commas read as decimal commas, as with
 * the points "100,5 200,5". If so, `notice` says how it is read and how to write each meaning. */
VT_API bool vt_setting_is_ambiguous(const vt_setting *row, const char *text, vt_error *notice);

VT_END_DECLS
#endif
