/* One frame of the composition camera: input, sweeps and steps through time. */
#include "camera/cameras/rig/input.h"
#include "camera/core/checks.h"

/* Also notes why a subject is refused, for the report. */
static inline vt_status check_input(vt_rig *camera, const vt_rig_input *input)
{
    if (!camera || !input || !is_usable(input))
        return VT_INVALID_ARGUMENT;
    if (has_usable_subject(input)) {
        camera->problem = "";
        return VT_OK;
    }
    camera->problem = input->has_subject
                          ? "the subject's position, heading, velocity or platform is not usable"
                          : "there is no subject to follow";
    camera->subject_jumped = true;
    return VT_INVALID_SUBJECT;
}

vt_surroundings vt_rig_sweep_surroundings(vt_rig *camera, const vt_scene *scene,
                                          vt_vec2 turn_to_come)
{
    vt_prober prober = vt_rig_prober(camera, scene, &camera->look.basis);
    if (!(camera->probed & VT_DRIVER_BIT(VT_DRIVER_GAP_ROOM)))
        return vt_probe_for_drivers(&prober, &prober, camera->probed);
    vt_rig_look look = camera->look;
    vt_look_turn(&look, turn_to_come, vt_rig_blend_framing(&camera->blend));
    vt_prober turned = vt_rig_prober(camera, scene, &look.basis);
    return vt_probe_for_drivers(&prober, &turned, camera->probed);
}

static inline void update_auto_shoulder(vt_rig *camera, const vt_scene *scene, float dt)
{
    const vt_rig_settings *rig = vt_rig_in_use(camera);
    bool was_avoiding = camera->shoulder.avoiding_wall;
    if (rig->auto_shoulder && vt_can_sweep(scene)) {
        vt_prober prober = vt_rig_prober(camera, scene, &camera->look.basis);
        vt_shoulder_avoid_walls(&camera->shoulder, rig, &prober, dt);
    } else {
        camera->shoulder.avoiding_wall = false;
    }
    camera->changed |= camera->shoulder.avoiding_wall != was_avoiding;
}

/* The blend, the shoulder and the pushes. */
static void step_transitions(vt_rig *camera, float dt)
{
    if (camera->blend.count > 1 || dt == 0.0f) {
        vt_rig_blend_step(&camera->blend, dt);
        vt_rig_fit_lens(camera);
    }
    vt_shoulder_step(&camera->shoulder, vt_rig_in_use(camera)->shoulder_time, dt);
    if (camera->pushes.count > 0)
        vt_pushes_step(&camera->pushes, dt);
}

/* Runs the frame's steps. If it `is_abrupt`, one of no duration comes first and takes what changed
 * at once, so that timed steps see only smooth motion.
 *
 * Within a step, order matters: the blend sets the pitch limits, the look feeds the drivers, and
 * the correction acts on the gap that the layers leave. */
static void run_steps(vt_rig *camera, const vt_rig_frame *f, bool is_abrupt)
{
    vt_rig_blend *blend = &camera->blend;
    const vt_layer *first = blend->layers;
    bool has_transitions = is_abrupt || vt_rig_is_in_transition(camera);
    bool reframes = has_transitions || first->shifts.moves_view || first->has_extras;
    unsigned watched = vt_rig_blend_watched(blend);
    vt_vec2 look_rate = v2_add(f->look_velocity, f->stick);
    int count = vt_substep_count(f->path->duration);
    float length = f->path->duration / (float)count;

    vt_layer_input input;
    vt_follow_input *follow = &input.follow;
    begin_layers(camera, &input);
    follow->motion = *f->path;
    follow->velocity = f->velocity.start;
    float from = 0.0f;
    for (int i = is_abrupt ? 0 : 1; i <= count; i++) {
        float to = length * (float)i;
        float dt = to - from;
        if (i > 1) {
            follow->motion.start_velocity = vt_path_velocity(f->path, from);
            follow->motion.acceleration = v3_add_scaled(f->path->acceleration, f->path->jerk, from);
        }
        follow->motion.duration = dt;
        if (has_transitions)
            step_transitions(camera, dt);
        const vt_rig_framing *framing = vt_rig_blend_framing(blend);

        follow->velocity_before = follow->velocity;
        follow->velocity = camera->activity.velocity = vt_velocity_at(&f->velocity, to);
        if (camera->activity.has_framing_subject)
            camera->activity.to_framing_subject =
                v3_lerp(f->framing_from, f->framing_to, to / f->path->duration);
        if (camera->probed & VT_MOTION_DRIVERS) {
            camera->heading = vt_path_heading(f->path, to);
            vt_motion_step(&camera->motion, camera->activity.velocity, f->path->turn_rate, dt);
        }

        follow->forward_before = camera->look.basis.forward;
        if (i == 0)
            vt_rig_turn(camera, f->look);
        else if (first->steers)
            vt_rig_steer(camera, f, from, to);
        else
            vt_look_step(&camera->look, look_rate, framing, dt);
        follow->forward = camera->look.basis.forward;

        read_drivers(camera, &input, watched);
        vt_rig_blend_run(blend, &input);
        if (reframes)
            vt_rig_reframe(camera);
        else
            camera->slope =
                vt_framing_slide_slope(framing, vt_shoulder_side(&camera->shoulder), camera->lens);

        vt_vec3 gap = framing->gap;
        gap.z -= framing->held_height;
        vt_drift drift =
            vt_drift_of(framing, gap, vt_rig_basis(camera), camera->lens, camera->slope);
        vt_correction_step(&camera->correction, framing, drift, dt, 1);
        from = to;
    }
}

