/* Looking ahead into a frame, and stopping part of the way through one. */
#include "camera/cameras/rig/input.h"
#include "camera/core/checks.h"

/* s. In a shorter part of a frame, the rounding of positions would pass for speed. */
static const float shortest_part = 2e-4f;

vt_status vt_rig_update_part(vt_rig *camera, vt_rig_input *input, const vt_scene *scene, float *dt,
                             float seconds)
{
    if (!camera || !input || !dt || !is_usable(input) || !vt_is_duration(*dt) ||
        !vt_is_duration(seconds))
        return VT_INVALID_ARGUMENT;
    if (!input->has_subject || !vt_subject_is_valid(&input->subject))
        return vt_rig_update(camera, input, scene, 0.0f);
    seconds = glm_min(seconds, *dt - shortest_part);
    if (seconds < shortest_part || seconds >= *dt)
        return VT_OK;

    /* The input as it stood `seconds` into the frame. */
    vt_subject end = input->subject;
    end.teleported |= camera->subject_jumped || !camera->started;
    vt_path path = vt_path_between(&camera->subject, &end, *dt);
    vt_rig_input part = *input;
    part.subject.position = v3_sub(end.position, vt_path_remaining(&path, seconds));
    part.subject.velocity = vt_path_velocity(&path, seconds);
    part.subject.heading = vt_path_heading(&path, seconds);
    if (camera->activity.has_framing_subject && camera->framing_id == input->framing_id) {
        vt_vec3 was = v3_add(camera->subject.position, camera->activity.to_framing_subject);
        part.framing_point = v3_lerp(was, input->framing_point, seconds / *dt);
    }

    vt_status status = vt_rig_update(camera, &part, scene, seconds);
    if (status != VT_OK)
        return status;
    input->look = input->mouse = (vt_vec2){0};
    input->subject.teleported = false;
    *dt -= seconds;
    return VT_OK;
}

vt_view vt_rig_foresee(const vt_rig *camera, const vt_rig_input *input, const vt_scene *scene,
                       float dt)
{
    if (!camera)
        return vt_view_defaults();
    vt_rig trial = *camera;
    vt_rig_update(&trial, input, scene, dt);
    return vt_rig_view(&trial);
}

float vt_rig_coming_turn(const vt_rig *camera, const vt_rig_input *input, float seconds)
{
    if (!camera || !input || !is_usable(input) || !vt_is_duration(seconds))
        return 0.0f;
    return look_impulse(camera, input).x + look_rate(camera, input).x * vt_limit_duration(seconds);
}
