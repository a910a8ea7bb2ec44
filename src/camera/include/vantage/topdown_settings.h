/* The top-down camera's settings. The tables give each field's range and effect. */
#ifndef VANTAGE_TOPDOWN_SETTINGS_H
#define VANTAGE_TOPDOWN_SETTINGS_H

#include <vantage/scene.h>
#include <vantage/view_state.h>

VT_BEGIN_DECLS

/* How a main action's value is read. */
typedef enum vt_value_mode {
    VT_VALUE_DELTA, /* an impulse: pixels, or notches of zoom */
    VT_VALUE_RATE   /* a held share of the matching rate setting */
} vt_value_mode;

typedef enum vt_movement {
    VT_MOVEMENT_IMMEDIATE,
    VT_MOVEMENT_SMOOTH,
    VT_MOVEMENT_INERTIAL
} vt_movement;

typedef enum vt_pointer_button {
    VT_POINTER_LEFT,
    VT_POINTER_MIDDLE,
    VT_POINTER_RIGHT
} vt_pointer_button;

typedef struct vt_topdown_settings {
    vt_projection projection;
    float fov;             /* vertical, degrees */
    float aspect;          /* width over height; 0 takes the viewport's */
    vt_vec3 socket_offset; /* forward, right and up at the arm's end, cm */
    float position_lag;    /* 1/s; 0 is no lag */

    /* The camera leaves these four to whoever activates it. */
    bool active_at_start;
    int player;                /* counted from 1 */
    float blend_in, blend_out; /* s, or VT_AUTO for the director's */

    float yaw, pitch; /* start values, degrees */
    float min_pitch, max_pitch;
    float yaw_sensitivity, pitch_sensitivity; /* degrees a pixel */
    float yaw_rate, pitch_rate;               /* degrees a second */

    float zoom, min_zoom, max_zoom;                      /* the arm's start value and limits, cm */
    float ortho_width, min_ortho_width, max_ortho_width; /* the same for the width */
    float zoom_step;                                     /* factor a notch */
    float zoom_rate;                                     /* notches a second */
    float zoom_smoothing;                                /* 1/s */
    float zoom_tilt; /* degrees that the pitch rises from the farthest zoom to the nearest */

    vt_value_mode yaw_mode, pitch_mode, zoom_mode;

    vt_movement movement;
    float speed;                                            /* cm/s */
    float acceleration, deceleration, inertia_deceleration; /* cm/s^2 */
    bool speed_follows_zoom;      /* all four scale with the zoom over its start value */
    float vertical_speed;         /* cm/s */
    float min_height, max_height; /* cm */

    bool edge_scroll;
    float edge_size;  /* pixels */
    float edge_delay; /* s */
    bool edge_needs_cursor;
    bool drag_pan;
    vt_pointer_button drag_button;
    bool touch;
    bool zoom_to_pointer;
    float zoom_anchor_strength; /* 0 to 1 */
    vt_channel zoom_anchor_channel;

    bool terrain_follow;
    float terrain_offset, terrain_radius; /* cm */
    float terrain_smoothing;              /* 1/s */
    vt_channel terrain_channel;

    bool collision;
    float probe_radius; /* cm */
    vt_channel probe_channel;
    float collision_recovery; /* 1/s */

    vt_tracking tracking;
    bool zoom_to_fit;
    float follow_speed, fit_speed;      /* 1/s */
    float fit_margin, ortho_fit_margin; /* cm */

    float travel_time; /* s */
    bool input_cancels_travel;

    float collision_min_arm; /* cm; collision lifts the eye rather than bring it nearer. 0 is off */
} vt_topdown_settings;

/* The section "topdown". */
VT_API extern const vt_table vt_topdown_table;

/* The sections "topdown.*": further cameras, with the same keys, inactive at start. */
VT_API extern const vt_table vt_topdown_named_table;

VT_API vt_topdown_settings vt_topdown_settings_defaults(void);

/* VT_INVALID_SETTINGS, naming the keys, for a value out of range or a minimum above its maximum. */
VT_API vt_status vt_topdown_settings_validate(const vt_topdown_settings *settings, vt_error *error);

VT_END_DECLS
#endif
