/* The composition camera: it orbits a character by look input and puts them on a spot of the
 * screen.
 *
 *     vt_status use_rig(vt_rig *camera, const vt_settings *settings, vt_error *error)
 *     {
 *         vt_rig_setup setup;
 *         vt_status status = vt_rig_setup_gather(&setup, settings, "explore", error);
 *         return status == VT_OK ? vt_rig_switch(camera, &setup, error) : status;
 *     }
 *
 *     vt_view each_frame(vt_rig *camera, vt_subject hero, const vt_scene *scene, float dt)
 *     {
 *         vt_rig_input input = vt_rig_input_defaults();
 *         input.subject = hero;
 *         vt_rig_update(camera, &input, scene, dt);
 *         return vt_rig_view(camera);
 *     }
 *
 * Every function that returns a status gives VT_INVALID_ARGUMENT for a null pointer or a number
 * that is not finite, and then changes nothing. Readers give a default for a null camera. */
#ifndef VANTAGE_RIG_H
#define VANTAGE_RIG_H

#include <vantage/rig_settings.h>
#include <vantage/view.h>

VT_BEGIN_DECLS

enum {
    VT_MAX_BLENDED_RIGS = 3, /* that run at once; a further one freezes the faintest as it fades */
    VT_MAX_PUSHED_SHIFTS = 16,
    VT_MAX_GAMEPLAY_DRIVERS = 32,
    VT_MAX_RIG_PROBES = 12,
    VT_MAX_SHIFT_REPORTS = VT_MAX_BLENDED_RIGS * VT_MAX_SHIFTS + VT_MAX_PUSHED_SHIFTS
};

typedef struct vt_rig vt_rig;

/* The four look inputs add up. In each, X turns right and Y looks up. */
typedef struct vt_rig_input {
    vt_subject subject;
    bool has_subject;      /* false while the character is gone: the view holds */
    vt_vec2 look;          /* degrees, turned at the frame's start */
    vt_vec2 look_velocity; /* degrees a second, held through the frame */
    vt_vec2 mouse;         /* pixels: a `look` scaled by `look_sensitivity` and `invert_pitch` */
    vt_vec2 stick;         /* -1 to 1: a `look_velocity` scaled by `look_rate` and `invert_pitch` */
    vt_viewport viewport;  /* only its shape matters */
    bool crouching, aiming;
    bool has_framing_subject; /* a second thing to keep in the picture, such as a lock target */
    vt_vec3 framing_point;    /* cm, at the frame's end */
    vt_id framing_id;         /* a change of id is a jump, not motion */
    vt_footing footing;
} vt_rig_input;

typedef enum vt_lag_phase {
    VT_LAG_TRACKING,
    VT_LAG_LAGGING,
    VT_LAG_RETURNING
} vt_lag_phase;

typedef enum vt_rig_probe_kind {
    VT_RIG_PROBE_ARM,
    VT_RIG_PROBE_CEILING,
    VT_RIG_PROBE_GROUND,
    VT_RIG_PROBE_GAP,
    VT_RIG_PROBE_SHOULDER
} vt_rig_probe_kind;

/* One sweep of the last update. */
typedef struct vt_rig_probe {
    vt_rig_probe_kind kind;
    vt_vec3 from, to; /* cm */
    float radius;     /* cm */
    float fraction;   /* of the way to what it met; 1 if it met nothing */
} vt_rig_probe;

typedef struct vt_rig_share {
    const char *name;
    float weight; /* 0 to 1 */
} vt_rig_share;

