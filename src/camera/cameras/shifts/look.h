/* Where the player is looking, and how fast that is turning. */
#ifndef VANTAGE_SHIFTS_LOOK_H
#define VANTAGE_SHIFTS_LOOK_H

#include "camera/cameras/shifts/framing.h"
#include "camera/core/smoothed_rate.h"

#include <vantage/view.h>

typedef struct vt_rig_look {
    float yaw, pitch;         /* degrees */
    vt_basis basis;           /* of those angles */
    vt_smoothed_rate turning; /* of the yaw, degrees a second */
} vt_rig_look;

/* Does not count as turning. The pitch is kept within the framing's limits, here and below. */
void vt_look_set(vt_rig_look *look, float yaw, float pitch, const vt_rig_framing *framing);
void vt_look_set_yaw(vt_rig_look *look, float yaw);

/* Nor does this. */
static inline void vt_look_turn(vt_rig_look *look, vt_vec2 degrees, const vt_rig_framing *framing)
{
    float pitch = glm_clamp(look->pitch + degrees.y, framing->min_pitch, framing->max_pitch);
    if (pitch != look->pitch)
        vt_look_set(look, look->yaw + degrees.x, pitch, framing);
    else if (degrees.x != 0.0f)
        vt_look_set_yaw(look, look->yaw + degrees.x);
}

/* Turns by so many degrees at once. */
static inline void vt_look_jump(vt_rig_look *look, vt_vec2 degrees, const vt_rig_framing *framing)
{
    vt_rate_jump(&look->turning, degrees.x);
    vt_look_turn(look, degrees, framing);
}

/* Turns at so many degrees a second. */
static inline void vt_look_step(vt_rig_look *look, vt_vec2 velocity, const vt_rig_framing *framing,
                                float dt)
{
    vt_rate_step(&look->turning, velocity.x, dt);
    vt_look_turn(look, v2_scale(velocity, dt), framing);
}

/* The look in the middle of a double step, with no basis. */
typedef struct vt_passing_look {
    float yaw, pitch, turning;
} vt_passing_look;

/* Two steps of `dt` seconds each. */
static inline void vt_look_double_step(vt_rig_look *look, vt_passing_look *half_way,
                                       vt_vec2 velocity, const vt_rig_framing *framing, float dt)
{
    vt_vec2 turn = v2_scale(velocity, dt);
    vt_rate_step(&look->turning, velocity.x, dt);
    *half_way = (vt_passing_look){
        look->yaw + turn.x, glm_clamp(look->pitch + turn.y, framing->min_pitch, framing->max_pitch),
        look->turning.value};
    vt_rate_step(&look->turning, velocity.x, dt);
    if (half_way->pitch != look->pitch)
        vt_look_set(look, half_way->yaw + turn.x, half_way->pitch + turn.y, framing);
    else if (turn.x != 0.0f)
        vt_look_set_yaw(look, half_way->yaw + turn.x);
}

#endif
