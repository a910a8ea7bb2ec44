/* The chase camera's state. Plain data: assignment copies it. */
#ifndef VANTAGE_CHASE_STATE_H
#define VANTAGE_CHASE_STATE_H

#include "camera/cameras/shifts/shift_set.h"
#include "camera/core/arm.h"
#include "camera/core/recentre.h"
#include "camera/core/velocity_ramp.h"

#include <vantage/chase.h>

struct vt_chase {
    vt_chase_settings settings;
    bool started;
    bool subject_lost;  /* an update has refused the subject, so the next counts as a teleport */
    vt_subject subject; /* at the last frame's end, with its own velocity less the platform's */
    vt_footing footing;
    vt_velocity_ramp velocity; /* of the last frame that ran shifts */
    vt_vec2 look;              /* yaw and pitch, degrees */
    vt_vec2 stick_speed;       /* degrees a second that the stick has gathered */
    vt_recentring recentring;
    bool looking_behind;
    vt_vec3 gap;   /* cm from the pivot to the subject */
    vt_vec2 grade; /* cm that the road rises for each cm east and north, smoothed */
    float aspect;
    vt_arm arm;
    vt_view view;
    vt_chase_report report;

    /* Shifts, and what their drivers read. */
    vt_rig_framing framing;
    vt_rig_look watched_look;
    vt_motion motion;
    float travel_angle;
    vt_surroundings around;
    float calm; /* the share of driven lens changes that comfort takes away */
    vt_numbers numbers;
    vt_shift_set running;
    vt_named_shift shifts[VT_MAX_SHIFTS];
};

/* Makes zeroed memory what vt_chase_create returns. */
void vt_chase_init(vt_chase *camera);

/* chase_view.c */

/* The framing of these settings before shifts. */
vt_rig_framing vt_chase_framing(const vt_chase_settings *settings);

/* Makes the sweeps of the drivers that shifts watch. With `for_grade`, it also finds the ground. */
void vt_chase_probe(vt_chase *camera, const vt_scene *scene, bool for_grade);

/* Moves the shifts on by `dt` seconds, 0 or more, to a subject that moves and faces like this. */
void vt_chase_step_shifts(vt_chase *camera, vt_vec3 velocity, float heading, float turn_rate,
                          float dt);

/* Sets the view, and the parts of the report that describe it. */
void vt_chase_place(vt_chase *camera, const vt_scene *scene, float dt);

#endif
