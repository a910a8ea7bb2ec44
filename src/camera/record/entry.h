/* The entries of a recording: each call that a pipeline took, and each answer that its scene gave.
 * They are plain data in the library's axes and unit. In a capture each is a `call` line, with the
 * fields that are not zero by name:
 *
 *     0.25 call shake position 100 -40 0 strength 0.5
 *
 * entry_table.c lists the fields, for the writer and the reader alike. */
#ifndef VANTAGE_RECORD_ENTRY_H
#define VANTAGE_RECORD_ENTRY_H

#include "camera/record/shown.h"

#include <vantage/record.h>
#include <vantage/rig.h>

typedef enum vt_entry_kind {
    /* About the recording. */
    VT_ENTRY_BEGIN,
    VT_ENTRY_OWN, /* a camera or modifier of the game's own */
    VT_ENTRY_BOX,

    /* Calls between frames. */
    VT_ENTRY_SETTING, /* takes effect at the next VT_ENTRY_CONFIGURE */
    VT_ENTRY_CONFIGURE,
    VT_ENTRY_EASE, /* those settings came from a load */
    VT_ENTRY_REQUEST,
    VT_ENTRY_RELEASE,
    VT_ENTRY_SKIP,
    VT_ENTRY_START_RIG,
    VT_ENTRY_DRIVER,
    VT_ENTRY_LOCK,
    VT_ENTRY_SHAKE,
    VT_ENTRY_ORIGIN,

    /* In a summary. */
    VT_ENTRY_PLAYED, /* a sequence with `once` has had its turn */
    VT_ENTRY_SEQUENCE,

    /* Commands to the pipeline's parts. */
    VT_ENTRY_LOOK,
    VT_ENTRY_SHOULDER,
    VT_ENTRY_PUSH,
    VT_ENTRY_CLEAR_PUSH,
    VT_ENTRY_VIEW,
    VT_ENTRY_CORRECT_VIEW, /* in a lead-in: moves the view without stopping it */
    VT_ENTRY_VIEW_KIND,
    VT_ENTRY_TRAVEL,
    VT_ENTRY_CANCEL_TRAVEL,
    VT_ENTRY_RAIL_TIME,
    VT_ENTRY_TIMER, /* the phase of what a part does at a fixed rate */
    VT_ENTRY_NOISE,

    /* What the next frame points to, and what the scene answered during it. */
    VT_ENTRY_SUBJECT,
    VT_ENTRY_TARGET,
    VT_ENTRY_TOUCH,
    VT_ENTRY_TRACKER,
    VT_ENTRY_SWEEP,
    VT_ENTRY_HIT, /* of the latest sweep */
    VT_ENTRY_BOUNDS,

    /* The calls that bring a frame. */
    VT_ENTRY_UPDATE,
    VT_ENTRY_OPEN,
    VT_ENTRY_SNAP,
    VT_ENTRY_RESTART,
    VT_ENTRY_NUDGE,

    VT_ENTRY_SHOWN, /* goes to the trace, and has no line */
    VT_ENTRY_KIND_COUNT
} vt_entry_kind;

typedef struct vt_begin_entry {
    bool blind;   /* the game's scene has no sweep */
    bool lead_in; /* the cameras start from a summary of their state, and need time to match */
} vt_begin_entry;

typedef struct vt_setting_entry {
    char key[VT_KEY_SIZE];
    char value[VT_VALUE_SIZE];
} vt_setting_entry;

typedef struct vt_configure_entry {
    bool all;
    char key[VT_KEY_SIZE];
} vt_configure_entry;

/* For the kinds that take a name, with or without a number. */
typedef struct vt_named_entry {
    char name[VT_NAME_SIZE];
    int requester;
    float value;
    vt_vec2 angles;
} vt_named_entry;

typedef struct vt_sequence_entry {
    char name[VT_NAME_SIZE]; /* of the one that is playing; or empty */
    int requester;
    uint32_t shot;
    double time;
    char raised[VT_NAME_SIZE]; /* the one that rules or zones have raised, and still ask for */
} vt_sequence_entry;

typedef struct vt_shake_entry {
    vt_vec3 position;
    float strength, delay;
} vt_shake_entry;

typedef struct vt_origin_entry {
    vt_vec3 offset;
} vt_origin_entry;

