/* Reading a frame's input into the camera. Inline, because plain following does little else. */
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

/* Degrees to turn at the frame's start. */
static inline vt_vec2 look_impulse(const vt_rig *camera, const vt_rig_input *input)
{
    const vt_rig_settings *rig = vt_rig_in_use(camera);
    return v2_add(input->look,
                  vt_mouse_turn(input->mouse, rig->look_sensitivity, rig->invert_pitch));
}

static inline vt_vec2 look_rate(const vt_rig *camera, const vt_rig_input *input)
{
    const vt_rig_settings *rig = vt_rig_in_use(camera);
    return v2_add(input->look_velocity,
                  vt_stick_turn_rate(input->stick, rig->look_rate, rig->invert_pitch));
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

#endif