/* The camera as of its last update. Its texts last until the camera is next changed. */
typedef struct vt_rig_report {
    const char *problem; /* why the last update held the view; empty if it did not */
    vt_vec3 subject;     /* the point `pivot_height` above the feet, cm */
    vt_vec3 pivot;       /* cm */
    float yaw, pitch;    /* the look angles, before turn shifts, degrees */
    float distance;      /* the arm's length, cm */
    float arm;           /* that length after collision, cm */
    vt_vec2 target;      /* percent, with the shoulder swap */
    vt_vec2 spot;        /* percent, with shifts too */
    vt_vec2 dead_zone;   /* percent either side of the spot, with slack */
    vt_vec2 soft_zone;   /* percent either side */
    vt_vec2 slide;       /* cm along the view's right and up, correction included */
    vt_vec2 correction;  /* cm: the part of the slide that answers lag */
    vt_vec2 shortfall;   /* cm of slide that `reach` refused on each axis, 0 or more */
    vt_vec2 turn;        /* degrees of yaw and pitch from turn shifts */
    bool shifts_capped;  /* `max_shift` is cutting their sum */
    vt_lag_phase phase;  /* of the rig in use */
    float lag;           /* cm from the pivot to the subject */
    float shoulder;      /* 1 as `target` says, easing to -1 mirrored */
    bool swapped;        /* it is on, or heading for, the mirrored side */
    bool avoiding_wall;  /* auto shoulder chose that side */
    size_t rig_count;
    vt_rig_share rigs[VT_MAX_BLENDED_RIGS]; /* the one in use, then those blending out */
    /* Signed, in each driver's unit. Those that need sweeps or smoothing read 0 unless a shift
     * watches them; the gameplay entry is always 0, as each such shift has a number of its own. */
    float drivers[VT_DRIVER_COUNT];
    size_t probe_count;
    vt_rig_probe probes[VT_MAX_RIG_PROBES];
    vt_view_shift view_shift;  /* what shifts add to the view, within its limits */
    vt_vec2 hard_zone;         /* percent either side of the middle; 0 on an axis that has none */
    float held_height;         /* cm of the subject's rise that the jump window is ignoring */
    vt_vec3 confined;          /* cm that the region has moved the camera */
    vt_recentre recentre;      /* of the rig in use */
    bool recentring;           /* it is turning the view now */
    float recentre_delay_left; /* s */
    vt_vec2 snap_look;         /* the yaw and pitch that vt_rig_snap would give, degrees */
} vt_rig_report;

/* "tracking", "lagging" and "returning", ending in NULL. */
VT_API extern const char *const vt_lag_phase_names[];

/* A subject at the origin, no look, and a 16:9 viewport. */
VT_API vt_rig_input vt_rig_input_defaults(void);

/* A camera on the default rig. NULL when out of memory. */
VT_API vt_rig *vt_rig_create(void);

/* Makes `to` run on exactly as `from` would. */
VT_API vt_status vt_rig_copy(vt_rig *to, const vt_rig *from);

/* Accepts NULL. */
VT_API void vt_rig_destroy(vt_rig *camera);

/* Adds `offset` to every world position, as types.h describes. */
VT_API vt_status vt_rig_shift_origin(vt_rig *camera, vt_vec3 offset);

/* Edits the running rig of this name, in use or blending out, and keeps its motion. VT_NOT_FOUND if
 * none has the name; VT_INVALID_SETTINGS keeps the last good values. */
VT_API vt_status vt_rig_configure(vt_rig *camera, const vt_rig_setup *setup, vt_error *error);

/* Gathers and configures every running rig. If the one in use has been removed, it switches to the
 * default rig. It fails as vt_rig_setup_gather does. */
VT_API vt_status vt_rig_refresh(vt_rig *camera, const vt_settings *settings, vt_error *error);

/* Blends to a rig over its `blend_time`, from whatever is on screen; before the first update it
 * arrives at once. For the rig already in use it is vt_rig_configure. */
VT_API vt_status vt_rig_switch(vt_rig *camera, const vt_rig_setup *setup, vt_error *error);

/* The name of the rig in use. It lasts until the camera is next changed. */
VT_API const char *vt_rig_name(const vt_rig *camera);

/* Moves on by `dt` seconds, by the rules in types.h. `scene` may be NULL. VT_INVALID_SUBJECT leaves
 * its reason in the report. */