typedef struct vt_push_entry {
    vt_shift_push push;
    char source[VT_NAME_SIZE];
} vt_push_entry;

typedef struct vt_view_entry {
    vt_view_state state;
    float seconds;                /* of a travel */
    float zoom_goal, until_query; /* as in the camera, for a correction */
    char camera[VT_NAME_SIZE];
} vt_view_entry;

/* How far a rail or the shake's noise has run. */
typedef struct vt_clock_entry {
    double time;
    uint32_t impulses;
} vt_clock_entry;

/* Each of the next four starts with the caller's struct, and has its texts in place. */
typedef struct vt_subject_entry {
    vt_camera_subject own;
    char camera[VT_NAME_SIZE];
} vt_subject_entry;

typedef struct vt_target_entry {
    vt_softlock_candidate target;
    float value;
} vt_target_entry;

typedef struct vt_tracker_entry {
    vt_tracker tracker;
    char camera[VT_NAME_SIZE];
} vt_tracker_entry;

typedef struct vt_frame_entry {
    vt_frame frame;
    bool has_trackers;
    char target_driver[VT_NAME_SIZE];
} vt_frame_entry;

typedef struct vt_sweep_entry {
    vt_vec3 from, to;
    float radius;
    vt_channel channel;
} vt_sweep_entry;

typedef struct vt_bounds_entry {
    vt_id id;
    bool found;
    vt_bounds bounds;
} vt_bounds_entry;

/* Room for an entry of any kind. */
typedef union vt_entry {
    vt_begin_entry begin;
    vt_record_box box; /* from the level's origin, whatever shifts there have been */
    vt_setting_entry setting;
    vt_configure_entry configure;
    vt_named_entry named;
    vt_softlock_request lock;
    vt_sequence_entry sequence;
    vt_shake_entry shake;
    vt_origin_entry origin;
    vt_push_entry push;
    vt_view_entry view;
    vt_clock_entry clock;
    vt_subject_entry subject;
    vt_target_entry target;
    vt_touch touch;
    vt_tracker_entry tracker;
    vt_sweep_entry sweep;
    vt_hit hit;
    vt_bounds_entry bounds;
    vt_frame_entry frame;
    vt_shown shown;
} vt_entry;

/* Takes entries as they are made. `entry` is the kind's struct, or NULL if it has none. */
typedef struct vt_entry_sink {
    void (*take)(void *context, vt_entry_kind kind, const void *entry);
    void *context;
} vt_entry_sink;

typedef enum vt_entry_field_type {
    VT_ENTRY_FLOATS,       /* one or several, written so that they read back exactly */
    VT_ENTRY_ROUGH_FLOATS, /* the same to one decimal */
    VT_ENTRY_DOUBLE,       /* three floats that add up to it exactly */
    VT_ENTRY_FLAG,         /* its name alone */
    VT_ENTRY_UINT32,
    VT_ENTRY_INT,
    VT_ENTRY_INT64,
    VT_ENTRY_TEXT
} vt_entry_field_type;

typedef struct vt_entry_field {
    const char *name;
    vt_entry_field_type type;
    size_t offset, size;
} vt_entry_field;

typedef struct vt_entry_table {
    const char *word;
    size_t size;
    const vt_entry_field *fields;
    size_t field_count;
} vt_entry_table;

extern const vt_entry_table vt_entry_tables[VT_ENTRY_KIND_COUNT];

static inline bool vt_entry_is_frame(vt_entry_kind kind)
{
    return kind >= VT_ENTRY_UPDATE && kind <= VT_ENTRY_NUDGE;
}

static inline bool vt_entry_is_for_part(vt_entry_kind kind)
{
    return kind >= VT_ENTRY_LOOK && kind <= VT_ENTRY_NOISE;
}

/* The bytes of it that are in use. */
size_t vt_entry_size(vt_entry_kind kind, const void *entry);

/* Adds the kind's word and the fields, with no line end. */
void vt_entry_format(vt_entry_kind kind, const void *entry, vt_buffer *line);

/* Reads that back. Fails with the bare cause. */
bool vt_entry_parse(vt_span line, vt_entry_kind *kind, vt_entry *entry, vt_error *error);

#endif
