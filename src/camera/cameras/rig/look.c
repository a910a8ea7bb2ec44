#include "camera/cameras/rig/look.h"

/* s. Two stages make up the 0.1 s of smoothing. One alone would leave a mouse, whose travel comes
 * in a lump each frame, reading a sixth slower at 30 Hz than at 240. */
static const float stage_time = 0.05f;

/* Degrees a second below which the turning has died away. */
static const float still = 1e-3f;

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
    look->rough_turning += degrees.x / stage_time;
}

void vt_look_step(vt_rig_look *look, vt_vec2 velocity, const vt_rig_framing *framing, float dt)
{
    turn(look, v2_scale(velocity, dt), framing);

    float rough_gap = look->rough_turning - velocity.x;
    float gap = look->turning - velocity.x;
    if (fabsf(rough_gap) + fabsf(gap) < still) {
        look->rough_turning = look->turning = velocity.x;
        return;
    }
    float stages = dt / stage_time;
    float left = expf(-stages);
    look->rough_turning = velocity.x + rough_gap * left;
    look->turning = velocity.x + (gap + rough_gap * stages) * left;
}