VT_API vt_status vt_rig_update(vt_rig *camera, const vt_rig_input *input, const vt_scene *scene,
                               float dt);

/* Runs only the first `seconds` of a frame, so that a rig or a framing subject can change at its
 * own instant. `input` and `dt` come in as the whole frame and are left as the rest of it, for
 * vt_rig_update. It fails as an update does, and then leaves both alone. */
VT_API vt_status vt_rig_update_part(vt_rig *camera, vt_rig_input *input, const vt_scene *scene,
                                    float *dt, float seconds);

/* The view that this update would give, with the camera left as it is: for choosing the framing
 * subject from the rig's own view. */
VT_API vt_view vt_rig_foresee(const vt_rig *camera, const vt_rig_input *input,
                              const vt_scene *scene, float dt);

/* Degrees by which the input will have turned the look yaw `seconds` into its frame: for steering a
 * character who moves before the camera is updated. 0 for arguments that cannot be used. */
VT_API float vt_rig_coming_turn(const vt_rig *camera, const vt_rig_input *input, float seconds);

/* Finishes every blend and drops all smoothing, keeping the look angles, to which the input's
 * `look` and `mouse` are added. It fails as an update does. */
VT_API vt_status vt_rig_settle(vt_rig *camera, const vt_rig_input *input, const vt_scene *scene);

/* Goes behind the subject and level, or to where the rig recentres, and then settles. */
VT_API vt_status vt_rig_snap(vt_rig *camera, const vt_rig_input *input, const vt_scene *scene);

/* Sets the look angles, in degrees, without counting as turning. The next update shows them. */
VT_API vt_status vt_rig_set_look(vt_rig *camera, float yaw, float pitch);

/* Starts easing to the other shoulder. */
VT_API vt_status vt_rig_swap_shoulder(vt_rig *camera);

/* Feeds the gameplay shifts of this name, in any letter case; an unset one reads 0. VT_FULL beyond
 * VT_MAX_GAMEPLAY_DRIVERS that are not 0; VT_INVALID_ARGUMENT for an empty or overlong name. */
VT_API vt_status vt_rig_set_driver(vt_rig *camera, const char *name, float value);

/* Adds a shift, or eases the one from this source to a new value. VT_FULL beyond
 * VT_MAX_PUSHED_SHIFTS; VT_INVALID_ARGUMENT for a bad name or a number out of range. */
VT_API vt_status vt_rig_push_shift(vt_rig *camera, const char *source, const vt_shift_push *push);

/* Eases a pushed shift out over `blend_time` seconds. VT_NOT_FOUND if the source has none. */
VT_API vt_status vt_rig_clear_shift(vt_rig *camera, const char *source, float blend_time);

VT_API vt_view vt_rig_view(const vt_rig *camera);
VT_API vt_rig_report vt_rig_get_report(const vt_rig *camera);

/* Writes up to `capacity` of the shifts that can act, and returns how many it
 * wrote. There are never more than VT_MAX_SHIFT_REPORTS. */
VT_API size_t vt_rig_get_shifts(const vt_rig *camera, vt_shift_report *shifts, size_t capacity);

/* The solids that cover the subject, while the rig's `occlusion` is on. */
VT_API vt_occlusion_report vt_rig_occlusion(const vt_rig *camera);

/* Takes the oldest event, an occluder that entered or left; false if none is waiting. */
VT_API bool vt_rig_poll_event(vt_rig *camera, vt_event *event);

/* The gameplay drivers that are not 0, by index: the name, with its number in `value`, or NULL
 * past the last. */
VT_API const char *vt_rig_driver_at(const vt_rig *camera, size_t index, float *value);

/* The pushed shifts that are not leaving, by index: the source, with the push that would restore it
 * in `push`, or NULL past the last. */
VT_API const char *vt_rig_push_at(const vt_rig *camera, size_t index, vt_shift_push *push);

VT_END_DECLS
#endif