/* Whether anything changes at once at the frame's start. */
static bool starts_abruptly(const vt_rig *camera, const vt_rig_input *input, const vt_rig_frame *f)
{
    const vt_activity *was = &camera->activity;
    float velocity_jump = magnitude(v3_planar(v3_sub(f->velocity.start, camera->velocity.end)));
    return camera->changed || camera->is_plain || camera->subject_jumped ||
           magnitude(f->look) > 0.0f || velocity_jump > 0.0f || !has_same_screen(camera, input) ||
           !has_same_stance(camera, input) ||
           input->has_framing_subject != was->has_framing_subject ||
           input->framing_id != camera->framing_id;
}

static void run_frame(vt_rig *camera, const vt_rig_input *input, const vt_scene *scene, float dt)
{
    vt_subject subject = input->subject;
    subject.teleported = camera->subject_jumped;
    vt_path path = vt_path_between(&camera->subject, &subject, dt);
    vt_rig_frame f;
    f.path = &path;
    take_look(camera, input, &f);
    if (!camera->blend.layers[0].steers)
        camera->stick_speed = f.stick;
    if (vt_rig_in_use(camera)->recentre == VT_RECENTRE_OFF)
        camera->own_turn_rate = 0.0f;
    if (subject.teleported || !(camera->probed & VT_MOTION_DRIVERS))
        camera->motion = (vt_motion){0};
    if (camera->is_plain)
        camera->velocity = vt_steady_velocity(camera->subject.velocity);
    f.velocity = vt_velocity_ramp_after(&camera->velocity, &path);
    bool is_abrupt = starts_abruptly(camera, input, &f);

    /* A framing subject from the last frame moves through this one; a new one stands still. */
    f.framing_from = f.framing_to = (vt_vec3){0};
    if (input->has_framing_subject) {
        f.framing_to = v3_sub(input->framing_point, subject.position);
        if (camera->activity.has_framing_subject && camera->framing_id == input->framing_id)
            f.framing_from = v3_sub(camera->activity.to_framing_subject, path.jump);
        else
            f.framing_from = v3_add(f.framing_to, vt_path_offset(&path, dt));
    }

    store_input(camera, input);
    camera->screen = (vt_vec2){input->viewport.width, input->viewport.height};
    camera->footing.airborne = input->footing.airborne;
    probe_surroundings(camera, scene, v2_add_scaled(f.look, v2_add(f.look_velocity, f.stick), dt));

    run_steps(camera, &f, is_abrupt);
    vt_rig_finish_framing(camera);
    camera->velocity = f.velocity;
    camera->changed = false;
    camera->is_plain = vt_rig_only_follows(camera);
    camera->is_gentle = !camera->is_plain && vt_rig_may_glide(camera);
}

/* On a platform or after a jump. The jump window lets go at the instant of a landing, so the frame
 * is split there. */
static void run_frame_off_ground(vt_rig *camera, vt_rig_input input, const vt_scene *scene,
                                 float dt)
{
    vt_rig_ride(camera, &input, dt);
    vt_rig_input flight;
    float flight_time = vt_rig_split_at_landing(camera, &input, dt, &flight);
    if (flight_time > 0.0f)
        run_frame(camera, &flight, scene, flight_time);
    run_frame(camera, &input, scene, dt - flight_time);
}

