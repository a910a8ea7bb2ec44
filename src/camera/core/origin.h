/* Shifting the world's origin. Running state moves with each shift. Settings stay in the level's
 * first coordinates, and are moved by the sum of the shifts when they are read. */
#ifndef VANTAGE_CORE_ORIGIN_H
#define VANTAGE_CORE_ORIGIN_H

#include "math/vector.h"

/* Where the level's origin now lies, cm. Doubles, so that many shifts gather no error. */
typedef struct vt_origin {
    double x, y, z;
} vt_origin;

/* Whether every shift_origin function accepts this offset. */
static inline bool vt_is_origin_shift(vt_vec3 offset)
{
    return v3_is_within(offset, 1e8f);
}

static inline vt_origin vt_origin_shifted(vt_origin origin, vt_vec3 offset)
{
    return (vt_origin){origin.x + (double)offset.x, origin.y + (double)offset.y,
                       origin.z + (double)offset.z};
}

static inline vt_vec3 vt_origin_position(vt_origin origin)
{
    return (vt_vec3){(float)origin.x, (float)origin.y, (float)origin.z};
}

#endif
