/* The fast path for a rig with lag, paced shifts or a correction, in a frame at 60 Hz or more in
 * which the subject and the look move smoothly. The look, the pivot and the picture are worked out
 * once. Only the parts whose result depends on the length of a step take two. */
#include "camera/cameras/rig/input.h"

/* s. The last two are where vt_substep_count goes beyond one step, and beyond two. */
static const float shortest_frame = 1e-3f;
static const float longest_single = 1.001f / 120.0f;
static const float longest_double = 2.001f / 120.0f;

/* The limits of a gentle frame. Within them the eye stays within 0.05 cm of where steps would take
 * it. */
static const float most_acceleration = 1200.0f; /* cm/s^2 */
static const float most_swerve = 3.0f;          /* 1/s: acceleration over speed */
static const float least_speed = 100.0f;        /* cm/s, unless the subject is at rest */
static const float fastest_turn = 150.0f;       /* degrees a second */

/* Whether nothing but the look changes at once, and every driver can be read half-way from the look
 * and the velocity alone. */
static inline bool continues(const vt_rig *camera, const vt_rig_input *input)
{
    return !camera->changed && !camera->subject_jumped && !input->footing.airborne &&
           !vt_has_platform(&input->footing) && has_same_screen(camera, input) &&
           has_same_stance(camera, input) &&
           input->has_framing_subject == camera->activity.has_framing_subject &&
           camera->probed == (camera->blend.layers[0].shifts.watched | camera->asked) &&
           !(camera->probed & VT_MOTION_DRIVERS) &&
           !vt_needs_picture(&camera->activity, &camera->around, camera->probed) &&
           magnitude(camera->around.gradient) == 0.0f;
}

/* Fills in the subject's motion. False unless its velocity changes little and explains the move. */
static inline bool moves_gently(vt_glide *glide, const vt_rig *camera, const vt_subject *subject,
                                float dt)
{
    vt_vec3 moved = v3_sub(subject->position, camera->subject.position);
    vt_vec3 change = v3_sub(subject->velocity, camera->velocity.end);
    glide->dt = dt;
    glide->gained = v3_sub(v3_scale(subject->velocity, dt), moved);
    glide->velocity = v3_sub(moved, glide->gained);
    glide->mean = v2_add_scaled(v3_planar(subject->velocity), v3_planar(change), -0.5f);
    glide->change = v3_planar(change);
    glide->speed = v2_length(glide->mean);

    float most = glide->speed > least_speed
                     ? glm_min(most_acceleration, most_swerve * glide->speed) * dt
                     : 0.0f;
    float most_gained = 0.75f * most * dt;
    return v3_dot(change, change) <= most * most &&
           v3_dot(glide->gained, glide->gained) <= most_gained * most_gained;
}

/* Whether the look turns slowly, and does not stop at a pitch limit on the way. */
static inline bool turns_gently(float pitch, vt_vec2 rate, const vt_rig_framing *framing, float dt)
{
    float room = (rate.y > 0.0f ? framing->max_pitch : framing->min_pitch) - pitch;
    return v2_dot(rate, rate) <= fastest_turn * fastest_turn && room * (room - rate.y * dt) >= 0.0f;
}

/* Runs the shifts and the correction, once the look, the gap and the lead have moved. */
static void compose(vt_rig *camera, vt_layer_input *input, vt_vec3 gap, float dt)
{
    vt_layer *layer = camera->blend.layers;
    vt_rig_framing *framing = &layer->framing;
    layer->follower.trail.gap = framing->gap = gap;
    input->follow.motion.duration = dt;
    read_drivers(camera, input, layer->shifts.watched);
    bool had_shifted_view = layer->has_shifted_view;
    vt_layer_shift(layer, input);
    vt_layer_frame_depth(layer, camera->look.basis.forward);
    if (had_shifted_view || layer->has_shifted_view) {
        vt_rig_reframe(camera);
        camera->view.fov = framing->fov;
    } else {
        camera->slope =
            vt_framing_slide_slope(framing, vt_shoulder_side(&camera->shoulder), camera->lens);
    }
    vt_drift drift = vt_drift_of(framing, gap, vt_rig_basis(camera), camera->lens, camera->slope);
    vt_correction_step(&camera->correction, framing, drift, dt, input->half_way ? 2 : 1);
}

bool vt_rig_run_gentle_frame(vt_rig *camera, const vt_rig_input *input, const vt_scene *scene,
                             float dt)
{
    vt_layer *layer = camera->blend.layers;
    const vt_rig_settings *rig = &layer->setup.settings;
    const vt_rig_framing *framing = &layer->framing;
    vt_glide glide;
    if (dt < shortest_frame || dt > longest_double || !continues(camera, input) ||
        !moves_gently(&glide, camera, &input->subject, dt))
        return false;

    /* The look and the gap at the frame's start, after any jump of the look, and at its end. */
    vt_rig_frame frame;
    take_look(camera, input, &frame);
    vt_vec2 look_rate = v2_add(frame.look_velocity, frame.stick);
    bool jumps = magnitude(frame.look) > 0.0f;
    const vt_rig_look *first_look = &camera->look;
    vt_vec3 first_gap = framing->gap;
    vt_rig_look jumped;
    if (jumps) {
        /* Between jumps the drift wavers, and a correction answers each turn of it. */
        if (!vt_correction_is_idle(&camera->correction))
            return false;
        jumped = camera->look;
        vt_look_jump(&jumped, frame.look, framing);
        first_look = &jumped;
        if (vt_lags_in_depth(rig))
            first_gap =
                v3_scale(jumped.basis.forward, v3_dot(first_gap, camera->look.basis.forward));
        if (vt_too_near(first_gap, framing->distance, jumped.basis.forward) > 0.0f)
            return false;
    }
    if (!turns_gently(first_look->pitch, look_rate, framing, dt))
        return false;
    vt_rig_look look = *first_look;
    bool is_double = dt > longest_single;
    vt_half_way half_way;
    if (is_double)
        vt_look_double_step(&look, &half_way.look, look_rate, framing, 0.5f * dt);
    else
        vt_look_step(&look, look_rate, framing, dt);
    vt_vec3 gap = first_gap;
    if (!vt_follower_glide(&gap, &layer->follower, rig, &glide, &first_look->basis.forward,
                           &look.basis.forward) ||
        vt_too_near(gap, framing->distance, look.basis.forward) > 0.0f)
        return false;

    store_input(camera, input);
    camera->stick_speed = frame.stick;
    probe_surroundings(camera, scene, v2_add_scaled(frame.look, look_rate, dt));
    vt_layer_input layers;
    begin_layers(camera, &layers);
    if (jumps) {
        camera->look = jumped;
        camera->activity.velocity = camera->velocity.end;
        compose(camera, &layers, first_gap, 0.0f);
        camera->activity.velocity = input->subject.velocity;
    }
    camera->look = look;
    camera->velocity = (vt_velocity_ramp){camera->velocity.end, input->subject.velocity, dt};
    half_way.lead = vt_follower_glide_lead(&layer->follower, &glide, input->subject.velocity);
    if (is_double)
        layers.half_way = &half_way;
    compose(camera, &layers, gap, dt);
    vt_rig_aim(camera);
    camera->is_plain = vt_rig_only_follows(camera);
    camera->is_gentle = !camera->is_plain;
    return true;
}
