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
#define VT_MOTION_DRIVERS                                                                          \
    (VT_DRIVER_BIT(VT_DRIVER_ACCELERATION) | VT_DRIVER_BIT(VT_DRIVER_SLIP) |                       \
     VT_DRIVER_BIT(VT_DRIVER_TURN_RATE) | VT_DRIVER_BIT(VT_DRIVER_VERTICAL_SPEED))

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

/* Those outside `wanted` may be left at 0. */
void vt_read_drivers(vt_readings *readings, const vt_situation *situation, unsigned wanted);

/* Makes the sweeps that the `wanted` drivers need. `gap_prober` faces the way that the frame will
 * end; it may be `prober`. */
vt_surroundings vt_probe_for_drivers(const vt_prober *prober, const vt_prober *gap_prober,
                                     unsigned wanted);

#endif
