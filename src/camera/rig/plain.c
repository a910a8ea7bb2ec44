#include "camera/rig/plain.h"

#include "camera/rig/aim.h"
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
           input->viewport.width == camera->screen.x && input->viewport.height == camera->screen.y;
}

static bool is_looking(const vt_rig *camera, const vt_rig_input *input)
{
    float turning = fabsf(camera->look.turning) + fabsf(camera->look.rough_turning);
    return look_magnitude(input) + magnitude(camera->pending_look) + turning > 0.0f;
}

static void look_plainly(vt_rig *camera, const vt_rig_input *input, float dt)
{
    const vt_shot *shot = &camera->blend.layers[0].shot;
    vt_vec2 jump = take_look(camera, input);
    if (magnitude(jump) > 0.0f) {
        vt_look_jump(&camera->look, jump, shot);
        vt_rig_correct(camera, 0.0f);
    }
    vt_look_step(&camera->look, held_look(camera, input), shot, dt);
}

/* The law is linear, so one exact step does, along the steady acceleration that ends at the
 * subject's velocity. A velocity at odds with the motion is left to the general path. Time is
 * counted in frames here, which saves dividing by `dt`. */
bool vt_rig_run_plain_frame(vt_rig *camera, const vt_rig_input *input, float dt)
{
    if (!stays_plain(camera, input, dt))
        return false;
    vt_layer *layer = camera->blend.layers;
    vt_response r = vt_response_of(layer->setup.settings.follow_speed * dt, 1.0f);
    vt_vec3 moved = v3_sub(input->subject.position, camera->subject.position);
    vt_vec3 gained = v3_sub(v3_scale(input->subject.velocity, dt), moved);
    vt_vec3 changed = v3_scale(v3_sub(input->subject.velocity, camera->subject.velocity), dt);
    if (v3_dot(gained, gained) > v3_dot(changed, changed) + 0.25f * v3_dot(moved, moved))
        return false;

    vt_vec3 gap =
        v3_add_scaled(v3_scale(gained, 2.0f * r.acceleration), v3_sub(moved, gained), r.velocity);
    gap = v3_add_scaled(gap, layer->follower.gap, r.gap);

    take_input(camera, input);
    bool looks = is_looking(camera, input);
    if (looks)
        look_plainly(camera, input, dt);
    layer->shot.gap = vt_tidy_gap(gap, layer->shot.distance, camera->look.basis.forward);
    layer->follower.gap = layer->shot.gap;
    vt_rig_correct(camera, dt);
    if (looks || !vt_correction_is_idle(&camera->correction))
        vt_rig_aim(camera);
    return true;
}
