#include "camera/cameras/rig/aim.h"

#include "camera/cameras/rig/state.h"

void vt_rig_aim(vt_rig *camera)
{
    const vt_rig_framing *framing = vt_rig_blend_framing(&camera->blend);
    const vt_rig_look *look = &camera->look;
    vt_vec2 slide = vt_framing_slide(framing, camera->slope);
    slide = vt_framing_within_reach(framing, v2_add(slide, camera->correction.slide));
    vt_vec3 boom = v3_scale(look->basis.forward, -framing->distance);
    boom = v3_add_scaled(boom, look->basis.right, slide.x);
    camera->boom = v3_add_scaled(boom, look->basis.up, slide.y);

    camera->turn = (vt_vec2){0};
    if (framing->shifts.turn.x != 0.0f || framing->shifts.turn.y != 0.0f)
        camera->turn = vt_framing_turn(framing, vt_shoulder_side(&camera->shoulder), camera->lens,
                                       look->pitch);
    camera->yaw = wrap_degrees(look->yaw + camera->turn.x);
    camera->pitch = look->pitch + camera->turn.y;
}
