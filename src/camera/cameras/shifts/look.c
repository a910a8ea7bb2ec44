#include "camera/cameras/shifts/look.h"

static inline void set_basis(vt_rig_look *look, float rise, float level)
{
    vt_vec2 heading = heading_direction(look->yaw);
    look->basis = (vt_basis){.forward = v2_at_height(v2_scale(heading, level), rise),
                             .right = {heading.y, -heading.x, 0.0f},
                             .up = v2_at_height(v2_scale(heading, -rise), level)};
}

void vt_look_set(vt_rig_look *look, float yaw, float pitch, const vt_rig_framing *framing)
{
    look->yaw = wrap_degrees(yaw);
    look->pitch = glm_clamp(pitch, framing->min_pitch, framing->max_pitch);
    set_basis(look, sinf(glm_rad(look->pitch)), cosf(glm_rad(look->pitch)));
}

/* The pitch's sine and cosine are in the basis already, and are half of the cost of a new one. */
void vt_look_set_yaw(vt_rig_look *look, float yaw)
{
    look->yaw = wrap_degrees(yaw);
    set_basis(look, look->basis.forward.z, look->basis.up.z);
}
