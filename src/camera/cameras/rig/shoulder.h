/* Which side of the screen the character is on: the player's swap, and the one that walls force. */
#ifndef VANTAGE_RIG_SHOULDER_H
#define VANTAGE_RIG_SHOULDER_H

#include "camera/cameras/shifts/surroundings.h"
#include "math/vector.h"

/* Zeroed, it is on the side that `target` names. */
typedef struct vt_shoulder {
    bool prefers_mirrored; /* the player's choice */
    bool avoiding_wall;    /* so the other side is in use */
    float crossed;         /* 0 to 1 of the time that the way to the mirrored side takes */
    float eased;           /* the same, eased in and out */
    float wait;            /* s until a wall may change the side */
} vt_shoulder;

static inline bool vt_shoulder_is_swapped(const vt_shoulder *shoulder)
{
    return shoulder->prefers_mirrored != shoulder->avoiding_wall;
}

static inline bool vt_shoulder_has_arrived(const vt_shoulder *shoulder)
{
    return shoulder->crossed == (vt_shoulder_is_swapped(shoulder) ? 1.0f : 0.0f);
}

/* 1 as written, easing to -1 mirrored. */
static inline float vt_shoulder_side(const vt_shoulder *shoulder)
{
    return 1.0f - 2.0f * shoulder->eased;
}

void vt_shoulder_swap(vt_shoulder *shoulder);

/* A `swap_time` of 0 arrives at once. */
void vt_shoulder_step(vt_shoulder *shoulder, float swap_time, float dt);

/* Auto shoulder: looks for walls beside the camera, `dt` seconds after it last did. */
void vt_shoulder_avoid_walls(vt_shoulder *shoulder, const vt_rig_settings *rig,
                             const vt_prober *prober, float dt);

#endif
