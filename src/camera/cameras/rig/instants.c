/* Reshaping a frame: taking a platform's motion out, stopping part of the way, looking ahead. */
#include "camera/cameras/rig/input.h"
#include "camera/core/checks.h"

/* s. In a shorter part of a frame, the rounding of positions would pass for speed. */
static const float shortest_part = 2e-4f;

void vt_rig_ride(vt_rig *camera, vt_rig_input *input, float dt)
{
    vt_carry carry = vt_carry_between(&camera->footing, &input->footing, dt);
    camera->footing.platform = input->footing.platform;
    camera->footing.turn_rate = input->footing.turn_rate;
    if (!vt_has_platform(&input->footing))
        return;
    input->subject.velocity = vt_own_velocity(&carry, &input->subject);
    input->footing.platform.velocity = (vt_vec3){0};
    input->footing.turn_rate = 0.0f;

    camera->subject = vt_carry_subject(&carry, camera->subject);
    if (carry.turn == 0.0f)
        return;
    vt_velocity_ramp_carry(&camera->velocity, &carry);
    camera->activity.to_framing_subject =
        vt_carry_direction(&carry, camera->activity.to_framing_subject);
    for (vt_layer *layer = camera->blend.layers; layer < camera->blend.layers + camera->blend.count;
         layer++) {
        vt_follower_carry(&layer->follower, &carry);
        layer->shifts.travel = vt_carry_planar(&carry, layer->shifts.travel);
    }
    if (vt_turns_with_platform(vt_rig_in_use(camera)))
        vt_look_set(&camera->look, camera->look.yaw + carry.turn, camera->look.pitch,
                    vt_rig_blend_framing(&camera->blend));
}

/* The input as it stood `seconds` into the frame. */
static vt_rig_input input_at(const vt_rig *camera, const vt_rig_input *input, float dt,
                             float seconds)
{
    vt_subject end = input->subject;
    end.teleported |= camera->subject_jumped || !camera->started;
    vt_path path = vt_path_between(&camera->subject, &end, dt);
    vt_rig_input part = *input;
    part.subject.position = v3_sub(end.position, vt_path_remaining(&path, seconds));
    part.subject.velocity = vt_path_velocity(&path, seconds);
    part.subject.heading = vt_path_heading(&path, seconds);
    if (camera->activity.has_framing_subject && camera->framing_id == input->framing_id) {
        vt_vec3 was = v3_add(camera->subject.position, camera->activity.to_framing_subject);
        part.framing_point = v3_lerp(was, input->framing_point, seconds / dt);
    }
    return part;
}

/* The fall runs on at its last speed and acceleration, until it meets the ground's own motion. */
float vt_rig_split_at_landing(const vt_rig *camera, vt_rig_input *input, float dt,
                              vt_rig_input *flight)
{
    if (!camera->footing.airborne || input->footing.airborne || camera->subject_jumped ||
        !vt_follows_height_apart(vt_rig_in_use(camera)))
        return 0.0f;
    const vt_velocity_ramp *last = &camera->velocity;
    const vt_subject *end = &input->subject;
    float gravity = glm_max(last->start.z - last->end.z, 0.0f) / last->time;
    float closing = end->velocity.z - last->end.z;
    float drop = camera->subject.position.z - (end->position.z - end->velocity.z * dt);
    if (closing <= 0.0f || drop <= 0.0f)
        return 0.0f;
    float seconds = 2.0f * drop / (closing + sqrtf(closing * closing + 2.0f * gravity * drop));
    seconds = glm_min(seconds, dt - shortest_part);
    if (!(seconds >= shortest_part && seconds < dt))
        return 0.0f;

    *flight = input_at(camera, input, dt, seconds);
    flight->footing.airborne = true;
    flight->subject.position.z = end->position.z - end->velocity.z * (dt - seconds);
    flight->subject.velocity.z = last->end.z - gravity * seconds;
    input->look = input->mouse = (vt_vec2){0};
    return seconds;
}

vt_status vt_rig_update_part(vt_rig *camera, vt_rig_input *input, const vt_scene *scene, float *dt,
                             float seconds)
{
    if (!camera || !input || !dt || !is_usable(input) || !vt_is_duration(*dt) ||
        !vt_is_duration(seconds))
        return VT_INVALID_ARGUMENT;
    if (!has_usable_subject(input))
        return vt_rig_update(camera, input, scene, 0.0f);
    seconds = glm_min(seconds, *dt - shortest_part);
    if (seconds < shortest_part || seconds >= *dt)
        return VT_OK;

    vt_rig_ride(camera, input, *dt);
    vt_rig_input part = input_at(camera, input, *dt, seconds);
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
