/* Reading a response curve. */
#ifndef VANTAGE_CORE_CURVE_H
#define VANTAGE_CORE_CURVE_H

#include "math/vector.h"

#include <vantage/shift.h>

/* Between the nearest point on either side, so the points may come in any order. */
static inline float vt_curve_at(const vt_curve *curve, float x)
{
    vt_vec2 below = {0.0f, 0.0f};
    vt_vec2 above = {1.0f, 1.0f};
    for (int i = 0; i < curve->count && i < VT_MAX_CURVE_POINTS; i++) {
        vt_vec2 point = curve->items[i];
        if (point.x <= x && point.x >= below.x)
            below = point;
        if (point.x >= x && point.x <= above.x)
            above = point;
    }
    return glm_lerp(below.y, above.y, ramp(x, below.x, above.x));
}

#endif
