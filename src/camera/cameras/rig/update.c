/* One frame of the composition camera: input, sweeps, steps through time, and the view. */
#include "camera/cameras/rig/input.h"
#include "camera/core/checks.h"

/* What the steps of one frame share. */
typedef struct frame {
    vt_path path;
    vt_velocity_ramp velocity;
    vt_vec2 look, look_velocity;      /* degrees at its start, and degrees a second through it */
    vt_vec3 framing_from, framing_to; /* cm from the feet to the framing subject, at its ends */
} frame;

/* Also notes why a subject is refused, for the report. */
static vt_status check_input(vt_rig *camera, const vt_rig_input *input)
{
    if (!camera || !input || !is_usable(input))
        return VT_INVALID_ARGUMENT;
    if (input->has_subject && vt_subject_is_valid(&input->subject)) {
        camera->problem = "";
        return VT_OK;
    }
    camera->problem = input->has_subject
                          ? "the subject's position, heading or velocity is not usable"
                          : "there is no subject to follow";
    camera->subject_jumped = true;
    return VT_INVALID_SUBJECT;
}

static void fit_lens(vt_rig *camera)
{
    float fov = vt_rig_blend_framing(&camera->blend)->fov;
    float aspect = glm_max(camera->screen.x, 1.0f) / glm_max(camera->screen.y, 1.0f);
    if (fov != camera->fov)
        camera->lens = vt_framing_lens(fov, aspect);
    camera->fov = fov;
    camera->lens.x = camera->lens.y * aspect;
}

static bool can_sweep(const vt_scene *scene)
{
    return scene && scene->sweep;
}

static vt_prober prober_of(vt_rig *camera, const vt_scene *scene, const vt_basis *basis)
{
    const vt_rig_framing *framing = vt_rig_blend_framing(&camera->blend);
    return (vt_prober){scene,
                       &camera->log,
                       &camera->subject,
                       vt_rig_in_use(camera)->probe_channel,
                       framing->pivot_height,
                       v3_scale(basis->forward, -framing->distance),
                       basis->right};
}

/* Once a frame, from where the frame will end, and only for drivers that a shift watches. */
static void probe_surroundings(vt_rig *camera, const vt_scene *scene, vt_vec2 turn_to_come)
{
    unsigned watched = vt_rig_blend_watched(&camera->blend) | camera->asked;
    camera->probed = watched;
    camera->around = (vt_surroundings){0};
    if (!can_sweep(scene))
        return;
    vt_prober prober = prober_of(camera, scene, &camera->look.basis);
    if (watched & VT_DRIVER_BIT(VT_DRIVER_CEILING_ROOM))
        vt_probe_ceiling(&prober, &camera->around);
    if (watched & (VT_DRIVER_BIT(VT_DRIVER_FALLING) | VT_DRIVER_BIT(VT_DRIVER_SLOPE)))
        vt_probe_ground(&prober, &camera->around);
    if (watched & VT_DRIVER_BIT(VT_DRIVER_GAP_ROOM)) {
        vt_rig_look look = camera->look;
        vt_look_jump(&look, turn_to_come, vt_rig_blend_framing(&camera->blend));
        prober = prober_of(camera, scene, &look.basis);
        vt_probe_gap(&prober, &camera->around);
    }
}

static void update_auto_shoulder(vt_rig *camera, const vt_scene *scene, float dt)
{
    const vt_rig_settings *rig = vt_rig_in_use(camera);
    bool was_avoiding = camera->shoulder.avoiding_wall;
    if (rig->auto_shoulder && can_sweep(scene)) {
        vt_prober prober = prober_of(camera, scene, &camera->look.basis);
        vt_shoulder_avoid_walls(&camera->shoulder, rig, &prober, dt);
    } else {
        camera->shoulder.avoiding_wall = false;
    }
    camera->changed |= camera->shoulder.avoiding_wall != was_avoiding;
}

