/* How strongly a reading engages a shift: its ramp and its curve. */
#include "camera/cameras/shifts/pacing.h"

float vt_shift_full(const vt_shift_settings *shift)
{
    if (!shift)
        return 0.0f;
    return shift->full == VT_AUTO ? vt_driver_describe(shift->driver).natural_top : shift->full;
}

float vt_shift_strength(const vt_shift_settings *shift, float reading)
{
    if (!shift)
        return 0.0f;
    return vt_strength_of_size(shift, vt_shift_full(shift), vt_reading_size(shift, reading));
}
