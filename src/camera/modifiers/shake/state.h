/* The shake's state. Plain data: assignment copies it. */
#ifndef VANTAGE_SHAKE_STATE_H
#define VANTAGE_SHAKE_STATE_H

#include <vantage/shake.h>

/* Swings are counted as they go, so that a change of frequency does not make the picture jump. */
typedef struct vt_impulse {
    vt_vec3 position;
    float strength;
    uint32_t stream;
    double age; /* s; negative until it starts */
    double swings;
} vt_impulse;

struct vt_shake {
    vt_shake_settings settings;
    double noise_swings;
    uint32_t last_stream;
    size_t count;
    vt_impulse impulses[VT_MAX_IMPULSES];
};

/* Makes zeroed memory what vt_shake_create returns. */
void vt_shake_init(vt_shake *shake);

static inline bool vt_shake_is_still(const vt_shake *shake)
{
    return shake->count == 0 && shake->settings.noise == 0.0f;
}

#endif