static void run_layers(vt_rig *camera, vt_layer_input *input)
{
    vt_rig_blend *blend = &camera->blend;
    input->follow.velocity = camera->activity.velocity;
    input->follow.forward = camera->look.basis.forward;
    input->basis = &camera->look.basis;
    input->pushed = &camera->pushes.sum;
    vt_situation situation = vt_rig_situation(camera);
    vt_read_drivers(&input->readings, &situation, vt_rig_blend_watched(blend));
    camera->travel_angle = input->readings.travel_angle;
    for (size_t i = 0; i < blend->count; i++)
        vt_layer_step(&blend->layers[i], input);
    vt_rig_blend_mix(blend);
    camera->slope =
        vt_framing_slide_slope(vt_rig_blend_framing(blend), situation.shoulder, camera->lens);
}

/* Order matters: the blend sets the pitch limits, the look feeds the drivers, and the correction
 * acts on the gap that the layers leave. */
static void step(vt_rig *camera, const frame *f, float from, float to)
{
    float dt = to - from;
    vt_rig_blend_step(&camera->blend, dt);
    fit_lens(camera);
    vt_shoulder_step(&camera->shoulder, vt_rig_in_use(camera)->shoulder_time, dt);
    vt_pushes_step(&camera->pushes, dt);

    const vt_rig_framing *framing = vt_rig_blend_framing(&camera->blend);
    vt_layer_input input;
    input.follow.motion = vt_path_slice(&f->path, from, to);
    input.follow.velocity_before = vt_velocity_at(&f->velocity, from);
    input.follow.forward_before = camera->look.basis.forward;
    if (dt > 0.0f) {
        vt_look_step(&camera->look, f->look_velocity, framing, dt);
    } else {
        vt_look_jump(&camera->look, f->look, framing);
        input.follow.motion.jump = f->path.jump;
    }
    camera->activity.velocity = vt_velocity_at(&f->velocity, to);
    camera->activity.to_framing_subject =
        v3_lerp(f->framing_from, f->framing_to, to / f->path.duration);
    run_layers(camera, &input);

    vt_drift drift =
        vt_drift_of(framing, framing->gap, &camera->look.basis, camera->lens, camera->slope);
    vt_correction_step(&camera->correction, framing, drift, dt);
}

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

/* The arm runs to the subject rather than to the lagging pivot, which may have cut a corner. So the
 * subject stays in sight, and in the same place on screen, however far the eye is pulled in. */
static void place(vt_rig *camera, const vt_scene *scene, float dt)
{
    const vt_rig_settings *rig = vt_rig_in_use(camera);
    vt_vec3 to_eye = v3_sub(camera->boom, vt_rig_blend_framing(&camera->blend)->gap);
    float free_share = 1.0f;
    if (rig->collision && !camera->arm.relieved && can_sweep(scene)) {
        vt_prober prober = prober_of(camera, scene, &camera->look.basis);
        free_share = vt_probe_arm(&prober, to_eye, rig->probe_radius);
    }
    if (free_share < 1.0f || camera->arm.pulled_in > 0.0f)
        to_eye =
            v3_scale(to_eye, vt_arm_update(&camera->arm, free_share, rig->collision_recovery, dt));
    camera->eye = v3_add(vt_rig_subject_point(camera), to_eye);
}

/* Whether anything changes at once at the frame's start. */
static bool starts_abruptly(const vt_rig *camera, const vt_rig_input *input, const frame *f)
{
    const vt_activity *was = &camera->activity;
    float velocity_jump = magnitude(v3_planar(v3_sub(f->velocity.start, camera->velocity.end)));
    return camera->changed || camera->is_plain || camera->subject_jumped ||
           magnitude(f->look) > 0.0f || velocity_jump > 0.0f || !has_same_screen(camera, input) ||
           input->crouching != was->crouching || input->aiming != was->aiming ||
           input->has_framing_subject != was->has_framing_subject ||
           input->framing_id != camera->framing_id;
}

