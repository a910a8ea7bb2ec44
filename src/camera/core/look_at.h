/* Turning a level view to face a point that may pass under or over the eye. */
#ifndef VANTAGE_CORE_LOOK_AT_H
#define VANTAGE_CORE_LOOK_AT_H

#include <vantage/view.h>

/* Faces along `sight` at once. Straight up or down keeps the yaw, and no length keeps both. */
void vt_look_along(vt_view *view, vt_vec3 sight);

/* Follows a line of sight that moves evenly from `before` to `after` in `dt` seconds. Within 70
 * degrees of level that is the same as vt_look_along. Steeper, where the heading can reverse in an
 * instant, the yaw comes round only as fast as keeps the point in the view's picture. */
void vt_look_follow(vt_view *view, vt_vec3 before, vt_vec3 after, float dt);

#endif
