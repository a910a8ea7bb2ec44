/* The boom's plan: from a forecast, the speed at which each of its dodges should move. */
#ifndef VANTAGE_AVOID_PLAN_H
#define VANTAGE_AVOID_PLAN_H

#include "camera/modifiers/avoid/boom.h"

#define VT_PLAN_INTERVAL (1.0f / VT_PLAN_RATE) /* s */

/* Degrees a second; a slower view counts as still. */
#define VT_STEADY_TURN_RATE 20.0f

/* Of the least room: the nearest that the eye comes unless a solid pushes it. */
#define VT_CLOSEST_SHARE 0.85f

/* Makes the boom's `forecast`, and returns what that went by. */
vt_outset vt_boom_foresee(vt_boom *boom, const vt_avoid_settings *settings, const vt_space *space);

/* Foresees, and sets each dodge's speed until the next plan. */
void vt_boom_plan(vt_boom *boom, const vt_avoid_settings *settings, const vt_space *space);

#endif
