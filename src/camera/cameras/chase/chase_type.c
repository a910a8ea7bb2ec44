/* The chase camera as the pipeline's camera "chase". */
#include "camera/cameras/chase/state.h"

#include "camera/core/look_input.h"
#include "camera/pipeline/library_types.h"

static void init(void *state, void *context)
{
    (void)context;
    vt_chase_init(state);
}

static vt_status configure(void *state, const vt_component_setup *setup, vt_error *error)
{
    return vt_chase_refresh(state, setup->settings, error);
}

static vt_chase_input input_of(const vt_frame *frame)
{
    return (vt_chase_input){frame->subject,    frame->look.degrees, frame->look.rate,
                            frame->look.mouse, frame->look.stick,   frame->look.behind,
                            frame->viewport,   frame->footing};
}

static void write_output(const vt_chase *camera, const vt_frame *frame, vt_component_output *output)
{
    output->view = camera->view;
    output->phase = vt_chase_phase_name(camera->report.phase);
    output->pivot = camera->report.pivot;
    output->focus = camera->report.probe.from;
    output->has_arm = true;
    output->zoom = camera->report.arm;
    output->arm = camera->report.collided_arm;
    output->has_focus = frame->has_subject;
    output->collision = camera->settings.collision;
    output->probe_radius = camera->settings.probe_radius;
    output->probe_channel = camera->settings.probe_channel;
}

static void update(void *state, const vt_component_input *input, vt_component_output *output)
{
    vt_chase *camera = state;
    const vt_frame *frame = input->frame;
    const vt_chase_settings *settings = &camera->settings;
    vt_chase_input chase = input_of(frame);
    camera->arm.relieved = input->avoiding;
    camera->calm = 1.0f - input->motion;
    bool was_looking_behind = camera->looking_behind;
    vt_vec2 stick_speed = camera->stick_speed;
    if (frame->look_dt != frame->dt) {
        chase.look = vt_frame_turn(frame, settings->look_sensitivity, &stick_speed,
                                   &VT_STICK_LAW(settings, settings), camera->look.y);
        chase.look_rate = chase.look_pixels = chase.look_stick = (vt_vec2){0};
        vt_arm_catch_up(&camera->arm, settings->collision_recovery, frame->dt, frame->look_dt);
    }
    if (frame->has_subject)
        vt_chase_update(camera, &chase, input->scene, frame->dt);
    else
        camera->subject_lost = true;
    if (frame->look_dt != frame->dt)
        camera->stick_speed = stick_speed;
    output->cut = camera->looking_behind != was_looking_behind;
    write_output(camera, frame, output);
}

static void snap(void *state, const vt_component_input *input, vt_snap_reason reason,
                 vt_component_output *output)
{
    (void)reason;
    vt_chase *camera = state;
    vt_chase_input chase = input_of(input->frame);
    camera->arm.relieved = input->avoiding;
    camera->calm = 1.0f - input->motion;
    if (input->frame->has_subject)
        vt_chase_settle(camera, &chase, input->scene);
    write_output(camera, input->frame, output);
}

static void set_driver(void *state, const char *name, float value)
{
    vt_chase_set_driver(state, name, value);
}

static void shift_origin(void *state, vt_vec3 offset)
{
    vt_chase_shift_origin(state, offset);
}

const vt_component_type vt_chase_type = {
    .size = sizeof vt_chase_type,
    .name = "chase",
    .flags = VT_NEEDS_SUBJECT,
    .reads = (const char *const[]){"chase", NULL},
    .state_size = sizeof(vt_chase),
    .init = init,
    .configure = configure,
    .update = update,
    .snap = snap,
    .shift_origin = shift_origin,
    .set_driver = set_driver,
};
