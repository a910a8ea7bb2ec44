/* What a composition rig is made of: its own settings and its named shifts. Screen positions are
 * percentages, 0 0 at the top left. <vantage/rig.h> runs it. */
#ifndef VANTAGE_RIG_SETTINGS_H
#define VANTAGE_RIG_SETTINGS_H

#include <vantage/scene.h>
#include <vantage/settings.h>
#include <vantage/shift.h>

VT_BEGIN_DECLS

enum {
    VT_MAX_SHIFTS = 32 /* in one rig, the four standard ones included */
};

/* [rig.NAME] */
typedef struct vt_rig_settings {
    float distance;             /* cm from the pivot back to the eye's plane */
    float fov;                  /* vertical, degrees */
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
} vt_rig_settings;

typedef struct vt_named_shift {
    char name[VT_NAME_SIZE];
    vt_shift_settings settings;
} vt_named_shift;

/* One whole rig. */
typedef struct vt_rig_setup {
    char name[VT_NAME_SIZE]; /* lower case, without "rig." */
    vt_rig_settings settings;
    size_t shift_count;
    vt_named_shift shifts[VT_MAX_SHIFTS];
} vt_rig_setup;

VT_API extern const vt_table vt_rig_table;

VT_API vt_rig_settings vt_rig_settings_defaults(void);

/* The rig named "default", with the four standard shifts, which move nothing. */
VT_API vt_rig_setup vt_rig_setup_defaults(void);

/* Gathers [rig.NAME] and its shifts; `name` may be in any letter case. VT_NOT_FOUND offers the
 * nearest rig. A failure leaves `setup` alone. */
VT_API vt_status vt_rig_setup_gather(vt_rig_setup *setup, const vt_settings *settings,
                                     const char *name, vt_error *error);

/* VT_INVALID_SETTINGS, naming the key, if any value is outside its range. */
VT_API vt_status vt_rig_setup_validate(const vt_rig_setup *setup, vt_error *error);

VT_END_DECLS
#endif
