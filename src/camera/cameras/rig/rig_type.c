/* The composition camera as the pipeline's camera "hero". */
#include "camera/cameras/rig/state.h"

#include "camera/core/look_input.h"
#include "camera/pipeline/library_types.h"
#include "text/text.h"

#include <string.h>

static void init(void *state, void *context)
{
    (void)context;
    vt_rig_init(state);
}

/* A fault in a rig that is not running is a warning: a rule that asks for it will get nothing. */
static vt_status configure(void *state, const vt_component_setup *setup, vt_error *error)
{
    vt_status status = vt_rig_refresh(state, setup->settings, error);
    for (size_t i = 0; status == VT_OK && i < vt_settings_count(setup->settings); i++) {
        vt_section section = vt_settings_at(setup->settings, i);
        vt_rig_setup rig;
        if (section.table == &vt_rig_table &&
            vt_rig_setup_gather(&rig, setup->settings, strchr(section.name, '.') + 1, error) !=
                VT_OK)
            break;
    }
    return status;
}

static vt_status select_rig(void *state, const vt_settings *settings, const char *name,
                            vt_error *error)
{
    if (vt_text_is(name, vt_rig_name(state)))
        return VT_OK;
    vt_rig_setup setup;
    vt_status status = vt_rig_setup_gather(&setup, settings, name, error);
    return status == VT_OK ? vt_rig_switch(state, &setup, error) : status;
}

static vt_rig_input input_of(const vt_component_input *input)
{
    const vt_frame *frame = input->frame;
    return (vt_rig_input){.subject = frame->subject,
                          .has_subject = frame->has_subject,
                          .look = frame->look.degrees,
                          .look_velocity = frame->look.rate,
                          .mouse = frame->look.mouse,
                          .stick = frame->look.stick,
                          .viewport = frame->viewport,
                          .crouching = frame->crouching,
                          .aiming = frame->aiming,
                          .has_framing_subject = input->target != NULL,
                          .framing_point = input->target ? input->target->position : (vt_vec3){0},
                          .framing_id = input->target ? input->target->id : VT_NO_ID,
                          .footing = frame->footing};
}

static void write_output(const vt_rig *camera, const vt_frame *frame, vt_component_output *output)
{
    output->view = camera->view;
    output->has_steer_yaw = output->has_arm = output->has_spot = true;
    output->steer_yaw = camera->look.yaw;
    output->phase = vt_lag_phase_names[camera->blend.layers[0].follower.phase];
    output->pivot = vt_rig_pivot(camera);
    output->zoom = vt_rig_distance(camera);
    output->arm = output->zoom * (1.0f - camera->arm.pulled_in);
    output->has_focus = frame->has_subject;
    output->focus = vt_rig_subject_point(camera);
    output->spot =
        vt_framing_spot(vt_rig_blend_framing(&camera->blend), vt_shoulder_side(&camera->shoulder));
    vt_occluders_write(&camera->occluders, output);

    const vt_rig_settings *settings = vt_rig_in_use(camera);
    output->collision = vt_rig_collides(camera);
    output->probe_radius = settings->probe_radius;
    output->probe_channel = settings->probe_channel;
}

static void update(void *state, const vt_component_input *input, vt_component_output *output)
{
    vt_rig *camera = state;
    const vt_frame *frame = input->frame;
    vt_rig_input rig = input_of(input);
    camera->arm.relieved = input->avoiding;
    camera->calm = 1.0f - input->motion;
    output->turn_is_asked &= vt_rig_takes_look(vt_rig_in_use(camera), rig.has_framing_subject);
    if (frame->look_dt == frame->dt) {
        vt_rig_update(camera, &rig, input->scene, frame->dt);
    } else {
        /* The look is on its own clock, so it is set rather than run through the frame. */
        vt_rig_look_apart(camera, frame, rig.has_framing_subject);
        vt_vec2 stick_speed = camera->stick_speed;
        rig.look = rig.look_velocity = rig.mouse = rig.stick = (vt_vec2){0};
        vt_arm_catch_up(&camera->arm, vt_rig_in_use(camera)->collision_recovery, frame->dt,
                        frame->look_dt);
        vt_rig_update(camera, &rig, input->scene, frame->dt);
        camera->stick_speed = stick_speed;
    }
    write_output(camera, frame, output);
}

static void update_part(void *state, const vt_component_input *input, float seconds, vt_frame *rest)
{
    bool on_one_clock = rest->look_dt == rest->dt;
    vt_rig_input rig = input_of(input);
    if (!on_one_clock)
        rig.look = rig.look_velocity = rig.mouse = rig.stick = (vt_vec2){0};
    vt_rig_update_part(state, &rig, input->scene, &rest->dt, seconds);
    rest->subject = rig.subject;
    rest->footing = rig.footing;
    if (on_one_clock) {
        rest->look_dt = rest->dt;
        rest->look.degrees = rig.look;
        rest->look.mouse = rig.mouse;
    }
}

static void snap(void *state, const vt_component_input *input, vt_snap_reason reason,
                 vt_component_output *output)
{
    vt_rig *camera = state;
    vt_rig_input rig = input_of(input);
    camera->arm.relieved = input->avoiding;
    camera->calm = 1.0f - input->motion;
    if (reason == VT_SNAP_REFRAME)
        vt_rig_settle(camera, &rig, input->scene);
    else
        vt_rig_snap(camera, &rig, input->scene);
    write_output(camera, input->frame, output);
}

static float coming_turn(const void *state, const vt_component_input *input, float seconds)
{
    vt_rig_input rig = input_of(input);
    return vt_rig_coming_turn(state, &rig, seconds);
}

static bool read_driver(void *state, const char *name, float *value)
{
    vt_rig *camera = state;
    int driver = vt_span_choice(vt_span_of(name), vt_driver_names);
    if (driver < 0 || driver == VT_DRIVER_GAMEPLAY)
        return false;
    camera->changed |= !(camera->asked & VT_DRIVER_BIT(driver));
    camera->asked |= VT_DRIVER_BIT(driver);
    float values[VT_DRIVER_COUNT];
    vt_rig_read_drivers(camera, VT_DRIVER_BIT(driver), values);
    *value = values[driver];
    return true;
}

static void set_driver(void *state, const char *name, float value)
{
    vt_rig_set_driver(state, name, value);
}

static void shift_origin(void *state, vt_vec3 offset)
{
    vt_rig_shift_origin(state, offset);
}

static bool poll_event(void *state, vt_event *event)
{
    return vt_rig_poll_event(state, event);
}

static bool activate(void *state, bool active)
{
    vt_rig *camera = state;
    if (!active)
        vt_occluders_restore(&camera->occluders, &camera->events);
    return false;
}

const vt_component_type vt_rig_type = {
    .size = sizeof vt_rig_type,
    .name = "hero",
    .flags = VT_NEEDS_SUBJECT | VT_FRAMES_TARGET,
    .reads = (const char *const[]){"rig", "region", "occlusion", NULL},
    .variants = &vt_rig_table,
    .state_size = sizeof(vt_rig),
    .init = init,
    .configure = configure,
    .update = update,
    .snap = snap,
    .shift_origin = shift_origin,
    .set_driver = set_driver,
    .poll_event = poll_event,
    .activate = activate,
    .select = select_rig,
    .update_part = update_part,
    .coming_turn = coming_turn,
    .read_driver = read_driver,
};
