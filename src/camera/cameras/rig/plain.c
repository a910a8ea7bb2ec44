/* The fast path for a rig whose frame has a closed form: no lag, steering, blend, swap or
 * correction at work, and only shifts that do not depend on the course of a reading through the
 * frame. */
#include "camera/cameras/rig/input.h"

/* s. The frames that plain following takes in one step. */
static const float shortest_plain_frame = 1e-5f;
static const float longest_plain_frame = 1.0f / 25.0f;

/* cm by which a frame with shifts may differ from the same frame taken in steps. */
static const float tolerance = 0.005f;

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
    /* Steps follow a cubic, which leaves this curve where the velocity turns a corner, as at a
     * landing. */
    if (layer->shifts.count > 0 &&
        v3_distance(v3_scale(gained, 2.0f), changed) * (1.0f - r.gap) > 12.0f * tolerance)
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

/* Turns, unless the subject then stops drifting freely. */
static bool turn(vt_drift *drift, vt_rig *camera, const vt_rig_input *input, vt_vec3 gap, float dt)
{
    const vt_rig_framing *framing = &camera->blend.layers[0].framing;
    vt_rig_look look = camera->look;
    vt_rig_frame frame;
    take_look(camera, input, &frame);
    if (magnitude(frame.look) > 0.0f) {
        vt_look_jump(&look, frame.look, framing);
        if (!drifts_freely(drift, camera, framing->gap, &look.basis))
            return false;
    }
    vt_look_step(&look, v2_add(frame.look_velocity, frame.stick), framing, dt);
    if (!drifts_freely(drift, camera, gap, &look.basis))
        return false;
    camera->look = look;
    return true;
}

/* The shifts move the spot, and so the drift, which may then need correcting after all. */
static void run_shifts(vt_rig *camera, float dt)
{
    vt_layer *layer = camera->blend.layers;
    vt_layer_input input;
    begin_layers(camera, &input);
    read_drivers(camera, &input, layer->shifts.watched);
    input.follow.motion.duration = dt;
    layer->follower.lead = v3_planar(camera->subject.velocity);
    vt_layer_shift(layer, &input);

    const vt_rig_framing *framing = &layer->framing;
    camera->slope =
        vt_framing_slide_slope(framing, vt_shoulder_side(&camera->shoulder), camera->lens);
    vt_drift drift =
        vt_drift_of(framing, framing->gap, &camera->look.basis, camera->lens, camera->slope);
    vt_correction_step(&camera->correction, framing, drift, dt, 1);
    camera->is_plain = vt_correction_is_idle(&camera->correction);
}

bool vt_rig_run_plain_frame(vt_rig *camera, const vt_rig_input *input, float dt)
{
    if (camera->changed || camera->subject_jumped || vt_has_platform(&input->footing) ||
        dt < shortest_plain_frame || dt > longest_plain_frame || !has_same_screen(camera, input))
        return false;
    vt_layer *layer = camera->blend.layers;
    bool has_shifts = layer->shifts.count > 0;
    if (has_shifts && !has_same_stance(camera, input))
        return false;
    vt_vec3 gap;
    if (!trail(&gap, camera, &input->subject, dt))
        return false;
    vt_drift drift;
    float turning = fabsf(camera->look.turning.value) + fabsf(camera->look.turning.rough);
    bool turns = look_magnitude(input) + turning > 0.0f;
    if (turns ? !turn(&drift, camera, input, gap, dt)
              : !drifts_freely(&drift, camera, gap, &camera->look.basis))
        return false;
    layer->follower.trail.gap = layer->framing.gap = gap;
    store_input(camera, input);
    if (has_shifts)
        run_shifts(camera, dt);
    else
        camera->correction.drift = drift;
    if (turns || has_shifts)
        vt_rig_aim(camera);
    return true;
}
