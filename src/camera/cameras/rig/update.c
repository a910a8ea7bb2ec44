/* One frame of the composition camera: input, sweeps, steps through time, and the view. */
#include "camera/cameras/rig/state.h"

#include "camera/cameras/rig/aim.h"
#include "camera/cameras/rig/intake.h"
#include "camera/cameras/rig/plain.h"
#include "camera/core/checks.h"

/* What the steps of one frame share. */
typedef struct frame {
    vt_path path;
    vt_velocity_ramp velocity;
    vt_vec2 look, look_velocity;      /* degrees at its start, and degrees a second through it */
    vt_vec3 framing_from, framing_to; /* cm from the feet to the framing subject, at its ends */
    bool starts_abruptly;             /* something jumps at its start */
} frame;

static vt_status admit(vt_rig *camera, const vt_rig_input *input)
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

static vt_survey survey_of(vt_rig *camera, const vt_scene *scene, const vt_basis *basis)
{
    const vt_rig_framing *framing = vt_rig_blend_framing(&camera->blend);
    return (vt_survey){scene,
                       &camera->log,
                       &camera->subject,
                       vt_rig_in_use(camera)->probe_channel,
                       framing->pivot_height,
                       v3_scale(basis->forward, -framing->distance),
                       basis->right};
}

/* Once a frame, from where the frame will end, and only for drivers that a shift watches. */
static void look_around(vt_rig *camera, const vt_scene *scene, vt_vec2 turn_to_come)
{
    unsigned watched = vt_rig_blend_watched(&camera->blend);
    camera->surveyed = watched;
    camera->around = (vt_surroundings){0};
    if (!can_sweep(scene))
        return;
    vt_survey survey = survey_of(camera, scene, &camera->look.basis);
    if (watched & VT_DRIVER_BIT(VT_DRIVER_CEILING_ROOM))
        vt_survey_ceiling(&survey, &camera->around);
    if (watched & (VT_DRIVER_BIT(VT_DRIVER_FALLING) | VT_DRIVER_BIT(VT_DRIVER_SLOPE)))
        vt_survey_ground(&survey, &camera->around);
    if (watched & VT_DRIVER_BIT(VT_DRIVER_GAP_ROOM)) {
        vt_rig_look look = camera->look;
        vt_look_jump(&look, turn_to_come, vt_rig_blend_framing(&camera->blend));
        survey = survey_of(camera, scene, &look.basis);
        vt_survey_gap(&survey, &camera->around);
    }
}

static void mind_shoulder(vt_rig *camera, const vt_scene *scene, float dt)
{
    const vt_rig_settings *rig = vt_rig_in_use(camera);
    bool was_avoiding = camera->shoulder.avoiding_wall;
    if (rig->auto_shoulder && can_sweep(scene)) {
        vt_survey survey = survey_of(camera, scene, &camera->look.basis);
        vt_shoulder_avoid_walls(&camera->shoulder, rig, &survey, dt);
    } else {
        camera->shoulder.avoiding_wall = false;
    }
    camera->changed |= camera->shoulder.avoiding_wall != was_avoiding;
}

static void run_layers(vt_rig *camera, vt_cue *cue)
{
    vt_rig_blend *blend = &camera->blend;
    cue->stride.velocity = camera->activity.velocity;
    cue->stride.forward = camera->look.basis.forward;
    cue->basis = &camera->look.basis;
    cue->pushed = &camera->pushes.sum;
    vt_situation situation = vt_rig_situation(camera);
    vt_read_drivers(&cue->readings, &situation, vt_rig_blend_watched(blend));
    camera->travel_angle = cue->readings.travel_angle;
    for (size_t i = 0; i < blend->count; i++)
        vt_layer_step(&blend->layers[i], cue);
    vt_rig_blend_mix(blend);
    camera->slope =
        vt_framing_slide_slope(vt_rig_blend_framing(blend), situation.shoulder, camera->lens);
}

static void set_activity(vt_rig *camera, const frame *f, float t)
{
    camera->activity.velocity = vt_velocity_at(&f->velocity, t);
    camera->activity.to_framing_subject =
        v3_lerp(f->framing_from, f->framing_to, t / f->path.duration);
}

static void correct(vt_rig *camera, float dt)
{
    const vt_rig_framing *framing = vt_rig_blend_framing(&camera->blend);
    vt_drift drift =
        vt_drift_of(framing, framing->gap, &camera->look.basis, camera->lens, camera->slope);
    vt_correction_step(&camera->correction, framing, drift, dt);
}

/* Order matters: the blend sets the pitch limits, the look feeds the drivers, and the correction
 * answers where the layers leave the subject. */
static void step(vt_rig *camera, const frame *f, float from, float to)
{
    float dt = to - from;
    vt_rig_blend_step(&camera->blend, dt);
    fit_lens(camera);
    vt_shoulder_step(&camera->shoulder, vt_rig_in_use(camera)->shoulder_time, dt);
    vt_pushes_step(&camera->pushes, dt);

    const vt_rig_framing *framing = vt_rig_blend_framing(&camera->blend);
    vt_cue cue;
    cue.stride.motion = vt_path_slice(&f->path, from, to);
    cue.stride.velocity_before = vt_velocity_at(&f->velocity, from);
    cue.stride.forward_before = camera->look.basis.forward;
    if (dt > 0.0f) {
        vt_look_step(&camera->look, f->look_velocity, framing, dt);
    } else {
        vt_look_jump(&camera->look, f->look, framing);
        cue.stride.motion.jump = f->path.jump;
    }
    set_activity(camera, f, to);
    run_layers(camera, &cue);
    correct(camera, dt);
}

