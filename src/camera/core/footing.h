/* Working in a platform's frame. At a frame's start a camera moves all its state as the platform
 * will move in that frame, and then sees only the subject's own motion. */
#ifndef VANTAGE_CORE_FOOTING_H
#define VANTAGE_CORE_FOOTING_H

#include "camera/core/path.h"
#include "math/vector.h"

/* A platform's motion through one frame. Zeroed, there is none. */
typedef struct vt_carry {
    vt_vec3 from, to; /* cm */
    float turn;       /* degrees */
    vt_vec3 velocity; /* at the frame's end, cm/s */
    float turn_rate;  /* likewise, degrees a second */
} vt_carry;

static inline bool vt_has_platform(const vt_footing *footing)
{
    return footing->platform.id != VT_NO_ID;
}

static inline bool vt_footing_is_valid(const vt_footing *footing)
{
    return !vt_has_platform(footing) ||
           (vt_subject_is_valid(&footing->platform) && fabsf(footing->turn_rate) <= 1e6f);
}

/* Where a platform that has only just been seen stood `dt` seconds ago. */
vt_footing vt_footing_rewound(vt_footing footing, float dt);

/* The same for a subject together with its footing. */
void vt_rewind(vt_subject *subject, vt_footing *footing, float dt);

/* `dt` may be 0. */
vt_carry vt_carry_between(const vt_footing *before, const vt_footing *after, float dt);

/* A direction, turned with the platform. */
vt_vec3 vt_carry_direction(const vt_carry *carry, vt_vec3 direction);

static inline vt_vec2 vt_carry_planar(const vt_carry *carry, vt_vec2 direction)
{
    return v3_planar(vt_carry_direction(carry, v2_at_height(direction, 0.0f)));
}

/* The subject of the frame's start, moved with the platform. */
vt_subject vt_carry_subject(const vt_carry *carry, vt_subject subject);

/* The velocity of the subject of the frame's end, less the platform's at its feet. */
vt_vec3 vt_own_velocity(const vt_carry *carry, const vt_subject *subject);

#endif
