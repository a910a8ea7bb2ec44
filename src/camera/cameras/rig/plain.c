/* The fast path for a rig that only follows: no lag, shift, blend, swap or correction at work. */
#include "camera/cameras/rig/input.h"

/* s. The frames that plain following takes in one step. */
static const float shortest_plain_frame = 1e-5f;
static const float longest_plain_frame = 1.0f / 25.0f;

/* Plain frames leave the lead and the surroundings as they are, so those have to be at rest. */
bool vt_rig_only_follows(const vt_rig *camera)
{
    const vt_layer *layer = camera->blend.layers;
    return camera->blend.count == 1 && layer->is_basic && !camera->has_extras &&
           camera->pushes.count == 0 && !vt_has_platform(&camera->footing) &&
           magnitude(layer->follower.lead_excess) == 0.0f && camera->probed == 0 &&
           vt_shoulder_has_arrived(&camera->shoulder) && vt_correction_is_idle(&camera->correction);
}

/* The law is linear, so one exact step does, along the steady acceleration that ends at the
 * subject's velocity. False for a velocity at odds with the motion. Time is counted in frames here,
 * which saves dividing by `dt`. */
static bool trail(vt_vec3 *gap, const vt_rig *camera, const vt_subject *subject, float dt)
{
    const vt_layer *layer = camera->blend.layers;
    vt_response r = vt_response_of(layer->setup.settings.follow_speed * dt, 1.0f);
    vt_vec3 moved = v3_sub(subject->position, camera->subject.position);
    vt_vec3 gained = v3_sub(v3_scale(subject->velocity, dt), moved);
    vt_vec3 changed = v3_scale(v3_sub(subject->velocity, camera->subject.velocity), dt);
    if (v3_dot(gained, gained) > v3_dot(changed, changed) + 0.25f * v3_dot(moved, moved))
        return false;
    vt_vec3 opened =
        v3_add_scaled(v3_scale(gained, 2.0f * r.acceleration), v3_sub(moved, gained), r.velocity);
    *gap = vt_tidy_gap(v3_add_scaled(opened, layer->follower.trail.gap, r.gap));
    return true;
}

/* Whether a subject at this gap needs neither a correction nor keeping away from the eye. Both of
 * those need short steps. */
static inline bool drifts_freely(vt_drift *drift, const vt_rig *camera, vt_vec3 gap,
                                 const vt_basis *basis)
{
    const vt_rig_framing *framing = &camera->blend.layers[0].framing;
    *drift = vt_drift_of(framing, gap, basis, camera->lens, camera->slope);
    return !vt_drift_needs_correction(drift, framing) &&
           vt_too_near(gap, framing->distance, basis->forward) <= 0.0f;
}

/* Turns and aims, unless the subject then stops drifting freely. */
static bool turn(vt_drift *drift, vt_rig *camera, const vt_rig_input *input, vt_vec3 gap, float dt)
{
    const vt_rig_framing *framing = &camera->blend.layers[0].framing;
    vt_rig_look look = camera->look;
    vt_vec2 jump = look_impulse(camera, input);
    if (magnitude(jump) > 0.0f) {
        vt_look_jump(&look, jump, framing);
        if (!drifts_freely(drift, camera, framing->gap, &look.basis))
            return false;
    }
    vt_look_step(&look, look_rate(camera, input), framing, dt);
    if (!drifts_freely(drift, camera, gap, &look.basis))
        return false;
    camera->look = look;
    vt_rig_aim(camera);
    return true;
}

bool vt_rig_run_plain_frame(vt_rig *camera, const vt_rig_input *input, float dt)
{
    if (!camera->is_plain || camera->changed || camera->subject_jumped ||
        vt_has_platform(&input->footing) || dt < shortest_plain_frame || dt > longest_plain_frame ||
        !has_same_screen(camera, input))
        return false;
    vt_vec3 gap;
    if (!trail(&gap, camera, &input->subject, dt))
        return false;
    vt_drift drift;
    float turning = fabsf(camera->look.turning.value) + fabsf(camera->look.turning.rough);
    bool is_free = look_magnitude(input) + turning > 0.0f
                       ? turn(&drift, camera, input, gap, dt)
                       : drifts_freely(&drift, camera, gap, &camera->look.basis);
    if (!is_free)
        return false;
    vt_layer *layer = camera->blend.layers;
    layer->follower.trail.gap = layer->framing.gap = gap;
    camera->correction.drift = drift;
    store_input(camera, input);
    return true;
}
