/* Reading a frame's input into the camera. */
#ifndef VANTAGE_RIG_INPUT_H
#define VANTAGE_RIG_INPUT_H

#include "camera/cameras/rig/state.h"
#include "camera/core/look_input.h"

static inline float magnitude(vt_vec2 v)
{
    return fabsf(v.x) + fabsf(v.y);
}

static inline float look_magnitude(const vt_rig_input *input)
{
    return magnitude(input->look) + magnitude(input->look_velocity) + magnitude(input->mouse) +
           magnitude(input->stick);
}

/* Larger input could overflow once it is scaled. One sum and one comparison, which NaN fails. */
static inline bool is_usable(const vt_rig_input *input)
{
    float total =
        look_magnitude(input) + fabsf(input->viewport.width) + fabsf(input->viewport.height);
    if (input->has_framing_subject)
        total += magnitude(v3_planar(input->framing_point)) + fabsf(input->framing_point.z);
    return total <= 1e9f;
}

static inline bool has_usable_subject(const vt_rig_input *input)
{
    return input->has_subject && vt_subject_is_valid(&input->subject) &&
           vt_footing_is_valid(&input->footing);
}

static inline bool has_same_screen(const vt_rig *camera, const vt_rig_input *input)
{
    return input->viewport.width == camera->screen.x && input->viewport.height == camera->screen.y;
}

static inline bool has_same_stance(const vt_rig *camera, const vt_rig_input *input)
{
    return input->crouching == camera->activity.crouching &&
           input->aiming == camera->activity.aiming;
}

static inline vt_stick_law stick_law(const vt_rig *camera)
{
    return VT_STICK_LAW(vt_rig_in_use(camera), vt_rig_blend_framing(&camera->blend));
}

/* Fills in the look input that the rig in use takes. */
static inline void take_look(const vt_rig *camera, const vt_rig_input *input, vt_rig_frame *frame)
{
    const vt_rig_settings *rig = vt_rig_in_use(camera);
    if (!vt_rig_takes_look(rig, input->has_framing_subject)) {
        frame->look = frame->look_velocity = frame->stick = (vt_vec2){0};
        return;
    }
    frame->look =
        v2_add(input->look, vt_mouse_turn(input->mouse, rig->look_sensitivity, rig->invert_pitch));
    frame->look_velocity = input->look_velocity;
    vt_stick_law law = stick_law(camera);
    frame->stick = vt_stick_goal(&law, input->stick);
}

/* Leaves the camera knowing the input as it stands at the frame's end. */
static inline void store_input(vt_rig *camera, const vt_rig_input *input)
{
    camera->subject = input->subject;
    camera->subject_jumped = false;
    camera->framing_id = input->framing_id;
    camera->activity = (vt_activity){input->subject.velocity, input->crouching, input->aiming,
                                     input->has_framing_subject};
    if (input->has_framing_subject)
        camera->activity.to_framing_subject = v3_sub(input->framing_point, input->subject.position);
    camera->log.count = 0;
}

/* Once a frame, from where the frame will end, and only for drivers that a shift watches. */
static inline void probe_surroundings(vt_rig *camera, const vt_scene *scene, vt_vec2 turn_to_come)
{
    camera->probed = vt_rig_blend_watched(&camera->blend) | camera->asked;
    camera->around = vt_can_sweep(scene) ? vt_rig_sweep_surroundings(camera, scene, turn_to_come)
                                         : (vt_surroundings){0};
}

/* Fills in what stays the same for the layers through a frame. */
static inline void begin_layers(const vt_rig *camera, vt_layer_input *input)
{
    input->follow.airborne = camera->footing.airborne;
    input->basis = &camera->look.basis;
    input->pushed = &camera->pushes.sum;
    input->calm = camera->calm;
    input->half_way = NULL;
    if (camera->probed & ~VT_LOOK_DRIVERS & ~VT_DRIVER_BIT(VT_DRIVER_SPEED))
        vt_read_held_drivers(&input->readings, &camera->activity, &camera->around);
}

/* Reads the drivers for a step that has just turned the look. */
static inline void read_drivers(vt_rig *camera, vt_layer_input *input, unsigned watched)
{
    vt_readings *readings = &input->readings;
    if (watched & VT_LOOK_DRIVERS)
        vt_read_look(readings, &camera->look);
    if (watched & VT_TRAVEL_DRIVERS)
        vt_read_travel(readings, &camera->activity, &camera->around, &camera->look,
                       &camera->travel_angle);
    if (watched & VT_MOTION_DRIVERS)
        vt_motion_read(&camera->motion, camera->activity.velocity, camera->heading,
                       readings->values);
    if (vt_needs_picture(&camera->activity, &camera->around, watched))
        vt_read_picture(readings, vt_rig_situation(camera));
}

#endif