static void run_frame(vt_rig *camera, const vt_rig_input *input, const vt_scene *scene, float dt)
{
    vt_subject subject = input->subject;
    subject.teleported = camera->subject_jumped;
    frame f = {vt_path_between(&camera->subject, &subject, dt), .look = look_impulse(camera, input),
               .look_velocity = look_rate(camera, input)};
    if (camera->is_plain)
        camera->velocity = vt_steady_velocity(camera->subject.velocity);
    f.velocity = vt_velocity_ramp_after(&camera->velocity, &f.path);
    bool is_abrupt = starts_abruptly(camera, input, &f);

    /* A framing subject from the last frame moves through this one; a new one stands still. */
    if (input->has_framing_subject) {
        f.framing_to = v3_sub(input->framing_point, subject.position);
        if (camera->activity.has_framing_subject && camera->framing_id == input->framing_id)
            f.framing_from = v3_sub(camera->activity.to_framing_subject, f.path.jump);
        else
            f.framing_from = v3_add(f.framing_to, vt_path_offset(&f.path, dt));
    }

    store_input(camera, input);
    camera->screen = (vt_vec2){input->viewport.width, input->viewport.height};
    probe_surroundings(camera, scene, v2_add_scaled(f.look, f.look_velocity, dt));

    /* A step of no duration takes what changed at once, so timed steps see only smooth motion. */
    if (is_abrupt)
        step(camera, &f, 0.0f, 0.0f);
    int count = vt_substep_count(dt);
    float length = dt / (float)count;
    for (int i = 0; i < count; i++)
        step(camera, &f, length * (float)i, length * (float)(i + 1));
    vt_rig_aim(camera);
    camera->velocity = f.velocity;
    camera->changed = false;
    camera->is_plain = vt_rig_only_follows(camera);
}

static void settle(vt_rig *camera, const vt_rig_input *input, const vt_scene *scene)
{
    vt_layer *layer = camera->blend.layers;
    vt_rig_blend_finish(&camera->blend);
    vt_pushes_settle(&camera->pushes);
    store_input(camera, input);
    camera->screen = (vt_vec2){input->viewport.width, input->viewport.height};
    fit_lens(camera);
    vt_look_jump(&camera->look, look_impulse(camera, input), &layer->framing);
    camera->look.rough_turning = camera->look.turning = 0.0f;
    probe_surroundings(camera, scene, (vt_vec2){0});

    camera->shoulder = (vt_shoulder){.prefers_mirrored = camera->shoulder.prefers_mirrored};
    update_auto_shoulder(camera, scene, 0.0f);
    vt_shoulder_step(&camera->shoulder, 0.0f, 0.0f);

    vt_follower_settle(&layer->follower, &layer->setup.settings, input->subject.velocity);
    layer->is_fresh = true;
    camera->velocity = vt_steady_velocity(input->subject.velocity);
    camera->travel_angle = 0.0f;
    run_layers(camera, &(vt_layer_input){.follow.velocity_before = input->subject.velocity,
                                         .follow.forward_before = camera->look.basis.forward});
    camera->correction = (vt_correction){0};
    camera->arm.pulled_in = 0.0f;
    vt_rig_aim(camera);
    place(camera, scene, 0.0f);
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

vt_status vt_rig_snap(vt_rig *camera, const vt_rig_input *input, const vt_scene *scene)
{
    vt_status status = check_input(camera, input);
    if (status != VT_OK)
        return status;
    vt_look_set(&camera->look, input->subject.heading, 0.0f, &camera->blend.layers[0].framing);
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
    input.subject = vt_subject_rewound(input.subject, dt);
    if (!camera->has_look)
        vt_look_set(&camera->look, input.subject.heading, 0.0f, &camera->blend.layers[0].framing);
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
    if (!vt_rig_run_plain_frame(camera, input, dt))
        run_frame(camera, input, scene, dt);
    update_auto_shoulder(camera, scene, dt);
    place(camera, scene, dt);
    return VT_OK;
}
