/* Setting tables. One table describes one settings struct: each field's key, type, default, range,
 * unit and effect. Defaults, validation, presets and tuning tools are all driven by it, and a host
 * may describe its own structs in the same way:
 *
 *     typedef struct my_car {
 *         float speed;
 *     } my_car;
 *     extern const vt_table my_car_table;
 *
 *     static const vt_setting rows[] = {
 *         {VT_NUMBER(my_car, speed), .default_text = "900", VT_RANGE(0, 1e5f), VT_SLIDER(0, 3000),
 *          .unit = "cm/s", .help = "Top speed on level ground."},
 *     };
 *     const vt_table my_car_table = {.section = "car", .title = "Car", VT_ROWS(my_car, rows)};
 *
 * C++20 needs every member named, and in the order of its struct. */
#ifndef VANTAGE_TABLE_H
#define VANTAGE_TABLE_H

#include <vantage/types.h>

VT_BEGIN_DECLS

enum {
    VT_KEY_SIZE = 256,    /* bytes in a full key, such as "rig.aim.distance" */
    VT_VALUE_SIZE = 20480 /* bytes in the text of the longest value */
};

/* What an optional number holds while it is written `auto`. */
#define VT_AUTO (-1.0f)

typedef enum vt_setting_type {
    VT_SETTING_FLAG,    /* bool */
    VT_SETTING_INTEGER, /* int */
    VT_SETTING_NUMBER,  /* float */
    VT_SETTING_CHOICE,  /* an enum counted from 0 */
    VT_SETTING_VEC2,    /* vt_vec2 */
    VT_SETTING_VEC3,    /* vt_vec3 */
    VT_SETTING_POINTS2, /* struct { int count; vt_vec2 items[N]; } */
    VT_SETTING_POINTS3, /* struct { int count; vt_vec3 items[N]; } */
    VT_SETTING_TEXT     /* char[N], UTF-8 */
} vt_setting_type;

typedef struct vt_setting {
    const char *key; /* lower case, without the section */
    vt_setting_type type;
    size_t offset, size;          /* of the field in its struct; at most 4096 bytes in size */
    const char *default_text;     /* as a preset would write it */
    float min, max;               /* every number of the value lies within these */
    float slider_min, slider_max; /* the span worth dragging; equal means the whole range */
    const char *unit;             /* or NULL */
    const char *help;             /* one sentence on what it does to the picture */
    const char *group;            /* starts a heading that runs to the next; or NULL */
    const char *label;            /* a plain name to show beside the key; or NULL */
    const char *const *choices;   /* a choice's names, ending in NULL */
    bool optional;                /* a number that may be `auto`; its range starts at 0 or more */
    /* Further rules for a text; or NULL. It gives the bare cause. */
    bool (*accepts)(const char *text, vt_error *error);
} vt_setting;

struct vt_preset;

typedef struct vt_table {
    const char *section; /* its name in presets; `*` stands for any one name, as in "rig.*" */
    const char *title;
    const vt_setting *rows;
    size_t row_count;
    size_t size;                 /* of the struct, bytes */
    const char *const *built_in; /* sections under a `*` that always exist, ending in NULL */
    const char *const *children; /* sections that come with each of these, named from it on */
    /* Changes the defaults for one named section; or NULL. */
    void (*adjust_defaults)(const char *section, void *values);
    /* Rewrites a section that has a `version` key, before it is read; or NULL. Its errors name
     * the file and line. */
    vt_status (*upgrade)(struct vt_preset *preset, const char *section, vt_error *error);
    /* For sections that a host may already use for its own ends. Any other table that matches one
     * of them takes it over, and a preset's unknown key in one is a warning, not an error. */
    bool yields;
} vt_table;

/* The start of a row, whose key is the field's name. `default_text` follows. */
#define VT_FIELD(kind, owner, field)                                                               \
    .key = #field, .type = (kind), .offset = offsetof(owner, field),                               \
    .size = sizeof(((owner *)0)->field)
#define VT_FLAG(owner, field) VT_FIELD(VT_SETTING_FLAG, owner, field)
#define VT_INTEGER(owner, field) VT_FIELD(VT_SETTING_INTEGER, owner, field)
#define VT_NUMBER(owner, field) VT_FIELD(VT_SETTING_NUMBER, owner, field)
#define VT_CHOICE(owner, field) VT_FIELD(VT_SETTING_CHOICE, owner, field)
#define VT_VEC2(owner, field) VT_FIELD(VT_SETTING_VEC2, owner, field)
#define VT_VEC3(owner, field) VT_FIELD(VT_SETTING_VEC3, owner, field)
#define VT_POINTS2(owner, field) VT_FIELD(VT_SETTING_POINTS2, owner, field)
#define VT_POINTS3(owner, field) VT_FIELD(VT_SETTING_POINTS3, owner, field)
#define VT_TEXT(owner, field) VT_FIELD(VT_SETTING_TEXT, owner, field)
#define VT_RANGE(low, high) .min = (low), .max = (high)
#define VT_SLIDER(low, high) .slider_min = (low), .slider_max = (high)
#define VT_ROWS(owner, array)                                                                      \
    .rows = (array), .row_count = sizeof(array) / sizeof((array)[0]), .size = sizeof(owner)

/* Fills the table's struct with its defaults. `section` picks a named section's own; or NULL. */
VT_API void vt_table_defaults(const vt_table *table, const char *section, void *values);

/* VT_INVALID_SETTINGS, naming the key and what it takes, if any field is outside its range. */
VT_API vt_status vt_table_validate(const vt_table *table, const void *values, vt_error *error);

/* The row with this key, in any letter case; NULL if there is none. */
VT_API const vt_setting *vt_table_find(const vt_table *table, const char *key);

/* Reads text into the row's field of `values`. VT_INVALID_SETTINGS leaves the field alone. */
VT_API vt_status vt_setting_parse(const vt_setting *row, const char *text, void *values,
                                  vt_error *error);

/* Writes the field as text that reads back exactly. VT_VALUE_SIZE bytes always suffice. */
VT_API void vt_setting_format(const vt_setting *row, const void *values, char *text, size_t size);

/* Writes what the row takes, such as "a number from 0 to 100". */
VT_API void vt_setting_describe(const vt_setting *row, char *text, size_t size);

/* Whether two structs hold the same value in the row's field. */
VT_API bool vt_setting_equal(const vt_setting *row, const void *values, const void *other_values);

/* "flag", "integer", "number", "choice", "vec2", "vec3", "points2", "points3" or "text". */
VT_API const char *vt_setting_type_name(vt_setting_type type);

VT_END_DECLS
#endif
