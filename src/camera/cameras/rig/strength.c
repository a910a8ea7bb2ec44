/* How strongly a reading engages a shift: its ramp and its curve. */
#include <vantage/shift.h>

#include "math/vector.h"

float vt_shift_full(const vt_shift_settings *shift)
{
    if (!shift)
        return 0.0f;
    return shift->full == VT_AUTO ? vt_driver_describe(shift->driver).natural_top : shift->full;
}

/* Between the nearest point on either side, so the points may come in any order. */
static float curve_at(const vt_curve *curve, float x)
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

/* For these a reading of 0 means that there is nothing to read. */
static bool may_be_absent(vt_driver driver)
{
    return driver == VT_DRIVER_LOCK_DISTANCE || driver == VT_DRIVER_FRAMING_SUBJECT ||
           driver == VT_DRIVER_GAP_ROOM;
}

float vt_shift_strength(const vt_shift_settings *shift, float reading)
{
    float size = fabsf(reading);
    if (!shift || !(size >= shift->start) || (size == 0.0f && may_be_absent(shift->driver)))
        return 0.0f;
    float full = vt_shift_full(shift);
    float share = size > 0.0f ? 1.0f : 0.0f;
    if (full > shift->start)
        share = ramp(size, shift->start, full);
    return shift->curve.count > 0 ? curve_at(&shift->curve, share) : share;
}