static void settle(vt_rig *camera, const vt_rig_input *given, const vt_scene *scene)
{
    vt_rig_input riding = *given;
    const vt_rig_input *input = &riding;
    camera->footing = given->footing;
    vt_rig_ride(camera, &riding, 0.0f);
    vt_layer *layer = camera->blend.layers;
    vt_rig_blend_finish(&camera->blend);
    vt_pushes_settle(&camera->pushes);
    store_input(camera, input);
    camera->screen = (vt_vec2){input->viewport.width, input->viewport.height};
    vt_rig_fit_lens(camera);
    vt_rig_frame f = {0};
    take_look(camera, input, &f);
    vt_rig_turn(camera, f.look);
    vt_rig_settle_look(camera);
    camera->look.turning = (vt_smoothed_rate){0};
    camera->heading = input->subject.heading;
    camera->motion = (vt_motion){0};
    vt_motion_step(&camera->motion, input->subject.velocity, 0.0f, 0.0f);
    probe_surroundings(camera, scene, (vt_vec2){0});

    camera->shoulder = (vt_shoulder){.prefers_mirrored = camera->shoulder.prefers_mirrored};
    update_auto_shoulder(camera, scene, 0.0f);
    vt_shoulder_step(&camera->shoulder, 0.0f, 0.0f);

    vt_follower_settle(&layer->follower, &layer->setup.settings, input->subject.velocity);
    layer->shifts.is_fresh = true;
    camera->velocity = vt_steady_velocity(input->subject.velocity);
    camera->travel_angle = 0.0f;
    vt_vec3 forward = camera->look.basis.forward;
    vt_layer_input layers = {
        .follow = {
            .velocity_before = input->subject.velocity, input->subject.velocity, forward, forward}};
    begin_layers(camera, &layers);
    read_drivers(camera, &layers, layer->shifts.watched);
    vt_layer_step(layer, &layers);
    vt_rig_reframe(camera);
    camera->correction = (vt_correction){0};
    camera->arm.pulled_in = 0.0f;
    camera->occluders.until_query = 0.0f;
    vt_rig_finish_framing(camera);
    vt_rig_place(camera, scene, 0.0f);
    vt_occluders_skip_delays(&camera->occluders, &camera->events);
    camera->started = true;
    camera->changed = true;
}

vt_status vt_rig_settle(vt_rig *camera, const vt_rig_input *input, const vt_scene *scene)
{
    vt_status status = check_input(camera, input);
    if (status == VT_OK)
        settle(camera, input, scene);
    return status;
}

static void go_behind(vt_rig *camera, float heading)
{
    vt_vec2 look = vt_rig_snap_look(camera, heading);
    vt_look_set(&camera->look, look.x, look.y, &camera->blend.layers[0].framing);
    vt_recentring_restart(&camera->recentring, 0.0f);
}

vt_status vt_rig_snap(vt_rig *camera, const vt_rig_input *input, const vt_scene *scene)
{
    vt_status status = check_input(camera, input);
    if (status != VT_OK)
        return status;
    go_behind(camera, input->subject.heading);
    settle(camera, input, scene);
    return VT_OK;
}

/* Settles on the subject as it stood at the first frame's start. Returns the input that is left. */
static vt_rig_input start(vt_rig *camera, vt_rig_input input, const vt_scene *scene, float dt)
{
    vt_rig_input rest = input;
    rest.look = rest.mouse = (vt_vec2){0};
    if (dt == 0.0f)
        input = rest;
    vt_rewind(&input.subject, &input.footing, dt);
    if (!camera->has_look)
        go_behind(camera, input.subject.heading);
    settle(camera, &input, scene);
    return rest;
}

vt_status vt_rig_update(vt_rig *camera, const vt_rig_input *input, const vt_scene *scene, float dt)
{
    vt_status status = vt_is_duration(dt) ? check_input(camera, input) : VT_INVALID_ARGUMENT;
    if (status != VT_OK)
        return status;
    dt = vt_limit_duration(dt);
    vt_rig_input rest;
    if (!camera->started) {
        rest = start(camera, *input, scene, dt);
        input = &rest;
    }
    if (dt == 0.0f)
        return VT_OK;
    camera->subject_jumped |= input->subject.teleported;
    bool is_done = camera->is_plain
                       ? vt_rig_run_plain_frame(camera, input, dt)
                       : camera->is_gentle && vt_rig_run_gentle_frame(camera, input, scene, dt);
    if (!is_done) {
        if (camera->footing.airborne || vt_has_platform(&camera->footing) ||
            vt_has_platform(&input->footing))
            run_frame_off_ground(camera, *input, scene, dt);
        else
            run_frame(camera, input, scene, dt);
    }
    update_auto_shoulder(camera, scene, dt);
    vt_rig_place(camera, scene, dt);
    return VT_OK;
}
