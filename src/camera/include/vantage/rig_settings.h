/* What a composition rig is made of: its own settings and its named shifts. Screen positions are
 * percentages, 0 0 at the top left. <vantage/rig.h> runs it. */
#ifndef VANTAGE_RIG_SETTINGS_H
#define VANTAGE_RIG_SETTINGS_H

#include <vantage/boundary.h>
#include <vantage/occlusion.h>
#include <vantage/settings.h>
#include <vantage/shift.h>
#include <vantage/view.h>
#include <vantage/view_state.h>

VT_BEGIN_DECLS

/* How the pivot closes on the subject. At a steady speed both trail by the same distance. */
typedef enum vt_follow_ease {
    VT_EASE_EXPONENTIAL, /* fastest at the start */
    VT_EASE_SPRING       /* critically damped: it gathers speed, and never overshoots */
} vt_follow_ease;

/* Where the view turns by itself once the player stops looking. */
typedef enum vt_recentre {
    VT_RECENTRE_OFF,
    VT_RECENTRE_TRAVEL,
    VT_RECENTRE_FACING,
    VT_RECENTRE_LOCK, /* to the framing subject, with no delay and no look input while it has one */
    VT_RECENTRE_FIXED
} vt_recentre;

/* [rig.NAME] */
typedef struct vt_rig_settings {
    float distance;             /* cm from the pivot back to the eye's plane */
    float fov;                  /* degrees, along `fov_axis` */
    float pivot_height;         /* cm from the feet up to the subject */
    float min_pitch, max_pitch; /* degrees; if they cross, `max_pitch` wins */
    float follow_speed;         /* 1/s at which the pivot follows the subject; 0 is at once */
    float blend_time;           /* s that a switch to this rig takes */

    float look_sensitivity; /* degrees a pixel */
    float look_rate;        /* degrees a second at full stick */
    bool invert_pitch;      /* of the mouse and the stick */

    bool collision;
    float probe_radius; /* cm */
    vt_channel probe_channel;
    float collision_recovery; /* 1/s; 0 is at once */

    vt_vec2 target;     /* the spot before shifts, percent */
    vt_vec2 dead_zone;  /* percent either side of the spot in which nothing corrects */
    vt_vec2 soft_zone;  /* percent either side at which correction is at full rate */
    float recovery;     /* that rate, 1/s; 0 turns correction off */
    float reach;        /* cm that the camera may slide on each axis */
    float max_shift;    /* percent: the longest that all shifts together may be */
    vt_vec2 look_limit; /* degrees of yaw and pitch that turn shifts may use */

    float shoulder_time;       /* s */
    bool auto_shoulder;        /* swap away from a wall */
    float auto_shoulder_reach; /* cm */

    bool lag;
    float lag_start_speed, lag_full_speed; /* planar cm/s */
    float lag_follow_speed;                /* 1/s at `lag_full_speed`; 0 is at once */
    float lag_max_distance;                /* cm */
    float lag_catch_up;                    /* 1/s once the run is over; 0 is at once */
    float lag_tolerance;                   /* cm within which the return is over */
    bool lag_depth_only;

    char inherits[VT_NAME_SIZE]; /* the rig that gives every value and shift not given here */

    float vertical_follow_speed; /* 1/s; VT_AUTO is as across the ground */
    vt_follow_ease follow_ease;
    float jump_window;          /* cm above and below the take-off that are not followed */
    vt_vec2 hard_zone;          /* percent either side of the middle; 0 is off on that axis */
    float look_ahead_threshold; /* cm back that the subject goes before speed shifts change side */
    bool turn_with_platform;

    bool look; /* it takes look input */
    vt_curve stick_curve;
    float stick_acceleration; /* degrees a second squared; 0 is at once */
    float pitch_ease;         /* degrees before a pitch limit in which the stick slows */

    vt_recentre recentre;
    float recentre_delay; /* s from the last look */
    float recentre_rate;  /* 1/s; 0 is at once */
    float recentre_limit; /* degrees from the view beyond which travel is not followed */
    float look_threshold; /* degrees within a quarter second that restart the delay */
    float fixed_yaw;      /* degrees */
    float fixed_pitch;    /* degrees; every kind of recentring returns to it */

    vt_fov_axis fov_axis;
    vt_projection projection;
    float ortho_width; /* cm */

    char region[VT_NAME_SIZE]; /* that holds the camera; or empty */
    vt_boundary_holds region_holds;
    float min_height, max_height; /* cm: the region's floor and roof */
    vt_occlusion_mode occlusion;
} vt_rig_settings;

/* One whole rig. */
typedef struct vt_rig_setup {
    char name[VT_NAME_SIZE]; /* lower case, without "rig." */
    vt_rig_settings settings;
    size_t shift_count;
    vt_named_shift shifts[VT_MAX_SHIFTS];
    vt_boundary boundary;            /* made from `region`; zeroed, it holds nothing */
    vt_occlusion_settings occlusion; /* its `mode` gives way to the rig's `occlusion` */
} vt_rig_setup;

VT_API extern const vt_table vt_rig_table;

/* The names in presets, in the enum's order, ending in NULL. */
VT_API extern const char *const vt_recentre_names[];

VT_API vt_rig_settings vt_rig_settings_defaults(void);

/* The rig named "default", with the four standard shifts, which move nothing. */
VT_API vt_rig_setup vt_rig_setup_defaults(void);

/* Gathers [rig.NAME] with its shifts, its region and [occlusion]; `name` may be in any letter case.
 * VT_NOT_FOUND offers the nearest rig. VT_INVALID_SETTINGS says what it cannot inherit. A failure
 * leaves `setup` alone. */
VT_API vt_status vt_rig_setup_gather(vt_rig_setup *setup, const vt_settings *settings,
                                     const char *name, vt_error *error);

/* VT_INVALID_SETTINGS, naming the key, if any value is outside its range. */
VT_API vt_status vt_rig_setup_validate(const vt_rig_setup *setup, vt_error *error);

VT_END_DECLS
#endif
