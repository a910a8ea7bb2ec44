/* The drivers' readings at one instant, taken once and shared by every shift of every rig. */
#ifndef VANTAGE_SHIFTS_DRIVERS_H
#define VANTAGE_SHIFTS_DRIVERS_H

#include "camera/cameras/shifts/look.h"
#include "camera/cameras/shifts/motion.h"
#include "camera/cameras/shifts/pacing.h"
#include "camera/cameras/shifts/surroundings.h"

/* A set of drivers is a mask of these. */
#define VT_DRIVER_BIT(driver) (1U << (unsigned)(driver))
#define VT_ALL_DRIVERS (VT_DRIVER_BIT(VT_DRIVER_COUNT) - 1U)
#define VT_LOOK_DRIVERS                                                                            \
    (VT_DRIVER_BIT(VT_DRIVER_LOOK_UP) | VT_DRIVER_BIT(VT_DRIVER_LOOK_DOWN) |                       \
     VT_DRIVER_BIT(VT_DRIVER_TURNING))
#define VT_HELD_DRIVERS                                                                            \
    (VT_DRIVER_BIT(VT_DRIVER_CROUCH) | VT_DRIVER_BIT(VT_DRIVER_AIM) |                              \
     VT_DRIVER_BIT(VT_DRIVER_FALLING) | VT_DRIVER_BIT(VT_DRIVER_CEILING_ROOM) |                    \
     VT_DRIVER_BIT(VT_DRIVER_GAMEPLAY))
#define VT_SWEPT_DRIVERS                                                                           \
    (VT_DRIVER_BIT(VT_DRIVER_CEILING_ROOM) | VT_DRIVER_BIT(VT_DRIVER_FALLING) |                    \
     VT_DRIVER_BIT(VT_DRIVER_SLOPE) | VT_DRIVER_BIT(VT_DRIVER_GAP_ROOM))
#define VT_TRAVEL_DRIVERS (VT_DRIVER_BIT(VT_DRIVER_LOOK_AWAY) | VT_DRIVER_BIT(VT_DRIVER_SLOPE))
#define VT_FRAMING_DRIVERS                                                                         \
    (VT_DRIVER_BIT(VT_DRIVER_LOCK_DISTANCE) | VT_DRIVER_BIT(VT_DRIVER_FRAMING_SUBJECT))
#define VT_MOTION_DRIVERS                                                                          \
    (VT_DRIVER_BIT(VT_DRIVER_ACCELERATION) | VT_DRIVER_BIT(VT_DRIVER_SLIP) |                       \
     VT_DRIVER_BIT(VT_DRIVER_TURN_RATE) | VT_DRIVER_BIT(VT_DRIVER_VERTICAL_SPEED))

/* cm/s below which the direction of the lead, which speed shifts go by, is mostly rounding. */
#define VT_LEAST_LEAD 1.0f

/* What the character is doing. */
typedef struct vt_activity {
    vt_vec3 velocity; /* cm/s */
    bool crouching, aiming;
    bool has_framing_subject;
    vt_vec3 to_framing_subject; /* cm from the feet */
} vt_activity;

typedef struct vt_situation {
    const vt_activity *activity;
    const vt_surroundings *around;
    const vt_rig_look *look;
    const vt_rig_framing *framing; /* read without its shifts, so that no driver feeds itself */
    vt_vec2 lens;
    float shoulder;
    float last_travel_angle;
    const vt_motion *motion;
    float heading; /* the subject's, degrees */
} vt_situation;

typedef struct vt_readings {
    float values[VT_DRIVER_COUNT];
    float travel_angle; /* degrees: the look-away reading before it fades at a crawl */
    /* The way to the framing subject's opposite, for each vt_shift_mode. */
    vt_vec2 away_from_framing[2];
} vt_readings;

/* The middle of a double step: one that stands for two of 1/120 s or less. */
typedef struct vt_half_way {
    vt_passing_look look;
    vt_vec2 lead;
} vt_half_way;

/* Starts a frame's readings, with the drivers that keep one value all through it. Those of the
 * picture are 0 until it is read. */
static inline void vt_read_held_drivers(vt_readings *readings, const vt_activity *activity,
                                        const vt_surroundings *around)
{
    readings->values[VT_DRIVER_LOCK_DISTANCE] = readings->values[VT_DRIVER_FRAMING_SUBJECT] = 0.0f;
    readings->values[VT_DRIVER_GAP_ROOM] = readings->values[VT_DRIVER_GAMEPLAY] = 0.0f;
    readings->away_from_framing[0] = readings->away_from_framing[1] = (vt_vec2){0};
    readings->values[VT_DRIVER_CROUCH] = activity->crouching ? 1.0f : 0.0f;
    readings->values[VT_DRIVER_AIM] = activity->aiming ? 1.0f : 0.0f;
    readings->values[VT_DRIVER_FALLING] = around->falling ? 1.0f : 0.0f;
    readings->values[VT_DRIVER_CEILING_ROOM] = around->ceiling;
}

/* The next three each read one group for an instant of that frame. */

static inline void vt_read_look(vt_readings *readings, const vt_rig_look *look)
{
    readings->values[VT_DRIVER_LOOK_UP] = glm_max(look->pitch, 0.0f);
    readings->values[VT_DRIVER_LOOK_DOWN] = readings->values[VT_DRIVER_LOOK_UP] - look->pitch;
    readings->values[VT_DRIVER_TURNING] = look->turning.value;
}

/* `travel_angle` is the look-away reading before it fades at a crawl, kept from call to call. */
void vt_read_travel(vt_readings *readings, const vt_activity *activity,
                    const vt_surroundings *around, const vt_rig_look *look, float *travel_angle);

/* The drivers that measure the picture itself. */
void vt_read_picture(vt_readings *readings, vt_situation situation);

static inline bool vt_needs_picture(const vt_activity *activity, const vt_surroundings *around,
                                    unsigned wanted)
{
    return around->in_gap || (activity->has_framing_subject && (wanted & VT_FRAMING_DRIVERS));
}

/* All of those, for one instant. Those outside `wanted`, and gameplay, may be left at 0. */
void vt_read_drivers(vt_readings *readings, const vt_situation *situation, unsigned wanted);

/* One driver's reading in the middle of a double step, in which it runs from `start` to `end`.
 * `travel` is the lead's last direction. */
vt_reading vt_read_half_way(const vt_half_way *half_way, vt_driver driver, float start, float end,
                            vt_vec2 travel);

/* Makes the sweeps that the `wanted` drivers need. `gap_prober` faces the way that the frame will
 * end; it may be `prober`. */
vt_surroundings vt_probe_for_drivers(const vt_prober *prober, const vt_prober *gap_prober,
                                     unsigned wanted);

#endif
