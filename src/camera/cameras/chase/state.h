/* The chase camera's state. Plain data: assignment copies it. */
#ifndef VANTAGE_CHASE_STATE_H
#define VANTAGE_CHASE_STATE_H

#include "camera/cameras/chase/look_window.h"
#include "camera/core/arm.h"

#include <vantage/chase.h>

struct vt_chase {
    vt_chase_settings settings;
    bool started;
    bool subject_lost;  /* an update has refused the subject, so the next counts as a teleport */
    vt_subject subject; /* at the last frame's end */
    float yaw, pitch;
    double delay_left; /* s; a float would gather error over a long delay's many steps */
    vt_look_window looks;
    vt_arm arm;
    vt_view view;
    vt_chase_report report;
};

/* Makes zeroed memory what vt_chase_create returns. */
void vt_chase_init(vt_chase *camera);

#endif