/* A first step of no duration takes in all that changed at once, so that the timed steps see only
 * smooth motion, wherever the frames happen to fall. */
static void run_in_steps(vt_rig *camera, const frame *f)
{
    if (f->starts_abruptly)
        step(camera, f, 0.0f, 0.0f);

    int count = vt_substep_count(f->path.duration);
    float length = f->path.duration / (float)count;
    for (int i = 0; i < count; i++)
        step(camera, f, length * (float)i, length * (float)(i + 1));
}

/* The arm runs to the subject rather than to the lagging pivot, which may have cut a corner. So the
 * subject stays in sight, and in the same place on screen, however far the eye is pulled in. */
static vt_vec3 collide(vt_rig *camera, const vt_scene *scene, vt_vec3 to_eye, float dt)
{
    const vt_rig_settings *rig = vt_rig_in_use(camera);
    float free_share = 1.0f;
    if (rig->collision && can_sweep(scene)) {
        vt_survey survey = survey_of(camera, scene, &camera->look.basis);
        free_share = vt_survey_arm(&survey, to_eye, rig->probe_radius);
    } else if (camera->arm.pulled_in == 0.0f) {
        return to_eye;
    }
    return v3_scale(to_eye, vt_arm_update(&camera->arm, free_share, rig->collision_recovery, dt));
}

static void place(vt_rig *camera, const vt_scene *scene, float dt)
{
    vt_vec3 to_eye = v3_sub(camera->boom, vt_rig_blend_framing(&camera->blend)->gap);
    camera->eye = v3_add(vt_rig_subject_point(camera), collide(camera, scene, to_eye, dt));
}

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

/* A framing subject that was there last frame moves through this one; a new one is just there. */
static void trace_framing_subject(frame *f, const vt_rig *camera, const vt_rig_input *input)
{
    f->framing_from = f->framing_to = (vt_vec3){0};
    if (!input->has_framing_subject)
        return;
    f->framing_to = v3_sub(input->framing_point, input->subject.position);
    if (camera->activity.has_framing_subject && camera->framing_id == input->framing_id)
        f->framing_from = v3_sub(camera->activity.to_framing_subject, f->path.jump);
    else
        f->framing_from = v3_add(f->framing_to, vt_path_offset(&f->path, f->path.duration));
}

static void run_frame(vt_rig *camera, const vt_rig_input *input, const vt_scene *scene, float dt)
{
    vt_subject subject = input->subject;
    subject.teleported = camera->subject_jumped;
    frame f;
    f.path = vt_path_between(&camera->subject, &subject, dt);
    if (camera->is_plain)
        camera->velocity = vt_steady_velocity(camera->subject.velocity);
    f.velocity = vt_velocity_ramp_after(&camera->velocity, &f.path);
    f.look = sudden_look(camera, input);
    f.look_velocity = held_look(camera, input);
    f.starts_abruptly = starts_abruptly(camera, input, &f);
    trace_framing_subject(&f, camera, input);

    take_input(camera, input);
    camera->screen = (vt_vec2){input->viewport.width, input->viewport.height};
    look_around(camera, scene, v2_add_scaled(f.look, f.look_velocity, dt));
    run_in_steps(camera, &f);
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
    take_input(camera, input);
    camera->screen = (vt_vec2){input->viewport.width, input->viewport.height};
    fit_lens(camera);
    vt_look_jump(&camera->look, sudden_look(camera, input), &layer->framing);
    camera->look.rough_turning = camera->look.turning = 0.0f;
    look_around(camera, scene, (vt_vec2){0});

    camera->shoulder = (vt_shoulder){.prefers_mirrored = camera->shoulder.prefers_mirrored};
    mind_shoulder(camera, scene, 0.0f);
    vt_shoulder_step(&camera->shoulder, 0.0f, 0.0f);

    vt_follower_settle(&layer->follower, &layer->setup.settings, input->subject.velocity);
    layer->is_fresh = true;
    camera->velocity = vt_steady_velocity(input->subject.velocity);
    camera->travel_angle = 0.0f;
    run_layers(camera, &(vt_cue){.stride.velocity_before = input->subject.velocity,
                                 .stride.forward_before = camera->look.basis.forward});
    camera->correction = (vt_correction){0};
    camera->arm = (vt_arm){0};
    vt_rig_aim(camera);
    place(camera, scene, 0.0f);
    camera->started = true;
    camera->changed = true;
}

vt_status vt_rig_settle(vt_rig *camera, const vt_rig_input *input, const vt_scene *scene)
{
    vt_status status = admit(camera, input);
    if (status == VT_OK)
        settle(camera, input, scene);
    return status;
}

vt_status vt_rig_snap(vt_rig *camera, const vt_rig_input *input, const vt_scene *scene)
{
    vt_status status = admit(camera, input);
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
    vt_status status = vt_is_duration(dt) ? admit(camera, input) : VT_INVALID_ARGUMENT;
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
    mind_shoulder(camera, scene, dt);
    place(camera, scene, dt);
    return VT_OK;
}
