#include "camera/cameras/shifts/motion.h"

/* Degrees. Backing up is no slide, so slip fades out between these and never flips at 180. */
static const float widest_slip = 120.0f;
static const float reversing = 150.0f;

void vt_motion_step(vt_motion *motion, vt_vec3 velocity, float turn_rate, float dt)
{
    float speed = v2_length(v3_planar(velocity));
    if (motion->started)
        vt_rate_add(&motion->acceleration, speed - motion->speed, dt);
    vt_rate_add(&motion->turn_rate, turn_rate * dt, dt);
    motion->speed = speed;
    motion->started = true;
}

void vt_motion_read(const vt_motion *motion, vt_vec3 velocity, float heading,
                    float values[VT_DRIVER_COUNT])
{
    vt_vec2 travel = v3_planar(velocity);
    float slip = wrap_degrees(heading_of(travel) - heading);
    values[VT_DRIVER_ACCELERATION] = motion->acceleration.value;
    values[VT_DRIVER_SLIP] =
        slip * vt_under_way(v2_length(travel)) * (1.0f - ramp(fabsf(slip), widest_slip, reversing));
    values[VT_DRIVER_TURN_RATE] = motion->turn_rate.value;
    values[VT_DRIVER_VERTICAL_SPEED] = velocity.z;
}
