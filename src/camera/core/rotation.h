/* A view's angles as a quaternion. */
#ifndef VANTAGE_CORE_ROTATION_H
#define VANTAGE_CORE_ROTATION_H

#include <vantage/convert.h>

/* The `rotation` of vt_view_out, for a view that is known to be valid. */
vt_quat vt_rotation_of(vt_axes axes, const vt_view *view);

#endif
