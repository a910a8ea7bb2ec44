/* Which way the camera points, and where that puts the eye. Following alone changes neither. */
#ifndef VANTAGE_RIG_AIM_H
#define VANTAGE_RIG_AIM_H

#include <vantage/rig.h>

/* Sets the boom and the view's angles, after the look, the shot or the correction has changed. */
void vt_rig_aim(vt_rig *camera);

#endif
