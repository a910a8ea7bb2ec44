/* How strongly a reading engages a shift: its ramp and its curve. */
#include "camera/cameras/shifts/pacing.h"

#include "camera/core/curve.h"

float vt_shift_full(const vt_shift_settings *shift)
{
    if (!shift)
        return 0.0f;
    return shift->full == VT_AUTO ? vt_driver_describe(shift->driver).natural_top : shift->full;
}

/* For these a reading of 0 means that there is nothing to read. */
static bool may_be_absent(vt_driver driver)
{
    return driver == VT_DRIVER_LOCK_DISTANCE || driver == VT_DRIVER_FRAMING_SUBJECT ||
           driver == VT_DRIVER_GAP_ROOM;
}

float vt_shift_strength(const vt_shift_settings *shift, float reading)
{
    if (!shift)
        return 0.0f;
    float size = vt_reading_size(shift, reading);
    if (!(size >= shift->start) || (size == 0.0f && may_be_absent(shift->driver)))
        return 0.0f;
    float full = vt_shift_full(shift);
    float share = size > 0.0f ? 1.0f : 0.0f;
    if (full > shift->start)
        share = ramp(size, shift->start, full);
    return shift->curve.count > 0 ? vt_curve_at(&shift->curve, share) : share;
}
