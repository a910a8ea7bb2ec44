/* The chase camera: look input orbits a vehicle, and once the looking stops it eases back behind.
 *
 *     vt_view each_frame(vt_chase *camera, vt_subject car, const vt_scene *scene, float dt)
 *     {
 *         vt_chase_input input = vt_chase_input_defaults();
 *         input.subject = car;
 *         vt_chase_update(camera, &input, scene, dt);
 *         return vt_chase_view(camera);
 *     }
 *
 * A NULL camera gives VT_INVALID_ARGUMENT, or a default value from the functions that only read. */
#ifndef VANTAGE_CHASE_H
#define VANTAGE_CHASE_H

#include <vantage/scene.h>
#include <vantage/settings.h>
#include <vantage/shift.h>
#include <vantage/view.h>

VT_BEGIN_DECLS

/* The section [chase]. Speeds are planar. */
typedef struct vt_chase_settings {
    float arm;             /* cm from the pivot back to the socket */
    float pivot_height;    /* cm above the subject's feet */
    vt_vec3 socket_offset; /* cm forward, right and up in the view's frame, at the arm's end */
    float fov;             /* degrees, along `fov_axis` */

    float min_pitch, max_pitch; /* degrees; the first may not exceed the second */
    float look_sensitivity;     /* degrees a pixel */
    float look_rate;            /* degrees a second at full stick */
    bool invert_pitch;          /* for the mouse and the stick; input in degrees is left alone */
    float look_threshold;       /* degrees within a quarter second that restart the delay */

    float default_pitch;      /* degrees that following returns to, within the limits */
    float follow_delay;       /* s from the last look until following starts */
    float follow_start_speed; /* cm/s below which nothing eases */
    float min_follow_speed;   /* cm/s from which the goal is the direction of travel */
    float full_follow_speed;  /* cm/s at which the rate reaches its top */
    float min_follow_rate;    /* 1/s up to min_follow_speed; 0 does not follow there */
    float max_follow_rate;    /* 1/s from full_follow_speed on */

    bool collision;
    float probe_radius;       /* cm kept between the eye and a solid */
    vt_channel probe_channel; /* which solids push the eye in */
    float collision_recovery; /* 1/s at which the eye moves back out; 0 is at once */

    vt_fov_axis fov_axis;
    vt_curve stick_curve;
    float stick_acceleration; /* degrees a second squared; 0 is at once */
    float pitch_ease;         /* degrees before a pitch limit in which the stick slows */

    float follow_slope;     /* the share of the hill's angle that the view takes, 0 to 1 */
    float slope_rate;       /* 1/s at which it does so; 0 is at once */
    float lag_speed;        /* 1/s at which the pivot follows the subject; 0 is at once */
    float lag_max_distance; /* cm */
    bool turn_with_platform;
} vt_chase_settings;

/* The four kinds of look input add up. In each, X turns right and Y looks up. */
typedef struct vt_chase_input {
    vt_subject subject;
    vt_vec2 look;         /* degrees, at the frame's start */
    vt_vec2 look_rate;    /* degrees a second, held through the frame */
    vt_vec2 look_pixels;  /* mouse travel, scaled by look_sensitivity */
    vt_vec2 look_stick;   /* -1 to 1, held through the frame and scaled by look_rate */
    bool look_behind;     /* while it is held, the view cuts to the front and looks back */
    vt_viewport viewport; /* only its shape matters; zeroed, it is 16:9 */
    vt_footing footing;
} vt_chase_input;

typedef enum vt_chase_phase {
    VT_CHASE_WAITING, /* the delay after a look is running */
    VT_CHASE_HOLDING, /* the subject is slower than follow_start_speed */
    VT_CHASE_FOLLOWING
} vt_chase_phase;

/* The camera as the last update left it. */
typedef struct vt_chase_report {
    vt_vec3 pivot;      /* cm */
    float arm;          /* cm, before collision */
    float collided_arm; /* cm, after it */
    vt_chase_phase phase;
    float delay_left;    /* s */
    float speed;         /* the subject's, planar, cm/s */
    float goal_yaw;      /* degrees: where following leads */
    bool goal_is_travel; /* the goal is the direction of travel, not the facing */
    float rate;          /* 1/s that following has at this speed, whatever the phase */
    vt_sweep probe;      /* from the subject to the socket, without its ignore list */
    float yaw, pitch;    /* the look angles, before the hill and shifts, degrees */
    float tilt;          /* degrees of pitch from the hill */
    float lag;           /* cm from the pivot to the subject */
    bool looking_behind;
    vt_view_shift view_shift; /* what shifts add to the view, within its limits */
} vt_chase_report;

typedef struct vt_chase vt_chase;

VT_API extern const vt_table vt_chase_table;
VT_API vt_chase_settings vt_chase_settings_defaults(void);

/* The default subject, and no look. */
VT_API vt_chase_input vt_chase_input_defaults(void);

/* With the default settings. NULL when out of memory. */
VT_API vt_chase *vt_chase_create(void);

/* Makes `to` run on exactly as `from` would. */
VT_API vt_status vt_chase_copy(vt_chase *to, const vt_chase *from);

/* Accepts NULL. */
VT_API void vt_chase_destroy(vt_chase *camera);

/* Adds `offset` to every world position, as types.h describes. */
VT_API vt_status vt_chase_shift_origin(vt_chase *camera, vt_vec3 offset);

/* Takes effect at the next update. VT_INVALID_SETTINGS names the key and keeps the old settings. */
VT_API vt_status vt_chase_configure(vt_chase *camera, const vt_chase_settings *settings,
                                    vt_error *error);

/* Configures from [chase] and every [chase.shift.NAME]. Shifts that keep their name keep their
 * motion. It fails as vt_chase_configure does. */
VT_API vt_status vt_chase_refresh(vt_chase *camera, const vt_settings *settings, vt_error *error);

/* Feeds the gameplay shifts of this name. It fails as vt_rig_set_driver does. */
VT_API vt_status vt_chase_set_driver(vt_chase *camera, const char *name, float value);

/* Moves on by `dt` seconds, by the rules in types.h. `scene` may be NULL. */
VT_API vt_status vt_chase_update(vt_chase *camera, const vt_chase_input *input,
                                 const vt_scene *scene, float dt);

/* Goes behind the subject at once, at the default pitch and with no delay pending. Call it on a
 * respawn. It fails as an update does. */
VT_API vt_status vt_chase_snap(vt_chase *camera, const vt_subject *subject, const vt_scene *scene);

/* Snaps, then takes the input's `look` and `look_pixels` with no time passing. */
VT_API vt_status vt_chase_settle(vt_chase *camera, const vt_chase_input *input,
                                 const vt_scene *scene);

VT_API vt_view vt_chase_view(const vt_chase *camera);
VT_API vt_chase_report vt_chase_get_report(const vt_chase *camera);

/* Writes up to `capacity` of the shifts that can act, and returns how many it wrote. */
VT_API size_t vt_chase_get_shifts(const vt_chase *camera, vt_shift_report *shifts, size_t capacity);

/* "waiting", "holding" or "following"; "unknown" for any other number. */
VT_API const char *vt_chase_phase_name(vt_chase_phase phase);

VT_END_DECLS
#endif
