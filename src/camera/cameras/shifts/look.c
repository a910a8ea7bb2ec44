#include "camera/cameras/shifts/look.h"

void vt_look_set(vt_rig_look *look, float yaw, float pitch, const vt_rig_framing *framing)
{
    look->yaw = wrap_degrees(yaw);
    look->pitch = glm_clamp(pitch, framing->min_pitch, framing->max_pitch);
    look->basis = vt_view_basis(&(vt_view){.yaw = look->yaw, .pitch = look->pitch});
}

/* The pitch's sine and cosine are in the basis already, and are half of the cost of a new one. */
static void set_yaw(vt_rig_look *look, float yaw)
{
    float rise = look->basis.forward.z;
    float level = look->basis.up.z;
    look->yaw = wrap_degrees(yaw);
    vt_vec2 heading = heading_direction(look->yaw);
    look->basis = (vt_basis){.forward = v2_at_height(v2_scale(heading, level), rise),
                             .right = {heading.y, -heading.x, 0.0f},
                             .up = v2_at_height(v2_scale(heading, -rise), level)};
}

static void turn(vt_rig_look *look, vt_vec2 degrees, const vt_rig_framing *framing)
{
    float pitch = glm_clamp(look->pitch + degrees.y, framing->min_pitch, framing->max_pitch);
    if (pitch != look->pitch)
        vt_look_set(look, look->yaw + degrees.x, pitch, framing);
    else if (degrees.x != 0.0f)
        set_yaw(look, look->yaw + degrees.x);
}

void vt_look_jump(vt_rig_look *look, vt_vec2 degrees, const vt_rig_framing *framing)
{
    turn(look, degrees, framing);
    vt_rate_jump(&look->turning, degrees.x);
}

void vt_look_step(vt_rig_look *look, vt_vec2 velocity, const vt_rig_framing *framing, float dt)
{
    turn(look, v2_scale(velocity, dt), framing);
    vt_rate_step(&look->turning, velocity.x, dt);
}
