#include "camera/rig/plain.h"

#include "camera/rig/intake.h"
#include "camera/rig/response.h"

/* s. The frames that plain following takes in one step. */
static const float shortest_plain_frame = 1e-5f;
static const float longest_plain_frame = 1.0f / 25.0f;

static bool stays_plain(const vt_rig *camera, const vt_rig_input *input, float dt)
{
    return camera->is_plain && !camera->changed && !camera->subject_jumped &&
           dt >= shortest_plain_frame && dt <= longest_plain_frame &&
           vt_correction_is_idle(&camera->correction) &&
           aspect_of(input->viewport) == camera->aspect;
}

static void look_plainly(vt_rig *camera, const vt_rig_input *input, float dt)
{
    const vt_shot *shot = &camera->blend.layers[0].shot;
    vt_vec2 jump = take_look(camera, input);
    if (magnitude(jump) > 0.0f) {
        vt_look_jump(&camera->look, jump, shot);
        vt_rig_correct(camera, 0.0f);
    }
    vt_vec2 velocity = held_look(camera, input);
    if (magnitude(velocity) + fabsf(camera->look.turning) + fabsf(camera->look.rough_turning) >
        0.0f)
        vt_look_step(&camera->look, velocity, shot, dt);
}

/* The law is linear, so one exact step does, along the steady acceleration that ends at the
 * subject's velocity. A velocity at odds with the motion is left to the general path. */
bool vt_rig_run_plain_frame(vt_rig *camera, const vt_rig_input *input, float dt)
{
    if (!stays_plain(camera, input, dt))
        return false;
    float per_second = 1.0f / dt;
    vt_vec3 end = input->subject.velocity;
    vt_vec3 mean = v3_scale(v3_sub(input->subject.position, camera->subject.position), per_second);
    vt_vec3 gained = v3_sub(end, mean);
    vt_vec3 changed = v3_sub(end, camera->subject.velocity);
    if (v3_dot(gained, gained) > v3_dot(changed, changed) + 0.25f * v3_dot(mean, mean))
        return false;

    vt_layer *layer = camera->blend.layers;
    vt_response r = vt_response_of(layer->setup.settings.follow_speed, dt);
    vt_vec3 gap = v3_add_scaled(v3_scale(layer->follower.gap, r.gap), mean, r.velocity);
    gap = v3_add_scaled(gap, gained, 2.0f * per_second * r.acceleration - r.velocity);

    take_input(camera, input);
    look_plainly(camera, input, dt);
    layer->shot.gap = vt_tidy_gap(gap, layer->shot.distance, camera->look.basis.forward);
    layer->follower.gap = layer->shot.gap;
    vt_rig_correct(camera, dt);
    return true;
}
