#include "camera/cameras/rig/aim.h"

#include "camera/cameras/rig/state.h"

void vt_rig_aim(vt_rig *camera)
{
    const vt_shot *shot = vt_rig_blend_shot(&camera->blend);
    const vt_rig_look *look = &camera->look;
    vt_vec2 slide = vt_shot_slide(shot, camera->slope);
    slide = vt_shot_within_reach(shot, v2_add(slide, camera->correction.slide));
    vt_vec3 boom = v3_scale(look->basis.forward, -shot->distance);
    boom = v3_add_scaled(boom, look->basis.right, slide.x);
    camera->boom = v3_add_scaled(boom, look->basis.up, slide.y);

    camera->turn = (vt_vec2){0};
    if (shot->shifts.turn.x != 0.0f || shot->shifts.turn.y != 0.0f)
        camera->turn =
            vt_shot_turn(shot, vt_shoulder_side(&camera->shoulder), camera->lens, look->pitch);
    camera->yaw = wrap_degrees(look->yaw + camera->turn.x);
    camera->pitch = look->pitch + camera->turn.y;
}
