/* An angle in degrees, in about half the instructions of atan2f. */
#ifndef VANTAGE_CORE_ANGLE_H
#define VANTAGE_CORE_ANGLE_H

#include "math/vector.h"

/* Degrees in (-180, 180] from `ahead` toward `aside`, to within 0.00003; 0 if both are 0. The
 * series is Abramowitz and Stegun's 4.4.49. */
static inline float vt_angle_of(float aside, float ahead)
{
    float across = fabsf(aside);
    float along = fabsf(ahead);
    float most = glm_max(across, along);
    float x = most > 0.0f ? glm_min(across, along) / most : 0.0f;
    float x2 = x * x;
    float x4 = x2 * x2;
    float low = 1.0f - 0.3333314528f * x2 + (0.1999355085f - 0.1420889944f * x2) * x4;
    float high = 0.1065626393f - 0.0752896400f * x2 +
                 (0.0429096138f - 0.0161657367f * x2 + 0.0028662257f * x4) * x4;
    float angle = x * (low + high * (x4 * x4)) * (180.0f / GLM_PIf);
    if (across > along)
        angle = 90.0f - angle;
    if (ahead < 0.0f)
        angle = 180.0f - angle;
    return aside < 0.0f && angle < 180.0f ? -angle : angle;
}

#endif
