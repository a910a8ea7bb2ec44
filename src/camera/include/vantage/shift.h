/* Shifts change the shot as you play. Each reads as a sentence: as `driver` goes from `start` to
 * `full`, move the subject by `amount`, and add to the lens, the distance and the angles.
 * <vantage/rig.h> and <vantage/chase.h> run them. */
#ifndef VANTAGE_SHIFT_H
#define VANTAGE_SHIFT_H

#include <vantage/table.h>

VT_BEGIN_DECLS

enum {
    VT_MAX_CURVE_POINTS = 16,
    VT_MAX_SHIFTS = 32 /* in one camera, a rig's standard and inherited ones included */
};

/* What a shift watches. `start` and `full` measure the reading's size; its sign picks a side.
 * Whatever mirrors X mirrors `yaw` and `roll` too. */
typedef enum vt_driver {
    VT_DRIVER_LOOK_UP,         /* degrees above level */
    VT_DRIVER_LOOK_DOWN,       /* degrees below level */
    VT_DRIVER_TURNING,         /* look yaw, degrees a second; leftward is negative and mirrors X */
    VT_DRIVER_LOOK_AWAY,       /* degrees from the view to the travel; to its left mirrors X */
    VT_DRIVER_SPEED,           /* planar cm/s; a positive X opens room ahead of the travel */
    VT_DRIVER_CROUCH,          /* 0 or 1 */
    VT_DRIVER_AIM,             /* 0 or 1 */
    VT_DRIVER_FALLING,         /* 1 with clear air below the feet */
    VT_DRIVER_CEILING_ROOM,    /* 0 under open sky to 100 with no headroom */
    VT_DRIVER_SLOPE,           /* degrees along the travel; downhill mirrors everything */
    VT_DRIVER_LOCK_DISTANCE,   /* cm to the framing subject */
    VT_DRIVER_FRAMING_SUBJECT, /* its offset from the middle, percent; amount 100 opposes it */
    VT_DRIVER_GAP_ROOM,        /* the eye's offset in a gap, percent; amount 100 centres it */
    VT_DRIVER_GAMEPLAY,        /* the number given to vt_rig_set_driver under `name` */
    VT_DRIVER_ACCELERATION,    /* of the planar speed, cm/s^2; braking mirrors everything */
    VT_DRIVER_SLIP,            /* degrees from the facing to the travel; to the left mirrors X */
    VT_DRIVER_TURN_RATE,       /* of the facing, degrees a second; to the left mirrors X */
    VT_DRIVER_VERTICAL_SPEED,  /* cm/s; downward mirrors everything */
    VT_DRIVER_COUNT
} vt_driver;

typedef enum vt_shift_mode {
    VT_SHIFT_SLIDE, /* the camera steps aside, within the rig's `reach` */
    VT_SHIFT_TURN   /* the camera turns in place, within the rig's `look_limit` */
} vt_shift_mode;

/* The readings that a shift answers. With one sign alone, nothing is mirrored. */
typedef enum vt_shift_sign {
    VT_SIGN_ANY,
    VT_SIGN_POSITIVE,
    VT_SIGN_NEGATIVE
} vt_shift_sign;

/* Points over 0 to 1 both ways, joined by straight lines. Where they stop short of an end, the line
 * runs on to 0 0 or 1 1, so an empty curve is straight. */
typedef struct vt_curve {
    int count;
    vt_vec2 items[VT_MAX_CURVE_POINTS];
} vt_curve;

/* [rig.NAME.shift.SHIFT] and [chase.shift.SHIFT] */
typedef struct vt_shift_settings {
    vt_driver driver;
    char name[VT_NAME_SIZE]; /* of the gameplay driver; empty takes the shift's own name */
    float start;             /* in the driver's unit; nothing happens below it */
    float full;              /* in the driver's unit; VT_AUTO is the driver's natural top */
    vt_curve curve;          /* the strength between the two */
    vt_vec2 amount;          /* percent of the screen at full strength, Y down */
    vt_shift_mode mode;
    float slack;         /* percent added to the dead zone at full strength */
    float blend_time;    /* s from no strength to full, and back */
    float max_speed;     /* percent a second; 0 is no limit */
    bool ease_direction; /* a flip of the driver's sign is paced too, rather than a jump */
    vt_shift_sign sign;

    /* Each is added at full strength. A change of side is always paced. */
    float fov;        /* degrees */
    float distance;   /* cm */
    float height;     /* cm, to the pivot's */
    float pitch, yaw; /* degrees of orbit about the pivot */
    float roll;       /* degrees */
} vt_shift_settings;

typedef struct vt_named_shift {
    char name[VT_NAME_SIZE];
    vt_shift_settings settings;
} vt_named_shift;

/* What shifts add to the view, as in vt_shift_settings. */
typedef struct vt_view_shift {
    float fov, distance, height, pitch, yaw, roll;
} vt_view_shift;

/* One shift's part in the shot. Its texts last until the camera is next changed. */
typedef struct vt_shift_report {
    const char *name; /* the shift's, or a push's source */
    const char *rig;  /* NULL for a push; "chase" in the chase camera */
    vt_driver driver; /* the gameplay driver for a push */
    vt_shift_mode mode;
    float reading;      /* in the driver's unit; 0 for a push */
    float strength;     /* 0 to 1 */
    vt_vec2 offset;     /* percent, weighted by its rig's share, before `max_shift` */
    vt_view_shift view; /* weighted likewise */
} vt_shift_report;

/* A shift from game code, held until it is cleared or its time is up. */
typedef struct vt_shift_push {
    vt_vec2 amount;   /* percent of the screen, -200 to 200 */
    float blend_time; /* s to arrive, and for a timed push to leave */
    vt_shift_mode mode;
    float slack;    /* percent added to the dead zone, 0 to 100 */
    float duration; /* s from the push until it starts to leave; 0 holds it */
} vt_shift_push;

/* What a tool needs to offer a driver on a slider. */
typedef struct vt_driver_info {
    const char *label; /* plain words, such as "Looking Down" */
    const char *unit;  /* empty for a flag or a gameplay number */
    float natural_top; /* what a `full` of VT_AUTO stands for */
    float limit;       /* no reading is larger; FLT_MAX if there is no bound */
    bool is_signed;    /* a negative reading moves the subject the other way */
    bool is_flag;      /* it reads only 0 or 1 */
} vt_driver_info;

VT_API extern const vt_table vt_shift_table;
VT_API extern const vt_table vt_chase_shift_table; /* the same rows */

/* The names in presets, in the enums' order, ending in NULL. */
VT_API extern const char *const vt_driver_names[];
VT_API extern const char *const vt_shift_mode_names[];

/* A gameplay shift that moves nothing. */
VT_API vt_shift_settings vt_shift_settings_defaults(void);

/* An instant, untimed slide by nothing. */
VT_API vt_shift_push vt_shift_push_defaults(void);

/* A number that is no driver gives the gameplay driver's. */
VT_API vt_driver_info vt_driver_describe(vt_driver driver);

/* `full` with VT_AUTO resolved, in the driver's unit. */
VT_API float vt_shift_full(const vt_shift_settings *shift);

/* The strength, 0 to 1, that a valid shift settles at for this reading. */
VT_API float vt_shift_strength(const vt_shift_settings *shift, float reading);

VT_END_DECLS
#endif
